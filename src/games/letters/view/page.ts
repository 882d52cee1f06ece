import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { boxOf, ROW, type Point } from '../../../graphics/geometry.js';

const ORANGE: Rgb = 0xfd9b1e;
const MAGENTA: Rgb = 0xd71565;

const DOT_PITCH = 5;

function drawRoundDots(canvas: Canvas, border: number): void {
  const { width, height } = canvas;
  const half = border / 2;
  const corners: Point[] = [
    [half, half],
    [width - half, half],
    [width - half, height - half],
    [half, height - half],
  ];
  corners.forEach(([x1, y1], side) => {
    const [x2, y2] = corners[(side + 1) % 4];
    const count = Math.round(Math.hypot(x2 - x1, y2 - y1) / (5 + border * 1.3));
    for (let i = 0; i < count; i++) {
      const seed = side * 1000 + i * 3;
      const along = (i + (i === 0 ? 0 : (noise(seed) - 0.5) * 0.35)) / count;
      const [cx, cy] = [x1 + (x2 - x1) * along, y1 + (y2 - y1) * along];
      const radius = border * (0.3 + 0.1 * noise(seed + 1));
      // Too small to be round, a dot is better as one sharp half cell.
      if (border <= canvas.dot) canvas.block(canvas.snap(cx - 1), cy - 1, 2, 2, MAGENTA);
      else canvas.circle(cx, cy + (noise(seed + 2) - 0.5), radius, MAGENTA);
    }
  });
}

/** A border of one row has no room for a round dot in blocks, but the font has one. */
function drawTextDots(canvas: Canvas): void {
  const dot = (col: number, row: number): void => canvas.art(col, row, [canvas.plain ? 'o' : '●'], MAGENTA);
  for (const row of [0, canvas.rows - 1]) {
    for (let col = 1; col < canvas.cols - 2; col += DOT_PITCH - 1 + Math.round(noise(col + row) * 0.9))
      dot(col, row);
  }
  for (let row = 2; row < canvas.rows - 2; row += 2) {
    dot(Math.round(noise(row)), row);
    dot(canvas.cols - 1 - Math.round(noise(row + 50)), row);
  }
}

/** The white page in its dotted border, which is `border` units thick. */
export function drawPage(canvas: Canvas, border: number): void {
  const box = boxOf(canvas.area);
  canvas.fill(canvas.area, ORANGE);
  canvas.rect(border, border, box.width - 2 * border, box.height - 2 * border, WHITE);
  if (border === ROW) drawTextDots(canvas);
  else drawRoundDots(canvas, border);
}
