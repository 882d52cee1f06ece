import { PAINT } from './paints.js';
import type { Pen } from './pen.js';

/** Looking right, by the middle of its base. */
export function eye(pen: Pen, x: number, y: number, size = 0.36): void {
  pen.box(x, y, size, size * 1.3, PAINT.white);
  pen.box(x + size / 4, y, size / 2, size * 0.9, PAINT.ink);
}
