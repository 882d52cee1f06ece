import { noise } from '../../core/random.js';
import { mix, type Rgb } from '../../graphics/colour.js';
import { halfCell } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';

/** The area of a painting, with helpers to paint in it. Things are placed by shares of its width, and sized in units. */
export class Scenery {
  /** The size of the painting's unit, in the canvas's units. It is 1 on the timer's screen at 80×24. */
  readonly unit: number;
  /** Its distance from the top. */
  readonly horizon: number;

  constructor(
    /** At the top left corner. */
    readonly corner: Pen,
    readonly width: number,
    readonly height: number,
    horizonShare: number,
  ) {
    const room = Math.min((width + 40) / 144, width / 80, (height + 24) / 108, height / 54);
    // Round units keep walls and windows on the edges of cells.
    const step = room < 0.85 ? 0.125 : room < 1.7 ? 0.25 : 0.5;
    this.unit = Math.max(0.25, step * Math.round(room / step));
    this.horizon = halfCell(this.height * horizonShare);
  }

  /** A pen on the horizon, at a share of the width. */
  pen(across: number): Pen {
    return this.penAt(across, this.horizon / this.height);
  }

  /** A pen at shares of the width and the height. */
  penAt(across: number, down: number): Pen {
    return this.corner.at(across * this.width, down * this.height, this.unit).snapped();
  }

  /** How many things fit across, one to each `spacing` units. */
  count(spacing: number): number {
    return Math.ceil(this.width / this.unit / spacing);
  }

  sky(stops: readonly Rgb[]): void {
    this.corner.rect(0, 0, this.width, this.height, stops.at(-1)!);
    this.corner.gradient({ x: 0, y: 0, width: this.width, height: this.horizon }, stops);
  }

  /** Paints land. `rise` takes a share of the width, and gives the land's height there in units above the horizon. */
  land(rise: (across: number) => number, colour: Rgb, alpha = 1): void {
    const { corner, width, height, horizon, unit } = this;
    corner.skyline({ x: 0, y: 0, width, height }, (x) => horizon - rise(x / width) * unit, colour, alpha);
  }

  /** Stars down to a share of the height. They keep out of the upper middle, where the time goes. */
  stars(depth: number): void {
    const count = this.count(5) * Math.sqrt(this.unit);
    for (let i = 0; i < count; i++) {
      const across = (i + 0.5 * noise(i)) / count;
      const down = (i * 0.618) % 1;
      if (Math.abs(across - 0.5) < 0.32 && down * depth > 0.04) continue;
      const shine = (0.25 + 0.6 * noise(i + 50)) * (1 - down * 0.6);
      this.corner.spot(across * this.width, down * depth * this.height, 0.9, 0.9, 0xfff4dc, shine);
    }
  }

  /** Turns everything below the horizon into water that mirrors what is above. */
  water(far: Rgb, near: Rgb, clarity: number): void {
    const { corner, width, height, horizon, unit } = this;
    const { dot } = corner;
    for (let y = horizon; y < height; y += dot) {
      const depth = (y - horizon) / (height - horizon);
      const mirrored = { x: 0, y: Math.max(0, 2 * horizon - dot - y), width, height: dot };
      const ripple = corner.snap(2 * Math.sin((y - horizon) * 1.1) * unit * (0.4 + depth));
      // The ripple shifts the row sideways, so an unshifted copy fills the gap that this leaves at one end.
      for (const x of [0, -ripple]) corner.copy(mirrored, x, y);
      corner.rect(0, y, width, dot, mix(far, near, depth), 1 - clarity * (1 - depth) ** 1.4);
    }
  }

  /** A path of light that trembles on the water, `spread` units wide. */
  glitter(across: number, spread: number, colour: Rgb, seconds: number): void {
    const { corner } = this;
    for (let y = this.horizon + 2; y < this.height; y += 4) {
      const depth = (y - this.horizon) / (this.height - this.horizon);
      const length =
        spread * this.unit * (0.75 + 0.25 * Math.sin(seconds * 0.9 + y * 2.1)) * (1 - depth * 0.5);
      const middle = across * this.width + Math.sin(seconds * 0.6 + y * 1.3) * this.unit * (1 + depth * 3);
      corner.spot(corner.snap(middle - length / 2), y, corner.snap(length), 1.6, colour, 0.75 * (1 - depth));
    }
  }
}

/** Paints a painting in one medium. */
export interface SceneryPainter {
  /** Paints what never moves, which is done once for each size. */
  paint(scenery: Scenery): void;
  animate?(scenery: Scenery, seconds: number): void;
}

/** A bell-shaped hill: 1 at `middle`, and near 0 at twice `width` from it. */
export function hump(across: number, middle: number, width: number): number {
  return Math.exp(-(((across - middle) / width) ** 2));
}

/** Runs from just before 0 to just past 1 once a `period`, for things that cross the picture. */
export function drift(seconds: number, period: number, start: number): number {
  return ((seconds / period + start) % 1) * 1.2 - 0.1;
}

/** A lit window that is 4 high, with a bar where there are pixels for it. */
export function litWindow(pen: Pen, width: number, light: Rgb, frame: Rgb): void {
  pen.block(0, 0, width, 4, light);
  if (width * pen.detail >= 6) pen.block(width / 2 - 0.25, 0, 0.5, 4, frame, 0.6);
}

/** A long evening cloud, lit from below. */
export function wisp(pen: Pen, length: number, top: Rgb, underside: Rgb): void {
  pen.ellipse(0, 0.6, length * 0.55, 1.3, underside);
  pen.ellipse(-length * 0.08, -1, length * 0.38, 1.5, top);
  pen.ellipse(-length * 0.12, -2.2, length * 0.18, 1.8, top);
}
