import type { Figure } from './figure.js';
import { kettle } from './kettle.js';
import { PAINT } from './paints.js';
import { bossEyes, dome, isFine, starburst } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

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
    const shaded = new ShadedPen(pen);
    const [top, face] = [height - 0.25, height * 0.45];
    shaded.dome(0, 0, width, height, violet, 2.4);
    pen.inside(() => {
      for (let x = -2.4; x < 3; x += 1.2) dome(pen.at(x, 0), 0.6, isFine(pen) ? 0.6 : 0.35, plum);
      pen.line(-width * 0.62, height * 0.58, -width * 0.44, height * 0.78, 0.36, 0xfbe8ff);
      if (!isFine(pen)) return;
      pen.circle(-width * 0.72, height * 0.42, 0.15, 0xfbe8ff);
      for (const [x, y] of [
        [-1.5, 1],
        [-1, 0.85],
        [1.8, 0.9],
      ])
        pen.ring(x, y, 0.17, 0, 0xe8a8ff);
    });
    const points = [-0.95, 0, 0.95];
    shaded.polygon(
      [1, top, -1, top, ...points.flatMap((x) => [x * 1.15, top + 1.3, x + 0.48, top + 0.6]).slice(0, -2)],
      yellow,
    );
    if (isFine(pen)) for (const x of points) shaded.circle(x * 1.15, top + 1.35, 0.2, white);
    shaded.ellipse(0, top + 0.38, 0.25, 0.28, red);
    bossEyes(pen, pose, 0.4, face, 0.8);
    for (const x of [-1, 1.75]) pen.ellipse(x, face - 0.25, 0.32, 0.16, pink);
    if (pose === 'attack' || pose === 'windup') {
      pen.ellipse(0.4, face - 0.5, 0.5, 0.32, ink);
      pen.ellipse(0.4, face - 0.66, 0.26, 0.12, red);
    } else pen.stroke([-0.1, face - 0.35, 0.2, face - 0.55, 0.7, face - 0.55, 1, face - 0.25], 0.14, ink);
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
    const shaded = new ShadedPen(pen);
    for (const side of [-1, 1]) {
      for (const feather of [2, 1, 0]) {
        const tip = [side * (x - feather * 0.35), y - feather * 0.55 + 0.5];
        shaded.limb([side * 1.4, 2.3 - feather * 0.3, ...tip], 0.7, feather === 1 ? cream : gold);
      }
      shaded.polygon([side * 0.5, 3.7, side * 1.3, 4.3, side * 2.05, 4.8, side * 1.7, 3], gold);
    }
    shaded.circle(0, 2.1, 1.95, tan);
    shaded.ellipse(0.1, 1.15, 1.25, 0.9, cream);
    for (const [dx, dy] of [
      [-0.55, 1.25],
      [0.7, 1.25],
      [0.08, 1],
      [-0.3, 0.65],
      [0.5, 0.65],
    ])
      if (isFine(pen)) pen.stroke([dx - 0.17, dy + 0.12, dx, dy, dx + 0.17, dy + 0.12], 0, brown);
    for (const side of [-1, 1]) {
      shaded.circle(0.1 + side * 0.85, 2.85, 0.88, white);
      for (const toe of [-0.28, 0, 0.28]) shaded.ellipse(side * 0.85 + toe, 0.22, 0.18, 0.26, orange);
    }
    bossEyes(pen, pose, 0.1, 2.42, 0.85, yellow);
    shaded.polygon([-0.3, 2.4, 0.1, 2.65, 0.5, 2.4, 0.1, 1.55], orange);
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
    const shaded = new ShadedPen(pen);
    const isRoaring = pose === 'windup' || pose === 'attack';
    for (const side of [-1, 1]) {
      shaded.limb([side * 1.1, top - 0.6, side * 1.75, top - 0.2, side * 1.8, top + 0.45], 0.42, gold);
      shaded.limb([side * 1.5, 2.3, side * x, y], 1.05, shade);
      shaded.circle(side * x, y, 0.55, blue);
    }
    if (isFine(pen)) shaded.star(0, top / 2 + 0.2, 2.2, 1.75, 13, white);
    shaded.dome(0, 0.3, 1.9, top - 0.3, white, 3);
    starburst(pen.at(0, top - 0.35), 0.85, 0.45, 7, white);
    starburst(pen.at(0.1, 1), 0.8, 0.5, 7, shade);
    for (const side of [-1, 1]) shaded.ellipse(side * 1.05, 0.32, 0.8, 0.38, blue);
    shaded.ellipse(0.25, top - 1.55, 1.42, 1.05, 0x7cc0ff);
    bossEyes(pen, pose, 0.25, top - 1.6, 0.62);
    pen.box(0.25, top - 2.35, 1.3, isRoaring ? 0.55 : 0.17, wine);
    for (const side of [-1, 1])
      pen.polygon(
        [0.1, 0.42, 0.4].map(
          (dx, corner) => [0.25 + side * (dx + 0.2), top - (corner === 1 ? 1.85 : 2.3)] as const,
        ),
        white,
      );
  },
  text: {
    a: ['  (^^^^^)  ', ' /( O O )\\ ', 'm (3vvv3) m', '  (_) (_)  '],
    windup: ['m (^^^^^) m', ' \\( > < )/ ', '  (3VVV3)  ', '  (_) (_)  '],
    rest: ['  (^^^^^)  ', '  ( - - )  ', 'm_(33333)_m'],
  },
  ink: cyan,
  letter: '3',
};

export const BOSS_FIGURES: Record<string, Figure> = { jelly, owl, yeti, kettle };
