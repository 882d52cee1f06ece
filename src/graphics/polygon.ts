import type { Point } from './geometry.js';

/** Lines sampled in each row of pixels, and steps of cover along a line. */
const SAMPLES = 4;
const STEPS = 64;
/** Further out than any window, and small enough to keep the sums whole numbers. */
const FAR = 1 << 16;
const CHANGE_BITS = 8;
const CHANGE_MASK = (1 << CHANGE_BITS) - 1;

/** For each sampled line from `first` on, where the edges cross it, in steps from one pixel left of the picture. */
function crossings(points: readonly Point[], first: number, last: number): (number[] | undefined)[] {
  const lines: (number[] | undefined)[] = [];
  for (let i = 0; i < points.length; i++) {
    const a = points[i];
    const b = points[(i + 1) % points.length];
    const slope = (b[0] - a[0]) / (b[1] - a[1]);
    const end = Math.min(last, Math.max(a[1], b[1]) * SAMPLES - 0.5);
    for (let line = Math.max(first, Math.ceil(Math.min(a[1], b[1]) * SAMPLES - 0.5)); line < end; line++) {
      const x = a[0] + ((line + 0.5) / SAMPLES - a[1]) * slope;
      (lines[line - first] ??= []).push((Math.max(-1, Math.min(FAR, x)) * STEPS + STEPS + 0.5) | 0);
    }
  }
  return lines;
}

/** How a row's cover changes on reaching each pixel, from left to right. Each is a pixel and a change in one number. */
function coverChanges(lines: (number[] | undefined)[]): Int32Array {
  const changes: number[] = [];
  for (let line = 0; line < lines.length; line++) {
    const edges = lines[line] ?? [];
    if (edges.length > 2) edges.sort((a, b) => a - b);
    else if (edges[0] > edges[1]) edges.reverse();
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

/** Calls `paint` for each stretch of a row that a polygon covers evenly, with `cover` from 0 to 1. */
export function scanPolygon(
  points: readonly Point[],
  top: number,
  bottom: number,
  paint: (row: number, from: number, to: number, cover: number) => void,
): void {
  const firstRow = Math.max(top, Math.floor(Math.min(...points.map((point) => point[1]))));
  const lines = crossings(points, firstRow * SAMPLES, bottom * SAMPLES);
  for (let line = 0; line < lines.length; line += SAMPLES) {
    const changes = coverChanges(lines.slice(line, line + SAMPLES));
    let from = 0;
    let cover = 0;
    for (let i = 0; i < changes.length; i++) {
      const to = (changes[i] >> CHANGE_BITS) - 1;
      if (cover > 0 && to > from) paint(firstRow + line / SAMPLES, from, to, cover / (STEPS * SAMPLES));
      cover += (changes[i] & CHANGE_MASK) - STEPS;
      from = to;
    }
  }
}
