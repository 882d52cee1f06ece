import type { PixelSize } from '../terminal/cells.js';
import { blend, type Rgb } from './colour.js';
import type { Box, Edges } from './geometry.js';
import type { Transform } from './transform.js';

/** A pixel's top byte is its transparency and its colour is premultiplied, so an opaque one is a plain Rgb. */
export const CLEAR = 0xff000000 | 0;

export type { PixelSize };

/** The pixels that a block character stands for. */
export const BLOCK_CELL: PixelSize = { width: 2, height: 4 };

/** Up to this many pixels, a loop is quicker than a call of `fill`. */
const SHORT_RUN = 48;

/** Pixels, which start transparent. Its edges are those of the clip. Art draws on it through a `Pen`. */
export class Bitmap implements Edges {
  readonly pixels: Int32Array;
  left = 0;
  top = 0;
  right: number;
  bottom: number;
  /** While this is set, painting leaves transparent pixels as they are. */
  staysInside = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height).fill(CLEAR);
    this.right = width;
    this.bottom = height;
  }

  clip(edges: Edges, draw: () => void): void {
    const { left, top, right, bottom } = this;
    this.left = Math.max(left, Math.round(edges.left));
    this.top = Math.max(top, Math.round(edges.top));
    this.right = Math.min(right, Math.round(edges.right));
    this.bottom = Math.min(bottom, Math.round(edges.bottom));
    draw();
    Object.assign(this, { left, top, right, bottom });
  }

  /** Paints part of a row that is inside the clip. */
  span(row: number, left: number, right: number, colour: Rgb, amount: number): void {
    const { pixels } = this;
    const from = row * this.width + (left > this.left ? left : this.left);
    const to = row * this.width + (right < this.right ? right : this.right);
    if (this.staysInside) for (let i = from; i < to; i++) pixels[i] = pixels[i] === CLEAR ? CLEAR : colour;
    else if (amount >= 1 && to - from > SHORT_RUN) pixels.fill(colour, from, to);
    else if (amount >= 1) for (let i = from; i < to; i++) pixels[i] = colour;
    else if (amount > 0) {
      // Most of a row is one colour, so a blend is worked out only where that changes.
      for (let i = from, below = 0, blended = 0; i < to; i++) {
        if (i === from || pixels[i] !== below)
          blended = blend((below = pixels[i]), colour, (amount * 256) | 0);
        pixels[i] = blended;
      }
    }
  }

  /** A rectangle of whole pixels. Most are tiny and opaque, so those take the shortest way. */
  patch(left: number, top: number, right: number, bottom: number, colour: Rgb, amount: number): void {
    const { pixels, width } = this;
    const x1 = Math.max(left, this.left);
    const x2 = Math.min(right, this.right);
    const end = Math.min(bottom, this.bottom);
    const isPlain = amount >= 1 && !this.staysInside && x2 - x1 < SHORT_RUN;
    for (let row = Math.max(top, this.top); row < end; row++) {
      if (isPlain) for (let i = row * width + x1, to = i + x2 - x1; i < to; i++) pixels[i] = colour;
      else this.span(row, x1, x2, colour, amount);
    }
  }

  /** Edges that fall inside a pixel are blended. */
  rect(left: number, top: number, right: number, bottom: number, colour: Rgb, alpha: number): void {
    const x1 = Math.max(left, this.left);
    const x2 = Math.min(right, this.right);
    const y1 = Math.max(top, this.top);
    const y2 = Math.min(bottom, this.bottom);
    if (!(x1 < x2 && y1 < y2)) return;
    const first = Math.ceil(x1);
    const last = Math.floor(x2);
    for (let row = Math.floor(y1); row < y2; row++) {
      const cover = alpha * (Math.min(row + 1, y2) - Math.max(row, y1));
      if (first > x1) this.span(row, first - 1, first, colour, cover * (Math.min(first, x2) - x1));
      if (last < x2 && last >= first) this.span(row, last, last + 1, colour, cover * (x2 - last));
      this.span(row, first, last, colour, cover);
    }
  }

  /** Fills any shape from the distance of a point to its edge, as `Pen.shape` describes. A `grain` makes edges hard. */
  shape(
    toPixels: Transform,
    box: Box,
    distance: (x: number, y: number) => number,
    colour: Rgb,
    alpha: number,
    grain?: PixelSize,
  ): void {
    const bounds = toPixels.edgesOf(box);
    const detail = Math.min(Math.abs(toPixels.scaleX), Math.abs(toPixels.scaleY));
    const across = grain?.width ?? 1;
    const down = grain?.height ?? 1;
    const blur = grain ? 0 : 0.5;
    const left = Math.floor(Math.max(this.left, bounds.left - blur) / across) * across;
    const right = Math.ceil(Math.min(this.right, bounds.right + blur) / across) * across;
    const bottom = Math.min(this.bottom, bounds.bottom + blur);
    for (let y = Math.floor(Math.max(this.top, bounds.top - blur) / down) * down; y < bottom; y += down) {
      const ownY = (y + down / 2 - toPixels.y) / toPixels.scaleY;
      for (let x = left, end; x < right; x = end) {
        const away = distance((x + across / 2 - toPixels.x) / toPixels.scaleX, ownY) * detail;
        const clear = Math.abs(away) - blur;
        end = Math.min(right, x + across * (clear > 0 ? 1 + Math.floor(clear / across) : 1));
        if (!(away < blur)) continue;
        if (grain) this.rect(x, y, end, y + down, colour, alpha);
        else this.span(y, x, end, colour, clear >= 0 ? alpha : (blur - away) * alpha);
      }
    }
  }

  /** A light that fades from `alpha` at the middle of its bounds to nothing on the ellipse inside them. */
  glow({ left, top, right, bottom }: Edges, colour: Rgb, alpha: number): void {
    const { pixels } = this;
    const [rx, ry] = [(right - left) / 2, (bottom - top) / 2];
    const middle = left + rx - 0.5;
    for (let y = Math.max(this.top, Math.floor(top)); y < Math.min(this.bottom, bottom); y++) {
      const down = ((y + 0.5 - top - ry) / ry) ** 2;
      const half = rx * Math.sqrt(1 - down);
      const end = Math.min(this.right, middle + half);
      for (let x = Math.max(this.left, Math.ceil(middle - half)); x < end; x++) {
        const near = 1 - Math.sqrt(((x - middle) * (x - middle)) / (rx * rx) + down);
        const at = y * this.width + x;
        pixels[at] = blend(pixels[at], colour, Math.min(256, near * near * alpha * 256) | 0);
      }
    }
  }

  /** Fills each column of the clip from its own top down. */
  skyline(topAt: (x: number) => number, colour: Rgb, alpha: number): void {
    const { left, right, bottom } = this;
    const tops = Array.from({ length: right - left }, (_, x) => topAt(left + x + 0.5));
    const lowest = Math.min(bottom, Math.ceil(Math.max(...tops)));
    for (let row = Math.max(this.top, Math.floor(Math.min(...tops))); row < lowest; row++) {
      for (let x = 0; x < tops.length; x++) {
        const from = x;
        const cover = Math.min(1, row + 1 - tops[x]);
        if (cover === 1) while (x + 1 < tops.length && tops[x + 1] <= row) x++;
        if (cover > 0) this.span(row, left + from, left + x + 1, colour, cover * alpha);
      }
    }
    this.rect(left, lowest, right, bottom, colour, alpha);
  }

  /** Copies a part of a bitmap, moved by whole pixels. */
  copy(source: Bitmap, { left, top, right, bottom }: Edges, dx: number, dy: number): void {
    const x1 = Math.max(this.left, left + dx);
    const x2 = Math.min(this.right, right + dx);
    const [first, end] = [Math.max(this.top, top + dy), Math.min(this.bottom, bottom + dy)];
    // Whole rows lie end to end, so they go in one piece.
    const rows = x2 - x1 === this.width && source.width === this.width ? end - first : 1;
    for (let row = first; x1 < x2 && row < end; row += rows) {
      const start = (row - dy) * source.width - dx + x1;
      this.pixels.set(source.pixels.subarray(start, start + rows * (x2 - x1)), row * this.width + x1);
    }
  }

  /** A rough copy in fewer pixels, each the one at its middle. */
  sampled(width: number, height: number): Bitmap {
    if (width === this.width && height === this.height) return this;
    const small = new Bitmap(width, height);
    const [across, down] = [this.width / width, this.height / height];
    for (let y = 0, at = 0; y < height; y++) {
      const start = Math.floor((y + 0.5) * down) * this.width;
      for (let x = 0; x < width; x++)
        small.pixels[at++] = this.pixels[start + Math.floor((x + 0.5) * across)];
    }
    return small;
  }
}
