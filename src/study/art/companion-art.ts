import { WHITE } from '../../graphics/colour.js';
import { boxOf, type Box } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer.js';
import type { Pen } from '../../graphics/pen.js';
import { mirrorArt, type PlainArt } from '../../graphics/plain-art.js';
import { paintFineCompanion } from './fine/companion.js';
import type { CompanionPose } from './walk.js';

// The companion is a teapot elephant: its trunk is the spout and its tail the handle.

const CHINA = 0xd4ecff;
const SHADE = 0x93bde8;
const EAR = 0xff9eb8;
const LID = 0x4f86d9;
const GOLD = 0xffcf4d;
const EYE = 0x24203d;
const PALETTE = { b: CHINA, s: SHADE, p: EAR, l: LID, g: GOLD, k: EYE, w: WHITE };

type Gait = 'stride' | 'pass' | 'stand';

const gaitOf = (pose: CompanionPose): Gait => (pose === 'stride' || pose === 'pass' ? pose : 'stand');

const BODY = [
  '......g.......',
  '....lllll....b',
  '...bbbbbbb...b',
  'ggbbppbbbbb.bb',
  'g.bpppbbkbbbb.',
  'g.bpppbbbbbb..',
  '.gsbppbbpbs...',
  '...sssssss....',
];
const FEET: Record<Gait, string> = {
  stride: '..bb.....bb...',
  pass: '....bb.bb.....',
  stand: '...bb...bb....',
};
const SMALL_BODY = ['....g....', '..bbbbb.b', 'gbppbkbbb', 'gbppbbb..', '..sssss..'];
const SMALL_FEET: Record<Gait, string> = { stride: '.bb...bb.', pass: '...b.b...', stand: '..b...b..' };

const PLAIN_BODY = ['    _o_     ', ' .-"   "-. J', "C   (_) o '/", " '._____.-' "];
const PLAIN_FEET: Record<Gait, string> = {
  stride: '   /_/ \\_\\  ',
  pass: '    |_|_|   ',
  stand: '   |_| |_|  ',
};
const SMALL_PLAIN_BODY = ['  _o_  J', "C(__o)'/"];
const SMALL_PLAIN_FEET: Record<Gait, string> = { stride: '  / \\   ', pass: '  | |   ', stand: '  | |   ' };

/** From this height on, even blocks have pixels enough for curves. */
const SMOOTH_ROWS = 7;
const layers = new LayerCache(8);

function paintPixelArt(pen: Pen, pose: CompanionPose, isSmall: boolean): void {
  const rows = isSmall
    ? [...SMALL_BODY, SMALL_FEET[gaitOf(pose)]]
    : [pose === 'puff' ? '............ww' : '', ...BODY, FEET[gaitOf(pose)]];
  // It reaches up on legs that are twice as long.
  if (pose === 'reach') rows.push(rows.at(-1)!);
  pen.at(0, -rows.length * pen.dot, pen.dot).sprite(rows, pose === 'puff' ? { ...PALETTE, k: LID } : PALETTE);
}

/** 30 units wide and 20 high. */
function paintSmooth(feet: Pen, pose: CompanionPose): void {
  const swing = pose === 'stride' ? 1.4 : pose === 'pass' ? -0.8 : 0;
  const leg = (x: number, colour: number): void =>
    feet.roundBlock({ x: x - 1.7, y: -5, width: 3.4, height: 5 }, 1, colour);
  leg(-5.5 + swing, SHADE);
  leg(2.5 - swing, SHADE);
  const pen = feet.at(0, pose === 'pass' ? -0.5 : pose === 'reach' ? -1 : 0);
  const tip = pose === 'reach' ? -17.4 : -14;
  pen.ring(-11, -10, 2.9, 1.5, GOLD);
  pen.stroke([5, -8, 9, -8.5, 11.4, -11, 12, tip], 2.8, CHINA);
  pen.ellipse(12.2, tip - 0.6, 2, 1, SHADE);
  pen.ellipse(-1.5, -9, 9, 6.8, SHADE);
  pen.ellipse(-1.2, -9.8, 8.6, 6, CHINA);
  leg(-6.5 - swing, CHINA);
  leg(3.5 + swing, CHINA);
  pen.ellipse(-1.5, -15.6, 5, 1.4, LID);
  pen.circle(-1.5, -17.8, 1.4, GOLD);
  pen.ellipse(-3.2, -9.4, 3.6, 4.2, SHADE);
  pen.ellipse(-3, -9.5, 2.7, 3.3, EAR);
  pen.ellipse(3.4, -7.4, 1.5, 0.9, EAR);
  if (pose === 'puff') {
    pen.stroke([2.6, -10.2, 3.8, -11, 5, -10.2], 0.9, EYE);
    pen.circle(12, -17.4, 1.3, WHITE, 0.9);
    pen.circle(13.6, -18.8, 1, WHITE, 0.7);
  } else pen.roundBlock({ x: 3, y: -12, width: 1.8, height: 2.6 }, 0.6, EYE);
}

function plainLines(pose: CompanionPose, isSmall: boolean, flip: boolean): string[] {
  const lines = isSmall
    ? [...SMALL_PLAIN_BODY, SMALL_PLAIN_FEET[gaitOf(pose)]]
    : [...PLAIN_BODY, PLAIN_FEET[gaitOf(pose)]];
  const eyeRow = isSmall ? 1 : 2;
  if (pose === 'puff') {
    lines[0] = lines[0].replace(/ $/, '~');
    lines[eyeRow] = lines[eyeRow].replace('o', '^');
  }
  if (pose === 'reach') lines[0] = lines[0].replace(/.$/, '|');
  return flip ? lines.map((line) => mirrorArt(line).replace('C', 'D').replace('J', 'L')) : lines;
}

export function plainCompanion(pose: CompanionPose, rows: number, flip = false): PlainArt {
  return {
    lines: plainLines(pose, rows < 5, flip),
    colour: CHINA,
    colours: { '(': EAR, ')': EAR, C: GOLD, D: GOLD },
  };
}

/** The box of the companion, whose origin is at its bottom left. It is at most `rows` high, which must be 3 or more. */
export function companionBox(rows: number): Box {
  const cols = rows >= SMOOTH_ROWS ? rows * 3 : (rows < 5 ? SMALL_BODY : BODY)[0].length;
  const height = rows >= SMOOTH_ROWS ? rows : rows < 5 ? 3 : 5;
  return boxOf({ col: 0, row: -height, cols, rows: height });
}

/** It faces right unless it is flipped. */
export function paintCompanion(pen: Pen, pose: CompanionPose, rows: number, flip = false): void {
  const box = companionBox(rows);
  const layer = layers.get(pen, pose, box, (blank) => {
    if (!blank.isBlocks) paintFineCompanion(blank.at(box.width / 2, 0, box.width / 35), pose);
    else if (rows < SMOOTH_ROWS) paintPixelArt(blank, pose, rows < 5);
    else paintSmooth(blank.at(box.width / 2, 0, box.width / 30), pose);
  });
  layer.draw(pen, flip ? box.width : 0, 0, { flip });
}
