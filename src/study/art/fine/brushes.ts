import { noise } from '../../../core/random.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { curve, turned } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import { within } from '../../../graphics/mask.js';
import type { Pen } from '../../../graphics/pen.js';
import { drawStrokes } from '../../../graphics/strokes.js';

/** Points, or a path as `curve` reads it. */
export type Outline = string | readonly Point[];

const pointsOf = (outline: Outline): readonly Point[] =>
  typeof outline === 'string' ? curve(outline) : outline;

export function fill(pen: Pen, outline: Outline, colour: Rgb, alpha = 1): void {
  pen.polygon(pointsOf(outline), colour, alpha);
}

/** A line that fades, rather than breaks up, when it is thinner than a pixel. */
export function trace(pen: Pen, outline: Outline, thickness: number, colour: Rgb, alpha = 1): void {
  const drawn = Math.max(thickness, pen.pixel);
  drawStrokes(pen, [pointsOf(outline)], drawn, colour, (alpha * thickness) / drawn);
}

/** A flat shape with a line round it. */
export function outlined(pen: Pen, outline: Outline, colour: Rgb, line: Rgb): void {
  trace(pen, outline, 0.55, line);
  fill(pen, outline, colour);
}

/** Fills an outline with colours from its top to its bottom. What `shade` draws stays inside it. */
export function form(pen: Pen, outline: Outline, stops: readonly Rgb[], shade?: () => void): void {
  const points = pointsOf(outline);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs) - 1, Math.min(...ys) - pen.pixel];
  within(pen, points, () => {
    pen.gradient({ x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + pen.pixel - y }, stops);
    shade?.();
  });
}

/** Calls `draw` so many times, each with three fixed numbers from 0 to 1. The first is spread evenly. */
export function scatter(
  count: number,
  seed: number,
  draw: (a: number, b: number, c: number, index: number) => void,
): void {
  for (let i = 0; i < count; i++) {
    const at = seed * 1009 + i * 3;
    draw((noise(seed) + i * 0.618 + noise(at) / count) % 1, noise(at + 1), noise(at + 2), i);
  }
}

/** Calls `draw` from one value to another, both included. */
export function steps(
  from: number,
  to: number,
  step: number,
  draw: (at: number, index: number) => void,
): void {
  for (let i = 0; from + i * step <= to + 1e-6; i++) draw(from + i * step, i);
}

/** Rings of light about the origin. A few flat rings take fewer bytes to send than a smooth glow. */
export function halo(pen: Pen, from: number, to: number, colour: Rgb, alpha: number): void {
  steps(0.2, 1, 0.2, (out) => pen.circle(0, 0, from + (to - from) * out ** 1.6, colour, alpha));
}

/** A glint with four points. */
export function sparkle(pen: Pen, size: number, colour: Rgb, alpha = 1): void {
  fill(pen.at(0, 0, size), 'M0 -1 Q0.1 -0.1 1 0 Q0.1 0.1 0 1 Q-0.1 0.1 -1 0 Q-0.1 -0.1 0 -1', colour, alpha);
}

export const HEART = 'M0 -0.45 C0.5 -1.3 1.9 -0.3 0 1 C-1.9 -0.3 -0.5 -1.3 0 -0.45';

const LEAF = curve('M0 0 C0.2 -0.36 0.7 -0.3 1 0 C0.7 0.3 0.2 0.36 0 0');

/** It grows from the origin, at an angle in radians clockwise from the right. */
export function leaf(pen: Pen, length: number, angle: number, colour: Rgb, vein?: Rgb): void {
  const own = pen.at(0, 0, length);
  own.polygon(turned(LEAF, angle), colour);
  if (vein !== undefined) trace(own, turned(curve('M0.05 0 L0.82 0'), angle), 0.05, vein);
}

/** A mass of leaves or blossom, lit from the upper left. Its tones run from shade to light. */
export function foliage(
  pen: Pen,
  rx: number,
  ry: number,
  tones: readonly Rgb[],
  dab: number,
  seed = 0,
): void {
  tones.forEach((tone, level) => {
    const size = 1 - (level / tones.length) * 0.8;
    const [x, y] = [-rx * (1 - size) * 0.45, -ry * (1 - size) * 0.7];
    if (level < tones.length - 1) pen.ellipse(x, y, rx * size * 0.82, ry * size * 0.82, tone);
    scatter(Math.ceil(((rx + ry) * size * 2.6) / dab), seed * 7 + level, (turn, out, big) => {
      const [angle, reach] = [turn * 2 * Math.PI, size * (0.62 + 0.38 * out)];
      pen.circle(
        x + Math.cos(angle) * rx * reach,
        y + Math.sin(angle) * ry * reach,
        dab * (0.5 + 0.5 * big),
        tone,
      );
    });
  });
}

/** A long evening cloud with a billowing top, lit from below. */
export function cloudBank(pen: Pen, length: number, body: Rgb, lit: Rgb, seed: number): void {
  const billows = (lift: number, share: number, colour: Rgb): void => {
    pen.clip({ x: -length, y: -length, width: 2 * length, height: length - lift }, () =>
      scatter(11, seed, (along, big) => {
        const radius = length * (0.03 + 0.1 * Math.sin(along * Math.PI) ** 2) * (0.6 + 0.4 * big);
        pen.ellipse((along - 0.5) * length * 0.8, -lift, radius * 1.6, radius * share, colour);
      }),
    );
    pen.ellipse(0, -lift, length * 0.56 * share ** 0.3, length * 0.024, colour);
  };
  billows(0.5, 1.2, body);
  billows(0.2, 0.55, mix(body, lit, 0.4));
  pen.ellipse(-length * 0.04, 0.25, length * 0.46, length * 0.016, lit);
  pen.ellipse(length * 0.28, length * 0.07, length * 0.26, length * 0.011, lit, 0.7);
  pen.ellipse(-length * 0.36, length * 0.11, length * 0.16, length * 0.008, lit, 0.5);
}

/** A lit window with bars, by its top left corner. */
export function pane(pen: Pen, width: number, height: number, frame: Rgb, across = 2, down = 2): void {
  pen.glow(width / 2, height / 2, Math.max(width, height) * 1.4, 0xffb454, 0.45);
  pen.rect(-0.25, -0.25, width + 0.5, height + 0.5, frame);
  pen.gradient({ x: 0, y: 0, width, height }, [0xffbf5e, 0xfff0b0]);
  for (let i = 1; i < across; i++) pen.block((width * i) / across - 0.1, 0, 0.2, height, frame, 0.7);
  for (let i = 1; i < down; i++) pen.block(0, (height * i) / down - 0.1, width, 0.2, frame, 0.7);
}

/** The height at a share of the way along a string that sags between two level ends. */
export const sag = (share: number, depth: number): number => depth * 4 * share * (1 - share);

/**
 * Holds the time still for a `period` at once. Whatever changes is sent to the terminal again, so large things move
 * only now and then. Things with different `offset`s move in different frames.
 */
export const steppedTime = (seconds: number, period: number, offset = 0): number =>
  Math.floor((seconds + offset) / period) * period;
