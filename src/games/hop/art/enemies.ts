import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Figure, sheet } from './figure.js';
import { PAINT } from './paints.js';
import { dome, eye } from './shapes.js';
import { archer, cannon, lobber } from './shooters.js';

const { ink, white, red, wine, yellow, cream, gold, orange, rust, violet, plum, blue, navy, cyan } = PAINT;

function feet(pen: Pen, pose: string, apart: number, colour: Rgb): void {
  for (const side of [-1, 1]) pen.ellipse(side * apart * (pose === 'b' ? 0.5 : 1), 0.14, 0.32, 0.18, colour);
}

const slime: Figure = {
  reach: 2,
  paint(pen, pose) {
    const [width, height] = pose === 'b' ? [1.15, 1.35] : [1, 1.6];
    dome(pen, width, height, violet, 2.3);
    pen.inside(() => pen.box(0, 0, 3, 0.3, plum));
    pen.ellipse(-0.45, height - 0.45, 0.2, 0.16, 0xf3ccff);
    for (const x of [0, 0.55]) eye(pen, x, height - 1);
  },
  dots: sheet(`
    a       b
    ..VVV.. .......
    .VPVVV. .VPVVV.
    .VWKWK. VVWKWKV
    VVVVVVV VVVVVVV
    vvvvvvv vvvvvvv`),
  text: { a: [' oo ', '(pp)'], b: ['.oo.', '(pp)'] },
  ink: violet,
  letter: 'p',
};

const spiky: Figure = {
  reach: 3,
  paint(pen, pose) {
    feet(pen, pose, 0.6, gold);
    for (const angle of [-1.45, -0.75, 0, 0.75, 1.45]) {
      const [dx, dy] = [Math.sin(angle), Math.cos(angle)];
      pen.polygon([-dy * 0.7, 0.9 + dx * 0.7, dx * 1.75, 0.9 + dy * 1.85, dy * 0.7, 0.9 - dx * 0.7], cream);
    }
    dome(pen.at(0, 0.25), 1.1, 1.65, red, 2.4);
    pen.box(0, 0.25, 2.1, 0.3, wine);
    for (const x of [0, 0.65]) eye(pen, x, 0.75);
    pen.line(-0.25, 1.4, 0.25, 1.22, 0.15, ink);
    pen.line(0.85, 1.4, 0.45, 1.22, 0.15, ink);
  },
  dots: sheet(`
    a         b
    ....L.... ....L....
    .L..L..L. .L..L..L.
    ..LRRRL.. ..LRRRL..
    ..RRRRR.. ..RRRRR..
    LLRWKWKLL LLRWKWKLL
    .RRRRRRR. .RRRRRRR.
    .rrrrrrr. .rrrrrrr.
    .yy...yy. ..yy.yy..`),
  text: { a: ['\\^^^/', '<GoG>', ' / \\ '], b: ['\\^^^/', '<GoG>', ' | | '] },
  ink: red,
  letter: 'G',
};

const hopper: Figure = {
  reach: 2.6,
  paint(pen, pose) {
    const rise = pose === 'attack' ? 0.45 : pose === 'windup' ? -0.3 : 0;
    if (pose === 'attack') for (const x of [-0.6, 0.3]) pen.line(x, 0.8, x - 0.4, 0, 0.3, rust);
    else for (const x of [-0.8, 0.8]) pen.ellipse(x, 0.25, 0.4, 0.3, rust);
    pen.ellipse(0, 0.7 + rise, 0.95, 0.62, orange);
    pen.ellipse(0.2, 0.42 + rise, 0.55, pose === 'b' ? 0.36 : 0.26, cream);
    for (const x of [-0.45, 0.55]) {
      pen.circle(x, 1.4 + rise, 0.38, orange);
      eye(pen, x, 1.15 + rise);
    }
    pen.box(0.2, 0.7 + rise, 1, 0.1, wine);
  },
  dots: sheet(`
    a       windup  attack
    ....... ....... .WK.WK.
    .WK.WK. ....... .OOOOO.
    .OOOOO. ....... .OOrrO.
    .OOrrO. .WK.WK. .OLLLO.
    oOLLLOo OOOOOOO .o...o.
    oo...oo ooLLLoo o...o..`),
  text: { a: ['o  o', '/hh\\'], windup: ['ohho'], attack: ['o  o', '(hh)', '/  \\'] },
  ink: orange,
  letter: 'h',
};

const flyer: Figure = {
  reach: 2.4,
  paint(pen, pose) {
    const tip = pose === 'b' ? 1.4 : 1.85;
    pen.line(-0.2, 1.2, pose === 'b' ? -0.9 : -0.55, tip, 0.5, cyan);
    pen.line(0.1, 1.2, pose === 'b' ? -0.3 : 0.2, tip, 0.5, white);
    pen.polygon([-0.8, 0.9, -1.45, 0.62, -0.8, 0.4], white);
    pen.ellipse(0, 0.65, 0.98, 0.62, yellow);
    for (const [x, height] of [
      [-0.58, 0.9],
      [-0.08, 1.15],
    ])
      pen.box(x, 0.65 - height / 2, 0.22, height, ink);
    eye(pen, 0.52, 0.55);
  },
  dots: sheet(`
    a       b
    ..C.W.. .......
    ..CWW.. .CCWW..
    ..KYKY. ..KYKY.
    WYKYYKY WYKYYKY
    ..KyKy. ..KyKy.`),
  text: { a: [' \\/ ', '-vvo'], b: [' __ ', '-vvo'] },
  ink: yellow,
  letter: 'v',
};

const charger: Figure = {
  reach: 2.4,
  paint(pen, pose) {
    if (pose === 'attack' || pose === 'rest') {
      pen.ellipse(-1.15, 0.6, 0.25, 0.3, orange);
      pen.ellipse(0, 0.55, 1.15, 0.55, blue);
      pen.inside(() => pen.ellipse(0.1, 0.1, 0.95, 0.35, white));
      pen.polygon([1, 0.8, 1.7, 0.5, 1, 0.3], orange);
      return pose === 'rest' ? pen.box(0.6, 0.65, 0.35, 0.1, ink) : eye(pen, 0.6, 0.5);
    }
    dome(pen.at(0, 0.15), 0.8, 1.8, blue, 2.8);
    pen.ellipse(0.2, 0.62, 0.5, 0.5, white);
    feet(pen, pose, 0.45, orange);
    if (pose === 'windup')
      for (const side of [-1, 1]) pen.line(side * 0.7, 1.1, side * 1.25, 1.8, 0.32, navy);
    else pen.line(-0.5, 1.1, -0.85, 0.55, 0.32, navy);
    pen.polygon([0.55, 1.45, 1.3, 1.2, 0.55, 1], orange);
    eye(pen, 0.25, 1.25);
  },
  dots: sheet(`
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
    pen.polygon([-0.75, 2, 0.75, 2, 0, -0.2], cyan);
    pen.inside(() => pen.polygon([-0.8, 2, -0.25, 2, 0, 0, -0.8, 0], white));
    for (const x of [-0.2, 0.25]) pen.box(x, 1.35, 0.15, pose === 'a' || pose === 'b' ? 0.12 : 0.34, navy);
  },
  dots: sheet(`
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
