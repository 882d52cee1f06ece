import type { Cells, PixelSize, Pixels, Picture } from '../cells.js';
import type { EscapeWriter } from '../escape-writer.js';

/** In cells. */
export interface Patch {
  col: number;
  row: number;
  cols: number;
  rows: number;
}

export type PicturedCells = Cells & { picture: Picture };

/** A way to show a picture together with its text. It remembers what the terminal shows. */
export interface PictureLayer {
  /** What the terminal's cells must hold, so that the picture shows wherever there is no text. */
  cellsFor(frame: PicturedCells): Cells;
  /** Writes what has changed. `drawCells` writes the cells that `written` marks. */
  draw(frame: PicturedCells, writer: EscapeWriter, written: Uint8Array, drawCells: () => void): void;
  /** Has the whole picture sent again. */
  forget(): void;
  /** Returns what frees the terminal of our images. */
  release(): string;
}

export const isSamePixelSize = (a: PixelSize, b: PixelSize): boolean =>
  a.width === b.width && a.height === b.height;

/** Copies parts out of pictures, through one buffer. */
export class Cutter {
  private pixels = new Int32Array(0);

  /** The patch at `cell` pixels to a cell, with a margin of its neighbours. Valid until the next call. */
  cut(picture: Picture, patch: Patch, cell: PixelSize, margin = 0): Pixels {
    const [width, height] = [patch.cols * cell.width + 2 * margin, patch.rows * cell.height + 2 * margin];
    if (this.pixels.length < width * height) this.pixels = new Int32Array(width * height);
    const [to, from] = [this.pixels, picture.pixels];
    const nearest = (at: number, side: 'width' | 'height'): number =>
      Math.max(0, Math.min(picture[side] - 1, Math.floor(((at + 0.5) * picture.cell[side]) / cell[side])));
    const columns = new Int32Array(width);
    for (let x = 0; x < width; x++) columns[x] = nearest(patch.col * cell.width + x - margin, 'width');
    for (let y = 0, previous = -1; y < height; y++) {
      const start = nearest(patch.row * cell.height + y - margin, 'height') * picture.width;
      const at = y * width;
      if (start === previous) to.copyWithin(at, at - width, at);
      else for (let x = 0; x < width; x++) to[at + x] = from[start + columns[x]] & 0xffffff;
      previous = start;
    }
    return { pixels: to, width, height };
  }
}
