import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, lineOf, rectOf, ROW, type Rect } from '../../graphics/geometry.js';
import { BackdropCache } from '../../graphics/layer.js';
import type { Pen } from '../../graphics/pen.js';
import { textWidth, truncate } from '../../graphics/text.js';
import { outdoorsKey, type Outdoors } from '../cafe/outdoors.js';
import type { Room, Shelf } from '../cafe/rules/room.js';
import { layOutRoom, type Part } from './room/layout.js';
import { paintBar, paintLounge } from './room/parts.js';
import { drawPlainCafe } from './room/plain.js';
import { paintBoard, paintBooks } from './room/shelf.js';
import { LEAST_SPRITE_SCALE, suitsSprites } from './room/sprites.js';
import { CREAM } from './room/thing.js';

/** The wall that the projects' shelves share, in the bar's units. */
const SHELF_WALL = { left: -9, width: 40, bottom: -28, height: 22 };
/** Shelves are rounded up to whole rows, and taller books would then reach the pictures above them. */
const TALLEST_BOOK = 5.2;

const stills = new BackdropCache(4);

/** The cells of each shelf that fits on the wall, from the picture's corner. A name is text, so shelves keep to cells. */
function placeShelves({ x, y, scale }: Part, shelves: readonly Shelf[]): [Shelf, Rect][] {
  const { left, bottom, width, height } = SHELF_WALL;
  const slot = rectOf({
    x: x + left * scale,
    y: y + bottom * scale,
    width: (width * scale) / 2,
    height: (height * scale) / 2,
  });
  const [step, rows] = [Math.floor(slot.cols), Math.max(2, Math.floor(slot.rows + 0.3))];
  const [col, top] = [Math.round(slot.col), Math.floor(slot.row + 0.25) - 2 * rows];
  // One or two shelves have the wall's whole width.
  const across = shelves.length > 2 ? 2 : 1;
  return shelves.slice(0, 4).map((shelf, index) => [
    shelf,
    {
      col: col + (index % across) * step,
      row: top + Math.floor(index / across) * rows,
      cols: (2 * step) / across - 1,
      rows,
    },
  ]);
}

/** The board takes the last row, where the project's name goes. */
export function paintShelf(pen: Pen, shelf: Shelf, cells: Rect, tallestBook = Infinity): void {
  const { x, y, width, height } = boxOf(cells);
  const board = pen.at(x, y + height - ROW);
  paintBoard(board, width, ROW);
  paintBooks(board, shelf, width, Math.min(tallestBook, height - ROW - 0.5));
}

export function drawShelfName(canvas: Canvas, { id, name }: Shelf, cells: Rect): void {
  const { col, row, cols } = lineOf(cells, cells.rows - 1);
  const label = truncate(name, cols);
  if (id !== '+') canvas.text(col + ((cols - textWidth(label)) >> 1), row, label, { fg: CREAM });
}

/** The café as it is furnished. Nothing in it moves, so it is painted once for each size and each change. */
export function drawCafe(canvas: Canvas, area: Rect, room: Room, outdoors: Outdoors): void {
  if (area.cols <= 0 || area.rows <= 0) return;
  const box = boxOf(area);
  canvas.clip(box, () => {
    if (canvas.plain) return drawPlainCafe(canvas, area, room, outdoors);
    const { lounge, bar } = layOutRoom(box.width, box.height, canvas.isBlocks ? LEAST_SPRITE_SCALE : 0);
    const shelves = bar ? placeShelves(bar, room.shelves) : [];
    const key = JSON.stringify([room.things, room.regulars, shelves, outdoorsKey(outdoors)]);
    stills.draw(canvas.at(box.x, box.y), key, { ...box, x: 0, y: 0 }, (pen) => {
      const corner = suitsSprites(pen.at(0, 0, lounge.scale)) ? pen.edges('dots') : pen;
      paintLounge(corner, lounge, room, outdoors);
      if (bar)
        paintBar(corner, bar, room, () =>
          shelves.forEach(([shelf, cells]) => paintShelf(corner, shelf, cells, TALLEST_BOOK * bar.scale)),
        );
    });
    for (const [shelf, cells] of shelves)
      drawShelfName(canvas, shelf, { ...cells, col: area.col + cells.col, row: area.row + cells.row });
  });
}
