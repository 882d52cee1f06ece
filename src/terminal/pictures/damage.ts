import type { Size, Picture, Rect } from '../cells.js';
import { bytesOf, isSamePixelSize, isSameRun } from './picture.js';

/** Finds where a picture's pixels differ from those of the last one. */
export class DamageTracker {
  private last?: Picture;

  forget(): void {
    this.last = undefined;
  }

  /** A 1 for each tile of this many cells that has changed, or whose margin has, row by row. */
  take(picture: Picture, tile: Size = { cols: 1, rows: 1 }, margin = 0): Uint8Array {
    const { pixels, width, height, cell } = picture;
    const [across, down] = [tile.cols * cell.width, tile.rows * cell.height];
    const cols = Math.ceil(width / across);
    const changed = new Uint8Array(cols * Math.ceil(height / down));
    const { last } = this;
    if (!last || !isSamePixelSize(last, picture) || !isSamePixelSize(last.cell, cell)) {
      this.last = { pixels: pixels.slice(), width, height, cell };
      return changed.fill(1);
    }
    const [now, before] = [bytesOf(pixels), bytesOf(last.pixels)];
    const isSame = (start: number, end: number): boolean => isSameRun(now, start, before, start, end - start);
    /** Marks the tiles from `from` up to `to` that differ in this row of pixels, by halving. */
    const mark = (marks: Uint8Array, row: number, from: number, to: number): void => {
      while (from < to && marks[from]) from++;
      while (from < to && marks[to - 1]) to--;
      if (from === to) return;
      if (isSame(row + Math.max(0, from * across - margin), row + Math.min(width, to * across + margin)))
        return;
      if (to - from === 1) return void (marks[from] = 1);
      const middle = (from + to) >> 1;
      mark(marks, row, from, middle);
      mark(marks, row, middle, to);
    };
    const bands: [start: number, end: number][] = [];
    for (let top = 0, first = 0; top < height; top += down, first += cols) {
      const [start, end] = [Math.max(0, top - margin) * width, Math.min(height, top + down + margin) * width];
      if (isSame(start, end)) continue;
      const marks = changed.subarray(first, first + cols);
      for (let row = start; row < end; row += width) mark(marks, row, 0, cols);
      bands.push([start, end]);
    }
    for (const [start, end] of bands) last.pixels.set(pixels.subarray(start, end), start);
    return changed;
  }
}

/** Whether any cell of the patch is marked, in a grid that is `cols` wide. */
export function touches(marks: Uint8Array, cols: number, patch: Rect): boolean {
  for (let row = patch.row; row < patch.row + patch.rows; row++)
    for (let col = patch.col; col < patch.col + patch.cols; col++) if (marks[row * cols + col]) return true;
  return false;
}

/** Sending this many unchanged cells costs less than starting another image. */
const BRIDGED_COLS = 3;

/** Rectangles no larger than `most` that cover every `wanted` cell and no `barred` one. */
export function patchesOver(wanted: Uint8Array, barred: Uint8Array, cols: number, most: Size): Rect[] {
  const rows = wanted.length / cols;
  const left = wanted.map((mark, index) => (barred[index] ? 0 : mark));
  const taken = barred.slice();
  const patches: Rect[] = [];
  for (let index = left.indexOf(1); index >= 0; index = left.indexOf(1, index)) {
    const patch = { col: index % cols, row: Math.floor(index / cols), cols: 1, rows: 1 };
    const absorbs = (strip: Rect): boolean => {
      const [col, row] = [Math.min(patch.col, strip.col), patch.row];
      const right = Math.max(patch.col + patch.cols, strip.col + strip.cols);
      const bottom = Math.max(patch.row + patch.rows, strip.row + strip.rows);
      if (col < 0 || right > cols || bottom > rows || right - col > most.cols || bottom - row > most.rows)
        return false;
      if (!touches(left, cols, strip) || touches(taken, cols, strip)) return false;
      Object.assign(patch, { col, cols: right - col, rows: bottom - row });
      return true;
    };
    const widens = (): boolean => {
      for (let by = 1; by <= BRIDGED_COLS + 1; by++) {
        if (absorbs({ ...patch, col: patch.col + patch.cols, cols: by })) return true;
        if (absorbs({ ...patch, col: patch.col - by, cols: by })) return true;
      }
      return false;
    };
    while (widens() || absorbs({ ...patch, row: patch.row + patch.rows, rows: 1 }));
    for (let row = patch.row; row < patch.row + patch.rows; row++) {
      const start = row * cols + patch.col;
      left.fill(0, start, start + patch.cols);
      taken.fill(1, start, start + patch.cols);
    }
    patches.push(patch);
  }
  return patches;
}
