import { blend, ramp, type Rgb } from './colour.js';
import { distanceToSegment, type Box, type Point } from './geometry.js';
import { scanPolygon } from './polygon.js';

/** A pixel's top byte is its transparency and its colour is premultiplied, so an opaque one is a plain Rgb. */
export const CLEAR = 0xff000000 | 0;

export interface ImageStyle {
  /** Whole numbers keep sprites crisp. */
  scale?: number;
  flip?: boolean;
  alpha?: number;
  /** Draws the image's outline shape in this one colour. */
  tint?: Rgb;
}

/** Square pixels with anti-aliased shapes. It starts transparent, so it also serves as a sprite or a layer. */
export class Bitmap {
  readonly pixels: Int32Array;
  protected left = 0;
  protected top = 0;
  protected right: number;
  protected bottom: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height).fill(CLEAR);
    this.right = width;
    this.bottom = height;
  }

  /** Runs `draw` with everything outside the box protected. */
  clip(box: Box, draw: () => void): void {
    const { left, top, right, bottom } = this;
    this.left = Math.max(left, Math.round(box.x));
    this.top = Math.max(top, Math.round(box.y));
    this.right = Math.min(right, Math.round(box.x + box.width));
    this.bottom = Math.min(bottom, Math.round(box.y + box.height));
    draw();
    Object.assign(this, { left, top, right, bottom });
  }

  /** Edges that fall inside a pixel are blended. */
  rect(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    const x1 = Math.max(x, this.left);
    const x2 = Math.min(x + width, this.right);
    const y1 = Math.max(y, this.top);
    const y2 = Math.min(y + height, this.bottom);
    if (!(x1 < x2 && y1 < y2)) return;
    const first = Math.ceil(x1);
    const last = Math.floor(x2);
    for (let row = Math.floor(y1); row < y2; row++) {
      const cover = alpha * (Math.min(row + 1, y2) - Math.max(row, y1));
      const start = row * this.width;
      if (first > x1) this.cover(start + first - 1, colour, cover * (Math.min(first, x2) - x1));
      if (last < x2 && last >= first) this.cover(start + last, colour, cover * (x2 - last));
      this.span(start + first, start + last, colour, cover);
    }
  }

  /** Runs through the stops from top to bottom. */
  gradient({ x, y, width, height }: Box, stops: readonly Rgb[]): void {
    for (let row = Math.max(this.top, Math.round(y)); row < Math.min(this.bottom, y + height); row++) {
      this.rect(x, row, width, 1, ramp(stops, (row + 0.5 - y) / height));
    }
  }

  /**
   * Fills any shape, given the distance from a point to its edge: negative inside. Where that distance is
   * never overstated, `isExact` lets whole stretches of a row be filled or skipped on one answer.
   */
  shape(
    bounds: Box,
    distance: (x: number, y: number) => number,
    colour: Rgb,
    alpha = 1,
    isExact = false,
  ): void {
    const x1 = Math.max(this.left, Math.floor(bounds.x - 0.5));
    const x2 = Math.min(this.right, Math.ceil(bounds.x + bounds.width + 0.5));
    const y2 = Math.min(this.bottom, Math.ceil(bounds.y + bounds.height + 0.5));
    for (let y = Math.max(this.top, Math.floor(bounds.y - 0.5)); y < y2; y++) {
      const start = y * this.width;
      for (let x = x1; x < x2; x++) {
        const cover = 0.5 - distance(x + 0.5, y + 0.5);
        const alike = isExact ? (cover > 1 ? cover - 1 : cover < 0 ? -cover : 0) | 0 : 0;
        if (cover >= 1) this.span(start + x, start + (x + alike < x2 ? x + alike + 1 : x2), colour, alpha);
        else if (cover > 0) this.cover(start + x, colour, cover * alpha);
        x += alike;
      }
    }
  }

  circle(cx: number, cy: number, radius: number, colour: Rgb, alpha = 1): void {
    this.ring(cx, cy, 0, radius * 2, colour, alpha);
  }

  /** `radius` is that of the middle of the band. */
  ring(cx: number, cy: number, radius: number, thickness: number, colour: Rgb, alpha = 1): void {
    const half = thickness / 2;
    const distance = (x: number, y: number): number =>
      Math.abs(Math.sqrt((x - cx) * (x - cx) + (y - cy) * (y - cy)) - radius) - half;
    this.shape(around(cx, cy, radius + half, radius + half), distance, colour, alpha, true);
  }

  ellipse(cx: number, cy: number, rx: number, ry: number, colour: Rgb, alpha = 1): void {
    const distance = (x: number, y: number): number => {
      const u = (x - cx) / rx;
      const v = (y - cy) / ry;
      const reach = Math.sqrt(u * u + v * v);
      return reach === 0
        ? -Math.min(rx, ry)
        : (reach * (reach - 1)) / Math.sqrt((u * u) / (rx * rx) + (v * v) / (ry * ry));
    };
    this.shape(around(cx, cy, rx, ry), distance, colour, alpha);
  }

  /** A soft light that fades from `alpha` at its centre to nothing at `radius`. */
  glow(cx: number, cy: number, radius: number, colour: Rgb, alpha = 1): void {
    const y2 = Math.min(this.bottom, cy + radius);
    for (let y = Math.max(this.top, Math.floor(cy - radius)); y < y2; y++) {
      const down = (y + 0.5 - cy) * (y + 0.5 - cy);
      const across = Math.sqrt(radius * radius - down);
      const x2 = Math.min(this.right, cx + across - 0.5);
      for (let x = Math.max(this.left, Math.ceil(cx - across - 0.5)); x < x2; x++) {
        const near = 1 - Math.sqrt((x + 0.5 - cx) * (x + 0.5 - cx) + down) / radius;
        this.cover(y * this.width + x, colour, near * near * alpha);
      }
    }
  }

  /** With round ends. */
  line(x1: number, y1: number, x2: number, y2: number, thickness: number, colour: Rgb, alpha = 1): void {
    const half = thickness / 2;
    const bounds = around(
      (x1 + x2) / 2,
      (y1 + y2) / 2,
      Math.abs(x2 - x1) / 2 + half,
      Math.abs(y2 - y1) / 2 + half,
    );
    this.shape(bounds, (x, y) => distanceToSegment(x, y, x1, y1, x2, y2) - half, colour, alpha, true);
  }

  roundRect({ x, y, width, height }: Box, radius: number, colour: Rgb, alpha = 1): void {
    const r = Math.max(0, Math.min(radius, width / 2, height / 2));
    const distance = (px: number, py: number): number => {
      const dx = Math.abs(px - x - width / 2) - width / 2 + r;
      const dy = Math.abs(py - y - height / 2) - height / 2 + r;
      return (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - r;
    };
    this.shape({ x, y, width, height }, distance, colour, alpha, true);
  }

  polygon(points: readonly Point[], colour: Rgb, alpha = 1): void {
    scanPolygon(points, this.top, this.bottom, (row, from, to, cover) => {
      const start = row * this.width;
      this.span(start + Math.max(from, this.left), start + Math.min(to, this.right), colour, alpha * cover);
    });
  }

  /** Fills from a skyline down to the bottom of the box: hills, waves and the like. */
  skyline(box: Box, heightAt: (x: number) => number, colour: Rgb, alpha = 1): void {
    for (let x = Math.max(this.left, Math.round(box.x)); x < Math.min(this.right, box.x + box.width); x++) {
      const top = Math.max(box.y, heightAt(x + 0.5));
      this.rect(x, top, 1, box.y + box.height - top, colour, alpha);
    }
  }

  /** Lays another bitmap over this one, with its top left corner at the nearest whole pixel. */
  image(
    source: Bitmap,
    x: number,
    y: number,
    { scale = 1, flip = false, alpha = 1, tint }: ImageStyle = {},
  ): void {
    x = Math.round(x);
    y = Math.round(y);
    const x1 = Math.max(this.left, x);
    const x2 = Math.min(this.right, x + Math.floor(source.width * scale));
    const y2 = Math.min(this.bottom, y + Math.floor(source.height * scale));
    const { pixels } = this;
    const from = source.pixels;
    const isStyled = alpha < 1 || tint !== undefined;
    for (let row = Math.max(this.top, y); row < y2; row++) {
      const sourceStart = Math.floor((row - y + 0.5) / scale) * source.width;
      const start = row * this.width;
      for (let col = x1; col < x2; col++) {
        const across = scale === 1 ? col - x : ((col - x + 0.5) / scale) | 0;
        let pixel = from[sourceStart + (flip ? source.width - 1 - across : across)];
        if (pixel === CLEAR) continue;
        if (isStyled) pixel = restyled(pixel, alpha, tint);
        pixels[start + col] = pixel >>> 24 === 0 ? pixel : over(pixel, pixels[start + col]);
      }
    }
  }

  /** Copies an opaque layer row by row, which is far quicker than `image`. */
  paste(source: Bitmap, x: number, y: number): void {
    x = Math.round(x);
    y = Math.round(y);
    const x1 = Math.max(this.left, x);
    const x2 = Math.min(this.right, x + source.width);
    if (x1 >= x2) return;
    for (let row = Math.max(this.top, y); row < Math.min(this.bottom, y + source.height); row++) {
      const start = (row - y) * source.width - x;
      this.pixels.set(source.pixels.subarray(start + x1, start + x2), row * this.width + x1);
    }
  }

  private span(from: number, to: number, colour: Rgb, amount: number): void {
    const { pixels } = this;
    if (amount >= 1 && to - from > 8) pixels.fill(colour, from, to);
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

  private cover(index: number, colour: Rgb, amount: number): void {
    this.pixels[index] =
      amount >= 1 ? colour : blend(this.pixels[index], colour, amount > 0 ? (amount * 256) | 0 : 0);
  }
}

function around(cx: number, cy: number, rx: number, ry: number): Box {
  return { x: cx - rx, y: cy - ry, width: rx * 2, height: ry * 2 };
}

function restyled(pixel: number, alpha: number, tint: Rgb | undefined): number {
  const coloured = tint === undefined ? pixel : blend(tint, CLEAR, pixel >>> 24);
  return blend(CLEAR, coloured, Math.max(0, Math.min(256, alpha * 256)) | 0);
}

function over(pixel: number, below: number): number {
  // One short of the full share, so that rounding cannot carry from one channel into the next.
  const through = (pixel >>> 24) - 1;
  const redBlue = (Math.imul(below & 0xff00ff, through) >>> 8) & 0xff00ff;
  const topGreen = Math.imul((below >>> 8) & 0xff00ff, through) & ~0xff00ff;
  return ((pixel & 0xffffff) + (redBlue | topGreen)) | 0;
}
