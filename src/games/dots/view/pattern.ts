import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import { CELL_HEIGHT, CELL_WIDTH, type Point, type Rect } from '../../../graphics/geometry.js';
import { drawDot, drawLinks } from './dot.js';
import { radiusFor } from './layout.js';
import { DOT_COLOURS, PAPER } from './palette.js';

/** Digits are dots; `-` and `|` join them, and `o` is a dot of the joined colour. */
const PATTERN = [
  '3 1 4 0 1 3 0 4 1', //
  '                 ',
  '1 4 0 o-o 0 4 3 0',
  '      | |        ',
  '0 3 o-o-o 1 3 1 4',
  '                 ',
  '4 1 3 4 0 4 0 3 1',
];
const JOINED = 2;
/** The dots that are kept when there is room for few: those of the loop. */
const HEART = { column: 3.5, row: 1.5 };

/** A corner of a game in which a loop has just been closed, with as many dots as fit the area. */
export function drawPattern(canvas: Canvas, area: Rect, rowsADot: number): void {
  const pitch = rowsADot * CELL_HEIGHT;
  const radius = radiusFor(pitch);
  const fit = (room: number, most: number): number =>
    Math.min(most, Math.floor((room - 2 * radius) / pitch) + 1);
  const columns = fit(area.cols * CELL_WIDTH - 4, 9);
  const rows = fit(area.rows * CELL_HEIGHT, 4);
  const firstColumn = Math.max(0, Math.floor(HEART.column - (columns - 1) / 2));
  const firstRow = Math.max(0, Math.floor(HEART.row - (rows - 1) / 2));
  const left = (area.col + Math.floor((area.cols - (columns - 1) * rowsADot * 2) / 2)) * CELL_WIDTH;
  const top = (area.row + Math.floor((area.rows - (rows - 1) * rowsADot) / 2)) * CELL_HEIGHT;
  const marks = PATTERN.slice(firstRow * 2, (firstRow + rows) * 2 - 1).flatMap((line, down) =>
    [...line.slice(firstColumn * 2, (firstColumn + columns) * 2 - 1)].map((mark, across) => ({
      mark,
      at: [left + (across * pitch) / 2, top + (down * pitch) / 2] as Point,
    })),
  );

  const ink = DOT_COLOURS[JOINED];
  for (const { mark, at } of marks)
    if (mark === 'o' && !canvas.plain) canvas.circle(...at, pitch / 2, mix(PAPER, ink, 0.22));
  for (const {
    mark,
    at: [x, y],
  } of marks) {
    if (mark !== '-' && mark !== '|') continue;
    const [dx, dy] = mark === '-' ? [pitch / 2, 0] : [0, pitch / 2];
    drawLinks(
      canvas,
      [
        [x - dx, y - dy],
        [x + dx, y + dy],
      ],
      radius,
      ink,
    );
  }
  for (const { mark, at } of marks)
    if (/[\do]/.test(mark)) drawDot(canvas, at, mark === 'o' ? JOINED : Number(mark), { radius });
}
