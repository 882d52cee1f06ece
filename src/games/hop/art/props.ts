import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { isFine, starburst } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

const { white, shade, red, wine, yellow, cream, gold, steel, iron, brown, ink } = PAINT;

/** A banner with a teacup on it. */
export const FLAG: Figure = {
  reach: 6.6,
  paint(pen, pose) {
    const wave = pose === 'b' ? -0.25 : 0.2;
    const shaded = new ShadedPen(pen);
    const ripple = (y: number): number[][] =>
      [0.15, 0.9, 1.7, 2.5, 3.3].map((x, step) => [x, y + wave * [0, 0.6, 0, -0.5, 1][step]]);
    shaded.polygon([...ripple(5.6), [2.8, 4.6 + wave], ...ripple(3.6).reverse()].flat(), red);
    shaded.box(0, 0, 0.3, 5.8, white);
    shaded.dome(0, 0, 0.7, 0.5, steel, 3);
    shaded.circle(0, 6, 0.38, yellow);
    pen.ring(2, 4.7, 0.23, 0.15, cream);
    pen.polygon([0.6, 5.1, 1.9, 5.1, 1.8, 4.4, 1.55, 4.1, 0.95, 4.1, 0.7, 4.4], cream);
  },
  dots: spriteSheet(`
    a                 b
    ........Y........ ........Y........
    ........WRRRRRRRR ........WRRRRRR..
    ........WRLLLLLR. ........WRLLLLLRR
    ........WRLLLRL.. ........WRLLLRLR.
    ........WRRLLRRR. ........WRRLLRR..
    ........WRRRRRRRR ........WRRRRRRR.
    ........W........ ........W.....RRR
    ${'........W........ ........W........\n'.repeat(9)}.......EEE....... .......EEE.......`),
  text: {
    a: ['    |FFF>', '    |FF> ', '    |    ', '    |    ', '    F    '],
    b: ['    |FF> ', '    |FFF>', '    |    ', '    |    ', '    F    '],
  },
  ink: red,
  letter: 'F',
};

/** A lantern, which the hero lights by passing it. */
export const CHECKPOINT: Figure = {
  reach: 4,
  paint(pen, pose) {
    const isLit = pose === 'lit';
    const shaded = new ShadedPen(pen);
    shaded.box(0, 0, 0.3, 2.2, 0xb87848);
    shaded.dome(0, 0, 0.5, 0.35, steel);
    shaded.ellipse(0, 2.7, 0.7, 0.72, isLit ? gold : steel);
    pen.ellipse(0, 2.7, 0.42, 0.6, isLit ? yellow : iron);
    if (isLit) pen.ellipse(0, 2.62, 0.22, 0.36, white);
    for (const y of [1.9, 3.25]) shaded.box(0, y, 0.95, 0.28, isLit ? red : steel);
  },
  dots: spriteSheet(`
    dark  lit
    ..... Y.Y.Y
    .eee. .RRR.
    eEEEe yLLLy
    eEEEe yLWLy
    .eee. .RRR.
    ${'..N.. ..N..\n'.repeat(5)}.NNN. .NNN.`),
  text: { dark: ['( )', ' | ', ' C '], lit: ['\\|/', '(*)', ' | ', ' C '] },
  ink: yellow,
  letter: 'C',
};

/** Shown over whatever is about to attack. */
export const ALERT: Figure = {
  reach: 1.8,
  paint(pen) {
    pen.box(0, 0.6, 0.36, 0.9, yellow);
    pen.box(0, 0, 0.36, 0.3, yellow);
  },
  dots: spriteSheet(`
    a
    Y
    Y
    K
    Y
    .`),
  text: { a: ['!'] },
  ink: yellow,
  letter: '!',
};

/** Warning stripes, set into the floor where something is about to land. */
export const TARGET: Figure = {
  reach: 2.4,
  quiet: true,
  paint(pen) {
    pen.box(0, 0, 4, 1, ink);
    for (const x of [-5, -1, 3]) for (const up of [0, 1, 2]) pen.box((x + up) / 3, up / 3, 2 / 3, 1 / 3, red);
  },
  text: { a: [' \\ / ', '  v  ', '', '', '!!!!!'] },
  ink: red,
};

export const TWINKLE: Figure = {
  reach: 0.8,
  centred: true,
  quiet: true,
  paint(pen) {
    if (isFine(pen)) return starburst(pen, 0.55, 0.16, 4, cream);
    pen.box(0, -0.5, 0.2, 1, cream);
    pen.box(0, -0.17, 1, 0.2, cream);
  },
  text: { a: ['*'] },
  ink: cream,
};

export const TEAPOT: Figure = {
  reach: 2.6,
  paint(pen) {
    pen.ring(-1.05, 0.9, 0.43, 0.2, shade);
    const shaded = new ShadedPen(pen);
    shaded.limb([0.8, 0.6, 1.3, 0.8, 1.5, 1.35], 0.32, white);
    shaded.ellipse(0, 0.8, 1.05, 0.82, white);
    pen.box(0, 0.65, 2, 0.3, red);
    pen.box(0, 1.45, 1.1, 0.17, wine);
    pen.circle(0, 1.8, 0.22, red);
  },
  text: { a: ['  _o_  ', 'C(___)/'] },
  ink: white,
  letter: 'o',
};

export const PADLOCK: Figure = {
  reach: 2,
  paint(pen) {
    pen.ring(0, 1.1, 0.43, 0.2, steel);
    new ShadedPen(pen).box(0, 0, 1.35, 1, gold);
    pen.box(0, 0.3, 0.3, 0.4, ink);
  },
  dots: spriteSheet(`
    a
    .EEE.
    .E.E.
    yyyyy
    yyKyy
    yyyyy`),
  text: { a: ['[x]'] },
  ink: steel,
};

/** Pip's home, where the user's own levels begin. */
export const COTTAGE: Figure = {
  reach: 5.4,
  paint(pen) {
    const shaded = new ShadedPen(pen);
    shaded.box(1.4, 3, 0.67, 1.7, steel);
    shaded.box(0, 0, 4.67, 2.67, cream);
    shaded.polygon([-3.1, 2.3, -1.6, 4.33, 1.6, 4.33, 3.1, 2.3], red);
    shaded.dome(-1, 0, 0.67, 1.9, 0xb87848, 3);
    shaded.box(1.1, 0.9, 1.1, 1, PAINT.cyan);
    if (!isFine(pen)) return;
    for (const y of [2.9, 3.35, 3.8])
      for (let x = y - 5; x < 5.2 - y; x += 0.6) pen.box(x, y, 0.35, 0.08, wine);
    pen.box(1.1, 0.9, 0.08, 1, brown);
    pen.box(1.1, 1.35, 1.1, 0.08, brown);
    pen.circle(-0.65, 0.85, 0.1, yellow);
  },
  text: { a: ['  ______n_ ', ' /        \\', ' | _   [] |', ' || |     |'] },
  ink: cream,
};
