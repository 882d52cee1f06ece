import type { Figure } from './figure.js';
import { PAINT } from './paints.js';
import { dome, eye, starburst } from './shapes.js';

const { white, cream, yellow, gold, red, blue, cyan, violet, tan, brown, steel, iron, ink } = PAINT;

export const DEVICE_FIGURES: Record<string, Figure> = {
  key: {
    reach: 1.4,
    centred: true,
    paint(pen) {
      pen.ring(-0.6, 0, 0.42, 0.3, yellow);
      pen.box(0.45, -0.15, 1.3, 0.33, yellow);
      pen.box(0.85, -0.6, 0.35, 0.5, gold);
    },
    text: { a: ['o-j'] },
    ink: yellow,
    letter: 'j',
  },
  switch: {
    reach: 1.8,
    centred: true,
    paint(pen, pose) {
      const side = pose === 'blue' ? 1 : -1;
      pen.line(0, -0.3, side * 0.6, 0.9, 0.3, steel);
      pen.circle(side * 0.6, 0.95, 0.5, pose === 'blue' ? blue : red);
      pen.box(0, -0.5, 1.6, 0.45, iron);
    },
    text: { red: ['o\\_'], blue: ['_/o'] },
    ink: steel,
    letter: '/',
  },
  gem: {
    reach: 1.2,
    centred: true,
    paint(pen) {
      pen.polygon([0, 0.95, 0.7, 0, 0, -0.95, -0.7, 0], cyan);
      pen.polygon([0, 0.95, 0, -0.95, -0.7, 0], white);
    },
    text: { a: ['<+>'] },
    ink: cyan,
    letter: '+',
  },
};

export const SIGN: Figure = {
  reach: 2.6,
  paint(pen) {
    pen.box(0, 0, 0.33, 1.2, brown);
    pen.box(0, 1, 2, 1.33, tan);
    pen.box(0, 1.5, 1.3, 0.33, brown);
  },
  text: { a: ['[i]', ' | '] },
  ink: tan,
  letter: 'i',
};

export const SECRET_EXIT: Figure = {
  reach: 3,
  centred: true,
  paint(pen) {
    dome(pen.at(0, -0.5), 1.3, 3, violet, 3);
    dome(pen.at(0, -0.5), 0.9, 2.6, ink, 3);
    starburst(pen.at(0, 0.9), 0.6, 0.25, 4, cream);
  },
  text: { a: ['.-.', '|&|', '   '] },
  ink: violet,
  letter: '&',
};

export const KETTLE: Figure = {
  reach: 5,
  paint(pen) {
    pen.ring(0, 3, 1.1, 0.3, iron);
    pen.line(1.4, 1.2, 2.6, 2.6, 0.6, gold);
    dome(pen, 2, 3.2, gold, 2.5);
    for (const x of [0, 1]) eye(pen, x, 1.8);
  },
  text: { a: ['  .--.   ', ' ( o o)/ ', ' (4444)  '] },
  ink: gold,
  letter: '4',
};
