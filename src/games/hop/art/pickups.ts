import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { isFine, starburst } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

const { white, pink, red, yellow, cream, gold, orange, blue, cyan, steel } = PAINT;

const BADGE = 0x38307c;

/** A power lies on a round badge, which nothing in the scenery has. Its `dots` are five square. */
function item(
  letter: string,
  colour: Rgb,
  dots: string,
  paint: (pen: Pen, shaded: ShadedPen) => void,
): Figure {
  const rows = spriteSheet(dots).a.map((row) => row.replaceAll('.', 'K'));
  return {
    reach: 1.4,
    centred: true,
    paint(pen) {
      if (isFine(pen)) {
        new ShadedPen(pen).circle(0, 0, 1.17, cream);
        pen.circle(0, 0, 0.98, BADGE);
      }
      const icon = pen.at(0, 0, isFine(pen) ? 0.8 : 1);
      paint(icon, new ShadedPen(icon));
    },
    dots: { a: rows },
    text: { a: [`[${letter}]`] },
    ink: colour,
    letter,
  };
}

const COIN_WIDTHS: Record<string, number> = { turned: 0.38, edge: 0.2 };

const coin: Figure = {
  reach: 1,
  centred: true,
  rim: null,
  paint(pen, pose) {
    const half = COIN_WIDTHS[pose] ?? 0.52;
    pen.ellipse(0, 0, half, 0.62, gold);
    pen.inside(() => pen.ellipse(-0.1, 0.08, half, 0.58, yellow));
    if (isFine(pen) && pose !== 'edge') {
      pen.ellipse(0, 0, half * 0.6, 0.4, gold);
      pen.ellipse(0.06, -0.06, half * 0.5, 0.33, 0xffc828);
    }
    pen.box(-half * 0.55, 0, 0.1, 0.35, white);
  },
  dots: spriteSheet(`
    a    turned edge
    .YY. .YY.   .LY.
    YLYo .LYo   .LY.
    YLYo .LYo   .Yo.
    .oo. .oo.   .oo.`),
  text: { a: ['c'] },
  ink: yellow,
  letter: 'c',
};

const star: Figure = {
  reach: 1.5,
  centred: true,
  paint(pen) {
    new ShadedPen(pen).star(0, -0.05, 1.35, 0.7, 5, yellow);
    if (!isFine(pen)) return;
    // Facets: one side of each point lies in shade.
    const corner = (step: number, radius: number): number[] => [
      Math.sin((step * Math.PI) / 5) * radius,
      Math.cos((step * Math.PI) / 5) * radius - 0.05,
    ];
    for (let point = 0; point < 10; point += 2)
      pen.polygon([0, -0.05, ...corner(point, 1.3), ...corner(point + 1, 0.68)], gold);
    starburst(pen.at(-0.15, 0.2), 0.36, 0.1, 4, white);
  },
  dots: spriteSheet(`
    a
    ...L...
    ..LYY..
    LLYYYYY
    .YYWYY.
    ..YYY..
    .YY.Yy.
    .y...y.`),
  text: { a: ['\\|/', '-*-', '/|\\'] },
  ink: yellow,
  letter: '*',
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
    ..E..`,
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
      for (const [x, colour] of [
        [-0.52, red],
        [0.52, blue],
      ]) {
        pen.line(x, 0.3, x, -0.3, 0.5, colour);
        pen.line(x, -0.3, x / 5, -0.62, 0.5, colour);
        pen.box(x, 0.4, 0.5, 0.35, white);
      }
    },
  ),
  invincible: item(
    'I',
    cream,
    `
    a
    ..W..
    .YWY.
    WWWWW
    .YWY.
    ..W..`,
    (pen, shaded) => {
      shaded.star(0, 0, 0.9, 0.4, 4, yellow, 1 / 8);
      starburst(pen, 1.2, 0.36, 4, white);
    },
  ),
  spread: item(
    'W',
    pink,
    `
    a
    ...PP
    ..P..
    WW.PP
    ..P..
    ...PP`,
    (pen, shaded) => {
      for (const rise of [-1, 1, 0])
        shaded.limb([0, rise * 0.35, 0.75 - Math.abs(rise) * 0.3, rise * 0.7], 0.4, pink);
      pen.circle(-0.65, 0, 0.28, white);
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
    (pen, shaded) => {
      shaded.circle(0, 0, 0.82, orange);
      pen.box(0, -0.17, 1.6, 0.34, white);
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
