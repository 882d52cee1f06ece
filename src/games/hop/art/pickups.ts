import type { Rgb } from '../../../graphics/colour.js';
import { type Figure, sheet } from './figure.js';
import { PAINT } from './paints.js';
import { dome, starburst } from './shapes.js';

const { ink, white, pink, red, yellow, cream, gold, orange, lime, violet, blue, cyan, steel } = PAINT;

function item(letter: string, colour: Rgb, dots: string, paint: Figure['paint']): Figure {
  return {
    reach: 1.4,
    centred: true,
    paint,
    dots: sheet(dots),
    text: { a: [`[${letter}]`] },
    ink: colour,
    letter,
  };
}

const coin: Figure = {
  reach: 1,
  centred: true,
  paint(pen, pose) {
    const half = pose === 'edge' ? 0.18 : pose === 'turned' ? 0.36 : 0.52;
    pen.ellipse(0, 0, half, 0.62, gold);
    pen.inside(() => pen.ellipse(-0.12, 0.08, half, 0.58, yellow));
    pen.box(-half / 3, -0.15, 0.15, 0.5, cream);
  },
  dots: sheet(`
    a   turned edge
    .Y. .Y.    .L.
    LYy LY.    .L.
    YYy YY.    .Y.
    .y. .y.    .y.`),
  text: { a: ['c'] },
  ink: yellow,
  letter: 'c',
};

const star: Figure = {
  ...item(
    '*',
    yellow,
    `
    a
    ...L...
    ..LYY..
    LLYYYYY
    .YKYKY.
    ..YYY..
    .YY.Yy.
    .y...y.`,
    (pen) => {
      starburst(pen.at(0, -0.05), 1.3, 0.66, 5, yellow);
      pen.inside(() => pen.box(0, -1.2, 3, 0.55, gold));
      for (const x of [-0.25, 0.25]) pen.box(x, -0.2, 0.15, 0.36, ink);
    },
  ),
  text: { a: ['\\|/', '-*-', '/|\\'] },
};

export const PICKUP_FIGURES: Record<string, Figure> = {
  coin,
  star,
  heart: item(
    'H',
    red,
    `
    a
    RR.RR
    RWRRR
    RRRRR
    .RRr.
    ..r..`,
    (pen) => {
      for (const x of [-0.42, 0.42]) pen.circle(x, 0.3, 0.48, red);
      pen.polygon([-0.86, 0.1, 0.86, 0.1, 0, -0.9], red);
      pen.box(-0.45, 0.3, 0.3, 0.2, white);
    },
  ),
  shield: item(
    'O',
    cyan,
    `
    a
    WWWWW
    WCBBW
    WBBBW
    .WBW.
    ..W..`,
    (pen) => {
      pen.polygon([-0.8, 0.8, 0.8, 0.8, 0.8, -0.25, 0, -0.95, -0.8, -0.25], white);
      pen.polygon([-0.55, 0.55, 0.55, 0.55, 0.55, -0.15, 0, -0.65, -0.55, -0.15], blue);
      pen.polygon([-0.55, 0.55, 0, 0.55, 0, -0.65, -0.55, -0.15], cyan);
    },
  ),
  pogo: item(
    'P',
    yellow,
    `
    a
    RRWRR
    ..W..
    ..W..
    YYYYY
    ..E..
    ..Y..`,
    (pen) => {
      pen.box(0, -1, 0.3, 1.9, white);
      pen.box(0, 0.7, 1.3, 0.3, red);
      pen.box(0, -0.3, 1.3, 0.17, yellow);
      pen.box(0, -0.7, 0.65, 0.17, steel);
    },
  ),
  magnet: item(
    'M',
    red,
    `
    a
    WW.WW
    RR.BB
    RR.BB
    RRRBB
    .RRB.`,
    (pen) => {
      dome(pen.at(0, -0.8), 0.4, 0.45, red);
      for (const [x, colour] of [
        [-0.52, red],
        [0.52, blue],
      ]) {
        pen.line(x, 0.3, x, -0.3, 0.5, colour);
        pen.line(x, -0.3, x / 3, -0.6, 0.5, colour);
        pen.box(x, 0.4, 0.5, 0.35, white);
      }
    },
  ),
  invincible: item(
    'I',
    cream,
    `
    a
    ...P...
    ...W...
    ..WWW..
    VCWLWYO
    ..WWW..
    ...W...
    ...G...`,
    (pen) => {
      [pink, orange, lime, violet].forEach((colour, index) =>
        pen.circle(index < 2 ? -0.5 : 0.5, index % 2 ? -0.5 : 0.5, 0.28, colour),
      );
      starburst(pen, 1.25, 0.42, 4, white);
      pen.circle(0, 0, 0.28, yellow);
    },
  ),
  spread: item(
    'W',
    pink,
    `
    a
    .P.P.
    PPRPP
    .RYR.
    PPRPP
    .P.P.`,
    (pen) => {
      for (let petal = 0; petal < 5; petal++)
        pen.circle(Math.sin(petal * 1.257) * 0.58, Math.cos(petal * 1.257) * 0.58, 0.38, pink);
      pen.circle(0, 0, 0.34, yellow);
    },
  ),
  bouncer: item(
    'R',
    orange,
    `
    a
    .OOO.
    OLOOO
    WWWWW
    OOOOo
    .ooo.`,
    (pen) => {
      pen.circle(0, 0, 0.82, orange);
      pen.inside(() => pen.box(0, -0.17, 2, 0.34, white));
      pen.box(-0.3, 0.35, 0.3, 0.17, cream);
    },
  ),
  piercer: item(
    'L',
    cyan,
    `
    a
    .WWC.
    WC...
    WC..W
    WC...
    .CCC.`,
    (pen) => {
      pen.polygon(
        [0.55, 0.9, -0.35, 0.8, -0.9, 0.2, -0.8, -0.5, -0.2, -0.9, 0.65, -0.8, -0.1, -0.4, -0.25, 0.3],
        cyan,
      );
      starburst(pen.at(0.5, 0), 0.45, 0.18, 4, white);
    },
  ),
};
