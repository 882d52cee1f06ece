import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { eye, isFine, starburst } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

const { ink, pink, red, yellow, cream, gold, orange, lime, tan, brown, steel } = PAINT;

export const archer: Figure = {
  reach: 3,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const isOpen = pose === 'windup';
    const x = isOpen ? -0.3 : pose === 'b' ? 0.15 : 0;
    shaded.limb([0, 0.1, 0.1, 0.7, x - 0.15, 1.4], 0.3, lime);
    for (const side of [-1, 1])
      shaded.polygon([0, 0, side * 0.6, 0.1, side * 1, 0.75, side * 0.3, 0.6], lime);
    shaded.star(x - 0.2, 1.8, 1.08, 0.68, 7, yellow);
    shaded.ellipse(x + 0.05, 1.8, 0.72, 0.62, red);
    shaded.limb([x + 0.7, 1.68, x + 0.9, 1.68], isOpen ? 0.85 : 0.55, red);
    pen.ellipse(x + 0.98, 1.68, 0.16, isOpen ? 0.3 : 0.14, isOpen ? cream : ink);
    eye(pen, x + 0.08, 1.7);
    if (isFine(pen)) pen.line(x - 0.2, 2.3, x + 0.35, 2.12, 0.12, ink);
  },
  dots: spriteSheet(`
    a       b       windup
    .Y.Y... .Y.Y... Y.Y....
    YRRRR.. YRRRR.. RRRRRR.
    .RWKRRR .RWKRRR RWKRL..
    YRRRRRR YRRRRRR RRRRRR.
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
    const shaded = new ShadedPen(pen);
    shaded.dome(0, 0, 0.8, 1.7, tan, 3);
    shaded.dome(0, 1.35, 0.75, 0.65, yellow);
    shaded.box(0.15, 1.28, 1.9, 0.17, gold);
    if (isFine(pen)) shaded.circle(0.55, 1.7, 0.2, cream);
    for (const x of [0, 0.5]) pen.box(x, 0.9, 0.17, pose === 'b' ? 0.1 : 0.3, ink);
    shaded.ellipse(0.85, 0.78, 0.3, 0.22, pink);
    if (isFine(pen)) pen.box(0.45, 0.5, 0.25, 0.17, PAINT.white);
    shaded.dome(0, 0, 1.3, 0.45, 0xc08850);
    if (pose !== 'windup') return shaded.ellipse(-0.15, 0.48, 0.3, 0.2, cream);
    shaded.limb([-0.6, 0.9, -1, 2], 0.32, tan);
    shaded.circle(-1, 2.4, 0.42, orange);
    shaded.dome(-1, 2.5, 0.48, 0.35, brown);
  },
  dots: spriteSheet(`
    a       windup
    ....... NN.....
    ....... OO.....
    ..YYY.. N.YYY..
    .yYYYYY NyYYYYY
    .NNKNK. .NNKNK.
    .NNNNPP .NNNNPP
    .NLNNN. .NNNNN.
    NnnnnnN NnnnnnN`),
  text: { a: [' __ ', '(lo>', '^^^^'], windup: ['o__ ', '\\lo>', '^^^^'] },
  ink: tan,
  letter: 'l',
};

export const cannon: Figure = {
  reach: 2.4,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const isLit = pose === 'windup';
    shaded.limb([-0.4, 1.15, 0.6, 1.15], isLit ? 1.4 : 1.15, isLit ? red : 0x9098c4);
    shaded.box(1, 0.5, 0.38, 1.35, isLit ? yellow : steel);
    if (isFine(pen)) {
      eye(pen, 0.42, 1.1, 0.3);
      pen.line(0.15, 1.62, 0.65, 1.45, 0.12, ink);
    }
    shaded.circle(-0.2, 0.52, 0.55, gold);
    pen.circle(-0.2, 0.52, 0.2, brown);
    if (isLit) starburst(pen.at(-0.8, 1.95), 0.42, 0.18, 4, yellow);
  },
  dots: spriteSheet(`
    a       windup
    ....... Y.....Y
    .EEEE.E .RRRRRY
    EeeeeeE RRRRRRY
    EeyyeeE RRyyRRY
    .ynny.E .ynny.Y
    ..yy... ..yy...`),
  text: { a: ['[KK=', '(__)'], windup: ['*KK<', '(__)'] },
  ink: steel,
  letter: 'K',
};
