import type { Canvas } from '../../../graphics/canvas.js';
import type { Pen } from '../../../graphics/pen.js';
import { stand } from '../../../graphics/plain-art.js';

/** `stride` counts steps: legs are together at whole numbers. */
export interface Stance {
  stride: number;
  isFalling?: boolean;
  wingsUp?: boolean;
}

const COLOURS = { y: 0xffcc33, k: 0x33222e, w: 0xffffff, b: 0xd5f1ff };
/** In world units. It is taller than the hero of the rules, so that the face can be seen. */
const DRAWN_HEIGHT = 42;
/** Below this many pixels, curves blur and pixel art reads better. */
const LEAST_SMOOTH_HEIGHT = 26;

// prettier-ignore
const BODY = [
  '...k.k.',
  '..yyyyy',
  '..yywky',
  '..yyyyy',
  '..kkkkk',
  '..yyyyy',
  '..kkkkk',
  '...yyy.',
];
const LEGS = ['...k.k.', '..k...k'];
const WINGS = ['ww', 'wb', '.b'];

// prettier-ignore
const PLAIN_BODY = [
  '  \\ / ',
  ' (o o)',
  '8(===)',
];
const PLAIN_LEGS = ['  | | ', '  / \\ '];

/** `feet` is in world units, with its origin where the hero stands. */
export function drawHero(feet: Canvas, stance: Stance): void {
  const legs = stance.isFalling ? 1 : Math.round(stance.stride * 2) % 2;
  if (feet.plain) {
    const at = feet.cellAt(0, 0);
    const [col, row] = [Math.round(at.col) - 4, Math.round(at.row) - 1];
    const colours = { 8: COLOURS.b, o: COLOURS.w };
    stand(feet, col, row - 1, { lines: PLAIN_BODY, colour: COLOURS.y, colours }, 1);
    feet.art(col, row, [PLAIN_LEGS[legs]], COLOURS.y);
  } else if (DRAWN_HEIGHT * feet.detail < LEAST_SMOOTH_HEIGHT) {
    const dots = feet.snapped().unscaled().at(0, 0, 2);
    dots.at(-5, stance.wingsUp ? -7 : -6).sprite(WINGS, COLOURS);
    dots.at(-5, -9).sprite([...BODY, LEGS[legs]], COLOURS);
  } else drawSmoothHero(feet.at(-1, 0), stance);
}

function drawSmoothHero(feet: Pen, { stride, isFalling, wingsUp }: Stance): void {
  const swing = isFalling ? 1.3 : Math.sin(stride * Math.PI);
  const bob = Math.abs(swing) * 1.2;
  const pen = feet.at(0, -bob);
  pen.ellipse(-14, wingsUp ? -30 : -26, 7, 5, COLOURS.b);
  pen.ellipse(-14, wingsUp ? -22 : -19, 6, 4, COLOURS.w);
  for (const side of [-1, 1]) pen.line(4 * side, -8, 4 * side * (1 + swing), bob - 1.2, 2.4, COLOURS.k);
  pen.line(-2, -33, -5, -40, 2.4, COLOURS.k);
  pen.line(4, -33, 7, -40, 2.4, COLOURS.k);
  const body = { x: -11, y: -35, width: 22, height: 29 };
  pen.roundRect(body, 10, COLOURS.y);
  for (const top of [-19, -11]) {
    const band = pen.at(0, top).snapped();
    band.clip({ x: -12, y: 0, width: 24, height: band.snap(3.8) }, () => pen.roundRect(body, 10, COLOURS.k));
  }
  pen.circle(3.5, -27, 4.8, COLOURS.w);
  const pupil = pen.at(4, isFalling ? -31 : -29).snapped();
  pupil.spot(0, 0, pupil.snap(2.8), pupil.snap(4.4), COLOURS.k);
}
