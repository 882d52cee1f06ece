import type { Canvas } from '../../../graphics/canvas.js';
import type { Pen } from '../../../graphics/pen.js';
import { INKS, type Hero } from './heroes.js';

/** `stride` counts steps: legs are together at whole numbers. */
export interface HeroPose {
  stride: number;
  isFalling?: boolean;
  wingsUp?: boolean;
  /** He hangs by his feet. */
  isUnder?: boolean;
}

/** In world units. It is taller than the hero of the rules, so that the face can be seen. */
export const DRAWN_HEIGHT = 42;
/** Below this many pixels, curves blur and pixel art reads better. */
const LEAST_SMOOTH_HEIGHT = 26;
const LEGS = ['...k.k.', '..k...k'];

/** 0 while the legs are together, and 1 while they are apart. */
export const legsOf = ({ isFalling, stride }: HeroPose): number =>
  isFalling ? 1 : Math.round(stride * 2) % 2;

/** `feet` is in world units, with its origin where the hero stands. */
export function drawHero(feet: Canvas, pose: HeroPose, hero: Hero): void {
  const upright = (pen: Canvas): Canvas => (pose.isUnder ? pen.yUp() : pen);
  if (DRAWN_HEIGHT * feet.detail >= LEAST_SMOOTH_HEIGHT)
    return drawSmoothHero(upright(feet).at(-1, 0), pose, hero);
  upright(feet.snapped().unscaled())
    .at(0, 0, 2)
    .at(-5, -9)
    .sprite([...hero.dots.split(' '), LEGS[legsOf(pose)]], INKS);
}

function drawSmoothHero(feet: Pen, { stride, isFalling, wingsUp = false }: HeroPose, hero: Hero): void {
  const swing = isFalling ? 1.3 : Math.sin(stride * Math.PI);
  const bob = Math.abs(swing) * 1.2;
  const pen = feet.at(0, -bob);
  for (const side of [-1, 1]) {
    const toe = 4 * side * (1 + swing);
    pen.stroke([4 * side, -8, toe, bob - 1.2, toe + 2, bob - 1.2], 2.4, INKS.k);
  }
  hero.paint(pen, wingsUp);
  const eye = pen.at(...hero.eye);
  eye.circle(0, 0, 4.6, INKS.w);
  const pupil = eye.at(0, isFalling ? -4 : -2.2).snapped();
  pupil.spot(0, 0, pupil.snap(3), pupil.snap(4.4), INKS.k);
}
