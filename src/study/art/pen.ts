import type { Bitmap } from '../../graphics/bitmap.js';
import type { Rgb } from '../../graphics/colour.js';
import { halfCell, type Point } from '../../graphics/geometry.js';

/** Draws a thing in its own units, round its own origin, so that one drawing serves every size. */
export class Pen {
  constructor(
    readonly bitmap: Bitmap,
    readonly x: number,
    readonly y: number,
    /** Pixels to a unit. */
    readonly scale: number,
    /** -1 mirrors the drawing. */
    private readonly facing = 1,
  ) {}

  /** There are too few pixels for a thin curve, which would only smudge. */
  get isCoarse(): boolean {
    return this.scale < 1.4;
  }

  /** A pen for a part, with its origin at this point. */
  at(x: number, y: number, scale = 1, facing = 1): Pen {
    return new Pen(this.bitmap, ...this.point(x, y), this.scale * scale, this.facing * facing);
  }

  /** The same pen, moved to the nearest point where edges are sharp. */
  snapped(): Pen {
    return new Pen(this.bitmap, halfCell(this.x), halfCell(this.y), this.scale, this.facing);
  }

  /** A lit window, with bars where there are pixels for them. */
  window(x: number, y: number, width: number, height: number, light: Rgb, frame: Rgb): void {
    this.block(x, y, width, height, light);
    if (width * this.scale >= 6) this.block(x + width / 2 - 0.25, y, 0.5, height, frame, 0.6);
  }

  /** A rectangle with sharp edges, which never shrinks to nothing. */
  block(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    const [x1, y1] = this.point(x, y);
    const [x2, y2] = this.point(x + width, y + height);
    const left = Math.round(Math.min(x1, x2));
    const top = halfCell(y1);
    const across = Math.max(1, Math.round(Math.max(x1, x2)) - left);
    this.bitmap.rect(left, top, across, Math.max(2, halfCell(y2) - top), colour, alpha);
  }

  roundBlock(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    colour: Rgb,
    alpha = 1,
  ): void {
    const [left, top] = this.point(this.facing > 0 ? x : x + width, y);
    const box = {
      x: Math.round(left),
      y: halfCell(top),
      width: Math.round(width * this.scale),
      height: halfCell(top + height * this.scale) - halfCell(top),
    };
    this.bitmap.roundRect(box, radius * this.scale, colour, alpha);
  }

  disc(x: number, y: number, radius: number, colour: Rgb, alpha = 1): void {
    this.bitmap.circle(...this.point(x, y), radius * this.scale, colour, alpha);
  }

  ring(x: number, y: number, radius: number, thickness: number, colour: Rgb, alpha = 1): void {
    this.bitmap.ring(...this.point(x, y), radius * this.scale, thickness * this.scale, colour, alpha);
  }

  oval(x: number, y: number, rx: number, ry: number, colour: Rgb, alpha = 1): void {
    this.bitmap.ellipse(...this.point(x, y), rx * this.scale, ry * this.scale, colour, alpha);
  }

  glow(x: number, y: number, radius: number, colour: Rgb, alpha = 1): void {
    this.bitmap.glow(...this.point(x, y), radius * this.scale, colour, alpha);
  }

  /** Straight strokes through the points, given as x, y, x, y and so on. */
  stroke(path: readonly number[], thickness: number, colour: Rgb, alpha = 1): void {
    const points = this.points(path);
    for (let i = 1; i < points.length; i++)
      this.bitmap.line(...points[i - 1], ...points[i], thickness * this.scale, colour, alpha);
  }

  polygon(path: readonly number[], colour: Rgb, alpha = 1): void {
    this.bitmap.polygon(this.points(path), colour, alpha);
  }

  private point(x: number, y: number): [number, number] {
    return [this.x + x * this.scale * this.facing, this.y + y * this.scale];
  }

  private points(path: readonly number[]): Point[] {
    return Array.from({ length: path.length / 2 }, (_, i) => this.point(path[2 * i], path[2 * i + 1]));
  }
}
