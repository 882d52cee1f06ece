import { mix, type Rgb } from '../../../../graphics/colour.js';
import { mirrored } from '../../../../graphics/geometry.js';
import type { Pen } from '../../../../graphics/pen.js';
import { halo, hills, type Landscape, scatter, stars } from './landscape.js';

const NEAR: Rgb = 0x44204c;

function mesas(pen: Pen, count: number, seed: number, tallest: number, [rock, lit, dark]: Rgb[]): void {
  scatter(count, seed, (x, size) => {
    const mesa = pen.at(x, 0);
    const top = tallest * (0.5 + size / 2);
    const half = 2.6 - size * 1.7;
    const slope = top * 0.4;
    mesa.polygon(mirrored([half, top], [half + 0.3, slope], [half + 2.2, 0]), rock);
    mesa.box(half + 0.9, 0, 0.6, top * 0.78, rock);
    mesa.box(0, top - (pen.isBlocks ? 0.3 : 0.14), half * 2, pen.isBlocks ? 0.3 : 0.14, lit);
    if (pen.isBlocks) return;
    mesa.ellipse(half + 0.9, top * 0.8, 0.45, 0.2, rock);
    mesa.box(half + 1.12, slope * 0.7, 0.14, top * 0.5, lit);
    mesa.polygon(
      [half - 0.3, top, half, top, half + 0.3, slope, half + 0.7, slope * 0.8, half - 0.2, slope],
      lit,
    );
    mesa.polygon(
      [
        -half,
        top - 0.14,
        -half * 0.55,
        top - 0.14,
        -half * 0.7,
        slope,
        -half - 0.6,
        0,
        -half - 2.2,
        0,
        -half - 0.3,
        slope,
      ],
      dark,
    );
    for (const share of [0.42, 0.62, 0.8]) mesa.box(share - 0.6, top * share, half * 1.3, 0.1, dark);
    for (const share of [-0.2, 0.35])
      mesa.box(half * share, top * 0.5, 0.07, top * 0.25, mix(rock, dark, 0.7));
  });
}

function balloon(pen: Pen): void {
  pen.polygon([-0.5, 0.75, 0.5, 0.75, 0.1, 0.25, -0.1, 0.25], 0xd86888);
  [0xd86888, 0xf8c098, 0xd86888].forEach((colour, stripe) =>
    pen.ellipse(0, 1, 0.58 - stripe * 0.22, 0.58, colour),
  );
  pen.box(0, 0, 0.24, 0.16, 0x985088);
}

export const CANYON: Landscape = {
  name: 'canyon',
  sky: [0x7c5cc4, 0xbc60a8, 0xf47c78, 0xffac68, 0xffd488],
  paintLights(pen, width) {
    stars(pen, width, width * 0.3, 12.5, 0xffe8f8);
    const sun = pen.at(width * 0.78 - 2, 8);
    halo(sun, [3.7, 3.1, 2.6], 2.8, 0xffe0a0);
    sun.circle(0, 0, 2.1, 0xffe8b0);
    if (!pen.isBlocks)
      [-0.3, -0.8, -1.3].forEach((y, line) => sun.box(0, y, 4.2 - line * 0.35, 0.07 * (line + 1), 0xffc880));
  },
  strips: [
    {
      pace: 1 / 32,
      base: 8.6,
      height: 4.6,
      paint(pen) {
        scatter(5, 8, (x, size) => {
          const y = 0.5 + size * 2.8;
          if (!pen.isBlocks) pen.line(x - 3.2, y - 0.2, x + 2.6, y - 0.2, 0.16, 0xffb894);
          pen.line(x - 2.6, y, x + 2.2, y, 0.4, 0xf08c98);
          pen.line(x - 0.8, y + 0.35, x + 3.4, y + 0.35, 0.35, 0xd8749c);
        });
        if (!pen.isBlocks) scatter(3, 12, (x, size) => balloon(pen.at(x + 4, 1 + size, 0.7 + size * 0.5)));
      },
    },
    {
      pace: 1 / 16,
      base: 5.4,
      height: 3.8,
      below: 0xdc807c,
      paint: (pen) => mesas(pen, 6, 5, 3.6, [0xdc807c, 0xf8a484, 0xcc7480]),
    },
    {
      pace: 1 / 8,
      base: 3.8,
      height: 4.8,
      below: 0xac5880,
      paint: (pen) => mesas(pen, 4, 17, 4.6, [0xac5880, 0xdc7c7c, 0x985084]),
    },
    {
      pace: 1 / 4,
      base: 2.2,
      height: 3.8,
      below: NEAR,
      paint(pen) {
        scatter(4, 28, (x, size) => {
          const cactus = pen.at(x, 0, 0.85 + size * 0.2);
          cactus.line(0, 0, 0, 3.2, 0.42, NEAR);
          cactus.stroke([0, 1.9, -0.6, 2, -0.6, 2.6], 0.28, NEAR);
          cactus.stroke([0, 2.3, 0.6, 2.4, 0.6, 2.9], 0.28, NEAR);
        });
        hills(pen, 5, 9, 1.7, [NEAR, 0x5c2c58]);
      },
    },
  ],
  reduced: {
    1: { sky: [0x000000], strips: [null, null, 0xa020a0, 0x000000] },
    2: {
      sky: [0x875fd7, 0xaf5faf, 0xd75f87, 0xff8787, 0xffaf5f, 0xffd787],
      strips: [null, 0xd78787, 0xaf5f87, 0x262626],
    },
  },
};
