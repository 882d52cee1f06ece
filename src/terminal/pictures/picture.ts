import type { Cells, PixelSize, Pixels, Picture, Rect } from '../cells.js';
import type { EscapeWriter } from '../escape-writer.js';

export type PicturedCells = Cells & { picture: Picture };

/**
 * Shows a frame's pixels together with its text, by one protocol, and remembers what the terminal shows.
 *
 * A terminal holds cells and images apart, and each protocol has its own rule for which of them is seen. So a
 * frame takes two steps. `cellsFor` rewrites the cells to let the picture through, and the presenter compares
 * those with the last ones as it does in blocks. `draw` then writes the changed cells and sends the changed pixels.
 *
 * Take the word "tea" on a painted sky, in which one star twinkles:
 *
 *     layer             a cell of sky holds       behind "tea" is    for the star it sends
 *     KittyLayer        a blank with no colour    the sky itself     the star's tile, as PNG
 *     PlaceholderLayer  a mark that names a tile  one flat colour    the same tile, through tmux
 *     SixelLayer        a no-break space          one flat colour    the cells that changed, as sixel
 */
export interface PictureLayer {
  /** What the terminal's cells must hold, so that the picture shows wherever there is no text. */
  cellsFor(frame: PicturedCells): Cells;
  /** Writes what has changed. `drawCells` writes the cells that `written` marks. */
  draw(frame: PicturedCells, writer: EscapeWriter, written: Uint8Array, drawCells: () => void): void;
  /** Has the whole picture sent again. */
  forget(): void;
  /** Returns the sequence that deletes our images from the terminal. */
  release(): string;
}

export const isSamePixelSize = (a: PixelSize, b: PixelSize): boolean =>
  a.width === b.width && a.height === b.height;

export const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** Compares runs of pixels by their bytes, which Node does many times as fast as a loop. */
export const isSameRun = (a: Buffer, startA: number, b: Buffer, startB: number, pixels: number): boolean =>
  a.compare(b, startB * 4, (startB + pixels) * 4, startA * 4, (startA + pixels) * 4) === 0;

/** Pixels that may lie within a larger picture. `start` is the index of the first, and `stride` the step from row to row. */
export interface PixelRegion extends Pixels {
  start?: number;
  stride?: number;
  /** Each pixel stands for a square of this side. */
  zoom?: number;
}

/** A patch of a picture, with as much of a margin as there is around it. `x` and `y` are where the patch begins. */
export function partOf(picture: Picture, patch: Rect, margin = 0): PixelRegion & { x: number; y: number } {
  const { pixels, cell } = picture;
  const [left, top] = [patch.col * cell.width, patch.row * cell.height];
  const [x, y] = [Math.min(margin, left), Math.min(margin, top)];
  const width = x + Math.min(patch.cols * cell.width + margin, picture.width - left);
  const height = y + Math.min(patch.rows * cell.height + margin, picture.height - top);
  const start = (top - y) * picture.width + left - x;
  return { pixels, width, height, start, stride: picture.width, zoom: cell.zoom, x, y };
}

/** Scales a picture up to the terminal's resolution, for protocols in which the terminal will not. */
export class Upscaler {
  private pixels = new Int32Array(0);

  constructor(private readonly cell: PixelSize) {}

  /** The patch at the terminal's own resolution. Valid until the next call. */
  partOf(picture: Picture, patch: Rect): PixelRegion {
    const { cell } = this;
    const small = partOf(picture, patch);
    if (isSamePixelSize(picture.cell, cell)) return small;
    const [width, height] = [Math.floor(patch.cols * cell.width), Math.floor(patch.rows * cell.height)];
    if (this.pixels.length < width * height) this.pixels = new Int32Array(width * height);
    const { pixels } = this;
    const columns = new Int32Array(width).map((_, x) => ((x + 0.5) * small.width) / width);
    for (let y = 0, previous = -1; y < height; y++) {
      const from = small.start! + Math.floor(((y + 0.5) * small.height) / height) * picture.width;
      const to = y * width;
      if (from === previous) pixels.copyWithin(to, to - width, to);
      else for (let x = 0; x < width; x++) pixels[to + x] = picture.pixels[from + columns[x]];
      previous = from;
    }
    return { pixels, width, height };
  }
}
