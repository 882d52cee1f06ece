import type { Pen } from '../../../graphics/pen.js';
import { KETTLE } from './devices.js';
import type { Figure } from './figure.js';
import { PAINT } from './paints.js';
import { dome, starburst } from './shapes.js';

const {
  ink,
  white,
  shade,
  pink,
  red,
  wine,
  yellow,
  cream,
  gold,
  orange,
  violet,
  plum,
  blue,
  cyan,
  tan,
  brown,
} = PAINT;

/** Shut while it sleeps or is dazed, and frowning before and during an attack. */
function eyes(pen: Pen, pose: string, x: number, y: number, apart: number, around = white): void {
  for (const side of [-1, 1]) {
    const at = x + side * apart;
    if (pose === 'rest' || pose === 'happy') {
      pen.box(at, y + 0.2, 0.8, 0.18, ink);
      if (pose === 'happy') for (const end of [-0.45, 0.45]) pen.box(at + end, y, 0.18, 0.18, ink);
      continue;
    }
    pen.box(at, y, 0.7, 0.85, around);
    pen.box(at + 0.17, y, 0.36, 0.6, ink);
    if (pose === 'windup' || pose === 'attack')
      pen.line(at + side * 0.5, y + 1.15, at - side * 0.4, y + 0.78, 0.24, ink);
  }
}

const JELLY_SHAPES: Record<string, [width: number, height: number]> = {
  b: [2.45, 3.5],
  windup: [2.8, 2.9],
  attack: [2.05, 4.2],
  rest: [2.75, 3],
};

const jelly: Figure = {
  reach: 5.8,
  paint(pen, pose) {
    const [width, height] = JELLY_SHAPES[pose] ?? [2.3, 3.8];
    dome(pen, width, height, violet, 2.4);
    pen.inside(() => {
      pen.box(0, 0, 6, 0.35, plum);
      for (let x = -2.4; x < 3; x += 1.2) dome(pen.at(x, 0.3), 0.55, 0.4, plum);
      pen.line(-width * 0.62, height * 0.6, -width * 0.42, height * 0.8, 0.4, 0xf3ccff);
    });
    const top = height - 0.2;
    pen.box(0, top, 2, 0.6, yellow);
    for (const x of [-0.83, 0, 0.83])
      pen.polygon([x - 0.35, top + 0.4, x, top + 1.45, x + 0.35, top + 0.4], yellow);
    pen.box(0, top + 0.2, 0.4, 0.35, red);
    const face = height * 0.45;
    eyes(pen, pose, 0.4, face, 0.8);
    for (const x of [-1, 1.75]) pen.box(x, face - 0.35, 0.6, 0.25, pink);
    pen.box(0.4, face - 0.65, 0.7, pose === 'attack' || pose === 'windup' ? 0.5 : 0.18, ink);
  },
  text: {
    a: ['   \\WWW/  ', ' .-----.  ', '(1  O  O )', '(11111111)'],
    windup: ['   \\WWW/  ', '(1  >  < )', '(11111111)'],
    rest: ['   \\WWW/  ', '(1  -  - )', '(11111111)'],
  },
  ink: violet,
  letter: '1',
};

const WING_TIPS: Record<string, [x: number, y: number]> = {
  a: [3.6, 3.3],
  b: [3.6, 1.2],
  windup: [3, 4.8],
  attack: [3.9, 2.4],
};

const owl: Figure = {
  reach: 5.4,
  paint(pen, pose) {
    const [x, y] = WING_TIPS[pose] ?? [2.2, 1];
    for (const side of [-1, 1]) {
      for (const feather of [2, 1, 0])
        pen.line(
          side * 1.4,
          2.3 - feather * 0.3,
          side * (x - feather * 0.35),
          y - feather * 0.55 + 0.5,
          0.7,
          feather === 1 ? cream : gold,
        );
      pen.polygon([side * 0.5, 3.7, side * 1.9, 4.7, side * 1.7, 3], gold);
    }
    pen.ellipse(0, 2.1, 1.95, 1.95, tan);
    pen.ellipse(0.1, 1.2, 1.25, 0.95, cream);
    for (const [dx, dy] of [
      [-0.5, 1.2],
      [0.6, 1.2],
      [0.05, 0.7],
    ])
      pen.box(dx, dy, 0.35, 0.17, brown);
    for (const side of [-1, 1]) {
      pen.circle(0.1 + side * 0.85, 2.85, 0.85, white);
      pen.box(side * 0.8, 0, 0.9, 0.3, orange);
    }
    eyes(pen, pose, 0.1, 2.45, 0.85, yellow);
    pen.polygon([-0.35, 2.5, 0.55, 2.5, 0.1, 1.6], orange);
  },
  text: {
    a: ['\\\\ ^___^ //', ' \\( O,O )/ ', '  (22222)  ', '   "   "   '],
    b: ['   ^___^   ', ' /( O,O )\\ ', '//(22222)\\\\', '   "   "   '],
    windup: ['|| ^___^ ||', ' \\( >,< )/ ', '  (22222)  ', '   "   "   '],
    rest: ['   ^___^   ', '  ( -,- )  ', ' /(22222)\\ ', '   "   "   '],
  },
  ink: tan,
  letter: '2',
};

const FISTS: Record<string, [x: number, y: number]> = {
  b: [2.3, 1.2],
  windup: [2.4, 4.2],
  attack: [2.8, 2.4],
  rest: [2.5, 0.5],
  happy: [2.6, 3.2],
};

const yeti: Figure = {
  reach: 5.4,
  paint(pen, pose) {
    const [x, y] = FISTS[pose] ?? [2.3, 0.9];
    const top = pose === 'rest' ? 3.6 : 4.1;
    for (const side of [-1, 1]) {
      pen.line(side * 1.1, top - 0.5, side * 1.65, top + 0.4, 0.42, gold);
      pen.line(side * 1.5, 2.3, side * x, y, 1, shade);
      pen.circle(side * x, y, 0.52, blue);
    }
    dome(pen.at(0, 0.3), 1.95, top - 0.3, white, 3);
    starburst(pen.at(0, top - 0.4), 0.85, 0.45, 7, white);
    starburst(pen.at(0.1, 1), 0.85, 0.55, 7, shade);
    for (const side of [-1, 1]) pen.ellipse(side * 1.05, 0.3, 0.8, 0.36, blue);
    pen.ellipse(0.25, top - 1.5, 1.4, 1, 0x6fb8ff);
    eyes(pen, pose, 0.25, top - 1.55, 0.62);
    const isRoaring = pose === 'windup' || pose === 'attack';
    pen.box(0.25, top - 2.3, 1.3, isRoaring ? 0.55 : 0.25, wine);
    for (const side of [-1, 1]) pen.box(0.25 + side * 0.45, top - 2.25, 0.2, 0.3, white);
  },
  text: {
    a: ['  (^^^^^)  ', ' /( O O )\\ ', 'm (3vvv3) m', '  (_) (_)  '],
    windup: ['m (^^^^^) m', ' \\( > < )/ ', '  (3VVV3)  ', '  (_) (_)  '],
    rest: ['  (^^^^^)  ', '  ( - - )  ', 'm_(33333)_m'],
  },
  ink: cyan,
  letter: '3',
};

export const BOSS_FIGURES: Record<string, Figure> = { jelly, owl, yeti, kettle: KETTLE };
