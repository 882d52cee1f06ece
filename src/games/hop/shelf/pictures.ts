import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { boxOf, type Rect, ROW } from '../../../graphics/geometry.js';
import { PAINT } from '../art/paints.js';
import { THEMES } from '../art/themes.js';
import { stillFrameOf } from '../editor/view/still-frame.js';
import { between } from '../rules/columns.js';
import { type Level, type Point, Tile, tileAt } from '../rules/level.js';
import { drawLevel, viewSize } from '../view/world.js';

/** The most cells of a level that its small picture shows across. A longer level shows its beginning. */
const MOST_COLUMNS = 54;
const SKIES = { 1: 0x8fd0ff, 2: 0x8a5a9c, 3: 0x27306b, 4: 0x4a3a4c };
const TILE_COLOURS: Partial<Record<Tile, Rgb>> = {
  [Tile.spikes]: PAINT.red,
  [Tile.spring]: PAINT.pink,
  [Tile.ice]: 0xbfe9ff,
  [Tile.redBlock]: PAINT.red,
  [Tile.blueBlock]: PAINT.blue,
};

/** Where a view of this size begins if it is to show the start, with as much of the ground as fits under it. */
function cornerAtStart({ start, width, height }: Level, columns: number, rows: number): Point {
  return {
    x: Math.max(0, Math.min(start.x - columns / 4, width - columns)),
    y: Math.min(height, start.y + rows / 3) - rows,
  };
}

/** A map of the level's beginning, in its world's colours. In plain characters it shows the lie of the land. */
export function drawMiniature(screen: Canvas, area: Rect, level: Level): void {
  const box = boxOf(area);
  const { turf, soil, platforms, paper } = THEMES[level.world];
  // Blocks cannot show less than a unit, and pixels can show the whole of a short level.
  const unit =
    screen.plain || screen.isBlocks ? 1 : box.width / Math.min(MOST_COLUMNS, Math.max(level.width, 32));
  const [columns, rows] = [box.width / unit, box.height / unit];
  const corner = cornerAtStart(level, columns, rows);
  const [left, top] = [Math.floor(corner.x), Math.round(corner.y)];
  const [right, bottom] = [Math.min(level.width, left + columns), top + rows];
  const canvas = screen.at(box.x, box.y, unit).at(-left, -top).edges('dots');
  const mark = (x: number, y: number, colour: Rgb, character: string, height = 1): void => {
    if (x < left || x >= right || y < top || y >= bottom) return;
    if (!screen.plain) return canvas.rect(Math.floor(x), Math.floor(y) + 1 - height, 1, height, colour);
    const { col, row } = canvas.cellAt(x, y);
    canvas.art(Math.floor(col), Math.floor(row), [character], colour);
  };
  screen.fill(area, screen.plain ? paper : SKIES[level.world]);
  screen.clip(box, () => {
    for (let x = left; x < right; x++)
      for (let y = top; y < bottom; y++) {
        const tile = tileAt(level, x, y);
        const land = tileAt(level, x, y - 1) === Tile.ground ? soil[0] : turf[1];
        const colour = TILE_COLOURS[tile] ?? (tile === Tile.ground ? land : platforms[1]);
        if (tile !== Tile.empty)
          mark(x, y, colour, tile >= Tile.ground ? '#' : tile === Tile.spikes ? '^' : '=');
      }
    for (const { x, y, width } of between(level.platforms, left, right))
      for (let column = x; column < Math.min(right, x + width); column++) mark(column, y, platforms[1], '=');
    for (const { x, y } of between(level.pickups, left, right)) mark(x, y, PAINT.yellow, 'o');
    for (const { x, y } of between(level.enemies, left, right))
      mark(x, y - 1, mix(PAINT.red, PAINT.violet, 0.5), 'e', 2);
    mark(level.flag.x, level.flag.y - 1, PAINT.red, 'F', 5);
    mark(level.start.x, level.start.y - 1, PAINT.white, '@', 2);
  });
}

/** The large picture shows about this many rows of the level, or more once a cell is as large as in play. */
const PREVIEW_ROWS = 12;
const LARGEST_UNIT = 6;

/** The level's start, as the game draws it. */
export function drawPreview(screen: Canvas, area: Rect, level: Level): void {
  const box = boxOf(area);
  const fitting = Math.min(LARGEST_UNIT, box.height / PREVIEW_ROWS);
  const unit = screen.plain ? ROW : screen.isBlocks ? Math.max(ROW, 2 * Math.floor(fitting / 2)) : fitting;
  const size = viewSize(screen, box, unit);
  const { x, y } = cornerAtStart(level, size.columns, size.rows);
  const corner = { x: Math.floor(x), y: screen.plain ? Math.round(y) : y };
  const seen = { left: x, right: x + size.columns, top: y, bottom: y + size.rows };
  drawLevel(screen, box, stillFrameOf(level, seen), size, corner);
}
