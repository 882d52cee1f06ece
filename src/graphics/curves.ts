import type { Point } from './geometry.js';

const STEPS_A_CURVE = 12;

function along(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls
    .slice(1)
    .map(([x, y], i): Point => [
      controls[i][0] + (x - controls[i][0]) * share,
      controls[i][1] + (y - controls[i][1]) * share,
    ]);
  return along(between, share);
}

/** The points of a Bézier curve, from its first control point to its last. */
export function bezier(...controls: Point[]): Point[] {
  const steps = controls.length > 2 ? STEPS_A_CURVE : 1;
  return Array.from({ length: steps + 1 }, (_, i) => along(controls, i / steps));
}

/** The points of one path in SVG's notation, with the commands M, L, Q and C, each written out. */
export function curve(path: string): Point[] {
  const points: Point[] = [];
  for (const step of path.split(/[MLQC]/).slice(1)) {
    const numbers = step.trim().split(/[ ,]+/).map(Number);
    const controls: Point[] = [];
    for (let i = 0; i < numbers.length; i += 2) controls.push([numbers[i], numbers[i + 1]]);
    points.push(...(points.length > 0 ? bezier(points.pop()!, ...controls) : controls));
  }
  return points;
}

/** Part or all of an ellipse, in degrees clockwise from the right. */
export function arc(x: number, y: number, rx: number, ry: number, from = 0, to = 360, step = 7.5): Point[] {
  const count = Math.ceil(Math.abs(to - from) / step);
  return Array.from({ length: count + 1 }, (_, i): Point => {
    const angle = ((from + ((to - from) * i) / count) * Math.PI) / 180;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });
}

/** A star's outline, clockwise from the tip at its top. */
export function star(x: number, y: number, outer: number, inner: number, tips: number): Point[] {
  return Array.from({ length: 2 * tips }, (_, i): Point => {
    const [angle, radius] = [(i * Math.PI) / tips, i % 2 ? inner : outer];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}

/** The same points, turned clockwise about the origin by an angle in radians. */
export function turned(points: readonly Point[], angle: number): Point[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}
