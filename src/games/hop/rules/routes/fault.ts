import type { Point } from '../level.js';

/** Something unfair, by where the hero's feet are on meeting it. */
export interface Fault extends Point {
  message: string;
}
