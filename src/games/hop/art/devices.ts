import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { dome, isFine, starburst } from './shapes.js';
import { lightOf, shadowOf, ShadedPen } from './shaded-pen.js';

const { white, cream, yellow, gold, red, blue, cyan, violet, plum, pink, tan, brown, steel, ink } = PAINT;

/** Red is marked by a ring and blue by a cross, on the blocks and on the switch, so that no colour is needed. */
export function paintEmblem(pen: Pen, isBlue: boolean, colour: Rgb): void {
  if (!isBlue) return pen.ring(0, 0, 0.2, 0.1, colour);
  for (const side of [-1, 1]) pen.line(-0.19, side * 0.19, 0.19, -side * 0.19, 0.1, colour);
}

const key: Figure = {
  reach: 1.4,
  centred: true,
  paint(pen) {
    const shaded = new ShadedPen(pen);
    for (const x of [0.55, 0.98]) shaded.box(x, -0.55, 0.25, 0.5, gold);
    shaded.box(0.45, -0.15, 1.35, 0.33, yellow);
    shaded.circle(-0.58, 0, 0.6, yellow);
    pen.circle(-0.62, 0, 0.24, ink);
  },
  dots: spriteSheet(`
    a
    LYY....
    Y.YYYYY
    YYy.y.y`),
  text: { a: ['o-j'] },
  ink: yellow,
  letter: 'j',
};

const lever: Figure = {
  reach: 1.8,
  centred: true,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const side = pose === 'blue' ? 1 : -1;
    shaded.limb([0, -0.3, side * 0.6, 0.9], 0.26, steel);
    shaded.circle(side * 0.6, 1, 0.52, pose === 'blue' ? blue : red);
    if (isFine(pen)) paintEmblem(pen.at(side * 0.6, 1), pose === 'blue', white);
    shaded.dome(0, -0.5, 0.85, 0.65, gold, 3);
  },
  dots: spriteSheet(`
    red   blue
    RR... ...BB
    RR... ...BB
    .W... ...W.
    ..W.. ..W..
    yyyyy yyyyy
    ..... .....
    ..... .....`),
  text: { red: ['o\\_'], blue: ['_/o'] },
  ink: steel,
  letter: '/',
};

const gem: Figure = {
  reach: 1.2,
  centred: true,
  paint(pen) {
    pen.polygon([0, 1, 0.72, 0, 0, -1, -0.72, 0], 0x3cd8c0);
    pen.polygon([0, 1, 0, 0, -0.72, 0], white);
    pen.polygon([0, 1, 0.72, 0, 0, 0], cyan);
    pen.polygon([0, -1, 0.72, 0, 0, 0], 0x28a8b8);
    if (isFine(pen)) pen.polygon([0, 0.42, 0.3, 0, 0, -0.42, -0.3, 0], 0xc8fff4);
  },
  dots: spriteSheet(`
    a
    ..W..
    .WWC.
    WWCCC
    .CCB.
    ..B..`),
  text: { a: ['<+>'] },
  ink: cyan,
  letter: '+',
};

export const DEVICE_FIGURES: Record<string, Figure> = { key, switch: lever, gem };

export const SIGN: Figure = {
  reach: 2.6,
  paint(pen) {
    const shaded = new ShadedPen(pen);
    shaded.box(0, 0, 0.33, 2.4, 0xa86c3c);
    shaded.box(0, 0.95, 1.9, 1.25, tan);
    pen.box(0, 1.7, 1.25, 0.1, brown);
    pen.box(-0.15, 1.4, 0.95, 0.1, brown);
    if (isFine(pen)) for (const x of [-0.75, 0.78]) pen.box(x, 1.95, 0.08, 0.08, ink);
  },
  dots: spriteSheet(`
    a
    NNNNN
    NnnnN
    NNNNN
    ..N..
    ..N..`),
  text: { a: ['[i]', ' | '] },
  ink: tan,
  letter: 'i',
};

/** A starry doorway. */
export const SECRET_EXIT: Figure = {
  reach: 3,
  centred: true,
  paint(pen, pose) {
    const floor = pen.at(0, -0.5);
    new ShadedPen(floor).dome(0, 0, 1.35, 3.1, violet, 3);
    [plum, shadowOf(plum, 0.8), ink].forEach((colour, step) =>
      dome(floor, 0.98 - step * 0.16, 2.7 - step * 0.25, colour, 3),
    );
    starburst(floor.at(0, 1.3), pose === 'b' ? 0.5 : 0.65, 0.22, 4, cream);
    if (!isFine(pen)) return;
    for (const [x, y] of [
      [-0.4, 0.5],
      [0.4, 0.7],
      [0.25, 2],
    ])
      floor.box(x, y, 0.08, 0.08, pose === 'b' ? white : pink);
    for (const side of [-1, 1])
      for (const y of [0.6, 1.3, 2]) floor.box(side * (1.18 - y * y * 0.03), y, 0.3, 0.08, plum);
    floor.polygon([-0.25, 3.2, 0.25, 3.2, 0.15, 2.65, -0.15, 2.65], lightOf(yellow, 0.2));
  },
  text: { a: ['.-.', '|&|', '   '] },
  ink: violet,
  letter: '&',
};

/** Rises in an updraft. */
export const CHEVRON: Figure = {
  reach: 1,
  centred: true,
  quiet: true,
  paint(pen) {
    const { dot } = pen;
    if (!isFine(pen))
      return [-2, -1, 0, 1, 2].forEach((step) =>
        pen.block(step * dot, (1 - Math.abs(step)) * dot, dot, dot, white),
      );
    pen.stroke([-0.67, -0.3 - dot, 0, 0.36 - dot, 0.67, -0.3 - dot], 0.16, 0x38a8d8);
    pen.stroke([-0.67, -0.3, 0, 0.36, 0.67, -0.3], 0.16, white);
  },
  text: { a: ['/\\'] },
  ink: cyan,
};
