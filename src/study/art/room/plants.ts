import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { curve, turned } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import { fill, foliage, form, leaf, scatter, steps, trace } from '../fine/brushes.js';
import { SHADOW } from '../fine/furniture.js';
import { bead, BLUE, CREAM, detail, MUSTARD, PINK, RED, thing, type Thing } from './thing.js';

const GREENS = [0x2f7d52, 0x4fa85f, 0x86cf6b];
const CLAY = 0xd9734f;
const BARK = 0x8a5a3a;

function pot(pen: Pen, size: number, colour: Rgb): void {
  const own = pen.at(0, 0, size / 8);
  form(own, 'M-3.8 -6 L3.8 -6 L2.9 0 L-2.9 0', [colour, darken(colour, 0.15)], () =>
    detail(pen, () => {
      own.rect(1.8, -6, 3, 6, SHADOW, 0.16);
      trace(own, 'M-4 -2.4 L-2.4 -3.8 L-0.8 -2.4 L0.8 -3.8 L2.4 -2.4 L4 -3.8', 0.4, BARK, 0.5);
    }),
  );
  own.roundBlock({ x: -4.2, y: -7, width: 8.4, height: 1.7 }, 0.5, lighten(colour, 0.25));
}

const MONSTERA_LEAF = curve('M0 0 C-0.35 -0.6 0.65 -0.62 1 0 C0.65 0.62 -0.35 0.6 0 0');

/** Each leaf is the end of its stem, and its length. */
const monstera = (potSize: number, leaves: readonly (readonly [number, number, number])[]): Thing =>
  thing(22, Math.max(...leaves.map(([, y, length]) => length - y)), (pen) => {
    leaves.forEach(([x, y, length], i) => {
      const [own, angle] = [pen.at(x, y, length), x * 0.26 - Math.PI / 2];
      const colour = GREENS[Math.floor(((i + 1) / leaves.length) * 2.9)];
      trace(pen, `M0 -4 Q${x * 0.1} ${y * 0.8} ${x} ${y}`, 0.55, GREENS[1]);
      own.polygon(turned(MONSTERA_LEAF, angle), colour);
      detail(pen, () => {
        const vein = (path: string): void =>
          trace(own, turned(curve(path), angle), 0.04, darken(colour, 0.4));
        vein('M0 0 L0.85 0');
        for (const side of [-1, 1])
          for (const at of [0.08, 0.3, 0.52])
            vein(`M${at} ${side * 0.12} L${at + 0.14} ${side * (0.44 - at * 0.25)}`);
      });
    });
    pot(pen, potSize, CREAM);
  });

function vine(pen: Pen, length: number): void {
  steps(0, length, 1.7, (y, i) =>
    leaf(
      pen.at(Math.sin(y * 0.45) * 0.7, y),
      3.4 - y / length,
      i % 2 ? 0.6 : 2.5,
      GREENS[1 + (i % 3 ? 0 : 1)],
    ),
  );
}

const ivy = (vines: readonly number[]): Thing =>
  thing(
    10,
    9,
    (pen) => {
      scatter(3 + 3 * vines.length, 3, (turn, size, _, i) =>
        leaf(pen.at(0, -4), 4 + size, turn * 2.6 - 2.87, GREENS[1 + (i % 2)]),
      );
      pot(pen, 5.5, MUSTARD);
      vines.forEach((length, i) => vine(pen.at([-2.4, 2.6, 0][i], -3.4), length));
    },
    Math.max(0, ...vines),
  );

function lemonTree(height: number, crown: number, paintFruit?: (pen: Pen) => void): Thing {
  return thing(2 * crown + 4, height + 1, (pen) => {
    const top = pen.at(0, crown - height);
    trace(pen, `M0 -5 Q-1.2 ${-height / 2} 0 ${crown - height}`, 0.5 + crown / 8, BARK);
    foliage(top, crown, crown, GREENS, 0.8 + crown / 8, 2);
    if (paintFruit)
      steps(1, 9, 1, (i) => {
        const reach = crown * 0.29 * Math.sqrt(i);
        paintFruit(top.at(Math.cos(i * 2.4) * reach, Math.sin(i * 2.4) * reach));
      });
    pot(pen, 9, BLUE);
  });
}

function blossom(pen: Pen): void {
  bead(pen, 0, 0, 0.9, 0.9, 0xfff0f5);
  detail(pen, () => pen.circle(0, 0, 0.35, MUSTARD));
}

function lemon(pen: Pen): void {
  bead(pen, 0, 0, 1.1, 1.35, 0xffe04f);
  detail(pen, () => pen.ellipse(-0.35, -0.4, 0.3, 0.5, 0xfffbd0));
}

export const PLANTS = {
  'monstera-seedling': monstera(8, [
    [-1.6, -10, 5],
    [1.8, -12, 6],
  ]),
  'monstera-young': monstera(9, [
    [0, -18, 7],
    [-4, -14, 7],
    [4, -15, 6.5],
    [-1.4, -11, 6],
    [3.6, -10, 5],
  ]),
  'monstera-tall': monstera(10, [
    [-1, -27, 8.5],
    [-5, -22, 8],
    [3.4, -24, 8],
    [-5, -14, 7],
    [4.4, -17, 7.5],
    [-1, -19, 7.5],
    [1.6, -12, 7],
  ]),
  'ivy-cutting': ivy([]),
  'ivy-trailing': ivy([13, 7]),
  'ivy-garland': thing(
    44,
    14,
    (pen) => {
      steps(0, 1, 0.045, (share, i) =>
        leaf(pen.at(share * 22 - 1, -4 - 9 * Math.sin(share * 2.2)), 3.4, i % 2 ? 0.9 : -1.2, GREENS[i % 3]),
      );
      ivy([21, 10, 15]).paint(pen);
    },
    21,
  ),
  'lemon-sprout': thing(12, 15, (pen) => {
    pen.block(-0.4, -12, 0.8, 6, GREENS[1]);
    for (const angle of [-0.5, -2.6]) leaf(pen.at(0, -11.4), 5, angle, GREENS[2], GREENS[1]);
    pot(pen, 9, BLUE);
  }),
  'lemon-sapling': lemonTree(24, 5),
  'lemon-blossom': lemonTree(31, 7, blossom),
  'lemon-tree': lemonTree(36, 8.5, lemon),
  cactus: thing(7, 11, (pen) => {
    pen.line(0, -3, 0, -8.4, 2.6, GREENS[1]);
    pen.stroke([-2.6, -7.4, -2.6, -5.6, 0, -5.2, 2.6, -6.2, 2.6, -8], 1.3, GREENS[1]);
    detail(pen, () => pen.line(-0.4, -4, -0.4, -8.6, 0.3, GREENS[2]));
    bead(pen, 0, -10.1, 1, 0.9, PINK);
    pot(pen, 4.6, CLAY);
  }),
  tulips: thing(10, 15, (pen) => {
    [RED, MUSTARD, PINK, CREAM].forEach((colour, i) => {
      const [x, y] = [i * 2.4 - 3.6, -10 - ((i * 2) % 3)];
      trace(pen, `M0 -4 Q${x / 2} ${y + 2} ${x} ${y}`, 0.5, GREENS[2]);
      fill(
        pen.at(x, y),
        'M-1.3 -2.8 L-0.5 -1.9 L0 -3 L0.5 -1.9 L1.3 -2.8 C1.9 1.3 -1.9 1.3 -1.3 -2.8',
        colour,
      );
    });
    for (const angle of [-0.8, -2.3]) leaf(pen.at(0, -5), 5, angle, GREENS[1]);
    form(pen, 'M-1.6 -6.4 L1.6 -6.4 Q1 -5 2.4 -3 Q3 0 1.4 0 L-1.4 0 Q-3 0 -2.4 -3 Q-1 -5 -1.6 -6.4', [
      CREAM,
      PINK,
    ]);
  }),
  wisteria: thing(32, 18, (pen) => {
    steps(-14, 14, 3.5, (x, i) => {
      const stem = pen.at(x, -17 + (x * x) / 22);
      for (const angle of [-0.2, 3.3]) leaf(stem, 3.4, angle, GREENS[1 + (i % 2)]);
      steps(0, 1, 0.17, (down, j) =>
        stem.circle(
          j % 2 ? 0.45 : -0.45,
          1 + down * (4 + Math.abs(x) / 3),
          1.5 - down,
          lighten(0xa87ae8, down * 0.6),
        ),
      );
    });
  }),
};
