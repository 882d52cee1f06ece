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
  at(x: number, y: number, scaleX = 1, scaleY = scaleX): Transform {
    return new Transform(
      this.x + x * this.scaleX,
      this.y + y * this.scaleY,
      this.scaleX * scaleX,
      this.scaleY * scaleY,
    );
  }

  edgesOf({ x, y, width, height }: Box): Edges {
    const x1 = this.x + x * this.scaleX;
    const y1 = this.y + y * this.scaleY;
    const x2 = this.x + (x + width) * this.scaleX;
    const y2 = this.y + (y + height) * this.scaleY;
    const isMirrored = this.scaleX < 0;
    const isUpright = this.scaleY > 0;
    return {
      left: isMirrored ? x2 : x1,
      top: isUpright ? y1 : y2,
      right: isMirrored ? x1 : x2,
      bottom: isUpright ? y2 : y1,
    };
  }
}
