import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { CELL_HEIGHT, CELL_WIDTH } from '../../../graphics/geometry.js';
import type { Daylight } from './daylight.js';
import type { Projection, Span } from './projection.js';

const MARK: Rgb = 0xff4d5e;
const PLAIN = { stone: 0xb9b3d6, stick: 0xffd9a0 };

export function drawPillar(
  canvas: Canvas,
  { area, groundRow, scale }: Projection,
  span: Span,
  day: Daylight,
  isTarget: boolean,
): void {
  const cols = span.right - span.left;
  const rows = area.row + area.rows - groundRow;
  const markCols = isTarget ? span.markRight - span.markLeft : 0;
  if (canvas.plain) {
    const wall = Array<string>(rows).fill('#'.repeat(cols));
    canvas.art(span.left, groundRow, wall, PLAIN.stone);
    canvas.text(span.markLeft, groundRow, 'V'.repeat(markCols), {
      fg: 0xffffff,
      bg: MARK,
      bold: true,
      marked: true,
    });
    return;
  }
  const [x, y, width] = [span.left * CELL_WIDTH, groundRow * CELL_HEIGHT, cols * CELL_WIDTH];
  const capHeight = scale > 0.7 ? 4 : 2;
  canvas.rect(x, y, width, rows * CELL_HEIGHT, day.stone);
  // Courses of stone, half a cell each, so that they stay sharp.
  for (let row = 1; row < rows; row++) {
    for (let col = (row * 5) % 7; col < cols - 1; col += 7) {
      const length = Math.min(3, cols - 1 - col) * CELL_WIDTH;
      if (col > 0)
        canvas.rect(
          x + col * CELL_WIDTH,
          y + row * CELL_HEIGHT + 2,
          length,
          2,
          mix(day.stone, day.cap, 0.16),
        );
    }
  }
  canvas.rect(x, y, width, capHeight, day.cap);
  // The mark hangs below the cap, so it has a shape as well as a colour.
  canvas.rect(span.markLeft * CELL_WIDTH, y, markCols * CELL_WIDTH, capHeight + 2, MARK);
}

/** In pixels. */
export const stickThickness = (scale: number): number => Math.max(2, Math.round(3.4 * scale));

/** A stick hinged at the left edge of column `foot`. `length` is in columns, and `angle` in degrees from upright. */
export function drawStick(
  canvas: Canvas,
  { groundRow, scale }: Projection,
  foot: number,
  length: number,
  angle: number,
  day: Daylight,
): void {
  if (length <= 0) return;
  const [across, up] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  if (canvas.plain) return drawPlainStick(canvas, foot, groundRow, length * across, (length * up) / 2, angle);
  const thickness = stickThickness(scale);
  // Upright it stands just beyond the edge, clear of the hero's face.
  const [x, y] = [foot * CELL_WIDTH + thickness * Math.max(0, up), groundRow * CELL_HEIGHT];
  const [tipX, tipY] = [x + length * CELL_WIDTH * across, y - length * CELL_WIDTH * up];
  const [sideX, sideY] = [-thickness * up, -thickness * across];
  canvas.polygon(
    [
      [x, y],
      [tipX, tipY],
      [tipX + sideX, tipY + sideY],
      [x + sideX, y + sideY],
    ],
    day.stick,
  );
}

function drawPlainStick(
  canvas: Canvas,
  foot: number,
  groundRow: number,
  cols: number,
  rows: number,
  angle: number,
): void {
  const put = (col: number, row: number, character: string): void =>
    void canvas.text(col, row, character, { fg: PLAIN.stick, bold: true });
  if (angle === 90) return put(foot, groundRow - 1, '_'.repeat(Math.round(cols)));
  if (angle === 0) {
    for (let row = 0; row < rows; row++) put(foot, groundRow - 1 - row, rows - row < 0.5 ? ',' : '|');
    return;
  }
  const isSteep = Math.abs(rows) * 3 > cols;
  const steps = Math.ceil(isSteep ? Math.abs(rows) : cols);
  const slant = angle < 15 || angle > 165 ? '|' : angle < 90 ? '/' : '\\';
  for (let step = 0.5; step < steps; step++) {
    const y = groundRow - (rows * step) / steps;
    put(Math.floor(foot + (cols * step) / steps), Math.floor(y), isSteep ? slant : '=');
  }
}
