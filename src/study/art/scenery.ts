import { halfCell } from '../../graphics/geometry.js';
import { noise } from '../../core/random.js';
import type { Bitmap } from '../../graphics/bitmap.js';
import { mix, type Rgb } from '../../graphics/colour.js';
import { Pen } from './pen.js';

/** The room that a picture has. Things are placed by shares of its width, and sized in units. */
export class Scenery {
  readonly width: number;
  readonly height: number;
  /** Pixels to a unit: 1 in a session at 80×24. */
  readonly unit: number;
  /** In pixels from the top. */
  readonly horizon: number;

  constructor(
    readonly bitmap: Bitmap,
    horizonShare: number,
  ) {
    this.width = bitmap.width;
    this.height = bitmap.height;
    const room = Math.min(
      (this.width + 40) / 144,
      this.width / 80,
      (this.height + 24) / 108,
      this.height / 54,
    );
    // Round units keep walls and windows on the edges of cells.
    const step = room < 0.85 ? 0.125 : room < 1.7 ? 0.25 : 0.5;
    this.unit = Math.max(0.25, step * Math.round(room / step));
    this.horizon = halfCell(this.height * horizonShare);
  }

  /** A pen on the horizon, at a share of the width. */
  pen(across: number): Pen {
    return new Pen(this.bitmap, halfCell(across * this.width), this.horizon, this.unit);
  }

  /** A pen at shares of the width and the height. */
  penAt(across: number, down: number): Pen {
    return new Pen(this.bitmap, halfCell(across * this.width), halfCell(down * this.height), this.unit);
  }

  /** How many things fit across, one to each `spacing` units. */
  count(spacing: number): number {
    return Math.ceil(this.width / this.unit / spacing);
  }

  sky(stops: readonly Rgb[]): void {
    this.bitmap.rect(0, 0, this.width, this.height, stops.at(-1)!);
    this.bitmap.gradient({ x: 0, y: 0, width: this.width, height: this.horizon }, stops);
  }

  /** Land up to `rise` units above the horizon, which is given a share of the width. */
  land(rise: (across: number) => number, colour: Rgb, alpha = 1): void {
    const { width, height, horizon, unit } = this;
    this.bitmap.skyline(
      { x: 0, y: 0, width, height },
      (x) => horizon - rise(x / width) * unit,
      colour,
      alpha,
    );
  }

  /** Stars down to a share of the height. They keep out of the upper middle, where the time goes. */
  stars(depth: number): void {
    const count = this.count(5) * Math.sqrt(this.unit);
    for (let i = 0; i < count; i++) {
      const across = (i + 0.5 * noise(i)) / count;
      const down = (i * 0.618) % 1;
      if (Math.abs(across - 0.5) < 0.32 && down * depth > 0.04) continue;
      const shine = (0.25 + 0.6 * noise(i + 50)) * (1 - down * 0.6);
      this.bitmap.rect(
        Math.round(across * this.width),
        halfCell(down * depth * this.height),
        1,
        2,
        0xfff4dc,
        shine,
      );
    }
  }

  /** Turns everything below the horizon into water that mirrors what is above. */
  water(far: Rgb, near: Rgb, clarity: number): void {
    const { width, height, horizon, unit } = this;
    const { pixels } = this.bitmap;
    for (let y = horizon; y < height; y++) {
      const depth = (y - horizon) / (height - horizon);
      const band = (y - horizon) >> 1;
      const source = Math.max(0, horizon - 1 - band * 2) * width;
      const ripple = 2 * Math.round(Math.sin(band * 2.2) * unit * (0.4 + depth));
      const tint = mix(far, near, depth);
      for (let x = 0; x < width; x++) {
        const mirrored = pixels[source + Math.max(0, Math.min(width - 1, x + ripple))];
        pixels[y * width + x] = mix(tint, mirrored, clarity * (1 - depth) ** 1.4);
      }
    }
  }

  /** A path of light that trembles on the water, `spread` units wide. */
  glitter(across: number, spread: number, colour: Rgb, seconds: number): void {
    for (let y = this.horizon + 2; y < this.height; y += 4) {
      const depth = (y - this.horizon) / (this.height - this.horizon);
      const length =
        spread * this.unit * (0.75 + 0.25 * Math.sin(seconds * 0.9 + y * 2.1)) * (1 - depth * 0.5);
      const middle = across * this.width + Math.sin(seconds * 0.6 + y * 1.3) * this.unit * (1 + depth * 3);
      this.bitmap.rect(halfCell(middle - length / 2), y, halfCell(length), 2, colour, 0.75 * (1 - depth));
    }
  }
}

/** A bell-shaped hill: 1 at `middle`, and near 0 at twice `width` from it. */
export function hump(across: number, middle: number, width: number): number {
  return Math.exp(-(((across - middle) / width) ** 2));
}

/** Runs from just before 0 to just past 1 once a `period`, for things that cross the picture. */
export function drift(seconds: number, period: number, start: number): number {
  return ((seconds / period + start) % 1) * 1.2 - 0.1;
}

/** A long evening cloud, lit from below. */
export function wisp(pen: Pen, length: number, top: Rgb, underside: Rgb): void {
  pen.oval(0, 0.6, length * 0.55, 1.3, underside);
  pen.oval(-length * 0.08, -1, length * 0.38, 1.5, top);
  pen.oval(-length * 0.12, -2.2, length * 0.18, 1.8, top);
}
