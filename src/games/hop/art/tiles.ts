import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { PAINT } from './paints.js';
import { starburst } from './shapes.js';
import type { Theme } from './themes.js';

/** The sides of a tile that face open air, as bits. */
export const OPEN = { top: 1, left: 2, right: 4, bottom: 8 };

// Every painter gets a pen on which the tile runs from 0 to 1, across and down.

/** At the middle of the tile's base, with y upwards. */
const standing = (tile: Pen): Pen => tile.at(0.5, 1).yUp();

/** There are dots enough for the small touches. */
const isRoomy = (tile: Pen): boolean => tile.dot < 1 / 4;

function paintShaded(tile: Pen, open: number, colour: Rgb): void {
  const { dot } = tile;
  tile.rect(0, 0, 1, 1, colour);
  if (open & OPEN.left) tile.rect(0, 0, dot, 1, lighten(colour, 0.14));
  if (open & OPEN.right) tile.rect(1 - dot, 0, dot, 1, darken(colour, 0.25));
  if (open & OPEN.bottom) tile.rect(0, 1 - dot, 1, dot, darken(colour, 0.3));
}

/** `hasDetail` adds a drip of turf or a pebble. Few tiles have one, since each is sent again at every scroll. */
export function paintGround(tile: Pen, { turf }: Theme, soil: Rgb, open: number, hasDetail: boolean): void {
  const { dot } = tile;
  // A corner between two open sides is cut off.
  const cut = (side: number): number => (open & side && isRoomy(tile) ? dot : 0);
  tile.rect(cut(OPEN.left), 0, 1 - cut(OPEN.left) - cut(OPEN.right), 1, soil);
  tile.rect(0, cut(OPEN.top), 1, 1 - cut(OPEN.top) - cut(OPEN.bottom), soil);
  tile.inside(() => {
    paintShaded(tile, open, soil);
    if (open & OPEN.top) {
      const depth = Math.max(2 * dot, tile.snap(0.5));
      const drip = hasDetail || open & (OPEN.left | OPEN.right) ? dot : 0;
      tile.rect(0, 0, 1, depth + dot + (isRoomy(tile) ? drip : 0), turf[2]);
      tile.rect(0, 0, 1, depth + drip, turf[1]);
      tile.rect(0, 0, 1, dot, turf[0]);
    } else if (hasDetail && open === 0) {
      standing(tile).box(0, 0.33, 0.6, 0.33, darken(soil, 0.16));
      if (isRoomy(tile)) standing(tile).box(-0.1, 0.5, 0.4, 0.15, lighten(soil, 0.16));
    }
  });
}

export function paintIce(tile: Pen, open: number, hasDetail: boolean): void {
  paintShaded(tile, open, 0x4fd0f0);
  if (open & OPEN.top) tile.rect(0, 0, 1, tile.dot, 0xa8f6ff);
  if (hasDetail) standing(tile).line(-0.3, 0.15, 0.3, 0.75, 0.15, 0xe6fdff);
}

export function paintPipe(tile: Pen, open: number): void {
  const { dot } = tile;
  tile.rect(0, 0, 1, 1, open & OPEN.right ? 0x47903e : 0x6fb84a);
  if (open & OPEN.left && !(open & OPEN.right)) tile.rect(dot, 0, tile.snap(1 / 3), 1, 0xc0ec84);
  if (open & OPEN.top) tile.rect(0, 0, 1, dot, 0xf0e6a8);
  if (open & OPEN.bottom) tile.rect(0, 1 - dot, 1, dot, 0x2c6a38);
}

function paintBlock(tile: Pen, colour: Rgb): void {
  paintShaded(tile, OPEN.right | OPEN.bottom, colour);
  tile.rect(0, 0, 1 - tile.dot, tile.dot, lighten(colour, 0.35));
}

/** Tiles that look the same wherever they are. */
export const TILE_PAINTERS = {
  brick(tile: Pen): void {
    paintBlock(tile, 0xc8583c);
    if (isRoomy(tile)) standing(tile).box(0, 0.45, 1, 0.08, 0x8c3c2c);
  },
  coinBlock(tile: Pen): void {
    paintBlock(tile, 0xffc22e);
    standing(tile).box(0, 0.35, 0.3, 0.36, PAINT.rust);
  },
  itemBlock(tile: Pen): void {
    paintBlock(tile, 0xff5fa8);
    starburst(standing(tile).at(0, 0.5), 0.42, 0.2, 4, PAINT.white);
  },
  door(tile: Pen): void {
    paintBlock(tile, PAINT.gold);
    standing(tile).box(0, 0.33, 0.33, 0.36, PAINT.ink);
  },
  redBlock: (tile: Pen): void => paintBlock(tile, PAINT.red),
  blueBlock: (tile: Pen): void => paintBlock(tile, PAINT.blue),
  redOutline: (tile: Pen): void => standing(tile).box(0, 0.33, 0.34, 0.34, PAINT.red),
  blueOutline: (tile: Pen): void => standing(tile).box(0, 0.33, 0.34, 0.34, PAINT.blue),
  emptied: (tile: Pen): void => paintBlock(tile, 0x8a7468),
  cannon: (tile: Pen): void => paintBlock(tile, PAINT.iron),
  gate(tile: Pen): void {
    standing(tile).box(0, 0, 0.67, 1, PAINT.steel);
    standing(tile).box(0, 0.33, 1, 0.3, PAINT.wine);
  },
};

/** Spikes and springs reach into the cell above. */
export function paintSpikes(tile: Pen): void {
  const pen = standing(tile).edges('narrow');
  pen.polygon([-0.56, 0, 0, 1.45, 0.56, 0], PAINT.red);
  pen.inside(() => {
    pen.box(0, 0.67, 2, 1, PAINT.white);
    pen.box(0, 0, 2, 0.17, PAINT.wine);
  });
}

export function paintSpring(tile: Pen, isStretched: boolean): void {
  const pen = standing(tile);
  const top = isStretched ? 1.67 : 0.67;
  for (let y = 0, turn = 0; y < top; y += pen.dot, turn++)
    pen.box(0, y, turn % 2 ? 0.34 : 0.67, 0.1, turn % 2 ? PAINT.iron : PAINT.white);
  pen.box(0, top, 1, 0.33, PAINT.red);
}

/** `end` is -1 for a platform's left cell, 1 for its right one, 0 between them and 2 for a lone cell. */
export function paintPlatform(tile: Pen, kind: string, colour: Rgb, end: number): void {
  const pen = standing(tile).edges('narrow');
  pen.ellipse(0, 0.5, 0.5, isRoomy(tile) ? 0.5 : 0.38, colour);
  if (end === 0 || end === 1) tile.rect(0, 0, 0.5, 1, colour);
  if (end <= 0) tile.rect(0.5, 0, 0.5, 1, colour);
  pen.inside(() => {
    pen.box(0, 1 - pen.dot, 2, 0.1, lighten(colour, 0.45));
    tile.rect(0, 1 - tile.snap(0.3), 1, 1, darken(colour, 0.35));
    if (kind === 'crumbling') pen.box(0, 0.34, 0.3, 0.3, darken(colour, 0.5));
    if (kind === 'moving' && end !== 0) pen.box(0, 0.34, 0.34, 0.3, PAINT.yellow);
  });
}
