import type { Grid, Picture } from '../cells.js';
import { isSamePixelSize, type Patch } from './picture.js';

const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** Finds the cells whose pixels differ from those of the last picture. */
export class Damage {
  private last?: Picture;

  forget(): void {
    this.last = undefined;
  }

  /** A 1 for each cell that has changed. */
  take(picture: Picture): Uint8Array {
    const { pixels, width, height, cell } = picture;
    const cols = width / cell.width;
    const changed = new Uint8Array(cols * (height / cell.height));
    const { last } = this;
    if (!last || !isSamePixelSize(last, picture) || !isSamePixelSize(last.cell, cell)) {
      this.last = { pixels: pixels.slice(), width, height, cell };
      return changed.fill(1);
    }
    const before = last.pixels;
    const [now, then] = [bytesOf(pixels), bytesOf(before)];
    for (let y = 0; y < height; y++) {
      const [start, end] = [y * width * 4, (y + 1) * width * 4];
      if (now.compare(then, start, end, start, end) === 0) continue;
      const first = Math.floor(y / cell.height) * cols;
      for (let col = 0; col < cols; col++) {
        if (changed[first + col]) continue;
        let at = y * width + col * cell.width;
        const stop = at + cell.width;
        while (at < stop && pixels[at] === before[at]) at++;
        if (at < stop) changed[first + col] = 1;
      }
      now.copy(then, start, start, end);
    }
    return changed;
  }
}

/** Whether any cell of the patch is marked, in a grid that is `cols` wide. */
export function touches(marks: Uint8Array, cols: number, patch: Patch): boolean {
  for (let row = patch.row; row < patch.row + patch.rows; row++)
    for (let col = patch.col; col < patch.col + patch.cols; col++) if (marks[row * cols + col]) return true;
  return false;
}

/** Sending this many unchanged cells costs less than starting another image. */
const BRIDGED_COLS = 3;

/** Rectangles no larger than `most` that cover every `wanted` cell and no `barred` one. */
export function patchesOver(wanted: Uint8Array, barred: Uint8Array, cols: number, most: Grid): Patch[] {
  const rows = wanted.length / cols;
  const left = wanted.map((mark, index) => (barred[index] ? 0 : mark));
  const taken = barred.slice();
  const patches: Patch[] = [];
  for (let index = left.indexOf(1); index >= 0; index = left.indexOf(1, index)) {
    const patch = { col: index % cols, row: Math.floor(index / cols), cols: 1, rows: 1 };
    const absorbs = (strip: Patch): boolean => {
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
