import type { Bitmap } from '../../graphics/bitmap.js';
import { WHITE } from '../../graphics/colour.js';
import { CELL_HEIGHT, CELL_WIDTH } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer-cache.js';
import { sprite } from '../../graphics/sprite.js';
import { Pen } from './pen.js';
import type { Figure } from './plain.js';

// The companion is a teapot elephant: its trunk is the spout and its tail the handle.

export type Pose = 'stride' | 'pass' | 'stand' | 'puff';

const CHINA = 0xd4ecff;
const SHADE = 0x93bde8;
const EAR = 0xff9eb8;
const LID = 0x4f86d9;
const GOLD = 0xffcf4d;
const EYE = 0x24203d;
const PALETTE = { b: CHINA, s: SHADE, p: EAR, l: LID, g: GOLD, k: EYE, w: WHITE };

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
const FEET: Record<Pose, string> = {
  stride: '..bb.....bb...',
  pass: '....bb.bb.....',
  stand: '...bb...bb....',
  puff: '...bb...bb....',
};
const SMALL_BODY = ['....g....', '..bbbbb.b', 'gbppbkbbb', 'gbppbbb..', '..sssss..'];
const SMALL_FEET: Record<Pose, string> = {
  stride: '.bb...bb.',
  pass: '...b.b...',
  stand: '..b...b..',
  puff: '..b...b..',
};

const PLAIN_BODY = ['    _o_     ', ' .-"   "-. J', "C   (_) o '/", " '._____.-' "];
const PLAIN_FEET: Record<Pose, string> = {
  stride: '   /_/ \\_\\  ',
  pass: '    |_|_|   ',
  stand: '   |_| |_|  ',
  puff: '   |_| |_|  ',
};
const SMALL_PLAIN_BODY = ['  _o_  J', "C(__o)'/"];
const SMALL_PLAIN_FEET: Record<Pose, string> = {
  stride: '  / \\   ',
  pass: '  | |   ',
  stand: '  | |   ',
  puff: '  | |   ',
};
const MIRRORED: Record<string, string> = { '/': '\\', '\\': '/', '(': ')', ')': '(', C: 'D', J: 'L' };

/** From this height on there are pixels enough for curves. */
const SMOOTH_ROWS = 7;
const layers = new LayerCache();

function pixelArt(pose: Pose, isSmall: boolean): Bitmap {
  const rows = isSmall
    ? [...SMALL_BODY, SMALL_FEET[pose]]
    : [pose === 'puff' ? '............ww' : '', ...BODY, FEET[pose]];
  return sprite(rows, pose === 'puff' ? { ...PALETTE, k: LID } : PALETTE);
}

/** 30 units wide and 20 high. */
function paintSmooth(feet: Pen, pose: Pose): void {
  const swing = pose === 'stride' ? 1.4 : pose === 'pass' ? -0.8 : 0;
  const leg = (x: number, colour: number): void => feet.roundBlock(x - 1.7, -5, 3.4, 5, 1, colour);
  leg(-5.5 + swing, SHADE);
  leg(2.5 - swing, SHADE);
  const pen = feet.at(0, pose === 'pass' ? -0.5 : 0);
  pen.ring(-11, -10, 2.9, 1.5, GOLD);
  pen.stroke([5, -8, 9, -8.5, 11.4, -11, 12, -14], 2.8, CHINA);
  pen.oval(12.2, -14.6, 2, 1, SHADE);
  pen.oval(-1.5, -9, 9, 6.8, SHADE);
  pen.oval(-1.2, -9.8, 8.6, 6, CHINA);
  leg(-6.5 - swing, CHINA);
  leg(3.5 + swing, CHINA);
  pen.oval(-1.5, -15.6, 5, 1.4, LID);
  pen.disc(-1.5, -17.8, 1.4, GOLD);
  pen.oval(-3.2, -9.4, 3.6, 4.2, SHADE);
  pen.oval(-3, -9.5, 2.7, 3.3, EAR);
  pen.oval(3.4, -7.4, 1.5, 0.9, EAR);
  if (pose === 'puff') {
    pen.stroke([2.6, -10.2, 3.8, -11, 5, -10.2], 0.9, EYE);
    pen.disc(12, -17.4, 1.3, WHITE, 0.9);
    pen.disc(13.6, -18.8, 1, WHITE, 0.7);
  } else pen.roundBlock(3, -12, 1.8, 2.6, 0.6, EYE);
}

function plainLines(pose: Pose, isSmall: boolean, flip: boolean): string[] {
  const lines = isSmall ? [...SMALL_PLAIN_BODY, SMALL_PLAIN_FEET[pose]] : [...PLAIN_BODY, PLAIN_FEET[pose]];
  const eyeRow = isSmall ? 1 : 2;
  if (pose === 'puff') {
    lines[0] = lines[0].replace(/ $/, '~');
    lines[eyeRow] = lines[eyeRow].replace('o', '^');
  }
  return flip
    ? lines.map((line) =>
        [...line]
          .reverse()
          .map((mark) => MIRRORED[mark] ?? mark)
          .join(''),
      )
    : lines;
}

export function plainCompanion(pose: Pose, rows: number, flip = false): Figure {
  return {
    lines: plainLines(pose, rows < 5, flip),
    colour: CHINA,
    colours: { '(': EAR, ')': EAR, C: GOLD, D: GOLD },
  };
}

/** It faces right, and is a whole number of cells wide and at most `rows` high, from 3 up. */
export function companionImage(pose: Pose, rows: number): Bitmap {
  if (rows >= SMOOTH_ROWS) {
    return layers.get(pose, rows * 3 * CELL_WIDTH, rows * CELL_HEIGHT, (layer) =>
      paintSmooth(new Pen(layer, layer.width / 2, layer.height, layer.height / 20), pose),
    );
  }
  const art = pixelArt(pose, rows < 5);
  return layers.get(pose, art.width * 2, art.height * 2, (layer) => layer.image(art, 0, 0, { scale: 2 }));
}
