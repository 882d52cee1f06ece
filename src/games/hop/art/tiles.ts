import { type Bitmap, CLEAR } from '../../../graphics/bitmap.js';
import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { PAINT } from './paints.js';
import { DOT, Pen } from './pen.js';
import type { Theme } from './themes.js';

/** The sides of a tile that face open air, as bits. */
export const OPEN = { top: 1, left: 2, right: 4, bottom: 8 };

/** A pen whose unit is the tile's height, with its origin at the middle of the tile's base. */
function penFor(tile: Bitmap): Pen {
  return new Pen(tile, tile.height, { x: tile.width / 2, y: tile.height });
}

function shadeSides(tile: Bitmap, open: number, colour: Rgb): void {
  const { width, height } = tile;
  if (open & OPEN.left) tile.rect(0, 0, DOT, height, lighten(colour, 0.14));
  if (open & OPEN.right) tile.rect(width - DOT, 0, DOT, height, darken(colour, 0.25));
  if (open & OPEN.bottom) tile.rect(0, height - DOT, width, DOT, darken(colour, 0.3));
}

function roundCorners({ pixels, width, height }: Bitmap, open: number): void {
  for (const [edge, y] of [
    [OPEN.top, 0],
    [OPEN.bottom, height - DOT],
  ])
    for (const [side, x] of [
      [OPEN.left, 0],
      [OPEN.right, width - DOT],
    ])
      if (open & edge && open & side)
        for (let row = y; row < y + DOT; row++) pixels.fill(CLEAR, row * width + x, row * width + x + DOT);
}

/** `hasDetail` adds a drip of turf or a pebble. Few tiles have one, since each is sent again at every scroll. */
export function paintGround(
  tile: Bitmap,
  { turf }: Theme,
  soil: Rgb,
  open: number,
  hasDetail: boolean,
): void {
  const pen = penFor(tile);
  pen.box(0, 0, 1, 1, soil);
  shadeSides(tile, open, soil);
  if (open & OPEN.top) {
    const depth = DOT * Math.max(2, Math.round(tile.height / 4));
    const drip = hasDetail || open & (OPEN.left | OPEN.right) ? DOT : 0;
    tile.rect(0, 0, tile.width, depth + DOT + (tile.height > 8 ? drip : 0), turf[2]);
    tile.rect(0, 0, tile.width, depth + drip, turf[1]);
    tile.rect(0, 0, tile.width, DOT, turf[0]);
  } else if (hasDetail && open === 0) {
    pen.box(0, 0.33, 0.6, 0.33, darken(soil, 0.16));
    if (tile.height > 8) pen.box(-0.1, 0.5, 0.4, 0.15, lighten(soil, 0.16));
  }
  if (tile.height > 8) roundCorners(tile, open);
}

export function paintIce(tile: Bitmap, open: number, hasDetail: boolean): void {
  const pen = penFor(tile);
  pen.box(0, 0, 1, 1, 0x4fd0f0);
  shadeSides(tile, open, 0x4fd0f0);
  if (open & OPEN.top) tile.rect(0, 0, tile.width, DOT, 0xa8f6ff);
  if (hasDetail) pen.line(-0.3, 0.15, 0.3, 0.75, 0.15, 0xe6fdff);
}

export function paintPipe(tile: Bitmap, open: number): void {
  const bamboo = 0x6fb84a;
  tile.rect(0, 0, tile.width, tile.height, bamboo);
  if (open & OPEN.left) tile.rect(DOT, 0, DOT * Math.round(tile.width / 6), tile.height, 0xc0ec84);
  if (open & OPEN.right) tile.rect(0, 0, tile.width, tile.height, 0x47903e);
  if (open & OPEN.top) tile.rect(0, 0, tile.width, DOT, 0xf0e6a8);
  if (open & OPEN.bottom) tile.rect(0, tile.height - DOT, tile.width, DOT, 0x2c6a38);
}

function paintBlock(tile: Bitmap, colour: Rgb): void {
  tile.rect(0, 0, tile.width, tile.height, colour);
  tile.rect(0, 0, tile.width, DOT, lighten(colour, 0.35));
  shadeSides(tile, OPEN.right | OPEN.bottom, colour);
}

/** Tiles that look the same wherever they are. */
export const TILE_PAINTERS = {
  brick(tile: Bitmap): void {
    paintBlock(tile, 0xc8583c);
    if (tile.height > 8) penFor(tile).box(0, 0.45, 1, 0.08, 0x8c3c2c);
  },
  coinBlock(tile: Bitmap): void {
    paintBlock(tile, 0xffc22e);
    penFor(tile).box(0, 0.35, 0.3, 0.36, PAINT.rust);
  },
  itemBlock(tile: Bitmap): void {
    paintBlock(tile, 0xff5fa8);
    penFor(tile).star(0, 0.5, 0.42, 0.2, 4, PAINT.white);
  },
  emptied: (tile: Bitmap): void => paintBlock(tile, 0x8a7468),
  cannon: (tile: Bitmap): void => paintBlock(tile, PAINT.iron),
  gate(tile: Bitmap): void {
    const pen = penFor(tile);
    pen.box(0, 0, 0.67, 1, PAINT.steel);
    pen.box(0, 0.33, 1, 0.3, PAINT.wine);
  },
};

/** Spikes and springs are painted on a tile two cells high. */
export function paintSpikes(tile: Bitmap): void {
  const pen = new Pen(tile, tile.width, { x: tile.width / 2, y: tile.height }, { across: 1, down: DOT });
  pen.polygon(PAINT.red, -0.56, 0, 0, 1.45, 0.56, 0);
  pen.inside(() => {
    pen.box(0, 0.67, 1, 1, PAINT.white);
    pen.box(0, 0, 1, 0.17, PAINT.wine);
  });
}

export function paintSpring(tile: Bitmap, isStretched: boolean): void {
  const pen = new Pen(tile, tile.width, { x: tile.width / 2, y: tile.height });
  const top = isStretched ? 1.67 : 0.67;
  for (let y = 0, turn = 0; y < top; y += DOT / tile.width, turn++)
    pen.box(0, y, turn % 2 ? 0.34 : 0.67, 0.1, turn % 2 ? PAINT.iron : PAINT.white);
  pen.box(0, top, 1, 0.33, PAINT.red);
}

/** `end` is -1 for a platform's left cell, 1 for its right one, 0 between them and 2 for a lone cell. */
export function paintPlatform(tile: Bitmap, kind: string, colour: Rgb, end: number): void {
  const { width, height } = tile;
  const open = OPEN.top | OPEN.bottom | (end < 0 || end === 2 ? OPEN.left : 0) | (end > 0 ? OPEN.right : 0);
  const pen = new Pen(tile, height, { x: width / 2, y: height }, { across: 1, down: DOT });
  pen.oval(0, 0.5, 0.5, height > 8 ? 0.5 : 0.38, colour);
  if (!(open & OPEN.left)) pen.box(-0.25, 0, 0.5, 1, colour);
  if (!(open & OPEN.right)) pen.box(0.25, 0, 0.5, 1, colour);
  pen.inside(() => {
    pen.box(0, 1 - DOT / height, 1, 0.1, lighten(colour, 0.45));
    pen.box(0, 0, 1, 0.3, darken(colour, 0.35));
    if (kind === 'crumbling') pen.box(0, 0.34, 0.3, 0.3, darken(colour, 0.5));
    if (kind === 'moving' && end !== 0) pen.box(0, 0.34, 0.34, 0.3, PAINT.yellow);
  });
}
