import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { ENEMY_FIGURES } from './art/enemies.js';
import type { Figure } from './art/figure.js';
import { HERO } from './art/hero.js';
import { PAINT } from './art/paints.js';
import { PICKUP_FIGURES } from './art/pickups.js';
import { sceneryOf } from './art/scenery.js';
import { isFine } from './art/shapes.js';
import { ShadedPen } from './art/shaded-pen.js';
import { cellNear, drawFigure } from './view/figures.js';
import { drawStillScene } from './view/still-scene.js';

/** The corners of a ring, for a stroke. */
function loop(x: number, y: number, radius: number, from = 0, to = 16): number[] {
  const angles = Array.from({ length: to - from + 1 }, (_, step) => ((from + step) * Math.PI) / 8);
  return angles.flatMap((angle) => [x + Math.sin(angle) * radius, y + Math.cos(angle) * radius]);
}

const LETTERS = [
  [-3.5, 0.4, -3.5, 2.2, -3.5, 1.3, -2.2, 1.3, -2.2, 2.2, -2.2, 0.4],
  loop(0, 1.45, 0.85),
  [2.2, 0.4, 2.2, 2.25, ...loop(2.85, 1.68, 0.57, 0, 8), 2.2, 1.11],
];

/** The O has Pip's ears. */
function paintRoundName(pen: Pen): void {
  const shaded = new ShadedPen(pen);
  for (const side of [-1, 1]) {
    shaded.limb([side * 0.35, 2.4, side * 0.62, 3.15], 0.55, PAINT.white);
    pen.line(side * 0.45, 2.8, side * 0.62, 3.15, 0.22, PAINT.pink);
  }
  for (const letter of LETTERS) {
    pen.at(0, -0.2).stroke(letter, 0.8, PAINT.rust);
    shaded.limb(letter, 0.8, PAINT.yellow);
  }
}

function paintSquareName(pen: Pen): void {
  [PAINT.rust, PAINT.yellow].forEach((colour, coat) => {
    const y = coat * 0.2;
    for (const x of [-3.6, -2.1, 2.1]) pen.box(x, y, 0.8, 2.6, colour);
    pen.box(-2.85, y + 1, 1.2, 0.6, colour);
    pen.ring(0, y + 1.5, 0.93, 0.75, colour);
    pen.ring(2.9, y + 1.7, 0.65, 0.6, colour);
  });
  pen.inside(() => pen.box(0, 2.4, 9, 1, PAINT.cream));
}

/** The O is in mid-hop. */
const LOGO: Figure = {
  reach: 4.4,
  paint: (pen) => (isFine(pen) ? paintRoundName(pen.at(0, 0, 0.9)) : paintSquareName(pen)),
  text: { a: ['HOP'] },
  ink: PAINT.yellow,
};

/** In plain characters, a small window has room only for the game as it is played. */
const DETAILED_UNIT = 8;
const PLAIN_SCENE = [
  '                    c  c  c            ',
  '           \\\\                          ',
  '           (oo)    xxxxxxxxX       |FF>',
  ' .-""-.    /@@\\                    |F> ',
  '(      )                           |   ',
  " '-..-'          BBQQBB            |   ",
  '   TT                       oo     |   ',
  '   TT    .bb.       f,     (pp)    F   ',
];
const PLAIN_INKS = {
  c: PAINT.yellow,
  Q: PAINT.yellow,
  B: PAINT.orange,
  x: PAINT.tan,
  X: PAINT.tan,
  F: PAINT.red,
  p: PAINT.violet,
  b: PAINT.lime,
  T: PAINT.tan,
};

export function drawCover(canvas: Canvas, clear: Rect): void {
  drawStillScene(canvas, boxOf(canvas.area), { world: 1, cells: 8.8 }, (scene, _middle, floor) => {
    const middle = scene.pointAt(clear.col + clear.cols / 2, 0)[0];
    if (scene.scale < DETAILED_UNIT && canvas.plain) {
      const { col, row } = cellNear(scene, middle, floor);
      return canvas.art(col - 20, row - PLAIN_SCENE.length, PLAIN_SCENE, PAINT.white, PLAIN_INKS);
    }
    drawFigure(scene, sceneryOf(1).smallTree, { x: middle - 4.6, y: floor });
    drawFigure(scene, sceneryOf(1).bush, { x: middle + 5, y: floor });
    drawFigure(scene, ENEMY_FIGURES.slime, { x: middle + 2.6, y: floor }, { facing: -1 });
    drawFigure(scene, HERO, { x: middle - 1.2, y: floor - 0.6 }, { pose: 'run0' });
    for (const [x, up] of [
      [1.2, 3.1],
      [2.8, 2.9],
    ])
      drawFigure(scene, PICKUP_FIGURES.coin, { x: middle + x, y: floor - up });
    if (!canvas.plain) drawFigure(scene, LOGO, { x: middle, y: Math.min(floor - 4.5, floor / 2 + 0.2) });
  });
  if (canvas.plain)
    drawBigText(canvas, 'HOP', { ...clear, row: 1, rows: Math.round(clear.rows / 3) }, { colour: LOGO.ink });
}
