import type { Rgb } from '../../../../graphics/colour.js';
import type { Pen } from '../../../../graphics/pen.js';
import { dome } from '../shapes.js';
import { cloud, cog, halo, type Landscape, scatter, SPAN } from './landscape.js';

const NEAR: Rgb = 0x3c767c;

/** A building in the shape of a teapot. */
function brewery(pen: Pen, [wall, lit, window]: Rgb[]): void {
  pen.ring(-1.7, 1.5, 0.65, 0.26, wall);
  pen.stroke([1.3, 0.9, 2.1, 1.4, 2.4, 2.5], 0.45, wall);
  if (!pen.isBlocks) dome(pen.at(0.12, 0), 1.7, 2.66, lit, 2.8);
  dome(pen, 1.7, 2.6, wall, 2.8);
  dome(pen.at(0, 2.5), 0.8, 0.45, lit);
  pen.circle(0, 3.1, 0.22, wall);
  if (pen.isBlocks) return;
  pen.box(0, 1.9, 2.7, 0.08, lit);
  for (const x of [-0.9, -0.3, 0.3, 0.9]) dome(pen.at(x, 1.1), 0.14, 0.5, window, 4);
}

function mill(pen: Pen, height: number, [wall, lit]: Rgb[]): void {
  pen.polygon([-0.42, 0, -0.28, height, 0.28, height, 0.42, 0], wall);
  pen.box(0, height - 0.2, 0.8, 0.3, wall);
  for (const x of [0.3, 1.6, 2.9]) pen.polygon([x, 0, x, 1.3, x + 1.3, 2, x + 1.3, 0], wall);
  if (pen.isBlocks) return;
  for (const y of [0.6, 1]) pen.box(0, height - y, 0.6, 0.14, lit);
  for (let x = 0.8; x < 4; x += 0.65) pen.box(x, 0.7, 0.28, 0.35, lit);
  [0.3, 0.45, 0.6].forEach((radius, puff) =>
    pen.circle(-puff * 0.6, height + 0.45 + puff * 0.4, radius, 0xe8f4dc),
  );
}

export const WORKS: Landscape = {
  name: 'works',
  sky: [0x2c98a8, 0x68c0b4, 0xc0e0b0, 0xffe8a4],
  paintLights(pen, width) {
    const sun = pen.at(width * 0.24, 9);
    halo(sun, [3.1, 2.5, 2], 2.2, 0xfff4c0);
    sun.circle(0, 0, 1.6, 0xfff8d8);
  },
  strips: [
    {
      pace: 1 / 32,
      base: 10.4,
      height: 4.4,
      paint: (pen) =>
        scatter(4, 31, (x, size) =>
          cloud(pen.at(x, size * 2.4, 0.9 - size * 0.3), [0xc4e8d0, 0x94d0bc, 0xf4fadc]),
        ),
    },
    {
      pace: 1 / 16,
      base: 5,
      height: 7,
      below: 0x90c4ac,
      paint: (pen) => scatter(6, 13, (x, size) => mill(pen.at(x, 0), 2.8 + size * 2, [0x90c4ac, 0xbcdcb4])),
    },
    {
      pace: 1 / 8,
      base: 3.6,
      height: 5.2,
      below: 0x589494,
      paint(pen) {
        pen.rect(0, 1, SPAN, 0.3, 0x4c868c);
        scatter(4, 6, (x, size) => {
          if (!pen.isBlocks) cog(pen.at(x + 5.5, 0.7, 1.3 + size), 10, 0x4c868c);
          brewery(pen.at(x, 0, 1 + size * 0.5), [0x589494, 0x84b8a0, 0xf0dc90]);
        });
      },
    },
    {
      pace: 1 / 4,
      base: 2.2,
      height: 3,
      below: NEAR,
      paint(pen) {
        pen.rect(0, 0, SPAN, 0.5, NEAR);
        scatter(5, 44, (x, size) => {
          const top = 1.3 + size;
          pen.stroke([x, 0, x, top, x + 3, top, x + 3, 0], 0.45, NEAR);
          if (pen.isBlocks) return;
          for (const along of [0.5, 2.5]) pen.box(x + along, top - 0.33, 0.2, 0.66, NEAR);
          cog(pen.at(x + 5.5, 0.5, 0.9), 8, NEAR);
        });
      },
    },
  ],
  reduced: { 1: { sky: [0x20a0a0], strips: [null, null, 0x707070, 0x000000] } },
};
