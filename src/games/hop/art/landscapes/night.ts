import type { Rgb } from '../../../../graphics/colour.js';
import type { Pen } from '../../../../graphics/pen.js';
import { hills, type Landscape, peaks, scatter, stars } from './landscape.js';

function pines(pen: Pen, count: number, seed: number, tallest: number, [needles, snow]: Rgb[]): void {
  const tiers = pen.isBlocks ? 2 : 4;
  scatter(count, seed, (x, size) => {
    const tree = pen.at(x, 0, tallest * (0.55 + size * 0.45));
    for (let tier = 0; tier < tiers; tier++) {
      const [hem, half] = [(tier / tiers) * 0.9, 0.36 - (tier / tiers) * 0.26];
      const tip = Math.min(1, hem + 1.6 / tiers);
      tree.polygon([-half, hem, 0, tip, half, hem], needles);
      if (!pen.isBlocks) tree.polygon([half, hem, 0, tip, half * 0.25, hem + 0.08], snow);
    }
  });
}

function cabin(pen: Pen): void {
  pen.box(0.45, 0.8, 0.2, 0.6, 0x101c44);
  pen.box(0, 0, 1.3, 0.8, 0x101c44);
  pen.polygon([-0.9, 0.7, 0, 1.35, 0.9, 0.7], 0x5672b8);
  pen.polygon([-0.6, 0.7, 0, 1.1, 0.6, 0.7], 0x101c44);
  for (const x of [-0.3, 0.3]) pen.box(x, 0.3, 0.22, 0.28, 0xe8a850);
}

/** Curtains in a few flat steps, each ray as long as its place along the sky makes it. */
function aurora(pen: Pen, width: number): void {
  const step = pen.dot * (pen.isBlocks ? 1 : 2);
  for (let x = 0; x < width; x += step) {
    const hem = 10.6 - Math.sin(x / 3.4) * 1.2 - Math.sin(x / 1.3 + 1) * 0.35;
    const length =
      2.6 + Math.sin(x / 2.1 + 2) + (pen.isBlocks ? 0 : Math.sin(x * 6) * Math.sin(x * 2.3) * 0.6);
    [0x1c1850, 0x182c5c, 0x0e4058].forEach((colour, band) =>
      pen.rect(x, hem, step, length * (1 - band * 0.3), colour),
    );
    if (!pen.isBlocks) pen.rect(x, hem, step, length * 0.12, 0x1c7c74);
  }
}

export const NIGHT: Landscape = {
  name: 'night',
  sky: [0x070a26, 0x0e1745, 0x162860, 0x1c3874],
  paintLights(pen, width, hasAllColours) {
    if (hasAllColours) aurora(pen, width);
    stars(pen, width, width * (pen.isBlocks ? 1 : 2.5), 6.5, 0xdce4ff);
    const moon = pen.at(width * 0.78 + 1, 12.4);
    if (hasAllColours)
      [0x182458, 0x22326c].forEach((colour, ring) => moon.circle(0, 0, 2 - ring * 0.4, colour));
    moon.circle(0, 0, 1.2, pen.isBlocks ? 0xc4d0f4 : 0xa8b4e8);
    if (!pen.isBlocks) moon.circle(0.12, 0.08, 1.06, 0xe0e8ff);
    moon.circle(-0.35, 0.4, 0.26, 0xa8b4e8);
    moon.circle(0.45, -0.3, 0.32, 0xa8b4e8);
    if (!pen.isBlocks) moon.circle(0.4, 0.6, 0.12, 0xa8b4e8);
  },
  strips: [
    {
      pace: 1 / 16,
      base: 4.4,
      height: 5.4,
      below: 0x243a78,
      paint: (pen) => peaks(pen, 6, 11, 5.4, [0x243a78, 0x1b2c62, 0x6c8cd0, 0x506cb4]),
    },
    {
      pace: 1 / 8,
      base: 3.6,
      height: 2.8,
      below: 0x172858,
      paint(pen) {
        pines(pen, pen.isBlocks ? 18 : 34, 6, 2.8, [0x172858, 0x20366c]);
        hills(pen, 5, 14, 1.3, [0x172858, 0x263e7c]);
        if (!pen.isBlocks) scatter(3, 14, (x) => cabin(pen.at(x + 1, 0.5)));
      },
    },
    {
      pace: 1 / 4,
      base: 2.4,
      height: 4.4,
      below: 0x0f1a42,
      paint(pen) {
        pines(pen, pen.isBlocks ? 6 : 9, 19, 4.4, [0x0f1a42, 0x1c3064]);
        hills(pen, 4, 2, 1.3, [0x0f1a42, 0x20366c]);
      },
    },
  ],
  reduced: {
    1: { sky: [0x000000], strips: [null, null, 0x707070] },
    2: { sky: [0x080808, 0x00005f, 0x00005f, 0x000087], strips: [0x303030, 0x00005f, 0x121212] },
  },
};
