import { clamp } from '../../../core/easing.js';
import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { rectOf } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { paintCoarseGround, paintGround, paintIce, paintPipe, PATTERN } from '../art/ground.js';
import { OPEN, TILE_ROOM } from '../art/joined-tile.js';
import { PAINT } from '../art/paints.js';
import { isFine } from '../art/shapes.js';
import { type Theme, THEMES } from '../art/themes.js';
import { type Grid, type Level, Tile, tileAt } from '../rules/level.js';
import { cellNear } from './figures.js';
import { isLand } from './rooms.js';

type LandGrid = Grid & Pick<Level, 'world'>;

const tiles = new LayerCache(1500);

export function writeCell(canvas: Canvas, x: number, y: number, letter: string, colour: Rgb): void {
  const { col, row } = cellNear(canvas, x, y);
  const { cols, rows } = rectOf({ x, y, width: canvas.scale, height: canvas.scale });
  canvas.art(col, row, Array<string>(rows).fill(letter.repeat(cols)), colour);
}

/** Where a level cell is no whole number of dots, the tile is painted a little larger, so that no gaps show. */
export function layTile(
  canvas: Canvas,
  x: number,
  y: number,
  name: string,
  paint: (tile: Pen) => void,
): void {
  tiles.get(canvas.tiled(Math.ceil), name, TILE_ROOM, paint).draw(canvas, x, y);
}

/** The foot of a level goes on down, so a window that shows more than the level shows no edge. */
function openSides(level: LandGrid, column: number, row: number, joins: (tile: Tile) => boolean): number {
  const isOpen = (dx: number, dy: number): boolean =>
    !joins(tileAt(level, column + dx, Math.min(row + dy, level.height - 1)));
  return (
    (isOpen(0, -1) ? OPEN.top : 0) |
    (isOpen(-1, 0) ? OPEN.left : 0) |
    (isOpen(1, 0) ? OPEN.right : 0) |
    (isOpen(0, 1) ? OPEN.bottom : 0)
  );
}

function landAt(
  level: LandGrid,
  column: number,
  row: number,
  tile: Tile,
): { theme: Theme; open: number; band: number } {
  const theme = THEMES[level.world];
  const open = openSides(level, column, row, tile === Tile.pipe ? (other) => other === tile : isLand);
  const { length } = theme.soil;
  const band =
    theme.texture === 'strata'
      ? row % length
      : clamp(length - Math.ceil((level.height - row) / 2), 0, length - 1);
  return { theme, open, band };
}

export function writeLand(canvas: Canvas, level: LandGrid, column: number, row: number, tile: Tile): void {
  const { theme, open, band } = landAt(level, column, row, tile);
  if (tile === Tile.ice) writeCell(canvas, column, row, '~', PAINT.cyan);
  else if (tile === Tile.pipe) writeCell(canvas, column, row, open & OPEN.right ? ']' : '[', PAINT.lime);
  else writeCell(canvas, column, row, '#', open & OPEN.top ? theme.turf[1] : theme.soil[band]);
}

export function paintLand(canvas: Canvas, level: LandGrid, column: number, row: number, tile: Tile): void {
  const { theme, open, band } = landAt(level, column, row, tile);
  const hasDetail = noise(column * 211 + row) < (open & OPEN.top ? 0.16 : 0.04);
  if (tile === Tile.pipe) layTile(canvas, column, row, `pipe ${open}`, (blank) => paintPipe(blank, open));
  else if (tile === Tile.ice)
    layTile(canvas, column, row, `ice ${open} ${hasDetail}`, (blank) => paintIce(blank, open, hasDetail));
  else if (isFine(canvas)) {
    const patch = { open, column: (column + PATTERN) % PATTERN, row: (row + PATTERN) % PATTERN };
    layTile(
      canvas,
      column,
      row,
      `ground ${level.world} ${band} ${open} ${patch.column} ${patch.row}`,
      (blank) => paintGround(blank, theme, theme.soil[band], patch),
    );
  } else if (open === 0 && !hasDetail) canvas.rect(column, row, 1, 1, theme.soil[band]);
  else
    layTile(canvas, column, row, `ground ${level.world} ${band} ${open} ${hasDetail}`, (blank) =>
      paintCoarseGround(blank, theme, theme.soil[band], open, hasDetail),
    );
}
