import type { Pen } from '../../../graphics/pen.js';
import { type Figure, sheet } from './figure.js';
import { PAINT } from './paints.js';

const { white, shade, pink, red, wine, ink, steel, yellow } = PAINT;

type Pair = [x: number, y: number];

/** `lift` raises the body. Ears are given by their tips, and the scarf by its end. */
interface Stance {
  lift: number;
  ears: [Pair, Pair];
  feet: [Pair, Pair];
  paw: Pair;
  scarf: Pair;
  eyes?: 'shut' | 'wide';
}

// prettier-ignore
const STANCES: Record<string, Stance> = {
  stand: { lift: 0,     ears: [[-0.4, 2.95], [0.5, 2.95]], feet: [[-0.3, 0.15], [0.4, 0.15]],  paw: [0.6, 0.6],  scarf: [-0.8, 0.5] },
  blink: { lift: 0,     ears: [[-0.4, 2.95], [0.8, 2.8]],  feet: [[-0.3, 0.15], [0.4, 0.15]],  paw: [0.6, 0.6],  scarf: [-0.8, 0.5], eyes: 'shut' },
  run0:  { lift: 0.17,  ears: [[-1, 2.65], [-0.1, 2.9]],   feet: [[-0.75, 0.4], [0.75, 0.3]],  paw: [-0.1, 0.6], scarf: [-1.35, 1.1] },
  run1:  { lift: 0,     ears: [[-0.8, 2.8], [0.1, 2.95]],  feet: [[-0.4, 0.35], [0.3, 0.15]],  paw: [0.3, 0.6],  scarf: [-1.35, 0.9] },
  run2:  { lift: 0,     ears: [[-0.7, 2.85], [0.2, 2.95]], feet: [[0.2, 0.3], [-0.2, 0.15]],   paw: [0.7, 0.65], scarf: [-1.3, 0.7] },
  run3:  { lift: 0.17,  ears: [[-1.1, 2.5], [-0.3, 2.8]],  feet: [[0.6, 0.45], [-0.6, 0.2]],   paw: [0.75, 0.7], scarf: [-1.35, 0.9] },
  jump:  { lift: 0.17,  ears: [[-1.3, 2], [-0.7, 2.65]],   feet: [[-0.5, 0.1], [0.5, 0.45]],   paw: [1, 1],      scarf: [-1, 0.3] },
  fall:  { lift: 0,     ears: [[-0.9, 2.9], [1, 2.9]],     feet: [[-0.6, 0.25], [0.7, 0.25]],  paw: [1.05, 0.9], scarf: [-1.3, 1.5], eyes: 'wide' },
  land:  { lift: -0.33, ears: [[-1, 2.7], [1.1, 2.7]],     feet: [[-0.6, 0.15], [0.7, 0.15]],  paw: [0.8, 0.75], scarf: [-1.1, 0.8] },
  hurt:  { lift: 0,     ears: [[-1.35, 1.9], [1.5, 2]],    feet: [[-0.7, 0.3], [0.8, 0.5]],    paw: [1.1, 0.9],  scarf: [-1.2, 1.2], eyes: 'shut' },
  cheer: { lift: 0.17,  ears: [[-0.7, 2.95], [0.8, 2.95]], feet: [[-0.45, 0.15], [0.5, 0.15]], paw: [1.15, 1.3], scarf: [-1.3, 1.2], eyes: 'shut' },
};

function paintFace(pen: Pen, lift: number, pose: string, eyes: Stance['eyes']): void {
  const hasRoom = pen.dot <= 1 / 9;
  for (const x of [0.02, 0.68]) {
    if (eyes === 'shut') pen.box(x, 1.5 + lift, 0.3, 0.1, ink);
    else pen.box(x, 1.4 + lift, 0.2, eyes === 'wide' ? 0.45 : 0.36, ink);
    if (hasRoom && eyes !== 'shut') pen.box(x + 0.04, 1.64 + lift, 0.08, 0.08, white);
  }
  pen.inside(() => [-0.3, 0.92].forEach((x) => pen.box(x, 1.2 + lift, 0.3, 0.16, pink)));
  const isOpen = pose === 'hurt' || pose === 'cheer' || pose === 'fall';
  pen.box(0.38, 1.18 + lift, isOpen ? 0.24 : 0.14, isOpen ? 0.22 : 0.1, isOpen ? wine : pink);
}

function paintHero(pen: Pen, pose: string): void {
  const { lift, ears, feet, paw, scarf, eyes } = STANCES[pose];
  pen.line(-0.4, 0.95 + lift, scarf[0], scarf[1] + lift, 0.3, red);
  pen.circle(-0.65, 0.45 + lift / 2, 0.24, white);
  pen.ellipse(...feet[0], 0.32, 0.18, shade);
  pen.ellipse(0, 0.62 + lift / 2, 0.56, 0.46, white);
  pen.ellipse(...feet[1], 0.34, 0.18, white);
  ears.forEach(([x, y], index) => {
    const root = index === 0 ? -0.32 : 0.45;
    pen.line(root, 1.95 + lift, x, y + lift - 0.1, 0.5, white);
    pen.line(root + (x - root) * 0.3, 1.95 + lift + (y - 2) * 0.3, x, y + lift - 0.15, 0.18, pink);
  });
  pen.ellipse(0.1, 1.52 + lift, 0.98, 0.66, shade);
  pen.ellipse(0.18, 1.56 + lift, 0.92, 0.63, white);
  pen.line(-0.5, 0.86 + lift, 0.55, 0.86 + lift, 0.28, red);
  pen.circle(paw[0], paw[1] + lift - 0.1, 0.17, paw[0] < 0.65 ? shade : white);
  paintFace(pen, lift, pose, eyes);
}

/** Pip, a rabbit in a red scarf. */
export const HERO: Figure = {
  reach: 3.6,
  rim: 0x4a4aa8,
  paint: paintHero,
  dots: sheet(`
    stand     blink     run0      run1      run2      run3      jump      fall      land      hurt      cheer
    ......... ......... .WW.WW... ......... ......... ......... ......... ..W...W.. ......... ......... .WW...WW.
    ..WW.WW.. ..WW..... ..WP.WP.. .WW.WW... ..WW.WW.. WWW.WW... WW.WW.... ..WP.PW.. ......... ......... ..WP.PW..
    ..WP.WP.. ..WP.WWW. ..WWWWW.. ..WP.WP.. ..WP.WP.. ..WP.WP.. .WP.WP... ..WP.PW.. .WW...WW. ......... ..WP.PW..
    ..WWWWW.. ..WWWWW.. .wWWKWKW. ..WWWWW.. ..WWWWW.. ..WWWWW.. ..WWWWW.. ..WWWWW.. ..WP.PW.. WWWWWWWWW ..WWWWW..
    .wWWKWKW. .wWWEWEW. RwWPWWWP. .wWWKWKW. .wWWKWKW. .wWWKWKW. .wWWKWKW. RwWWKWKW. ..WWWWW.. PwKKWKKWP WwWKWKWWW
    .wWPWWWP. .wWPWWWP. .RRRRRR.. .wWPWWWP. .wWPWWWP. RwWPWWWP. .wWPWWWPW RwWPWrWP. .wWWKWKW. .wWWrWWW. .wPWrWPW.
    ..RRRRR.. ..RRRRR.. ..WWWWW.. RRRRRRR.. .RRRRRR.. .RRRRRR.. ..RRRRR.. .RRRRRRW. .wWPWWWP. RRRRRRR.. .RRRRRR..
    .RwWWW... .RwWWW... .w.....W. ..wWWW... R.wWWW... ..wWWWW.. .RwWWWW.. ..wWWW... RRRRRRR.. ..wWWWWW. R.wWWWW..
    ..ww.WW.. ..ww.WW.. ......... ..w..W... ...Ww.... .W....w.. ..w...... .ww...WW. .wwWWWWW. .w....... ..ww.WW..`),
  text: {
    stand: ['(\\/)', '(oo)', ' @@ '],
    blink: ['(\\/)', '(--)', ' @@ '],
    run0: ['\\\\  ', '(oo)', '/@@\\'],
    run1: ['\\\\  ', '(oo)', ' @@ '],
    run2: ['\\\\  ', '(oo)', ' @@ '],
    run3: ['\\\\  ', '(oo)', '/@@\\'],
    jump: ['__  ', '(oo)', '/@@ '],
    fall: ['\\  /', '(OO)', '-@@-'],
    hurt: ['_  _', '(xx)', '/@@\\'],
    cheer: ['(\\/)', '(^^)', '\\@@/'],
  },
  ink: white,
  letter: '@',
};

/** How far the pogo stick lifts the hero's picture, in cells. */
export const POGO_LIFT = 0.67;

export const POGO_STICK: Figure = {
  reach: 2.2,
  paint(pen) {
    pen.box(0.6, 0, 0.17, 1.6, steel);
    pen.box(0.6, 0.2, 0.5, 0.17, yellow);
    pen.box(0.35, 0.5, 1.3, 0.17, yellow);
    pen.box(0.7, 1.45, 0.7, 0.17, yellow);
  },
  dots: sheet(`
    held
    .....YY
    .....E.
    .....E.
    ..YYYYY
    ....E..`),
  text: { held: ['-P-'] },
  ink: yellow,
  letter: 'P',
};

export const BUBBLE: Figure = {
  reach: 2.2,
  centred: true,
  quiet: true,
  paint(pen) {
    pen.ring(0, 0, 1.88, 0.16, PAINT.cyan);
    pen.line(-1.3, 0.8, -0.9, 1.25, 0.16, white);
  },
  text: { whole: ['/      \\', 'O      O', '\\      /'] },
  ink: PAINT.cyan,
  letter: 'O',
};
