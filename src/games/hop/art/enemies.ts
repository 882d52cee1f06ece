import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Figure, spriteSheet } from './figure.js';
import { PAINT } from './paints.js';
import { eye, isFine } from './shapes.js';
import { archer, cannon, lobber } from './shooters.js';
import { ShadedPen } from './shaded-pen.js';

const { ink, white, pink, red, wine, yellow, cream, gold, orange, violet, blue, navy, cyan } = PAINT;

function foot(pen: Pen, pose: string, x: number, colour: Rgb): void {
  new ShadedPen(pen).ellipse(x * (pose === 'b' ? 0.5 : 1), 0.18, 0.36, 0.22, colour);
}

const slime: Figure = {
  reach: 2.2,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const [width, height] = pose === 'b' ? [1.15, 1.35] : [1, 1.6];
    shaded.dome(0, 0, width, height, violet, 2.3);
    pen.ellipse(-0.45, height - 0.45, 0.2, 0.14, 0xfbe8ff);
    for (const x of [0, 0.58]) eye(pen, x, height - 0.95);
    if (!isFine(pen)) return;
    pen.stroke([0.1, height - 1.08, 0.3, height - 1.2, 0.5, height - 1.08], 0, ink);
    pen.box(-0.38, height - 1.1, 0.25, 0.12, pink);
    shaded.limb([-0.05, height, -0.3, height + 0.22], 0.24, PAINT.lime);
  },
  dots: spriteSheet(`
    a       b
    ..VVV.. .......
    .VPVVV. .VPVVV.
    VWKVWKV VWKVWKV
    VVVVVVV VVVVVVV
    VvvvvvV VvvvvvV`),
  text: { a: [' oo ', '(pp)'], b: ['.oo.', '(pp)'] },
  ink: violet,
  letter: 'p',
};

const spiky: Figure = {
  reach: 3,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    foot(pen, pose, -0.6, gold);
    for (const angle of [-1.45, -0.75, 0, 0.75, 1.45]) {
      const [dx, dy] = [Math.sin(angle), Math.cos(angle)];
      shaded.polygon(
        [-dy * 0.7, 0.9 + dx * 0.7, dx * 1.75, 0.9 + dy * 1.85, dy * 0.7, 0.9 - dx * 0.7],
        cream,
      );
    }
    shaded.ellipse(0, 1.05, 1.1, 0.88, red);
    foot(pen, pose, 0.6, gold);
    for (const x of [0, 0.65]) eye(pen, x, 0.85);
    pen.line(-0.28, 1.5, 0.25, 1.3, 0.15, ink);
    pen.line(0.9, 1.5, 0.45, 1.3, 0.15, ink);
    if (!isFine(pen)) return;
    pen.box(0.32, 0.58, 0.7, 0.1, ink);
    for (const x of [0.05, 0.58]) pen.box(x, 0.66, 0.1, 0.12, white);
  },
  dots: spriteSheet(`
    a         b
    ....L.... ....L....
    .L..L..L. .L..L..L.
    ..LRRRL.. ..LRRRL..
    ..RRRRR.. ..RRRRR..
    LLRWKWKLL LLRWKWKLL
    .RRRRRRR. .RRRRRRR.
    .RrrrrrR. .RrrrrrR.
    .yy...yy. ..yy.yy..`),
  text: { a: ['\\^^^/', '<GoG>', ' / \\ '], b: ['\\^^^/', '<GoG>', ' | | '] },
  ink: red,
  letter: 'G',
};

const hopper: Figure = {
  reach: 2.6,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const rise = pose === 'attack' ? 0.45 : pose === 'windup' ? -0.3 : 0;
    if (pose === 'attack') for (const x of [-0.6, 0.3]) shaded.limb([x, 0.8, x - 0.4, 0.1], 0.3, gold);
    for (const x of [-0.45, 0.55]) shaded.circle(x, 1.42 + rise, 0.42, orange);
    shaded.ellipse(0, 0.72 + rise, 0.98, 0.64, orange);
    pen.ellipse(0.25, 0.42 + rise, 0.55, pose === 'b' ? 0.34 : 0.24, cream);
    if (pose !== 'attack') for (const x of [-0.8, 0.85]) shaded.ellipse(x, 0.25, 0.38, 0.28, gold);
    for (const x of [-0.42, 0.58]) eye(pen, x, 1.2 + rise);
    pen.stroke([-0.3, 0.95 + rise, -0.1, 0.8 + rise, 0.6, 0.8 + rise, 0.8, 0.92 + rise], 0, wine);
    if (isFine(pen)) pen.box(-0.62, 0.75 + rise, 0.25, 0.15, red);
  },
  dots: spriteSheet(`
    a       windup  attack
    ....... ....... OWKOWKO
    OWKOWKO ....... .OOOOO.
    .OOOOO. ....... .OOrrO.
    .OOrrO. OWKOWKO .OLLLO.
    yOLLLOy OOOOOOO .y...y.
    yy...yy yyLLLyy y...y..`),
  text: { a: ['o  o', '/hh\\'], windup: ['ohho'], attack: ['o  o', '(hh)', '/  \\'] },
  ink: orange,
  letter: 'h',
};

const flyer: Figure = {
  reach: 2.4,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const tip = pose === 'b' ? 1.4 : 1.85;
    shaded.limb([-0.2, 1.2, pose === 'b' ? -0.95 : -0.6, tip], 0.52, cyan);
    shaded.limb([0.05, 1.2, pose === 'b' ? -0.35 : 0.1, tip], 0.52, white);
    shaded.polygon([-0.8, 0.9, -1.5, 0.62, -0.8, 0.4], white);
    shaded.ellipse(0, 0.66, 1, 0.66, yellow);
    for (const [x, height] of [
      [-0.6, 0.9],
      [-0.12, 1.2],
    ])
      pen.box(x, 0.66 - height / 2, 0.22, height, isFine(pen) ? 0x58304c : ink);
    eye(pen, 0.55, 0.58);
    if (!isFine(pen)) return;
    pen.stroke([0.6, 1.25, 0.85, 1.6], 0, gold);
    pen.circle(0.95, 1.65, 0.13, red);
    pen.box(0.3, 0.35, 0.25, 0.12, orange);
  },
  dots: spriteSheet(`
    a       b
    ..C.W.. .......
    ..CWW.. .CCWW..
    .YKYYY. .YKYYY.
    WYKYYKY WYKYYKY
    .yKyyy. .yKyyy.`),
  text: { a: [' \\/ ', '-vvo'], b: [' __ ', '-vvo'] },
  ink: yellow,
  letter: 'v',
};

const charger: Figure = {
  reach: 2.6,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    if (pose === 'attack' || pose === 'rest') {
      shaded.ellipse(-1.15, 0.6, 0.25, 0.3, orange);
      shaded.ellipse(0, 0.55, 1.15, 0.55, blue);
      pen.inside(() => pen.ellipse(0.1, 0.1, 0.95, 0.3, white));
      shaded.polygon([0.95, 0.85, 1.7, 0.5, 0.95, 0.3], orange);
      shaded.limb([0, 0.65, -0.6, 0.9], 0.3, navy);
      return pose === 'rest' ? pen.box(0.6, 0.65, 0.35, 0.1, ink) : eye(pen, 0.6, 0.5);
    }
    foot(pen, pose, -0.45, orange);
    shaded.dome(0, 0.2, 0.82, 1.78, blue, 2.8);
    pen.ellipse(0.22, 0.68, 0.5, 0.46, white);
    foot(pen, pose, 0.45, orange);
    if (pose === 'windup')
      for (const side of [-1, 1]) shaded.limb([side * 0.7, 1.1, side * 1.25, 1.8], 0.34, blue);
    else shaded.limb([-0.45, 1.1, -0.85, 0.55], 0.36, blue);
    shaded.polygon([0.55, 1.5, 1.35, 1.22, 0.55, 1.02], orange);
    eye(pen, 0.25, 1.25);
    if (isFine(pen)) pen.stroke([0.5, 1.75, 0, 1.85, -0.55, 2.15], 0.14, yellow);
  },
  dots: spriteSheet(`
    a       b       windup  attack   rest
    ..BBB.. ..BBB.. B.BBB.B ........ ........
    .BBWKOO .BBWKOO BBBWKOO ........ ........
    .BBBBB. .BBBBB. .BBBBB. ........ ........
    BBWWWB. BBWWWB. .BWWWB. O.BBBB.. ..BBBB..
    .BWWWB. .BWWWB. .BWWWB. OBBBWKOO OBBBKKB.
    .OO.OO. ..OOO.. .OO.OO. .WWWWW.. OWWWWWOO`),
  text: { a: ['(o> ', '(kk)'], windup: ['\\o>/', '(kk)'], attack: ['=kko>'], rest: ['_kkx>'] },
  ink: 0x7aa8ff,
  letter: 'k',
};

const icicle: Figure = {
  reach: 2.4,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const isAsleep = pose === 'a' || pose === 'b';
    if (isFine(pen))
      for (const x of [-0.62, 0.62]) shaded.polygon([x - 0.28, 2, x + 0.28, 2, x * 1.1, 0.9], cyan);
    shaded.polygon([-0.72, 2, 0.72, 2, 0, -0.2], cyan);
    pen.inside(() => pen.polygon([-0.6, 2, -0.3, 2, 0, 0.1, -0.1, 0.3], white));
    for (const x of [-0.15, 0.27]) pen.box(x, 1.35, 0.17, isAsleep ? 0.1 : 0.34, navy);
    if (isFine(pen) && !isAsleep) pen.box(0.06, 1, 0.17, 0.2, navy);
  },
  dots: spriteSheet(`
    a     windup attack
    WWCCC WWCCC  WWCCC
    WWCCC WbCbC  WbCbC
    .WCC. .WCC.  .WCC.
    .WCC. .WCC.  .WCC.
    ..W.. ..W..  ..W..
    ..W.. ..W..  ..W..`),
  text: { a: ['VVV', ' V '] },
  ink: cyan,
  letter: 'V',
};

/** Walking takes turns between poses `a` and `b`. The others are named after the rules' modes. */
export const ENEMY_FIGURES: Record<string, Figure> = {
  slime,
  spiky,
  hopper,
  flyer,
  archer,
  lobber,
  charger,
  icicle,
  cannon,
};
