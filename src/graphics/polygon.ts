import type { Point } from './geometry.js';

/** Lines sampled in each row of pixels, and steps of cover along a line. */
const SAMPLES = 4;
const STEPS = 64;
/** Further out than any window, and small enough to keep the sums whole numbers. */
const FAR = 1 << 16;

/** For each sampled line from `first` on, where the edges cross it, in steps. */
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
    // How the cover changes on reaching each pixel. Keys are one too large, so that none is negative and all come in order.
    const changes: Record<number, number> = {};
    for (let sample = line; sample < line + SAMPLES; sample++) {
      lines[sample]
        ?.sort((a, b) => a - b)
        .forEach((crossing, index) => {
          const sign = index % 2 === 0 ? 1 : -1;
          const pixel = (crossing / STEPS) | 0;
          changes[pixel] = (changes[pixel] ?? 0) + sign * (STEPS - (crossing % STEPS));
          changes[pixel + 1] = (changes[pixel + 1] ?? 0) + sign * (crossing % STEPS);
        });
    }
    let from = 0;
    let cover = 0;
    for (const key in changes) {
      const to = Number(key) - 1;
      if (cover > 0) paint(firstRow + line / SAMPLES, from, to, cover / (STEPS * SAMPLES));
      cover += changes[to + 1];
      from = to;
    }
  }
}
