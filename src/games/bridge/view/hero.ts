import type { Canvas } from '../../../graphics/canvas.js';
import type { Pen } from '../../../graphics/pen.js';
import { stand } from '../../../graphics/plain-art.js';
import { HEROES, INKS, type Hero } from './heroes.js';

/** `stride` counts steps: legs are together at whole numbers. */
export interface Stance {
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
const PLAIN_LEGS = ['  | | ', '  / \\ '];

/** `feet` is in world units, with its origin where the hero stands. */
export function drawHero(feet: Canvas, stance: Stance, hero: Hero = HEROES[0]): void {
  const legs = stance.isFalling ? 1 : Math.round(stance.stride * 2) % 2;
  const upright = (pen: Canvas): Canvas => (stance.isUnder ? pen.yUp() : pen);
  if (feet.plain) {
    const { col, row } = feet.cellAt(0, 0);
    const lines = [...hero.plain, PLAIN_LEGS[legs]];
    const art = {
      lines: stance.isUnder ? lines.toReversed() : lines,
      colour: hero.colour,
      colours: { o: INKS.w },
    };
    const bottom = Math.round(row) + (stance.isUnder ? lines.length - 1 : -1);
    // His legs share a row with the stick, which must stay whole.
    const legRow = stance.isUnder ? bottom - 3 : bottom;
    stand(
      feet,
      Math.round(col) - 4,
      stance.isUnder ? bottom : bottom - 1,
      { ...art, lines: art.lines.toSpliced(stance.isUnder ? 0 : 3, 1) },
      1,
    );
    feet.art(Math.round(col) - 4, legRow, [PLAIN_LEGS[legs]], hero.colour);
  } else if (DRAWN_HEIGHT * feet.detail < LEAST_SMOOTH_HEIGHT) {
    upright(feet.snapped().unscaled())
      .at(0, 0, 2)
      .at(-5, -9)
      .sprite([...hero.dots.split(' '), LEGS[legs]], INKS);
  } else drawSmoothHero(upright(feet).at(-1, 0), stance, hero);
}

function drawSmoothHero(feet: Pen, { stride, isFalling, wingsUp = false }: Stance, hero: Hero): void {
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
