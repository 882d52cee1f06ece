import { darken, lighten, mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import { GLASS } from '../glass.js';
import { fill, form, leaf, scatter, steps, trace } from './brushes.js';
import { strawberry } from './fruit.js';

export const WOOD = 0xb9764a;
export const BRASS = 0xe8b45e;
export const SHADOW = 0x1f1016;
const STEEL = [0xf5fafa, 0xa8b8c0, 0xdde6e8];
const CHINA = 0xfff6e6;
export const TINTS = [0x8fc46b, 0xf2a0a8, 0xf2c46b, 0x8fc4d9, 0xe0805a];
const GREENS = [0x3f8a52, 0x5fad5f, 0x8fd470];

export function cup(pen: Pen, colour: Rgb): void {
  pen.ring(2, -1.8, 0.85, 0.4, darken(colour, 0.12));
  form(pen, 'M-2 -3.1 L2 -3.1 Q2 -0.4 0.9 0 L-0.9 0 Q-2 -0.4 -2 -3.1', [colour], () => {
    pen.rect(0.9, -4, 2, 4, SHADOW, 0.14);
    pen.block(-2, -2.6, 4, 0.3, BRASS);
  });
}

export function flowerpot(pen: Pen): void {
  fill(pen, 'M-3 -4 L3 -4 L2.2 0 L-2.2 0', 0xd9734f);
  fill(pen, 'M1.4 -4 L3 -4 L2.2 0 L1 0', SHADOW, 0.18);
  pen.roundRect({ x: -3.4, y: -5, width: 6.8, height: 1.3 }, 0.4, 0xed9468);
  scatter(13, 2, (turn, size, _, i) =>
    leaf(pen.at(turn * 3 - 1.5, -4.8), 6.4 - i * 0.2 - size, turn * 2.8 - 2.97, GREENS[Math.floor(i / 4.4)]),
  );
}

function vine(pen: Pen, length: number): void {
  steps(0, length, 1.5, (y, i) => {
    const node = pen.at(Math.sqrt(y) * 0.7 + Math.sin(y * 0.4) * 0.6, y);
    node.line(0, 0, 0, 1.5, 0.25, GREENS[0]);
    leaf(node, 2.9 - y / length, i % 2 ? 0.6 : 2.5, GREENS[i % 3]);
  });
}

function jar(pen: Pen, tall: number, colour: Rgb): void {
  pen.roundRect({ x: -2.3, y: -tall, width: 4.6, height: tall }, 1, GLASS, 0.3);
  pen.roundRect({ x: -2, y: -tall * 0.75, width: 4, height: tall * 0.75 - 0.2 }, 0.8, colour);
  scatter(12, tall, (x, y) => pen.circle(x * 3.2 - 1.6, -0.6 - y * tall * 0.6, 0.22, darken(colour, 0.3)));
  pen.roundRect({ x: -1.1, y: -tall * 0.5, width: 2.4, height: 1.6 }, 0.3, CHINA);
  pen.line(-0.5, 0.8 - tall * 0.5, 0.7, 0.8 - tall * 0.5, 0.2, WOOD);
  pen.line(-1.65, 1.1 - tall, -1.65, -1.2, 0.3, WHITE, 0.6);
  pen.roundRect({ x: -1.8, y: -tall - 1.1, width: 3.6, height: 1.2 }, 0.4, 0xd9a66b);
}

function shelf(pen: Pen): void {
  pen.fade({ x: -13.5, y: 1.3, width: 27, height: 3 }, SHADOW, 0.4, 0);
  for (const x of [-10.5, 10.5])
    fill(pen.at(x, 1.2), 'M-0.9 0 L0.9 0 L0.4 2.8 L-0.4 2.8', darken(WOOD, 0.35));
  pen.gradient({ x: -14, y: 0, width: 28, height: 1.4 }, [lighten(WOOD, 0.3), WOOD, darken(WOOD, 0.2)]);
}

export function shelves(pen: Pen): void {
  [6.4, 5, 7, 5.6].forEach((tall, i) => jar(pen.at(i * 5.6 - 10, -26), tall, TINTS[i]));
  [8, 6.6, 7.6, 6].forEach((tall, i) => {
    const book = pen.at(i * 2 - 12.5, -39);
    book.roundRect({ x: 0, y: -tall, width: 1.85, height: tall }, 0.3, mix(TINTS[(i + 2) % 5], SHADOW, 0.15));
    for (const y of [1 - tall, 1.7 - tall, -1.2]) book.block(0.2, y, 1.45, 0.25, CHINA, 0.8);
  });
  cup(pen.at(-1, -39), TINTS[3]);
  for (const y of [-39, -26]) shelf(pen.at(0, y));
  flowerpot(pen.at(8, -39));
  vine(pen.at(10.6, -43), 23);
  vine(pen.at(5.6, -43, 1, -1), 8);
}

export function espressoMachine(pen: Pen): void {
  for (const x of [-7, -2]) cup(pen.at(x, -17.6, 0.85), x < -3 ? CHINA : TINTS[1]);
  form(
    pen,
    'M-12 -1 L-12 -15 Q-12 -17.6 -9.4 -17.6 L9.4 -17.6 Q12 -17.6 12 -15 L12 -1',
    [0x8fdccf, 0x5fb8ad, 0x3f8f8c],
    () => {
      pen.rect(10, -18, 2, 18, SHADOW, 0.16);
      pen.gradient({ x: -12, y: -17.8, width: 24, height: 1.3 }, STEEL);
      pen.line(-11, -14.6, -11, -4, 0.45, WHITE, 0.55);
    },
  );
  pen.gradient({ x: -9.6, y: -10.6, width: 19.2, height: 8.6 }, [0x14222b, 0x3a545c]);
  pen.gradient({ x: -12.6, y: -2.2, width: 25.2, height: 2.2 }, STEEL);
  steps(-10, 10, 1, (x) => pen.block(x, -1.6, 0.3, 1, 0x4f626b));
  for (const x of [-4.6, 4.6]) {
    pen.gradient({ x: x - 2, y: -11, width: 4, height: 2.4 }, STEEL);
    pen.line(x - 2, -9, x - 5.4, -8.4, 0.9, 0x8a5232);
    pen.line(x, -8.4, x, x < 0 ? -5 : -7.8, 0.4, x < 0 ? 0xc9854f : STEEL[1]);
    cup(pen.at(x, -2.2), CHINA);
    for (const aside of [0, 2.2])
      pen.circle(x + Math.sign(x) * aside, -13.8, 0.65, aside ? CHINA : x < 0 ? 0xff6b57 : 0xffd58a);
  }
  pen.circle(0, -13.8, 2.1, BRASS);
  pen.circle(0, -13.8, 1.6, CHINA);
  pen.line(0, -13.8, 0.8, -14.8, 0.28, 0xd9463f);
  trace(pen, 'M12 -12.6 Q14 -12.6 14 -10.6 L14.6 -4.6', 0.5, STEEL[2]);
}

export function cakeStand(pen: Pen): void {
  form(pen, 'M-1.4 -3.4 Q-0.6 -0.8 -4 0 L4 0 Q0.6 -0.8 1.4 -3.4', [0xa89cb8, 0xf5f0f5]);
  pen.ellipse(0, -3.6, 10, 0.9, 0xf5f0f5);
  form(pen, 'M-7 -11 L7 -11 L7 -4 Q0 -3 -7 -4', [0xf7d69e, 0xe8b470], () => {
    trace(pen, 'M-7 -6.8 Q0 -5.8 7 -6.8', 1.7, CHINA);
    trace(pen, 'M-7 -6.8 Q0 -5.8 7 -6.8', 0.7, 0xe0566b);
    steps(-6.2, 7, 1.8, (x, i) => pen.line(x, -11, x, -9.8 + ((i * 7) % 3) * 0.55, 1.8, 0xffb8cc));
    pen.rect(4.4, -12, 3, 9, SHADOW, 0.12);
  });
  pen.ellipse(0, -11, 7, 0.9, 0xffd9e3);
  steps(-4.8, 4.8, 3.2, (x) => {
    pen.ellipse(x, -11.2, 1.3, 0.7, WHITE);
    strawberry(pen.at(x, -12.4, 0.33));
  });
  const dome = 'M-8.8 -3.8 L-8.8 -11 C-8.8 -18.6 8.8 -18.6 8.8 -11 L8.8 -3.8';
  fill(pen, dome, GLASS, 0.1);
  trace(pen, dome, 0.25, GLASS, 0.75);
  trace(pen, 'M-7.7 -8 L-7.7 -11 Q-7.4 -14 -4.6 -15.1', 0.5, WHITE, 0.7);
  pen.circle(0, -17.6, 0.95, GLASS, 0.85);
}

/** The origin is the top of the seat, and `legs` is the distance from there down to the floor. */
export function stool(pen: Pen, legs: number): void {
  for (const side of [-1, 1]) {
    pen.line(side * 1.6, 3, side * 2.4, legs, 1.1, darken(WOOD, 0.5));
    pen.line(side * 4.6, 3, side * 7, legs, 1.3, darken(WOOD, 0.12));
  }
  trace(pen, arc(0, 12, 5.8, 1, 0, 180), 0.6, BRASS);
  pen.roundRect({ x: -7.2, y: 2.4, width: 14.4, height: 2 }, 1, darken(WOOD, 0.3));
  form(pen, 'M-8 1.6 C-8 -1.6 8 -1.6 8 1.6 C8 4.4 -8 4.4 -8 1.6', [0xf57d6b, 0xd9564f, 0x9e3540]);
  trace(pen, 'M-6.2 0.8 Q-4.6 -0.1 -1.6 -0.1', 0.45, WHITE, 0.5);
}

/** A lamp that hangs from the ceiling. The origin is its bulb, and its light reaches `drop` below that. */
export function pendant(pen: Pen, drop: number): void {
  steps(4, drop, drop / 7, (reach) =>
    pen.polygon([-3.6, 0, 3.6, 0, 3.6 + reach * 0.4, reach, -3.6 - reach * 0.4, reach], 0xffd58a, 0.025),
  );
  pen.glow(0, 1, 13, 0xffc470, 0.6);
  pen.line(0, -4, 0, -200, 0.3, SHADOW);
  pen.circle(0, 0.2, 1.5, 0xfff6d8);
  pen.rect(-0.7, -5.2, 1.4, 1.6, BRASS);
  form(pen, 'M-4.6 0 C-4.2 -5.2 4.2 -5.2 4.6 0', [0x6fc4b4, 0x2f7a78]);
  pen.line(-4.6, 0, 4.6, 0, 0.4, BRASS);
}
