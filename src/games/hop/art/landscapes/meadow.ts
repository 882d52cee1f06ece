import type { Rgb } from '../../../../graphics/colour.js';
import type { Pen } from '../../../../graphics/pen.js';
import { cloud, halo, hills, type Landscape, peaks, scatter } from './landscape.js';

function crown(pen: Pen, [body, shade, lit]: Rgb[]): void {
  if (pen.isBlocks) return pen.ellipse(0, 0, 1, 0.75, body);
  for (const [x, y] of [
    [0, 0.3],
    [-0.55, -0.1],
    [0.55, -0.15],
  ]) {
    pen.circle(x, y, 0.6, shade);
    pen.circle(x + 0.04, y + 0.12, 0.5, body);
    pen.ellipse(x + 0.14, y + 0.36, 0.24, 0.14, lit);
  }
}

function windmill(pen: Pen): void {
  pen.polygon([-0.45, 0, -0.28, 1.5, 0.28, 1.5, 0.45, 0], 0xdcecf0);
  pen.polygon([-0.45, 0, -0.28, 1.5, -0.1, 1.5, -0.15, 0], 0xb4cce0);
  pen.polygon([-0.4, 1.5, 0, 1.95, 0.4, 1.5], 0xc888a8);
  pen.box(0.1, 0.25, 0.2, 0.4, 0x7b93b8);
  for (const [x, y] of [
    [0.9, 0.6],
    [-0.6, 0.9],
    [-0.9, -0.6],
    [0.6, -0.9],
  ]) {
    pen.line(0, 1.5, x, 1.5 + y, 0.06, 0x7b93b8);
    pen.polygon(
      [
        x * 0.3,
        1.5 + y * 0.3,
        x,
        1.5 + y,
        x - y * 0.25,
        1.5 + y + x * 0.25,
        x * 0.3 - y * 0.2,
        1.5 + y * 0.3 + x * 0.2,
      ],
      0xf4f8ff,
    );
  }
}

/** Rows of tea bushes, on the hills that are already there. */
function terraces(pen: Pen): void {
  scatter(6, 21, (x) => {
    for (const drop of [0.5, 0.95, 1.4])
      for (let along = -3; along <= 3; along += 0.42)
        pen.ellipse(x + along + drop, 1.75 - drop - along * along * 0.05, 0.17, 0.09, 0x58acac);
  });
}

export const MEADOW: Landscape = {
  name: 'meadow',
  sky: [0x3894f0, 0x5cb6f8, 0x93d6fc, 0xc8eefc],
  paintLights(pen, width) {
    const sun = pen.at(width * 0.78 + 1, 12.6);
    halo(sun, [2.3, 1.8, 1.4], 1.55, 0xfff8d0, 0.14);
    sun.circle(0, 0, 1.1, 0xfff6c8);
    if (!pen.isBlocks) sun.circle(0, 0, 0.92, 0xfffde8);
  },
  strips: [
    {
      pace: 1 / 32,
      base: 9.4,
      height: 5,
      paint(pen) {
        const colours = pen.isBlocks ? [0xc2e3ff, 0x9ccdfa] : [0xe0f2ff, 0xb0d8fc, 0xffffff];
        scatter(pen.isBlocks ? 4 : 6, 3, (x, size) => cloud(pen.at(x, size * 3, 1.05 - size * 0.4), colours));
      },
    },
    {
      pace: 1 / 16,
      base: 4.6,
      height: 5,
      below: 0x8cb4f0,
      paint(pen) {
        if (!pen.isBlocks) peaks(pen.at(3.5, 0), 7, 4, 3.8, [0xaad2f8, 0xa0c8f6, 0xdcf0ff, 0xc8e4fc]);
        peaks(pen, 6, 11, 5, [0x8cb4f0, 0x779de6, 0xdcecff, 0xb0ccf8]);
      },
    },
    {
      pace: 1 / 8,
      base: 3.8,
      height: 4.6,
      below: 0x6cc4b4,
      paint(pen) {
        scatter(6, 40, (x, size) => {
          pen.box(x, 0, 0.2, 2.2, 0x7b93b8);
          crown(pen.at(x, 2.1 + size * 0.6, 0.85), [0xdcb4e4, 0xbc9cdc, 0xf0d0f0]);
        });
        if (!pen.isBlocks) scatter(2, 21, (x) => windmill(pen.at(x + 0.5, 1.2, 1.1)));
        hills(pen, 6, 21, 2.1, [0x6cc4b4, 0x98dcbc]);
        if (!pen.isBlocks) pen.inside(() => terraces(pen));
      },
    },
    {
      pace: 1 / 4,
      base: 2.4,
      height: 3.2,
      below: 0x469f98,
      paint(pen) {
        if (!pen.isBlocks)
          scatter(26, 5, (x, size) =>
            crown(pen.at(x, 0.6 + size * 1.1, 0.7 + size * 0.4), [0x48a494, 0x388c8c, 0x68bc9c]),
          );
        hills(pen, 5, 33, pen.isBlocks ? 2.4 : 1.5, [0x469f98, 0x6cbc9c]);
      },
    },
  ],
  reduced: { 1: { sky: [0x5c5cff], strips: [null, null, null, 0x20a0a0] } },
};
