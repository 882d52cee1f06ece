import type { Rgb } from '../../graphics/colour.js';
import type { Pen } from '../../graphics/pen.js';
import { GLASS, isCoarse, type Recipe } from './glass.js';

const MILK = 0xfff4e0;
const MATCHA = 0x74b83f;
const LEAF = 0x3fa34d;
const CINNAMON = 0x9a4a22;

function strawberry(pen: Pen): void {
  pen.ellipse(0, -0.5, 3.6, 2.6, 0xf0263f);
  pen.polygon([-3.4, 0, 3.4, 0, 1, 4.2, -1, 4.2], 0xf0263f);
  pen.polygon([-3, -4, 0, -3.4, 0.5, -5, 1, -3.4, 3, -4, 2, -2, -2, -2], LEAF);
  if (pen.detail > 1.6)
    for (const [x, y] of [
      [-1.6, 0],
      [1.4, -0.2],
      [0, 2],
    ])
      pen.circle(x, y, 0.4, 0xffe9a8);
}

function mango(pen: Pen): void {
  pen.ellipse(0, 0, 4, 3.2, 0xffb21f);
  pen.ellipse(1.4, 1, 2.6, 2.2, 0xff7a29);
  pen.polygon([-1, -3, 2, -5.5, 5, -5, 2.5, -2.6], LEAF);
}

function lemon(pen: Pen): void {
  pen.circle(0, 0, 4.4, 0xffd91f);
  pen.circle(0, 0, 3, 0xfff7b8);
  if (isCoarse(pen)) return;
  for (const [x, y] of [
    [3, 0],
    [1.5, 2.6],
    [-1.5, 2.6],
  ])
    pen.stroke([-x, -y, x, y], 0.5, 0xffd91f);
}

function melonWedge(pen: Pen): void {
  pen.polygon([0, -6, 5.6, 2, 3, 4, -3, 4, -5.6, 2], 0x2f9e4a);
  pen.polygon([0, -6, 5, 1, 2.6, 2.4, -2.6, 2.4, -5, 1], 0xe8f7cc);
  pen.polygon([0, -6, 4.4, 0.2, 2.4, 1.4, -2.4, 1.4, -4.4, 0.2], 0xff4059);
  for (const x of [-1.4, 1.4]) pen.ellipse(x, -0.8, 0.5, 0.8, 0x3d1a22);
}

function heart(pen: Pen, colour: Rgb): void {
  for (const x of [-1.5, 1.5]) pen.circle(x, -1, 1.8, colour);
  pen.polygon([-3.2, -0.3, 3.2, -0.3, 0, 3.2], colour);
}

/** The origin is on the glass's wall, and x runs away from the glass. */
function handle(pen: Pen): void {
  if (!isCoarse(pen)) return pen.ring(1, 0, 3.4, 1.7, GLASS);
  pen.block(0, -4, 4, 2, GLASS);
  pen.block(4, -2, 2, 4, GLASS);
  pen.block(0, 2, 4, 2, GLASS);
}

function stem(pen: Pen, height: number): void {
  pen.block(-1, -height, 2, height, GLASS);
  pen.block(-5, -2, 10, 2, GLASS);
}

export const RECIPES: Record<string, Recipe> = {
  'strawberry-matcha': {
    base: 0,
    rim: 18,
    profile: [7, 8, 8, 8, 8, 8, 7],
    layers: [0xf0456b, 0xff8fa8, MILK, MATCHA, MATCHA],
    straw: 0xff9ebb,
    garnish: (pen) => strawberry(pen.at(8, -18)),
  },
  'mango-matcha': {
    base: 0,
    rim: 18,
    profile: [5, 8.4],
    layers: [0xff9e1a, 0xffc533, MILK, MATCHA, MATCHA],
    straw: 0xffd84d,
    garnish: (pen) => mango(pen.at(8, -18)),
  },
  'matcha-latte': {
    base: 2,
    rim: 14,
    profile: [5, 9, 10, 10, 10],
    layers: [0x5fa336, MATCHA, 0x9bd160, 0xdff0bd],
    behind: (pen) => pen.block(-10, -2, 20, 2, 0xc98f52),
    garnish(pen) {
      pen.polygon([8, -13, 8.5, -17, 13.5, -19, 12.5, -14.5], LEAF);
      pen.polygon([8.5, -13, 5.5, -15, 5, -18.5, 8, -16.5], 0x7cd45f);
    },
  },
  'iced-latte': {
    base: 0,
    rim: 20,
    profile: [6, 6],
    layers: [MILK, MILK, 0xe0b27f, 0xa8683a, 0x6b3a1f],
    straw: 0x3fc4b0,
    iced: true,
    behind: (pen) => pen.block(-8, -2, 16, 2, 0x3f8f8a),
  },
  'hot-latte': {
    base: 2,
    rim: 16,
    profile: [5, 7.4, 8, 8, 8],
    layers: [0x9a5c30, 0xb5743f, 0xc98c52, 0xd9a66b, MILK],
    behind(pen) {
      handle(pen.at(8, -10));
      pen.block(-12, -2, 24, 2, 0xf2a08f);
    },
    garnish: (pen) => heart(pen.at(0, -8.5), 0xfffaf0),
  },
  'cinnamon-latte': {
    base: 4,
    rim: 18,
    profile: [4, 6, 6, 6, 6],
    layers: [0xf2d9b0, 0xd9944d, 0xb8642b, CINNAMON],
    behind(pen) {
      stem(pen, 4);
      handle(pen.at(-6, -12, 1, -1));
      pen.stroke([1, -7, 7, -22.5], 2.4, 0xb8552a);
    },
    topping(pen, fullness) {
      const cream = pen.at(0, 0, 0.5 + 0.5 * fullness);
      cream.ellipse(0, -0.5, 5.6, 2.2, 0xfffaf0);
      cream.ellipse(-0.5, -3, 3.4, 2, 0xfffaf0);
      cream.ellipse(-0.5, -4.6, 1.6, 0.9, 0xc9803f);
    },
  },
  'iced-tea': {
    base: 0,
    rim: 18,
    profile: [7, 8, 8, 8, 8, 8, 6, 6],
    layers: [0xb8400f, 0xe0701a, 0xf5a02e],
    straw: 0xff6b57,
    iced: true,
    behind: (pen) => handle(pen.at(-8, -10, 1, -1)),
    garnish(pen) {
      pen.block(-6, -18, 12, 2, 0xc4ccd9);
      lemon(pen.at(7, -18));
    },
  },
  'endless-tea': {
    base: 2,
    rim: 15,
    profile: [5, 8.4, 9, 9, 8],
    layers: [0x4a3cb8, 0x6f56d9, 0x9a78ec, 0xc4a6f5],
    behind(pen) {
      handle(pen.at(9, -9));
      pen.block(-12, -2, 24, 2, 0xf2cf6b);
    },
    garnish(pen) {
      if (isCoarse(pen)) return;
      for (const x of [-2.4, 2.4]) pen.ring(x, -8, 2.4, 1.2, 0xfffaf0);
    },
  },
  'watermelon-juice': {
    base: 4,
    rim: 18,
    profile: [3, 6.6, 8, 8, 7],
    layers: [0xe8264a, 0xff4a63, 0xff7f8f],
    straw: 0x6bd96b,
    behind: (pen) => stem(pen, 4),
    garnish: (pen) => melonWedge(pen.at(8, -18)),
  },
};
