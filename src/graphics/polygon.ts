import type { Bitmap, PixelSize } from './bitmap.js';
import type { Rgb } from './colour.js';
import type { Point } from './geometry.js';

/** Lines sampled in each row of pixels, and steps of cover along a line. */
const SAMPLES = 4;
const STEPS = 64;
/** Further out than any window, and small enough to keep the sums whole numbers. */
const FAR = 1 << 16;
const CHANGE_BITS = 8;
const CHANGE_MASK = (1 << CHANGE_BITS) - 1;

/** For each sampled line from `first` on, where the edges cross it, in steps from one pixel left of the picture. */
function crossings(points: readonly Point[], perRow: number, first: number, last: number): number[][] {
  const lines: number[][] = [];
  const bottom = Math.min(last, Math.max(...points.map((point) => point[1])) * perRow);
  for (let line = first; line < bottom; line++) lines.push([]);
  for (let i = 0; i < points.length; i++) {
    const a = points[i];
    const b = points[(i + 1) % points.length];
    const slope = (b[0] - a[0]) / (b[1] - a[1]);
    const end = Math.min(last, Math.max(a[1], b[1]) * perRow - 0.5);
    for (let line = Math.max(first, Math.ceil(Math.min(a[1], b[1]) * perRow - 0.5)); line < end; line++) {
      const x = a[0] + ((line + 0.5) / perRow - a[1]) * slope;
      lines[line - first].push((Math.max(-1, Math.min(FAR, x)) * STEPS + STEPS + 0.5) | 0);
    }
  }
  for (const edges of lines) {
    if (edges.length > 2) edges.sort((a, b) => a - b);
    else if (edges[0] > edges[1]) edges.reverse();
  }
  return lines;
}

/** How a row's cover changes on reaching each pixel, from left to right. Each is a pixel and a change in one number. */
function coverChanges(lines: number[][]): Int32Array {
  const changes: number[] = [];
  for (const edges of lines) {
    for (let i = 0; i < edges.length; i++) {
      const sign = i % 2 === 0 ? 1 : -1;
      const pixel = (edges[i] / STEPS) | 0;
      const beyond = edges[i] % STEPS;
      changes.push(
        (pixel << CHANGE_BITS) + STEPS + sign * (STEPS - beyond),
        ((pixel + 1) << CHANGE_BITS) + STEPS + sign * beyond,
      );
    }
  }
  return new Int32Array(changes).sort();
}

/** Corners are in pixels. With a `grain` the edges are hard, and step by that many. */
export function fillPolygon(
  bitmap: Bitmap,
  points: readonly Point[],
  colour: Rgb,
  alpha: number,
  grain?: PixelSize,
): void {
  const margin = grain?.width ?? 1;
  if (points.every(([x]) => x < bitmap.left - margin) || points.every(([x]) => x > bitmap.right + margin))
    return;
  const top = Math.max(bitmap.top, Math.floor(Math.min(...points.map((point) => point[1]))));
  if (grain) {
    const { width, height } = grain;
    const first = Math.floor(top / height);
    const column = (edge: number): number => Math.round((edge / STEPS - 1) / width) * width;
    return crossings(points, 1 / height, first, bitmap.bottom / height).forEach((edges, line) => {
      const y = (first + line) * height;
      for (let i = 0; i < edges.length; i += 2)
        bitmap.rect(column(edges[i]), y, column(edges[i + 1]), y + height, colour, alpha);
    });
  }
  const lines = crossings(points, SAMPLES, top * SAMPLES, bitmap.bottom * SAMPLES);
  for (let line = 0; line < lines.length; line += SAMPLES) {
    const changes = coverChanges(lines.slice(line, line + SAMPLES));
    for (let i = 0, from = 0, cover = 0; i < changes.length; i++) {
      const to = (changes[i] >> CHANGE_BITS) - 1;
      if (cover > 0 && to > from)
        bitmap.span(top + line / SAMPLES, from, to, colour, (alpha * cover) / (STEPS * SAMPLES));
      cover += (changes[i] & CHANGE_MASK) - STEPS;
      from = to;
    }
  }
}
