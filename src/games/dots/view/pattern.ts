import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, centred, pointOf, ROW, type Point, type Rect } from '../../../graphics/geometry.js';
import { COLOUR_NAMES } from '../rules/journey/level.js';
import { radiusFor } from './layout.js';
import { mediumOf } from './medium.js';
import { DOT_COLOURS } from './palette.js';

// prettier-ignore
const COLOURS = [
  '314013041',
  '140220430',
  '032221314',
  '413404031',
];
// prettier-ignore
const CHAIN: readonly Point[] = [[2, 2], [3, 2], [4, 2], [4, 1], [3, 1], [3, 2]];
const CHAIN_COLOUR = DOT_COLOURS[2];
/** The middle of the loop, which stays in view when only a few dots fit. */
const LOOP_CENTRE: Point = [3.5, 1.5];

/** A corner of a game in which a loop has just been closed, with as many dots as fit the area. */
export function drawPattern(canvas: Canvas, area: Rect, paper: Rgb): void {
  const step = Math.max(3, Math.floor(area.rows / COLOURS.length));
  const pitch = step * ROW;
  const radius = radiusFor(pitch);
  const box = boxOf(area);
  const fit = (room: number, most: number): number =>
    Math.min(most, Math.floor((room - 2 * radius) / pitch) + 1);
  const [columns, rows] = [fit(box.width - 4, COLOURS[0].length), fit(box.height, COLOURS.length)];
  const firstColumn = Math.max(0, Math.floor(LOOP_CENTRE[0] - (columns - 1) / 2));
  const firstRow = Math.max(0, Math.floor(LOOP_CENTRE[1] - (rows - 1) / 2));
  const { col, row } = centred(area, { cols: (columns - 1) * step * 2, rows: (rows - 1) * step });
  const pointOfDot = ([across, down]: Point): Point =>
    pointOf(col + (across - firstColumn) * step * 2, row + (down - firstRow) * step);

  const chain = CHAIN.filter(([across]) => across >= firstColumn).map(pointOfDot);
  const medium = mediumOf(canvas);
  medium.drawChain(canvas, chain, pitch, CHAIN_COLOUR, paper);
  for (let down = firstRow; down < firstRow + rows; down++) {
    for (let across = firstColumn; across < firstColumn + columns; across++) {
      medium.drawSymbol(canvas, pointOfDot([across, down]), COLOUR_NAMES[Number(COLOURS[down][across])], {
        radius,
      });
    }
  }
}
