import { noise } from '../../../core/random.js';
import type { Rgb } from '../../../graphics/colour.js';
import { mirrored } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { dome } from './shapes.js';
import type { WorldNumber } from './themes.js';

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
  paint(pen: Pen): void;
}

/** Calls `paint` at `count` uneven places along the strip, each with a size from 0 to 1. */
function scatter(count: number, seed: number, paint: (x: number, size: number) => void): void {
  for (let i = 0; i < count; i++) paint(((i + noise(seed + i) * 0.6) * SPAN) / count, noise(seed * 7 + i));
}

function peaks(pen: Pen, count: number, tallest: number, [lit, dark, snow]: Rgb[]): void {
  scatter(count, 11, (x, size) => {
    const top = tallest * (0.55 + size * 0.45);
    const half = top * 1.35;
    pen.polygon([x - half, 0, x, top, x + half, 0], lit);
    pen.polygon([x, top, x + half, 0, x + half * 0.25, 0, x - 0.2, top * 0.5], dark);
    const [w, hem] = [half * 0.32, top * 0.68];
    pen.polygon([x, top, x + w, hem, x, hem + 0.2, x - w, hem], snow);
  });
}

function hills(pen: Pen, count: number, seed: number, tallest: number, colour: Rgb): void {
  scatter(count, seed, (x, size) =>
    dome(pen.at(x, 0), (SPAN / count) * 0.85, tallest * (0.5 + size / 2), colour, 1.7),
  );
}

function mesas(pen: Pen, count: number, seed: number, tallest: number, [rock, rim]: Rgb[]): void {
  scatter(count, seed, (x, size) => {
    const top = tallest * (0.5 + size / 2);
    const half = 2.6 - size * 1.7;
    const slope = top * 0.4;
    pen.at(x, 0).polygon(mirrored([half, top], [half + 0.3, slope], [half + 2.2, 0]), rock);
    pen.box(x + half + 0.9, 0, 0.6, top * 0.78, rock);
    pen.box(x, top - 0.3, half * 2, 0.3, rim);
  });
}

function pines(pen: Pen, count: number, seed: number, tallest: number, colour: Rgb): void {
  scatter(count, seed, (x, size) => {
    const top = tallest * (0.55 + size * 0.45);
    pen.polygon([x - top * 0.36, 0, x, top * 0.75, x + top * 0.36, 0], colour);
    pen.polygon([x - top * 0.25, top * 0.45, x, top, x + top * 0.25, top * 0.45], colour);
  });
}

const meadow: Strip[] = [
  {
    pace: 1 / 32,
    base: 10,
    height: 4.4,
    paint: (pen) =>
      scatter(4, 3, (x, size) => {
        const y = size * 2.2;
        pen.line(x - 2, y + 0.4, x + 2.2, y + 0.4, 0.8, 0x9ccdfa);
        for (const [dx, width, height] of [
          [-1.3, 1, 0.9],
          [0, 1.3, 1.6],
          [1.4, 1.1, 1],
        ])
          dome(pen.at(x + dx, y + 0.4), width, height, 0xc2e3ff);
      }),
  },
  {
    pace: 1 / 16,
    base: 4.6,
    height: 5,
    below: 0x86aeee,
    paint: (pen) => peaks(pen, 6, 5, [0x86aeee, 0x779de6, 0xc3dcfb]),
  },
  {
    pace: 1 / 8,
    base: 3.8,
    height: 3.4,
    below: 0x68bdb4,
    paint(pen) {
      scatter(6, 40, (x, size) => {
        pen.box(x, 0, 0.25, 2.2, 0x7b93b8);
        pen.ellipse(x, 2 + size * 0.6, 0.95, 0.7, 0xd2aee0);
      });
      hills(pen, 6, 21, 2.1, 0x68bdb4);
    },
  },
  { pace: 1 / 4, base: 2.4, height: 2.4, below: 0x469f98, paint: (pen) => hills(pen, 5, 33, 2.4, 0x469f98) },
];

const canyon: Strip[] = [
  {
    pace: 1 / 32,
    base: 8.6,
    height: 4,
    paint: (pen) =>
      scatter(5, 8, (x, size) => {
        pen.line(x - 2.6, 0.5 + size * 2.8, x + 2.2, 0.5 + size * 2.8, 0.45, 0xb04c84);
        pen.line(x - 0.8, 0.9 + size * 2.8, x + 3.4, 0.9 + size * 2.8, 0.4, 0x8c3a82);
      }),
  },
  {
    pace: 1 / 16,
    base: 5.4,
    height: 3.6,
    below: 0xa8486e,
    paint: (pen) => mesas(pen, 6, 5, 3.6, [0xa8486e, 0xc85f70]),
  },
  {
    pace: 1 / 8,
    base: 3.8,
    height: 4.6,
    below: 0x6e2f62,
    paint: (pen) => mesas(pen, 4, 17, 4.6, [0x6e2f62, 0x94446a]),
  },
  {
    pace: 1 / 4,
    base: 2.4,
    height: 3.6,
    below: 0x44204c,
    paint(pen) {
      hills(pen, 5, 9, 2, 0x44204c);
      scatter(4, 28, (x) => {
        pen.line(x, 0, x, 3.2, 0.45, 0x44204c);
        pen.line(x - 0.6, 2.2, x + 0.6, 2.1, 0.3, 0x44204c);
        for (const side of [-0.6, 0.6]) pen.line(x + side, 2.2, x + side, 2.8, 0.3, 0x44204c);
      });
    },
  },
];

const night: Strip[] = [
  {
    pace: 1 / 16,
    base: 4.4,
    height: 5.4,
    below: 0x2c4688,
    paint: (pen) => peaks(pen, 6, 5.4, [0x2c4688, 0x223872, 0x5f82c4]),
  },
  {
    pace: 1 / 8,
    base: 3.6,
    height: 2.8,
    below: 0x192b5e,
    paint(pen) {
      hills(pen, 5, 14, 1.3, 0x192b5e);
      pines(pen, 18, 6, 2.8, 0x192b5e);
    },
  },
  {
    pace: 1 / 4,
    base: 2.4,
    height: 4,
    below: 0x0f1a42,
    paint(pen) {
      hills(pen, 4, 2, 1.5, 0x0f1a42);
      pines(pen, 6, 19, 4, 0x0f1a42);
    },
  },
];

/** From the furthest layer to the nearest. */
export const LANDSCAPES: Record<WorldNumber, Strip[]> = { 1: meadow, 2: canyon, 3: night, 4: canyon };
