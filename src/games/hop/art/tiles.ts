import { darken, type Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { paintEmblem } from './devices.js';
import { type Figure, spriteSheet } from './figure.js';
import { OPEN, paintJoinedTile } from './joined-tile.js';
import { LETTERS, PAINT } from './paints.js';
import { isFine, starburst } from './shapes.js';
import { lightOf, shadowOf, ShadedPen } from './shaded-pen.js';

const { ink, white, red, wine, yellow, cream, gold, rust, lime, steel, iron } = PAINT;

// Every painter gets a pen on which the tile runs from 0 to 1, across and down.

/** At the middle of the tile's base, with y upwards. */
const standing = (tile: Pen): Pen => tile.at(0.5, 1).yUp();

/**
 * In blocks the outline lies outside, and cuts a seam into the neighbour before it. That is half a column
 * wide, so the last column keeps to one colour: a cell can show only two.
 */
function paintBlock(tile: Pen, colour: Rgb): void {
  const { dot, pixel } = tile;
  if (!isFine(tile)) {
    tile.rect(-pixel, -dot, 1 + 2 * pixel, 1 + 2 * dot, ink);
    tile.rect(0, 0, 1, 1, colour);
    return tile.rect(0, 0, 1 - dot, dot, lightOf(colour));
  }
  tile.roundRect({ x: -dot, y: -dot, width: 1 + dot, height: 1 + dot }, 1.5 * dot, ink);
  tile.rect(0, 0, 1 - dot, 1 - dot, shadowOf(colour));
  tile.rect(0, 0, 1 - 2 * dot, 1 - 2 * dot, lightOf(colour, 0.6));
  tile.rect(dot, dot, 1 - 3 * dot, 1 - 3 * dot, colour);
}

/** At the middle of a block's face, with y upwards. */
const faceOf = (tile: Pen): Pen =>
  (isFine(tile) ? tile.at(0.5 - tile.dot / 2, 0.5 - tile.dot / 2) : tile.at(0.5, 0.5)).yUp();

function paintRivets(tile: Pen, colour: Rgb): void {
  const { dot } = tile;
  if (isFine(tile))
    for (const x of [2 * dot, 1 - 4 * dot])
      for (const y of [2 * dot, 1 - 4 * dot]) tile.rect(x, y, dot, dot, colour);
}

/** In blocks, red has a hole and blue has none. */
function paintSwitched(tile: Pen, isBlue: boolean): void {
  paintBlock(tile, isBlue ? PAINT.blue : red);
  if (isFine(tile)) paintEmblem(faceOf(tile), isBlue, white);
  else if (!isBlue) faceOf(tile).box(0, -0.17, 0.3, 0.34, ink);
}

/** Where a block will be after the switch: dashes around its emblem, or in blocks a dash that lies for red and stands for blue. */
function paintAbsent(tile: Pen, isBlue: boolean): void {
  const { dot } = tile;
  const colour = isBlue ? PAINT.blue : red;
  for (const [pen, tone] of [
    [tile.at(0, dot), ink],
    [tile, lightOf(colour, 0.2)],
  ] as const) {
    if (!isFine(tile)) {
      if (isBlue) pen.block(0.34, 0, dot, 2 * dot, tone);
      else pen.block(0, 0.34, 2 * dot, dot, tone);
      continue;
    }
    for (const along of [0, 1 - dot - tile.snap(0.25)])
      for (const side of [0, 1 - 2 * dot]) {
        pen.rect(along, side, tile.snap(0.25), dot, tone);
        pen.rect(side, along, dot, tile.snap(0.25), tone);
      }
    paintEmblem(faceOf(pen).at(0, 0, 0.8), isBlue, tone);
  }
}

/** Tiles that look the same wherever they are. */
export const TILE_PAINTERS = {
  brick(tile: Pen): void {
    const { dot } = tile;
    paintBlock(tile, 0xe8744c);
    if (!isFine(tile)) return;
    const course = tile.snap(1 / 3);
    [[0.42], [0.17, 0.67], [0.42]].forEach((joints, index) => {
      if (index > 0) tile.rect(0, index * course - dot, 1 - dot, dot, 0x8c3434);
      for (const x of joints) tile.rect(x, index * course, dot, course - dot, 0x8c3434);
    });
  },
  coinBlock(tile: Pen): void {
    paintBlock(tile, 0xffc22e);
    const face = faceOf(tile);
    if (!isFine(tile)) return face.box(0, -0.17, 0.3, 0.34, rust);
    face.ellipse(0, 0, 0.24, 0.31, rust);
    face.ellipse(0, 0, 0.15, 0.22, cream);
    face.box(0, -0.12, 0.08, 0.25, gold);
  },
  itemBlock(tile: Pen): void {
    paintBlock(tile, 0xff5fa8);
    if (isFine(tile)) starburst(faceOf(tile), 0.46, 0.17, 4, white);
    else faceOf(tile).box(0, -0.17, 0.3, 0.34, white);
  },
  emptied(tile: Pen): void {
    paintBlock(tile, 0xa89488);
    paintRivets(tile, 0x64505c);
  },
  cannon(tile: Pen): void {
    paintBlock(tile, 0x9098bc);
    paintRivets(tile, ink);
  },
  door(tile: Pen): void {
    paintBlock(tile, 0xd8a060);
    const face = faceOf(tile);
    if (!isFine(tile)) return face.box(0, -0.5, 0.3, 0.67, ink);
    face.ellipse(0, 0, 0.3, 0.36, yellow);
    face.circle(0, 0.1, 0.14, ink);
    face.box(0, -0.22, 0.1, 0.3, ink);
  },
  redBlock: (tile: Pen): void => paintSwitched(tile, false),
  blueBlock: (tile: Pen): void => paintSwitched(tile, true),
  redOutline: (tile: Pen): void => paintAbsent(tile, false),
  blueOutline: (tile: Pen): void => paintAbsent(tile, true),
  gate(tile: Pen): void {
    const { dot } = tile;
    if (!isFine(tile)) {
      tile.rect(-dot, 0, 1 + 2 * dot, 1, ink);
      tile.rect(0, 0, 1, 1, steel);
      return standing(tile).box(0, 0.33, 1, 0.3, red);
    }
    tile.rect(0, 0, 1, 1, ink);
    for (const x of [dot, 0.5 + dot]) {
      tile.rect(x, 0, 0.5 - 2 * dot, 1, steel);
      tile.rect(x, 0, dot, 1, white);
    }
    tile.rect(0, 0.33, 1, 0.42, ink);
    tile.rect(dot, 0.33 + dot, 1 - 2 * dot, 0.42 - 2 * dot, red);
  },
};

/** In half columns, with no more than two tones to any cell. */
const SMALL_SPIKE = ['..KK..', '.KWWK.', 'KKWWKK', 'KWWWWK', 'KwwwwK'];

/** They reach into the cell above. */
export function paintSpikes(tile: Pen): void {
  const pen = standing(tile);
  const { dot } = pen;
  if (dot > 0.3)
    return SMALL_SPIKE.forEach((row, y) =>
      tile
        .edges('narrow')
        .at(0, 1 - (SMALL_SPIKE.length - y) * dot, tile.pixel)
        .sprite([row], LETTERS),
    );
  pen.polygon([-0.5 - dot, 0, 0, 1.25 + 3 * dot, 0.5 + dot, 0], ink);
  pen.polygon([-0.48, 0, 0, 1.25, 0.48, 0], white);
  if (isFine(pen)) pen.polygon([0, 0, 0, 1.25, 0.48, 0], steel);
  pen.polygon([-0.48, 0, -0.33, 0.4, 0.33, 0.4, 0.48, 0], red);
  if (isFine(pen)) pen.polygon([0, 0, 0, 0.4, 0.33, 0.4, 0.48, 0], wine);
}

/** A coil between two plates. */
export const SPRING: Figure = {
  reach: 2.8,
  paint(pen, pose) {
    const shaded = new ShadedPen(pen);
    const top = pose === 'stretched' ? 2.2 : 1.15;
    const turns = isFine(pen) ? 2 : 1;
    const pitch = (top - 0.25) / turns;
    for (let y = 0.25, turn = 0; turn < turns; turn++, y += pitch) {
      pen.line(-0.42, y, 0.42, y + pitch / 2, 0.12, isFine(pen) ? steel : white);
      pen.line(0.42, y + pitch / 2, -0.42, y + pitch, 0.15, white);
    }
    shaded.box(0, 0, 1.2, 0.2, steel);
    shaded.box(0, top, 1.35, 0.33, lime);
  },
  dots: spriteSheet(`
    a     stretched
    ..... GGGGG
    ..... .eee.
    GGGGG WWWW.
    .eee. .eee.
    WWWW. .eee.
    .eee. .WWWW
    .WWWW .eee.
    .eee. .eee.`),
  text: { a: ['S'] },
  ink: lime,
};

/** What a fine platform is made of: planks, riveted metal or biscuit. */
const FINISHES: Record<string, (pen: Pen, colour: Rgb) => void> = {
  fixed(pen, colour) {
    pen.rect(0.17, 0.25, 0.4, pen.dot, shadowOf(colour, 0.18));
    pen.rect(0.5, 0.42, 0.33, pen.dot, shadowOf(colour, 0.18));
    pen.rect(1 - pen.dot, 0, pen.dot, 1, shadowOf(colour, 0.45));
  },
  moving(pen) {
    pen.rect(0, 0.25, 1, 0.25, iron);
    pen.polygon([0.2, 0.5, 0.4, 0.25, 0.9, 0.25, 0.7, 0.5], yellow);
  },
  crumbling(pen, colour) {
    for (const x of [0.2, 0.65]) pen.rect(x, 0.2 + x / 4, 0.17, 0.15, darken(shadowOf(colour), 0.3));
    pen.stroke([1, 0, 0.9, 0.3, 1, 0.5, 0.92, 0.8], pen.dot, darken(shadowOf(colour), 0.4));
  },
};

/** `open` has the bits of the ends that this cell is at. */
export function paintPlatform(tile: Pen, kind: string, colour: Rgb, open: number): void {
  const { dot } = tile;
  const thickness = tile.snap(0.72);
  paintJoinedTile(tile, { open: open | OPEN.top | OPEN.bottom, colour, thickness }, (pen) => {
    pen.rect(0, 0, 1, dot, lightOf(colour));
    if (thickness > 2.5 * dot) pen.rect(0, thickness - Math.max(dot, 0.15), 1, 1, shadowOf(colour));
    if (isFine(pen)) FINISHES[kind](pen, colour);
    else if (kind === 'crumbling') pen.box(0.5, 2 * dot, 0.3, 0.3, darken(colour, 0.5));
    else if (kind === 'moving' && open !== 0) pen.box(0.5, 2 * dot, 0.34, 0.3, yellow);
  });
}
