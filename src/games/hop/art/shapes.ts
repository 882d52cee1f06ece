import type { Rgb } from '../../../graphics/colour.js';
import { mirrored, type Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { PAINT } from './paints.js';

/** Looking right, by the middle of its base. */
export function eye(pen: Pen, x: number, y: number, size = 0.36): void {
  pen.box(x, y, size, size * 1.3, PAINT.white);
  pen.box(x + size / 4, y, size / 2, size * 0.9, PAINT.ink);
}

const DOME_STEPS = 16;

/** The upper half of an oval, standing on the origin. A `plumpness` above 2 squares its shoulders. */
export function dome(pen: Pen, rx: number, height: number, colour: Rgb, plumpness = 2): void {
  const side = Array.from({ length: DOME_STEPS + 1 }, (_, step): Point => {
    const up = Math.sin((step / DOME_STEPS) * (Math.PI / 2));
    return [rx * (1 - up ** plumpness) ** (1 / plumpness), height * up];
  });
  pen.polygon(mirrored(...side), colour);
}

/** `inner` is the radius between the points, and `turn` is in whole turns. */
export function starburst(
  pen: Pen,
  outer: number,
  inner: number,
  points: number,
  colour: Rgb,
  turn = 0,
): void {
  const corners = Array.from({ length: points * 2 }, (_, index): Point => {
    const angle = (index / points + turn * 2) * Math.PI;
    const radius = index % 2 === 0 ? outer : inner;
    return [Math.sin(angle) * radius, Math.cos(angle) * radius];
  });
  pen.polygon(corners, colour);
}
