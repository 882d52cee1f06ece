import type { Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { type Figure, spriteSheet } from './figure.js';
import { LETTERS, PAINT } from './paints.js';
import { isFine } from './shapes.js';
import { ShadedPen } from './shaded-pen.js';

const { white, shade, pink, red, wine, ink, steel, yellow } = PAINT;

type Pair = [x: number, y: number];

/** `lift` raises the body. Ears are given by their tips, and the scarf by its end. */
interface Stance {
  lift: number;
  ears: [Pair, Pair];
  feet: [Pair, Pair];
  paw: Pair;
  scarf: Pair;
  eyes?: 'shut' | 'wide' | 'keen';
}

/** A scarf's colour, by its letter, and a hat in each of a figure's three forms. */
export interface Dress {
  scarf: keyof typeof LETTERS;
  /** From the top of the head, with y upwards. */
  paint(hat: ShadedPen): void;
  /** An odd number wide. The last row lies just above the eyes. */
  dots: readonly string[];
  /** It takes the place of the ears. */
  text: string;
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
  dash:  { lift: -0.17, ears: [[-1.7, 1.9], [-1.3, 2.4]],  feet: [[-1.1, 0.5], [-0.7, 0.25]],  paw: [1.2, 0.95], scarf: [-1.9, 1.1], eyes: 'keen' },
  slide: { lift: 0,     ears: [[-0.6, 3.1], [0.3, 3.1]],   feet: [[-0.6, 0.7], [-0.4, 0.2]],   paw: [-0.7, 1.2], scarf: [0.2, 0.2], eyes: 'keen' },
  kick:  { lift: 0.17,  ears: [[-1.4, 2.2], [-0.8, 2.7]],  feet: [[-1, 0.1], [-0.5, 0.1]],     paw: [1.1, 1.4],  scarf: [-1.5, 0.4], eyes: 'keen' },
  dive:  { lift: -0.17, ears: [[-0.3, 3.4], [0.45, 3.4]],  feet: [[-0.8, 0.55], [0.9, 0.55]],  paw: [1.1, 1.3],  scarf: [-1.1, 2.3], eyes: 'keen' },
};

function paintFace(face: Pen, pose: string, eyes: Stance['eyes']): void {
  const isOpen = pose === 'hurt' || pose === 'cheer' || pose === 'fall';
  const tall = eyes === 'wide' ? 0.5 : eyes === 'keen' ? 0.3 : 0.42;
  for (const x of [0, 0.67]) {
    if (eyes === 'shut')
      face.stroke([x - 0.15, 0.1, x, pose === 'cheer' ? 0.25 : 0.1, x + 0.15, 0.1], 0, ink);
    else face.box(x, 0, 0.24, tall, ink);
    if (!isFine(face) || eyes === 'shut') continue;
    if (eyes !== 'keen') face.box(x + 0.08, tall - 0.17, 0.08, 0.15, white);
    face.box(x, 0, 0.16, 0.08, 0x5860c8);
    if (eyes === 'keen') face.line(x - 0.15, x ? 0.33 : 0.45, x + 0.15, x ? 0.45 : 0.33, 0, ink);
  }
  face.inside(() => [-0.33, 0.95].forEach((x) => face.box(x, -0.17, 0.3, 0.16, pink)));
  face.box(0.36, -0.08, 0.16, 0.08, isFine(face) ? red : pink);
  if (isOpen) face.box(0.36, -0.33, 0.24, 0.2, wine);
  else if (isFine(face)) for (const x of [0.25, 0.48]) face.box(x, -0.25, 0.12, 0.08, 0x8878b0);
}

/** Rolled into a ball, before a pound. */
function paintCurled(pen: Pen, scarfColour: Rgb): void {
  const shaded = new ShadedPen(pen);
  shaded.circle(0, 1.1, 1, white);
  shaded.limb([0.5, 1.9, -0.3, 2.1, -1, 1.6], 0.5, white);
  pen.stroke([0.2, 2, -0.3, 2.08, -0.85, 1.7], 0.16, pink);
  shaded.limb([-0.75, 0.9, -0.2, 0.5, 0.6, 0.5], 0.3, scarfColour);
  for (const x of [0.1, 0.65]) pen.box(x, 1.1, 0.3, 0.1, ink);
}

function paintHero(pen: Pen, pose: string, dress?: Dress): void {
  const scarfColour = LETTERS[dress?.scarf ?? 'R'];
  if (pose === 'curl') return paintCurled(pen, scarfColour);
  const { lift, ears, feet, paw, scarf, eyes } = STANCES[pose];
  const shaded = new ShadedPen(pen);
  shaded.limb(
    [-0.4, 0.95 + lift, (scarf[0] - 0.4) / 2, scarf[1] / 2 + 0.38 + lift, scarf[0], scarf[1] + lift],
    0.32,
    scarfColour,
  );
  shaded.circle(-0.68, 0.45 + lift / 2, 0.26, white);
  shaded.ellipse(...feet[0], 0.34, 0.2, shade);
  shaded.ellipse(0, 0.6 + lift / 2, 0.56, 0.48, white);
  shaded.ellipse(...feet[1], 0.36, 0.2, white);
  ears.forEach(([x, y], index) => {
    const root = index === 0 ? -0.32 : 0.45;
    const bend = [root + (x - root) * 0.35, 1.95 + lift + (y - 2) * 0.6];
    shaded.limb([root, 1.95 + lift, ...bend, x, y + lift - 0.05], 0.5, white);
    pen.stroke([...bend, x, y + lift - 0.1], 0.18, pink);
  });
  shaded.limb([-0.5, 0.88 + lift, 0.05, 0.8 + lift, 0.58, 0.88 + lift], 0.32, scarfColour);
  if (paw[0] > 0.9) shaded.limb([0.4, 0.65 + lift, paw[0], paw[1] + lift - 0.15], 0.26, white);
  shaded.ellipse(0.12, 1.58 + lift, 0.98, 0.66, white);
  shaded.circle(paw[0], paw[1] + lift - 0.15, 0.2, white);
  paintFace(pen.at(0, pen.snap(1.42 + lift)), pose, eyes);
  dress?.paint(new ShadedPen(pen.at(0.1, 2.03 + lift)));
}

/** Pip, a rabbit in a red scarf. */
export const HERO: Figure = {
  reach: 3.8,
  // Ink would run into its eyes.
  rim: 0x3c3890,
  paint: paintHero,
  dots: {
    ...spriteSheet(`
    stand     blink     run0      run1      run2      run3      jump      fall      land      hurt      cheer
    ......... ......... .WW.WW... ......... ......... ......... ......... ..W...W.. ......... ......... .WW...WW.
    ..WW.WW.. ..WW..... ..WP.WP.. .WW.WW... ..WW.WW.. WWW.WW... WW.WW.... ..WP.PW.. ......... ......... ..WP.PW..
    ..WP.WP.. ..WP.WWW. ..WWWWW.. ..WP.WP.. ..WP.WP.. ..WP.WP.. .WP.WP... ..WP.PW.. .WW...WW. ......... ..WP.PW..
    ..WWWWW.. ..WWWWW.. .wWWKWKW. ..WWWWW.. ..WWWWW.. ..WWWWW.. ..WWWWW.. ..WWWWW.. ..WP.PW.. WWWWWWWWW ..WWWWW..
    .wWWKWKW. .wWWEWEW. RwWPWWWP. .wWWKWKW. .wWWKWKW. .wWWKWKW. .wWWKWKW. RwWWKWKW. ..WWWWW.. PwKKWKKWP WwWKWKWWW
    .wWPWWWP. .wWPWWWP. .RRRRRR.. .wWPWWWP. .wWPWWWP. RwWPWWWP. .wWPWWWP. RwWPWrWP. .wWWKWKW. .wWWrWWW. .wPWrWPW.
    ..RRRRR.. ..RRRRR.. ..WWWWW.. RRRRRRR.. .RRRRRR.. .RRRRRR.. ..RRRRR.. .RRRRRRW. .wWPWWWP. RRRRRRR.. .RRRRRR..
    .RwWWW... .RwWWW... .w.....W. ..wWWW... R.wWWW... ..wWWWW.. .RwWWWW.. ..wWWW... RRRRRRR.. ..wWWWWW. R.wWWWW..
    ..ww.WW.. ..ww.WW.. ......... ..w..W... ...Ww.... .W....w.. ..w...... .ww...WW. .wwWWWWW. .w....... ..ww.WW..`),
    ...spriteSheet(`
    dash      slide     kick      curl      dive
    ......... ..WW.WW.. ......... ......... ..WW.WW..
    ......... ..WP.WP.. WW.WW.... ......... ..WP.WP..
    ......... ..WP.WP.. .WP.WP... ......... R.WP.WP..
    WWWPW.... ..WWWWW.. ..WWWWW.W ..WWWW... R.WWWWW..
    .WWPWWWW. .wWWKWKW. .wWWKWKWW .WPPWWW.. RwWWKWKW.
    ..wWWKWKW .WWPWWWP. .wWPWWWP. WWWWWWWW. .wWPWWWP.
    RRwWPWWWP .WRRRRR.. RRRRRRR.. wWWEWEWW. ..RRRRR..
    ..RRRRRWW .wwWWR... ..WWWW... .RRRRRR.. wwwWWWWWW
    wwWWWW... ..WW..... wwWW..... ..wwww... ...WWW...`),
  },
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
    dash: ['==(oo', '-=@@-'],
    slide: [' || ', '(oo)', '|@@ '],
    kick: ['__  ', '(oo/', '/@@ '],
    curl: ['(--)', '(@@)'],
    dive: [' || ', '(><)', '_@@_'],
  },
  ink: white,
  letter: '@',
};

/** Rows above the small sprite, for a tall hat. */
const HEADROOM = 2;

function dressedDots(pose: string, bare: readonly string[], { scarf, dots: hat }: Dress): string[] {
  const body = bare.map((row) => row.replaceAll('R', scarf));
  if (pose === 'curl') return body;
  const eyes = body.findIndex((row) => /[KE]/.test(row));
  // The head grows by a row, so that the ears still show above a hat.
  const rows = [
    ...Array<string>(HEADROOM).fill('.'.repeat(body[0].length)),
    ...body.toSpliced(eyes, 0, body[eyes - 1]),
  ];
  const top = HEADROOM + eyes + 1 - hat.length;
  // A dashing hero leans one dot forward.
  const left = (bare[0].length - hat[0].length) / 2 + Number(pose === 'dash');
  return rows.map((row, y) =>
    row.replace(/./g, (dot, x: number) => hat[y - top]?.[x - left]?.replace('.', dot) ?? dot),
  );
}

/** Pip in another scarf and a hat. */
export function heroIn(dress: Dress): Figure {
  const eachPose = (
    sheet: Figure['text'],
    change: (pose: string, rows: readonly string[]) => readonly string[],
  ): Figure['text'] =>
    Object.fromEntries(Object.entries(sheet).map(([pose, rows]) => [pose, change(pose, rows)]));
  return {
    ...HERO,
    paint: (pen, pose) => paintHero(pen, pose, dress),
    dots: eachPose(HERO.dots!, (pose, rows) => dressedDots(pose, rows, dress)),
    // The poses of two rows have no ears.
    text: eachPose(HERO.text, (_, rows) => (rows.length > 2 ? rows.with(0, dress.text) : rows)),
  };
}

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
  dots: spriteSheet(`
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
