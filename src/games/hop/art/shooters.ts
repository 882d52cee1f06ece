import { type Figure, sheet } from './figure.js';
import { PAINT } from './paints.js';
import { dome, eye, starburst } from './shapes.js';

const { ink, pink, red, yellow, cream, gold, orange, lime, tan, brown, steel, iron } = PAINT;

export const archer: Figure = {
  reach: 3,
  paint(pen, pose) {
    const isOpen = pose === 'windup';
    const x = isOpen ? -0.3 : pose === 'b' ? 0.15 : 0;
    pen.line(0, 0.1, x - 0.15, 1.4, 0.3, lime);
    for (const side of [-1, 1]) pen.line(0, 0.2, side * 0.7, 0.6, 0.34, lime);
    starburst(pen.at(x - 0.2, 1.8), 1, 0.6, 7, yellow);
    pen.ellipse(x + 0.1, 1.8, 0.75, 0.6, red);
    pen.line(x + 0.4, 1.7, x + 0.9, 1.7, isOpen ? 0.85 : 0.5, red);
    pen.ellipse(x + 1, 1.7, 0.18, isOpen ? 0.32 : 0.14, isOpen ? cream : ink);
    eye(pen, x + 0.05, 1.75);
  },
  dots: sheet(`
    a       b       windup
    .Y.Y... .Y.Y... Y.Y....
    YRRRR.. YRRRR.. RRRRRR.
    .RWKRRR .RWKRRR RWKRL..
    YRRRRrr YRRRRrr RRRRRR.
    .Y.G... .Y.G... Y.G....
    ...G... ...G... ..G....
    .G.G.G. GG.G.GG .G.G.G.
    ..GGG.. ..GGG.. ..GGG..`),
  text: { a: ['{ao=', ' |  ', '\\|/ '], windup: ['{aO<', ' |  ', '\\|/ '] },
  ink: red,
  letter: 'a',
};

export const lobber: Figure = {
  reach: 3.2,
  paint(pen, pose) {
    dome(pen, 0.8, 1.7, tan, 3);
    dome(pen.at(0, 1.35), 0.75, 0.6, yellow);
    pen.box(0.15, 1.3, 1.9, 0.15, gold);
    for (const x of [0, 0.5]) pen.box(x, 0.9, 0.17, pose === 'b' ? 0.15 : 0.3, ink);
    pen.ellipse(0.85, 0.75, 0.3, 0.22, pink);
    dome(pen, 1.3, 0.45, brown);
    if (pose !== 'windup') return pen.ellipse(0.1, 0.45, 0.3, 0.18, cream);
    pen.line(-0.6, 0.9, -1, 2, 0.32, tan);
    pen.circle(-1, 2.4, 0.42, orange);
    dome(pen.at(-1, 2.5), 0.48, 0.35, brown);
  },
  dots: sheet(`
    a       windup
    ....... nn.....
    ....... OO.....
    ..YYY.. N.YYY..
    .yYYYYY NyYYYYY
    .NNKNK. .NNKNK.
    .NNNNPP .NNNNPP
    .NLNNN. .NNNNN.
    nnnnnnn nnnnnnn`),
  text: { a: [' __ ', '(lo>', '^^^^'], windup: ['o__ ', '\\lo>', '^^^^'] },
  ink: tan,
  letter: 'l',
};

export const cannon: Figure = {
  reach: 2.4,
  paint(pen, pose) {
    const isLit = pose === 'windup';
    pen.line(-0.4, 1.15, 0.6, 1.15, isLit ? 1.4 : 1.15, isLit ? red : iron);
    pen.box(1, 0.5, 0.35, 1.35, isLit ? yellow : steel);
    pen.box(0, 1.4, 1, 0.17, steel);
    pen.circle(-0.1, 0.5, 0.55, gold);
    pen.circle(-0.1, 0.5, 0.22, brown);
    if (isLit) starburst(pen.at(-0.8, 1.95), 0.42, 0.18, 4, yellow);
  },
  dots: sheet(`
    a       windup
    ....... Y.....Y
    .EEEE.E .RRRRRY
    eeeeeeE RRRRRRY
    eeyyeeE RRyyRRY
    .ynny.E .ynny.Y
    ..yy... ..yy...`),
  text: { a: ['[KK=', '(__)'], windup: ['*KK<', '(__)'] },
  ink: steel,
  letter: 'K',
};
