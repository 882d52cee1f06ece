import type { Point } from '../level.js';

/** Something unfair in a level. Its point is where the hero's feet are on meeting it. */
export interface FairnessWarning extends Point {
  message: string;
}
