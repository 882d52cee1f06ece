import { darken, lighten } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import { fill, form, steps, trace } from '../fine/brushes.js';
import { BRASS, SHADOW, TINTS, WOOD } from '../fine/furniture.js';
import { BLUE, CREAM, detail, isCoarse, LIGHT, MUSTARD, PINK, RED, TEAL, thing } from './thing.js';

const IRON = 0x3a3a4d;

/** What stands on the floor. */
export const FURNISHINGS = {
  'floor-lamp': thing(12, 38, (pen) => {
    pen.glow(0, -30, 24, 0xffb85e, 0.35);
    pen.block(-0.45, -29, 0.9, 29, BRASS);
    pen.ellipse(0, -0.5, 3.4, 1, BRASS);
    form(pen, 'M-3.2 -38 L3.2 -38 L5.8 -29 L-5.8 -29', [0xffc470, 0xfff0b8]);
    detail(pen, () => {
      steps(-2, 2, 1, (i) => pen.line(i * 1.2, -37.8, i * 2.2, -29.2, 0.2, 0xe0904a, 0.5));
      steps(-5.4, 5.4, 1.2, (x) => pen.circle(x, -28.6, 0.5, RED));
    });
  }),
  rug: thing(52, 9, (pen) => {
    [0xb8434f, CREAM, 0xd9744f, 0x35707a, MUSTARD].forEach((colour, i) => {
      const size = [1, 0.86, 0.8, 0.56, 0.26][i];
      if (colour !== CREAM || !isCoarse(pen)) pen.ellipse(0, -4.5, 26 * size, 4.5 * size, colour);
    });
    detail(pen, () =>
      arc(0, -4.5, 17.6, 3.05, 0, 360, 15).forEach(([x, y]) => pen.ellipse(x, y, 0.7, 0.25, CREAM)),
    );
  }),
  armchair: thing(22, 22, (pen) => {
    for (const x of [-8.6, 7]) pen.block(x, -2, 1.6, 2, darken(WOOD, 0.3));
    form(pen, 'M-8 -6 L-8.6 -17 C-8.6 -24 8.6 -24 8.6 -17 L8 -6', [MUSTARD, 0xc97f35]);
    detail(pen, () => steps(-4, 4, 4, (x) => [-18, -14].forEach((y) => pen.circle(x, y, 0.4, 0x9e5f2a))));
    pen.roundBlock({ x: -9, y: -6, width: 18, height: 4.4 }, 1, 0xc97f35);
    pen.roundBlock({ x: -7.4, y: -8.4, width: 14.8, height: 3.4 }, 1.4, lighten(MUSTARD, 0.2));
    for (const x of [-9, 9]) {
      pen.roundBlock({ x: x - 1.8, y: -11, width: 3.6, height: 9.4 }, 1.2, 0xdd9a42);
      pen.circle(x, -11, 2.2, lighten(MUSTARD, 0.1));
    }
  }),
  quilt: thing(7, 10, (pen) => {
    steps(0, 14, 1, (i) =>
      pen.block(
        (i % 3) * 2.1 - 3.2,
        Math.floor(i / 3) * 2 - 10,
        2.1,
        2,
        [RED, CREAM, TEAL, PINK, BLUE][(i * 3) % 4],
      ),
    );
    detail(pen, () => steps(-3, 3, 0.75, (x) => pen.line(x, 0, x, 0.8, 0.25, CREAM)));
  }),
  'book-stack': thing(10, 10, (pen) =>
    [RED, BLUE, MUSTARD, TEAL, PINK].forEach((colour, i) => {
      const [x, y, width] = [((i * 3) % 4) * 0.45 - 4.8, -2 - 2 * i, 9 - i * 0.6];
      pen.roundBlock({ x, y, width, height: 2 }, 0.4, colour);
      detail(pen, () => pen.rect(x + 1.4, y + 0.5, width - 1.4, 1, CREAM));
    }),
  ),
  'record-player': thing(14, 24, (pen) => {
    for (const x of [-5.4, 4.2]) pen.block(x, -2, 1.2, 2, darken(WOOD, 0.3));
    pen.roundBlock({ x: -6.5, y: -10, width: 13, height: 8 }, 0.6, WOOD);
    pen.block(-5.2, -8.4, 10.4, 4.8, 0xe8c796);
    detail(pen, () => steps(-4.6, 4.6, 0.9, (x) => pen.line(x, -8.2, x, -3.8, 0.2, WOOD)));
    pen.block(-5, -12, 10, 2, 0x8a3540);
    pen.ellipse(0.6, -12.5, 4.4, 0.8, SHADOW);
    pen.ellipse(0.6, -12.6, 1.2, 0.3, RED);
    form(pen, 'M-4.4 -12 Q-6.4 -18 -2 -20.6 L0.4 -24 L4.6 -16.4 Q-3.4 -18.6 -3.2 -12', [0xffe08a, 0xc98a3a]);
    pen.circle(2.2, -20, 3.9, BRASS);
    pen.circle(2.4, -20, 2.9, 0xb8742f);
    pen.circle(1.8, -19.8, 1.3, 0x5e3420);
  }),
  records: thing(10, 9, (pen) => {
    pen.circle(1.6, -5.6, 3.2, SHADOW);
    pen.circle(1.6, -5.6, 1.1, RED);
    TINTS.slice(1).forEach((colour, i) => pen.block(-4.4 + i * 0.9, -8.6 + i * 0.9, 3.4, 5, colour));
    pen.block(-5, -4, 10, 4, lighten(WOOD, 0.25));
    detail(pen, () => {
      pen.block(-5, -1.5, 10, 0.3, darken(WOOD, 0.3));
      pen.line(-1.2, -2.9, 1.2, -2.9, 0.8, darken(WOOD, 0.5));
    });
  }),
  'tea-table': thing(12, 11, (pen) => {
    pen.block(-0.7, -9, 1.4, 8, darken(WOOD, 0.1));
    trace(pen, 'M-3.6 -0.4 Q0 -4.4 3.6 -0.4', 1.1, darken(WOOD, 0.1));
    pen.roundBlock({ x: -5.6, y: -11, width: 11.2, height: 2.4 }, 0.8, CREAM);
    detail(pen, () => steps(-4.6, 4.6, 1.84, (x) => pen.circle(x, -8.8, 0.95, CREAM)));
  }),
  stove: thing(14, 26, (pen) => {
    pen.glow(0, -7, 17, 0xff8a3a, 0.55);
    pen.block(2, -26, 3, 10, IRON);
    pen.block(2, -26, 7, 3, IRON);
    for (const x of [-5.4, 3.8]) pen.block(x, -2, 1.6, 2, IRON);
    pen.roundBlock({ x: -6, y: -15, width: 12, height: 13 }, 1.4, IRON);
    pen.roundBlock({ x: -7, y: -16, width: 14, height: 1.8 }, 0.6, lighten(IRON, 0.2));
    form(pen, 'M-4 -4 L-4 -10 Q0 -14.6 4 -10 L4 -4', [0x8a2a2a, 0xff7a35], () => {
      fill(
        pen,
        'M-3 -4 Q-3.6 -7 -1.8 -9 L-1 -7.4 Q-0.8 -10 0.8 -11 Q0.8 -8.4 1.8 -7.6 L2.6 -8.6 Q3.8 -6 3 -4',
        0xffc44f,
      );
      pen.ellipse(0, -5, 1.5, 2.2, 0xfff6c8);
    });
    detail(pen, () => {
      pen.line(-3, -4.3, 3, -4.6, 0.9, 0x5e2a20);
      pen.circle(5, -8, 0.5, BRASS);
      pen.block(1.7, -21, 3.6, 0.6, lighten(IRON, 0.25));
    });
  }),
  pouffe: thing(12, 5, (pen) => {
    pen.roundBlock({ x: -6, y: -5, width: 12, height: 5 }, 2.5, PINK);
    detail(pen, () =>
      steps(-4, 4, 1.6, (x) =>
        trace(pen, `M${x * 0.8} -4.8 Q${x * 1.4} -2.5 ${x * 0.8} -0.2`, 0.3, 0xc9668a),
      ),
    );
  }),
  telescope: thing(12, 14, (pen) => {
    pen.stroke([-2.6, 0, 0, -7, 2.6, 0], 0.8, darken(WOOD, 0.2));
    pen.line(-4.6, -5.6, 0, -8.6, 1.3, BRASS);
    pen.line(-1, -8, 3.6, -11, 2.4, CREAM);
    pen.line(3.4, -10.9, 4.2, -11.4, 3, BRASS);
    detail(pen, () => pen.circle(0, -7.2, 0.7, LIGHT));
  }),
};
