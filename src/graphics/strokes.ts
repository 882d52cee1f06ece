import type { Bitmap } from './bitmap.js';
import type { Rgb } from './colour.js';
import { clamp } from '../core/easing.js';
import { distanceToSegment, type Point } from './geometry.js';

const THIN = 4.5;
const SHARPNESS = 2.4;

/** Draws paths with a round pen as one shape, so that joints and crossings are not painted twice. */
export function drawStrokes(
  bitmap: Bitmap,
  paths: readonly (readonly Point[])[],
  thickness: number,
  colour: Rgb,
  alpha = 1,
): void {
  const reach = thickness / 2 + 0.5;
  const all = paths.flat();
  const x = Math.max(0, Math.floor(Math.min(...all.map((point) => point[0])) - reach));
  const y = Math.max(0, 2 * Math.floor((Math.min(...all.map((point) => point[1])) - reach) / 2));
  const width = Math.min(bitmap.width, Math.ceil(Math.max(...all.map((point) => point[0])) + reach)) - x;
  const height =
    Math.min(bitmap.height, 2 * Math.ceil((Math.max(...all.map((point) => point[1])) + reach) / 2)) - y;
  if (!(width > 0 && height > 0)) return;

  const nearest = new Float32Array(width * height).fill(reach);
  for (const path of paths) {
    for (let i = 1; i < path.length; i++) {
      const x1 = path[i - 1][0] - x,
        y1 = path[i - 1][1] - y,
        x2 = path[i][0] - x,
        y2 = path[i][1] - y;
      const left = Math.max(0, Math.floor(Math.min(x1, x2) - reach));
      const right = Math.min(width, Math.max(x1, x2) + reach);
      const bottom = Math.min(height, Math.max(y1, y2) + reach);
      for (let row = Math.max(0, Math.floor(Math.min(y1, y2) - reach)); row < bottom; row++) {
        for (let col = left; col < right; col++) {
          const distance = distanceToSegment(col + 0.5, row + 0.5, x1, y1, x2, y2);
          if (distance < nearest[row * width + col]) nearest[row * width + col] = distance;
        }
      }
    }
  }
  const coverAt = (col: number, row: number): number =>
    row >= height ? 0 : clamp(reach - nearest[row * width + col]);
  // Cells show a pixel and the one below it alike, so thin strokes are sharper if the pair is judged as one.
  const sharpness = thickness < THIN ? SHARPNESS : 1;
  const distance = (px: number, py: number): number => {
    const [col, row] = [px - 0.5 - x, py - 0.5 - y];
    const partner = sharpness > 1 ? ((row + y) ^ 1) - y : row;
    return (0.5 - (coverAt(col, row) + coverAt(col, partner)) / 2) * sharpness;
  };
  bitmap.shape({ x: x + 0.5, y: y + 0.5, width: width - 1, height: height - 1 }, distance, colour, alpha);
}
