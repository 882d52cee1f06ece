import { noise } from '../../../arcade/random.js';
import type { Bitmap } from '../../../graphics/bitmap.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { boxOf, inset, type Box, type Point, type Rect } from '../../../graphics/geometry.js';

export const ORANGE: Rgb = 0xfd9b1e;
export const MAGENTA: Rgb = 0xd71565;

/** The white page in its dotted border. */
export function drawPage(bitmap: Bitmap, box: Box, border: number): void {
  const { x, y, width, height } = box;
  bitmap.rect(x, y, width, height, ORANGE);
  bitmap.roundRect(
    { x: x + border, y: y + border, width: width - 2 * border, height: height - 2 * border },
    border / 2,
    WHITE,
  );
  const half = border / 2;
  const corners: Point[] = [
    [x + half, y + half],
    [x + width - half, y + half],
    [x + width - half, y + height - half],
    [x + half, y + height - half],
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
      if (border <= 2) bitmap.rect(2 * Math.floor(cx / 2), 2 * Math.floor(cy / 2), 2, 2, MAGENTA);
      else if (border <= 4)
        bitmap.roundRect(
          { x: 2 * Math.round(cx / 2) - 1.5, y: 4 * Math.floor(cy / 4) + 0.5, width: 3, height: 3 },
          1.5,
          MAGENTA,
        );
      else bitmap.circle(cx, cy + (noise(seed + 2) - 0.5), radius, MAGENTA);
    }
  });
}

export function drawPlainPage(canvas: Canvas, area: Rect): void {
  canvas.fill(area, ORANGE);
  canvas.fill(inset(area, 2, 1), WHITE);
  const dots = Array.from({ length: area.cols }, (_, col) =>
    col % 4 === 0 ? 'oO'[Math.round(noise(col) * 0.7)] : ' ',
  ).join('');
  const sides = (row: number): string => (row % 2 === 0 ? `o${' '.repeat(Math.max(0, area.cols - 2))}o` : '');
  const lines = Array.from({ length: area.rows }, (_, row) =>
    row === 0 || row === area.rows - 1 ? dots : sides(row),
  );
  canvas.clip(boxOf(area), () => canvas.art(area.col, area.row, lines, MAGENTA));
}
