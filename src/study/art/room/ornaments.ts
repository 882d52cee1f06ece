import { darken, lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, star } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import { fill, form, sparkle, steps, trace } from '../fine/brushes.js';
import { BRASS, cup, SHADOW, WOOD } from '../fine/furniture.js';
import { bead, BLUE, CREAM, detail, LIGHT, MUSTARD, PINK, RED, TEAL, thing, type Thing } from './thing.js';

/** A framed view, 8 by 6, whose origin is the middle of its lower edge. */
const picture = (frame: Rgb, sky: readonly Rgb[], paintView: (pen: Pen) => void): Thing =>
  thing(11, 9, (pen) => {
    detail(pen, () => pen.rect(-4.8, -8, 10.8, 8.6, SHADOW, 0.3));
    pen.block(-5.4, -8.6, 10.8, 8.6, frame);
    const view = pen.at(0, -1.3);
    form(view, 'M-4.1 -6 L4.1 -6 L4.1 0 L-4.1 0', sky, () => paintView(view));
  });

function brewingPot(pen: Pen, colour: Rgb): void {
  trace(pen, 'M2 -2 Q3.8 -2 4.2 -4.6', 1, colour);
  form(pen, 'M-2.2 0 C-5 -6.8 5 -6.8 2.2 0', [lighten(colour, 0.3), colour, darken(colour, 0.2)]);
  pen.circle(0, -5.5, 0.6, BRASS);
  detail(pen, () => trace(pen, 'M4.4 -5.6 Q3.4 -7 4.4 -8 Q5.2 -9 4.4 -10', 0.4, WHITE, 0.5));
}

/** What hangs on a wall, or stands on something else. */
export const ORNAMENTS = {
  'harbour-picture': picture(BRASS, [0xc4629a, 0xffc58a], (pen) => {
    pen.circle(1.4, -2.2, 1.7, 0xfff6d8);
    pen.rect(-5, -2, 10, 3, 0x46398c);
    fill(pen, 'M-3.2 -1 L-2.8 -4.8 L-1.8 -4.8 L-1.4 -1', CREAM);
    detail(pen, () => [-2.4, -4.9].forEach((y) => pen.rect(-3.05, y, 1.5, 0.8, RED)));
  }),
  'meadow-picture': picture(CREAM, [0x6fb8f0, 0xd9f0ff], (pen) => {
    pen.ellipse(-1, 0.6, 7, 3, 0x6bbf5f);
    fill(pen, 'M0.4 -1.6 L0.9 -4 L1.7 -4 L2.2 -1.6', RED);
    detail(pen, () =>
      [-1, 1].forEach((side) => pen.line(1.3 - 1.4 * side, -5.3, 1.3 + 1.4 * side, -2.7, 0.45, WHITE)),
    );
  }),
  'marsh-picture': picture(WOOD, [0x1f3a5e, 0x4fa89e], (pen) => {
    fill(pen, 'M-3.4 0 L-3.4 -2.8 L-1.4 -4.6 L0.6 -2.8 L0.6 0', 0x1a2438);
    pen.block(-2, -2.6, 1.2, 1.4, LIGHT);
    detail(pen, () =>
      steps(0, 3, 1, (i) => pen.circle(1.4 + i * 0.7, -1.2 - ((i * 2.3) % 4), 0.28, 0xeaff8a)),
    );
  }),
  'town-picture': picture(RED, [0x2b2d73, 0x7a4a9a], (pen) => {
    fill(pen, 'M-5 0 L-5 -1.6 L-2.6 -2.8 L0 -1.2 L2.4 -2.6 L5 -1.2 L5 0', SHADOW);
    steps(-2.6, 2.6, 2.6, (x) => bead(pen, x, x === 0 ? -3.5 : -4.3, 0.7, 0.9, x === 0 ? LIGHT : 0xff8a5e));
  }),
  'wall-clock': thing(9, 9, (pen) => {
    pen.circle(0, -4.5, 4.5, TEAL);
    pen.circle(0, -4.5, 3.5, CREAM);
    pen.stroke([-1.5, -5.5, 0, -4.5, 2, -6.2], 0.55, SHADOW);
    detail(pen, () => arc(0, -4.5, 2.9, 2.9, 0, 330, 30).forEach(([x, y]) => pen.circle(x, y, 0.18, WOOD)));
  }),
  chalkboard: thing(15, 9, (pen) => {
    pen.block(-7.5, -9, 15, 9, lighten(WOOD, 0.15));
    pen.block(-6.5, -8, 13, 7, 0x24383a);
    cup(pen.at(-3.6, -2.6, 0.95), CREAM);
    [CREAM, PINK, LIGHT].forEach((colour, i) =>
      pen.line(0.4, -6.3 + i * 1.8, 5 - (i % 2) * 1.4, -6.3 + i * 1.8, 0.5, colour),
    );
  }),
  guitar: thing(9, 20, (pen) => {
    pen.circle(0, -4, 4, 0xe8a455);
    pen.circle(0, -8.6, 3, 0xe8a455);
    pen.block(-0.7, -17.4, 1.4, 10, 0x8a5232);
    pen.roundBlock({ x: -1.1, y: -20, width: 2.2, height: 3 }, 0.5, 0xe8a455);
    pen.circle(0, -6.8, 1.4, SHADOW);
    detail(pen, () => {
      pen.rect(-1.6, -3.2, 3.2, 0.8, 0x5e3420);
      for (const x of [-0.35, 0, 0.35]) pen.line(x, -3, x, -18, 0.1, CREAM);
    });
  }),
  teapot: thing(10, 8, (pen) => {
    pen.ring(-3.2, -2.9, 1.3, 0.6, RED);
    brewingPot(pen, RED);
    detail(pen, () => steps(-1.6, 1.6, 1.6, (x) => pen.circle(x, x === 0 ? -3.2 : -2, 0.45, CREAM)));
  }),
  kettle: thing(10, 9, (pen) => {
    trace(pen, arc(0, -4.6, 2.2, 3.2, 180, 360), 0.6, BRASS);
    brewingPot(pen, 0xe8884a);
  }),
  fishbowl: thing(9, 8, (pen) => {
    const glass = 'M-2.6 -7.6 L2.6 -7.6 C6 -5 4.6 0 2 0 L-2 0 C-4.6 0 -6 -5 -2.6 -7.6';
    form(pen, glass, [0xd9f5ff, 0x6fc4e8, 0x4f9fd0], () =>
      detail(pen, () => {
        trace(pen, 'M-2.4 0 Q-3.8 -1.2 -3.3 -2.4', 0.4, 0x4fa85f);
        trace(pen, 'M2.6 0 Q2 -1.4 3.2 -2.8', 0.4, 0x4fa85f);
        steps(-3, 3, 1, (x, i) => pen.ellipse(x, -0.3, 0.62, 0.6, [CREAM, PINK, LIGHT][i % 3]));
      }),
    );
    pen.roundBlock({ x: -3, y: -8, width: 6, height: 0.7 }, 0.35, 0xeefaff);
    pen.ellipse(0.4, -3.7, 1.8, 1.1, 0xff7a2a);
    fill(pen, 'M-1 -3.7 L-2.7 -4.9 L-2.7 -2.5', 0xff7a2a);
    detail(pen, () => {
      pen.circle(1.4, -3.9, 0.22, SHADOW);
      for (const y of [-5.4, -6.4]) pen.circle(3.6 + y / 4, y, 0.25, WHITE);
    });
  }),
  globe: thing(8, 10, (pen) => {
    pen.stroke([-2, -0.4, 2, -0.4, 0, -0.4, 0, -2], 0.8, BRASS);
    trace(pen, arc(0, -6, 3.9, 3.9, -70, 115), 0.5, BRASS);
    form(pen, arc(0, -6, 3.2, 3.2), [0x8fd0f5, 0x4f86d9], () => {
      fill(pen, 'M-3 -8.4 Q0 -9 -0.6 -6.8 Q0.6 -5 -1 -3.6 Q-1.4 -6 -3 -6.6', 0x8fd470);
      pen.ellipse(2.2, -6.4, 1.3, 1.6, 0x8fd470);
    });
  }),
  candles: thing(7, 8, (pen) => {
    pen.glow(0, -5.4, 8, 0xffb85e, 0.6);
    [3, 5, 2].forEach((tall, i) => {
      pen.block(i * 2 - 2.75, -tall, 1.5, tall, CREAM);
      bead(pen, i * 2 - 2, -tall - 1.15, 0.5, 0.95, 0xffc43a);
    });
  }),
  'model-boat': thing(10, 10, (pen) => {
    fill(pen, 'M0.3 -10 L4 -3.4 L0.3 -3.4', CREAM);
    fill(pen, 'M-0.4 -8.6 L-0.4 -3.4 L-4 -3.4', PINK);
    pen.block(-1.4, -1, 2.8, 1, BRASS);
    fill(pen, 'M-4.8 -3 L5 -3 Q3.8 -0.8 2.4 -0.8 L-3.4 -0.8', BLUE);
  }),
  mobile: thing(12, 14, (pen) => {
    trace(pen, 'M-4.6 -10 Q0 -12.6 4.6 -10', 0.35, BRASS);
    for (const [x, from, to] of [
      [0, -14, -5],
      [-4.6, -10, -6],
      [4.6, -10, -8],
    ])
      pen.line(x, from, x, to, 0.15, CREAM);
    fill(
      pen.at(0, -3, 0.85),
      'M0.6 -3.2 C-4.6 -3 -4 4.4 1.6 2.9 Q2.6 2.5 3 1.6 C-0.6 2.6 -2 -1.4 0.6 -3.2',
      LIGHT,
    );
    pen.polygon(star(-4.6, -5, 1.9, 0.9, 5), CREAM);
    pen.polygon(star(4.6, -7, 1.9, 0.9, 5), CREAM);
  }),
  'golden-cup': thing(10, 9, (pen) => {
    pen.glow(0, -5, 9, LIGHT, 0.55);
    pen.block(-4.4, -1.4, 8.8, 1.4, WOOD);
    pen.ellipse(0, -1.8, 3.8, 0.6, MUSTARD);
    cup(pen.at(-0.2, -2, 1.6), 0xffd44f);
    detail(pen, () => sparkle(pen.at(-2.8, -7), 2, WHITE));
  }),
};
