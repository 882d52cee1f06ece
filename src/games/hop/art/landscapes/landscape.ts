import { noise } from '../../../../core/random.js';
import type { Rgb } from '../../../../graphics/colour.js';
import type { Point } from '../../../../graphics/geometry.js';
import type { Pen } from '../../../../graphics/pen.js';
import { dome } from '../shapes.js';

/** Landscapes are drawn for a view this many of their own units high, with y upwards. */
export const HEIGHT = 15;
/** Every layer repeats after this many units. */
export const SPAN = 48;

/** A strip of the distance. Its foot is `base` above the bottom of the view. */
export interface Strip {
  /** Its speed, as a share of the camera's. */
  pace: number;
  base: number;
  height: number;
  /** Fills the view from its foot down. */
  below?: Rgb;
  /** Blocks send every edge again as it scrolls, so they get only the large shapes. */
  paint(pen: Pen): void;
}

/** Bands of sky, and one colour for each strip. A strip without one is left out. */
interface ReducedPalette {
  sky: Rgb[];
  strips: (Rgb | null)[];
}

/**
 * What lies behind a level. Its colours are either light, so that an outline of ink shows on them, or very
 * dark, so that a bright fill does. tests/graphics/contrast.sweep.test.ts holds that.
 */
export interface Landscape {
  name: string;
  /** From the top of the view to the horizon. */
  sky: Rgb[];
  /** What never scrolls, such as the sun. The origin is the bottom left corner of the view. */
  paintLights?(pen: Pen, width: number, hasAllColours: boolean): void;
  /** From the furthest to the nearest. */
  strips: Strip[];
  /** By colour depth. Rounded to a small palette, the full picture can come out in the colours of the ground. */
  reduced: Record<number, ReducedPalette | undefined>;
}

/** Calls `paint` at `count` uneven places along a strip, each with a size from 0 to 1. */
export function scatter(count: number, seed: number, paint: (x: number, size: number) => void): void {
  for (let i = 0; i < count; i++) paint(((i + noise(seed + i) * 0.6) * SPAN) / count, noise(seed * 7 + i));
}

/** A strip is painted three times over to make it wrap, so most of what is scattered lies outside it. */
function shows({ visible }: Pen, x: number, half: number): boolean {
  return x + half + 1 > visible.left && x - half - 1 < visible.right;
}

/** In pixels, each has a rim of `lit`. */
export function hills(pen: Pen, count: number, seed: number, tallest: number, [colour, lit]: Rgb[]): void {
  scatter(count, seed, (x, size) => {
    const [half, top] = [(SPAN / count) * 0.85, tallest * (0.5 + size / 2)];
    if (!shows(pen, x, half)) return;
    if (!pen.isBlocks) dome(pen.at(x, 0), half, top + 0.12, lit, 1.7);
    dome(pen.at(x + 0.15, 0), half, top, colour, 1.7);
  });
}

/** `colours` are the lit and the shaded rock, then the lit and the shaded snow. */
export function peaks(pen: Pen, count: number, seed: number, tallest: number, colours: Rgb[]): void {
  const [lit, dark, snow, darkSnow] = colours;
  const roughness = pen.isBlocks ? 0 : 1;
  scatter(count, seed, (x, size) => {
    if (!shows(pen, x, 1.5 * tallest)) return;
    const peak = pen.at(x, 0, tallest * (0.55 + size * 0.45));
    const slope = (lean: number, zigzag: number): Point[] =>
      [0, 1, 2, 3, 4, 5, 6].map((step) => {
        const jag = step % 6 === 0 ? 0 : (step % 2 ? 1 : -1) * zigzag * (0.4 + noise(x * 9 + step + lean));
        return [(lean * step) / 6 + jag * roughness, 1 - step / 6];
      });
    const [left, spine, right] = [slope(-1.35, -0.05), slope(0.3, -0.08), slope(1.35, -0.05)];
    const face = (one: Point[], other: Point[], colour: Rgb, hem: number[] = []): void =>
      peak.polygon([...one, ...(roughness ? hem : []), ...other.toReversed()], colour);
    face(left, right, lit);
    face(spine, right, dark);
    face(left.slice(0, 3), spine.slice(0, 3), snow, [-0.28, 0.72, -0.24, 0.55, -0.08, 0.7, 0, 0.58]);
    face(
      right.slice(0, 3),
      spine.slice(0, 3),
      roughness ? darkSnow : snow,
      [0.42, 0.54, 0.3, 0.68, 0.24, 0.56],
    );
  });
}

const PUFFS = [
  [-2.1, 0.25, 0.55],
  [2.2, 0.2, 0.55],
  [-1.2, 0.5, 0.85],
  [1.3, 0.4, 0.8],
  [0.05, 0.75, 1.1],
];

/** Stands on the origin, about five wide and two high. */
export function cloud(pen: Pen, [body, shade, lit]: Rgb[]): void {
  pen.clip({ x: -3, y: 0, width: 6, height: 2 }, () => {
    for (const [x, y, radius] of PUFFS) pen.circle(x, y, radius, pen.isBlocks ? body : shade);
    if (pen.isBlocks) return pen.box(0, 0, 5, 0.3, shade);
    for (const [x, y, radius] of PUFFS) {
      pen.circle(x + 0.04, y + radius * 0.2, radius * 0.82, lit);
      pen.circle(x - 0.05, y + radius * 0.08, radius * 0.74, body);
    }
  });
}

/** Rings of haze round the origin, from the widest. Blocks get one ring of their own. */
export function halo(pen: Pen, radii: number[], inBlocks: number, colour: Rgb, alpha = 0.16): void {
  for (const radius of pen.isBlocks ? [inBlocks] : radii) pen.circle(0, 0, radius, colour, alpha);
}

export function stars(pen: Pen, width: number, count: number, lowest: number, colour: Rgb): void {
  for (let star = 0; star < count; star++) {
    const [x, y] = [noise(star) * width, lowest + noise(star + 500) * (HEIGHT - lowest)];
    pen.block(x, y, 0, 0, colour, 0.3 + noise(star + 90) * (pen.isBlocks ? 0.3 : 0.7));
    if (pen.isBlocks || star % 9 > 0) continue;
    pen.box(x, y - 2 * pen.dot, pen.dot, 5 * pen.dot, colour);
    pen.box(x, y, 5 * pen.dot, pen.dot, colour);
  }
}

/** On the origin, with a radius of one. */
export function cog(pen: Pen, teeth: number, colour: Rgb): void {
  for (let tooth = 0; tooth < teeth; tooth++) {
    const [across, up] = [Math.sin, Math.cos].map((of) => of((tooth / teeth) * 2 * Math.PI));
    const half = 1.3 / teeth;
    const corner = (out: number, side: number): Point => [across * out + up * side, up * out - across * side];
    pen.polygon(
      [corner(0.7, -half * 1.3), corner(1, -half), corner(1, half), corner(0.7, half * 1.3)],
      colour,
    );
    if (tooth % 2 === 0) pen.line(0, 0, across * 0.7, up * 0.7, 0.14, colour);
  }
  pen.ring(0, 0, 0.68, 0.26, colour);
  pen.circle(0, 0, 0.22, colour);
}
