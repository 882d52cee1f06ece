import type { Box, Edges, Point } from './geometry.js';

/** Scales, then moves. A negative scale mirrors. */
export class Transform {
  constructor(
    readonly x = 0,
    readonly y = 0,
    readonly scaleX = 1,
    readonly scaleY = scaleX,
  ) {}

  apply(x: number, y: number): Point {
    return [this.x + x * this.scaleX, this.y + y * this.scaleY];
  }

  invert(x: number, y: number): Point {
    return [(x - this.x) / this.scaleX, (y - this.y) / this.scaleY];
  }

  /** The transform of a part that has its origin at this point, and a scale of its own. */
  at(x: number, y: number, scaleX: number, scaleY: number): Transform {
    const origin = this.apply(x, y);
    return new Transform(origin[0], origin[1], this.scaleX * scaleX, this.scaleY * scaleY);
  }

  movedTo(x: number, y: number): Transform {
    return new Transform(x, y, this.scaleX, this.scaleY);
  }

  /** A box of less than no size is empty. */
  edgesOf({ x, y, width, height }: Box): Edges {
    const x1 = this.x + x * this.scaleX;
    const y1 = this.y + y * this.scaleY;
    const x2 = this.x + (x + Math.max(0, width)) * this.scaleX;
    const y2 = this.y + (y + Math.max(0, height)) * this.scaleY;
    return {
      left: Math.min(x1, x2),
      top: Math.min(y1, y2),
      right: Math.max(x1, x2),
      bottom: Math.max(y1, y2),
    };
  }
}
