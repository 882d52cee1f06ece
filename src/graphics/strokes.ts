import { clamp } from '../core/easing.js';
import type { Rgb } from './colour.js';
import { distanceToSegment, type Point } from './geometry.js';
import type { Pen } from './pen.js';

/** In pixels. */
const THIN = 4.5;
const SHARPNESS = 2.4;
/** The edge of a thick stroke in fine pixels looks smooth with this many, and few colours are less to send. */
const EDGE_SHADES = 4;

/** Draws paths with a round nib as one shape, so that joints and crossings are not painted twice. */
export function drawStrokes(
  pen: Pen,
  paths: readonly (readonly Point[])[],
  thickness: number,
  colour: Rgb,
  alpha = 1,
): void {
  const { bitmap } = pen;
  const placed = paths.map((path) => path.map((point) => pen.toPixels.apply(point[0], point[1])));
  const all = placed.flat();
  const reach = (thickness * pen.detail) / 2 + 0.5;
  const [xs, ys] = [0, 1].map((axis) => all.map((point) => point[axis]));
  const x = Math.max(bitmap.left, Math.floor(Math.min(...xs) - reach));
  const y = 2 * Math.floor(Math.max(bitmap.top, Math.min(...ys) - reach) / 2);
  const width = Math.min(bitmap.right, Math.ceil(Math.max(...xs) + reach)) - x;
  const height = 2 * Math.ceil(Math.min(bitmap.bottom, Math.max(...ys) + reach) / 2) - y;
  if (!(width > 0 && height > 0)) return;

  const covers = new Float32Array(width * height);
  for (const path of placed) {
    for (let i = 1; i < path.length; i++) {
      const x1 = path[i - 1][0] - x,
        y1 = path[i - 1][1] - y,
        x2 = path[i][0] - x,
        y2 = path[i][1] - y;
      const left = Math.max(0, Math.floor(Math.min(x1, x2) - reach));
      const right = Math.min(width, Math.max(x1, x2) + reach);
      const bottom = Math.min(height, Math.max(y1, y2) + reach);
      for (let row = Math.max(0, Math.floor(Math.min(y1, y2) - reach)); row < bottom; row++) {
        for (let col = left, at = row * width + left; col < right; col++, at++) {
          if (covers[at] === 1) continue;
          const cover = reach - distanceToSegment(col + 0.5, row + 0.5, x1, y1, x2, y2);
          if (cover > covers[at]) covers[at] = cover < 1 ? cover : 1;
        }
      }
    }
  }
  // Blocks show a pixel and the one below it alike, so thin strokes are sharper if the pair is judged as one.
  const isThin = thickness * pen.detail < THIN;
  const isPaired = pen.isBlocks && (pen.isHard || isThin);
  const softShades = pen.isBlocks || isThin ? 256 : EDGE_SHADES;
  const shades = pen.isBlocks && pen.isHard ? 1 : softShades;
  for (let row = Math.max(0, bitmap.top - y); row < Math.min(height, bitmap.bottom - y); row++) {
    for (let col = 0; col < width; col++) {
      const own = covers[row * width + col];
      const share = isPaired
        ? clamp(0.5 + ((own + covers[(row ^ 1) * width + col] - 1) / 2) * SHARPNESS)
        : own;
      const cover = Math.round(share * shades) / shades;
      const from = col;
      if (cover === 1 && !isPaired) while (col + 1 < width && covers[row * width + col + 1] === 1) col++;
      if (cover > 0) bitmap.span(y + row, x + from, x + col + 1, colour, cover * alpha);
    }
  }
}
