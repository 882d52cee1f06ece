import type { Canvas } from '../../../graphics/canvas.js';
import { CELL_HEIGHT, CELL_WIDTH, halfCell, type Point } from '../../../graphics/geometry.js';
import { sprite } from '../../../graphics/sprite.js';

/** `stride` counts steps: legs are together at whole numbers. */
export interface Stance {
  stride: number;
  isFalling?: boolean;
  wingsUp?: boolean;
}

const COLOURS = { y: 0xffcc33, k: 0x33222e, w: 0xffffff, b: 0xd5f1ff };
/** Taller than the hero of the rules, so that the face can be seen. */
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

/** `feet` is the pixel that the hero stands on. */
export function drawHero(canvas: Canvas, [x, y]: Point, scale: number, stance: Stance): void {
  const height = DRAWN_HEIGHT * scale;
  const legs = stance.isFalling ? 1 : Math.round(stance.stride * 2) % 2;
  if (canvas.plain) {
    const [col, row] = [Math.round(x / CELL_WIDTH) - 4, Math.round(y / CELL_HEIGHT) - 4];
    canvas.eraseText({ col: col - 1, row, cols: 7, rows: 3 });
    canvas.art(col, row, [...PLAIN_BODY, PLAIN_LEGS[legs]], COLOURS.y, { 8: COLOURS.b, o: COLOURS.w });
  } else if (height < LEAST_SMOOTH_HEIGHT) {
    const art = sprite([...BODY, LEGS[legs]], COLOURS);
    const [left, top] = [halfCell(x) - 10, halfCell(y) - 2 * art.height];
    canvas.image(sprite(WINGS, COLOURS), left, top + (stance.wingsUp ? 4 : 6), { scale: 2 });
    canvas.image(art, left, top, { scale: 2 });
  } else drawSmoothHero(canvas, [x, y], height / 42, stance);
}

/** Drawn in forty-seconds of the height, to the right of and above the feet. */
function drawSmoothHero(
  canvas: Canvas,
  [footX, footY]: Point,
  unit: number,
  { stride, isFalling, wingsUp }: Stance,
): void {
  const swing = isFalling ? 1.3 : Math.sin(stride * Math.PI);
  const x = (right: number): number => Math.round(footX) + (right - 1) * unit;
  const y = (up: number): number => footY - (up + Math.abs(swing) * (up > 2 ? 1.2 : 0)) * unit;
  const line = (x1: number, y1: number, x2: number, y2: number): void =>
    canvas.line(x(x1), y(y1), x(x2), y(y2), 2.4 * unit, COLOURS.k);
  const oval = (right: number, up: number, width: number, height: number, colour: number): void =>
    canvas.ellipse(x(right), y(up), width * unit, height * unit, colour);

  oval(-14, wingsUp ? 30 : 26, 7, 5, COLOURS.b);
  oval(-14, wingsUp ? 22 : 19, 6, 4, COLOURS.w);
  line(-4, 8, -4 - 4 * swing, 1.2);
  line(4, 8, 4 + 4 * swing, 1.2);
  line(-2, 33, -5, 40);
  line(4, 33, 7, 40);
  const body = { x: x(-11), y: y(35), width: 22 * unit, height: 29 * unit };
  canvas.roundRect(body, 10 * unit, COLOURS.y);
  for (const up of [19, 11]) {
    const band = {
      x: body.x - 1,
      y: halfCell(y(up)),
      width: body.width + 2,
      height: 2 * Math.round(1.9 * unit),
    };
    canvas.clip(band, () => canvas.roundRect(body, 10 * unit, COLOURS.k));
  }
  oval(3.5, 27, 4.8, 4.8, COLOURS.w);
  canvas.rect(
    halfCell(x(4)),
    halfCell(y(isFalling ? 31 : 29)),
    2 * Math.round(1.4 * unit),
    2 * Math.round(2.2 * unit),
    COLOURS.k,
  );
}
