import { noise } from '../../../core/random.js';
import { darken, type Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { OPEN, paintJoinedTile } from './joined-tile.js';
import { PAINT } from './paints.js';
import { isFine } from './shapes.js';
import { lightOf, shadowOf } from './shaded-pen.js';
import type { Theme } from './themes.js';

// Every painter gets a pen on which the tile runs from 0 to 1, across and down.

/** Textures repeat after this many cells each way. */
export const PATTERN = 6;

/** A tile's sides that face open air, and its place in the pattern. */
export interface GroundTile {
  open: number;
  column: number;
  row: number;
}

/** Gives one cell a fixed number from 0 to 1 for each `purpose`, so that its texture never flickers. */
type CellNoise = (purpose: number) => number;

function noiseAt(column: number, row: number): CellNoise {
  const place = ((column + PATTERN) % PATTERN) * PATTERN + ((row + PATTERN) % PATTERN);
  return (purpose) => noise(place * 31 + purpose);
}

/** Each paints what belongs to one cell, which may reach into the next. */
const TEXTURES: Record<
  Theme['texture'],
  (cell: Pen, soil: Rgb, chance: CellNoise, patch: GroundTile) => void
> = {
  pebbles(cell, soil, chance) {
    const { dot } = cell;
    const [x, y] = [cell.snap(chance(0) * 0.5), cell.snap(chance(1) * 0.4)];
    if (chance(2) < 0.3) return cell.rect(x, y, 2 * dot, dot, shadowOf(soil, 0.22));
    const stone = { x, y, width: 0.45 + chance(3) * 0.5, height: 0.36 + chance(4) * 0.22 };
    const colour = chance(2) > 0.85 ? lightOf(soil, 0.24) : lightOf(soil, 0.09);
    cell.roundRect({ ...stone, y: y + dot }, 0.22, darken(shadowOf(soil, 0.2), 0.12));
    cell.roundRect(stone, 0.22, colour);
    cell.rect(x + 2 * dot, y, stone.width / 2.5, dot, lightOf(colour, 0.18));
  },
  strata(cell, soil, chance, { column, row }) {
    const { dot } = cell;
    for (let x = 0; x < 1 - dot / 2; x += dot) {
      const y = cell.snap(0.25 + 0.14 * Math.sin((((column + x) * 2) / PATTERN + row * 0.7) * Math.PI));
      cell.rect(x, y - dot, dot, dot, shadowOf(soil, 0.25));
      cell.rect(x, y, dot, 2 * dot, lightOf(soil, 0.13));
    }
    if (chance(0) < 0.3) cell.rect(chance(1) * 0.6, 0.75, 0.2 + chance(2) * 0.3, dot, shadowOf(soil, 0.2));
    else if (chance(0) > 0.9) cell.ellipse(0.5, 0.75, 0.2, 0.13, lightOf(soil, 0.35));
  },
  facets(cell, soil, chance) {
    const shard = cell.at(
      0.3 + chance(0) * 0.4,
      0.3 + chance(1) * 0.4,
      0.4 + chance(2) * 0.3,
      chance(3) < 0.5 ? 1 : -1,
    );
    if (chance(4) < 0.25) return;
    shard.polygon([-1, 0.3, -0.4, -0.6, 0.6, -0.5, 1, 0.4, 0.2, 0.8], darken(soil, 0.16));
    shard.polygon([-1, 0.2, -0.4, -0.6, 0.6, -0.5, 0.3, 0.25], lightOf(soil, 0.1));
  },
  bricks(cell, soil, chance) {
    const { dot } = cell;
    for (const course of [0, 1]) {
      const [x, y] = [cell.snap(course / 2), cell.snap(course / 2)];
      if (chance(course) < 0.3)
        cell.rect(x, y, 1, 0.5, chance(course) < 0.15 ? lightOf(soil, 0.1) : darken(soil, 0.1));
      cell.rect(x, y, 1, dot, darken(soil, 0.3));
      cell.rect(x, y, dot, 0.5, darken(soil, 0.3));
      cell.rect(x + dot, y + dot, 0.4, dot, lightOf(soil, 0.14));
    }
  },
};

function paintTexture(tile: Pen, { texture }: Theme, soil: Rgb, patch: GroundTile): void {
  for (const down of [-1, 0, 1])
    for (const across of [-1, 0, 1]) {
      const [column, row] = [patch.column + across, patch.row + down];
      TEXTURES[texture](tile.at(across, down), soil, noiseAt(column, row), { ...patch, column, row });
    }
}

function paintSides(tile: Pen, open: number, colour: Rgb): void {
  const { dot } = tile;
  if (open & OPEN.bottom) tile.rect(0, 1 - Math.max(dot, 0.17), 1, 1, darken(shadowOf(colour), 0.15));
  if (open & OPEN.left) tile.rect(0, 0, dot, 1, lightOf(colour, 0.4));
  if (open & OPEN.right) tile.rect(1 - dot, 0, dot, 1, lightOf(colour, 0.36));
}

function paintTurf(tile: Pen, { turf, fringe }: Theme, soil: Rgb, { column }: GroundTile): void {
  const { dot } = tile;
  const hem = (drop: number, colour: Rgb): void => {
    tile.rect(0, 0, 1, 0.42 + drop, colour);
    for (let half = -1; half <= 2 && fringe > 0; half++) {
      const sag = noiseAt(column + Math.floor(half / 2), half & 1)(7) * fringe * 0.7;
      tile.ellipse((half + 0.5) / 2, 0.36 + sag + drop, 0.28, fringe, colour);
    }
  };
  hem(3 * dot, darken(shadowOf(soil), 0.2));
  hem(dot, turf[2]);
  hem(0, turf[1]);
  tile.rect(0, 0, 1, fringe > 0 ? 2 * dot : dot, turf[0]);
  if (fringe > 0) return tile.rect(tile.snap(noiseAt(column, 0)(8) * 0.7), 2 * dot, 3 * dot, dot, turf[0]);
  tile.rect(0.5, 0.17, 2 * dot, 2 * dot, turf[2]);
  tile.rect(0.5, 0.17, dot, dot, turf[0]);
  if (column % 3 === 0) tile.rect(0, 0, dot, 0.42, turf[2]);
}

function paintTuft(tile: Pen, { turf }: Theme, x: number): void {
  const { dot } = tile;
  [2, 4, 3].forEach((dots, blade) => {
    tile.rect(x + 2 * blade * dot, -dots * dot, dot, dots * dot, turf[0]);
    tile.rect(x + (2 * blade + 1) * dot, -(dots - 1) * dot, dot, (dots - 1) * dot, 0x14482c);
  });
}

export function paintGround(tile: Pen, theme: Theme, soil: Rgb, patch: GroundTile): void {
  const { open } = patch;
  paintJoinedTile(tile, { open, colour: soil }, (pen) => {
    paintTexture(pen, theme, soil, patch);
    paintSides(pen, open, soil);
    if (open & OPEN.top) paintTurf(pen, theme, soil, patch);
  });
  if (theme.hasGrass && open === OPEN.top && patch.column % 5 === 1) paintTuft(tile, theme, tile.snap(0.25));
}

/** `hasDetail` adds a drip of turf or a pebble. Few tiles have one, since blocks send each again at every scroll. */
export function paintCoarseGround(
  tile: Pen,
  { turf }: Theme,
  soil: Rgb,
  open: number,
  hasDetail: boolean,
): void {
  const { dot } = tile;
  paintJoinedTile(tile, { open, colour: soil }, (pen) => {
    paintSides(pen, open, soil);
    if (open & OPEN.top) {
      const depth = Math.max(2 * dot, pen.snap(0.5));
      pen.rect(0, 0, 1, depth + dot, turf[2]);
      pen.rect(0, 0, 1, depth + (hasDetail || open & (OPEN.left | OPEN.right) ? dot : 0), turf[1]);
      pen.rect(0, 0, 1, dot, turf[0]);
    } else if (hasDetail && open === 0) pen.box(0.5, 0.67, 0.6, 0.33, darken(soil, 0.16));
  });
}

export function paintIce(tile: Pen, open: number, hasDetail: boolean): void {
  const { dot } = tile;
  paintJoinedTile(tile, { open, colour: 0x4fd0f0 }, (pen) => {
    if (isFine(pen)) {
      pen.rect(0, 0.6, 1, 0.4, 0x3cb4e8);
      pen.line(0.15, 0.8, 0.6, 0.3, dot, 0x98ecff);
      pen.rect(1 - dot, 0, dot, 1, 0x3ca4e0);
    }
    if (hasDetail) pen.line(0.3, 0.85, 0.85, 0.25, 0.15, 0xe6fdff);
    if (open & OPEN.top) pen.rect(0, 0, 1, Math.max(dot, 0.17), isFine(pen) ? PAINT.white : 0xa8f6ff);
  });
}

/** A stem of bamboo. */
export function paintPipe(tile: Pen, open: number): void {
  const { dot } = tile;
  paintJoinedTile(tile, { open, colour: open & OPEN.right ? 0x58a844 : 0x78c450 }, (pen) => {
    if (open & OPEN.left && !(open & OPEN.right)) pen.rect(dot, 0, pen.snap(1 / 3), 1, 0xc0ec84);
    if (isFine(pen) && open & OPEN.right) pen.rect(0.67, 0, 0.33, 1, 0x3c8840);
    if (open & OPEN.top) pen.rect(0, 0, 1, Math.max(dot, 0.25), 0xf0e6a8);
    if (open & OPEN.bottom) pen.rect(0, 1 - dot, 1, dot, 0x2c6a38);
  });
}
