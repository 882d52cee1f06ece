import { arc } from '../../../../graphics/curves.js';
import type { Point } from '../../../../graphics/geometry.js';
import type { PlainArt } from '../../../../graphics/plain-art.js';
import type { Brush } from '../brush.js';
import { INK } from '../colours.js';
import { WATER } from './palette.js';

/**
 * Pictures by their names. They reach 14 units each way from the origin. On a card in blocks that is only about
 * 28 dots by 14, so whatever tells a thing from others must be at least 1 unit wide and 2 high.
 */
export type Drawings = Record<string, (b: Brush) => void>;

export const box = (x: number, y: number, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** A box with round corners. */
export const rounded = (x: number, y: number, width: number, height: number, radius: number): Point[] =>
  box(x + radius, y + radius, width - 2 * radius, height - 2 * radius).flatMap((centre, corner) =>
    arc(...centre, radius, radius, 180 + corner * 90, 270 + corner * 90, 15),
  );

export function wheel(b: Brush, x: number, y: number, radius: number): void {
  b.oval(x, y, radius, radius, INK);
  b.spot(x, y, radius * 0.39, radius * 0.39, 0xd0d5e0);
}

export function waves(b: Brush, y: number): void {
  b.at(0, y, 1, (sea) => sea.line('M-13 0 Q-10 2 -6.5 0 Q-3 2 0 0 Q3 2 6.5 0 Q10 2 13 0', 1.8, WATER));
}

/** Darker than the palette, since thin characters must stand out on paper. */
export const PLAIN_COLOURS = {
  red: 0xc41e32,
  orange: 0xb85400,
  green: 0x22772a,
  blue: 0x1468c0,
  purple: 0x8a32b0,
  brown: 0x7d4a1c,
  grey: 0x4a5068,
};
const PITCH = 14;

/** Cuts up plain drawings that stand side by side, 14 columns apart, in the order of `colours`. */
export const plainStrip = (
  colours: Record<string, keyof typeof PLAIN_COLOURS>,
  lines: string[],
): Record<string, PlainArt> =>
  Object.fromEntries(
    Object.entries(colours).map(([name, colour], index) => [
      name,
      {
        colour: PLAIN_COLOURS[colour],
        lines: lines.map((line) => line.slice(index * PITCH, (index + 1) * PITCH).trimEnd()),
      },
    ]),
  );
