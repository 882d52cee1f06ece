import type { Rgb } from '../../../graphics/colour.js';
import { star, turned } from '../../../graphics/curves.js';
import { type Box, mirrored, type Point } from '../../../graphics/geometry.js';
import { Layer } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { PAINT } from './paints.js';

/** Whether a level cell has enough dots for shading and small details. */
export const isFine = (pen: Pen): boolean => pen.dot < 1 / 7;

/** Draws a layer's shape one dot larger all round, in one colour. */
export function outline(pen: Pen, body: Layer, tint: Rgb): void {
  for (const side of [-pen.dot, pen.dot]) {
    body.draw(pen, side, 0, { tint });
    body.draw(pen, 0, side, { tint });
  }
}

export function paintOutlined(pen: Pen, box: Box, tint: Rgb, paint: (pen: Pen) => void): void {
  const body = new Layer(pen, box, paint);
  outline(pen, body, tint);
  body.draw(pen);
}

/** An eye that looks right. Its point is the middle of its base. */
export function eye(pen: Pen, x: number, y: number, size = 0.36, around = PAINT.white): void {
  const { dot } = pen;
  if (!isFine(pen)) {
    pen.box(x, y, size, size * 1.3, around);
    return pen.box(x + size / 4, y, size / 2, size * 0.9, PAINT.ink);
  }
  const ball = pen.at(pen.snap(x), pen.snap(y + size * 0.65));
  ball.ellipse(0, 0, size * 0.55 + dot * 0.8, size * 0.72 + dot * 0.8, PAINT.ink);
  ball.ellipse(0, 0, size * 0.55, size * 0.72, around);
  ball.box(size * 0.2, -size * 0.45, size * 0.48, size * 0.85, PAINT.ink);
  if (size > 0.5) ball.box(size * 0.3, size * 0.1, size * 0.2, size * 0.2, PAINT.white);
}

/** Shut while a boss sleeps or is dazed, and frowning before and during an attack. */
export function bossEyes(pen: Pen, pose: string, x: number, y: number, apart: number, around?: Rgb): void {
  for (const side of [-1, 1]) {
    const at = x + side * apart;
    const arch = pose === 'happy' ? 0.25 : -0.15;
    if (pose === 'rest' || pose === 'happy') {
      pen.stroke(
        [at - 0.38, y + 0.25, at - 0.15, y + 0.25 + arch, at + 0.15, y + 0.25 + arch, at + 0.38, y + 0.25],
        0.16,
        PAINT.ink,
      );
      continue;
    }
    eye(pen, at, y, 0.68, around);
    const frown = pose === 'windup' || pose === 'attack' ? 0.38 : 0.12;
    if (isFine(pen) || frown > 0.2)
      pen.line(at + side * 0.45, y + 1.15, at - side * 0.35, y + 1.15 - frown, 0.2, PAINT.ink);
  }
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
  // With y upwards, it takes half a turn to put a point at the top.
  pen.polygon(turned(star(0, 0, outer, inner, points), (1 - 2 * turn) * Math.PI), colour);
}
