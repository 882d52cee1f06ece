import { noise } from '../../../../core/random.js';
import { mix, type Rgb } from '../../../../graphics/colour.js';
import type { Point } from '../../../../graphics/geometry.js';
import type { Pen } from '../../../../graphics/pen.js';
import { dome } from '../shapes.js';
import type { Indoors } from '../themes.js';
import { cog, HEIGHT, type Landscape, scatter, SPAN, type Strip } from './landscape.js';

/** Taller than the view, so that it still reaches the top as the camera climbs. */
const TALL = HEIGHT + 3;

const wall = (pace: number, paint: Strip['paint']): Strip => ({ pace, base: 0, height: TALL, paint });
const UNLIT = { 1: { sky: [0x000000], strips: [null, null, null] } };

/** Rock from floor to roof with a waist, on the origin. In pixels its right side catches the light. */
export function rockColumn(pen: Pen, height: number, girth: number, seed: number, [rock, lit]: Rgb[]): void {
  const steps = Math.ceil(height * (pen.isBlocks ? 0.5 : 1.5));
  const side = (way: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const flare = (2 * (step / steps) - 1) ** 2;
      return [way * girth * (0.35 + flare * 1.3 + noise(seed + step * way) * 0.22), (height * step) / steps];
    });
  const corners = [...side(1), ...side(-1).reverse()];
  if (!pen.isBlocks) pen.at(0.16, 0).polygon(corners, lit);
  pen.polygon(corners, rock);
}

/** A cluster on the origin, about one high. */
export function crystals(pen: Pen, glow: Rgb): void {
  for (const [x, y] of [
    [-0.45, 0.6],
    [0.5, 0.5],
    [0.05, 1],
  ]) {
    const foot = x * 0.4;
    pen.polygon([foot - 0.15, 0, x - 0.17, y * 0.75, x, y, x + 0.17, y * 0.7, foot + 0.15, 0], glow);
    if (!pen.isBlocks)
      pen.polygon([foot, 0, x, y, x + 0.17, y * 0.7, foot + 0.15, 0], mix(glow, 0xffffff, 0.25));
  }
}

function rocks(pen: Pen, count: number, girth: number, colours: Rgb[], glow?: Rgb): void {
  scatter(count, count, (x, size) => rockColumn(pen.at(x, 0), TALL, girth * (0.7 + size * 0.5), x, colours));
  scatter(count * (pen.isBlocks ? 1 : 3), count + 50, (x, size) => {
    const [half, tip] = [girth * 0.8, 3.5 + size * 4 * (1.6 - girth / 2)];
    pen.polygon(
      [x - half, 0, x - half * 0.4, tip * 0.7, x, tip, x + half * 0.3, tip * 0.8, x + half, 0],
      colours[0],
    );
    pen.polygon([x + 1 - half, TALL, x + 1, TALL - tip * 1.1, x + 1 + half, TALL], colours[0]);
    if (glow === undefined || pen.isBlocks || size < 0.4) return;
    crystals(pen.at(x, tip * 0.8, 0.6), glow);
    pen.block(x + 1.5, tip + 2 * size, 0, 0, glow);
  });
}

export function cave(name: string, { walls, glow }: Indoors): Landscape {
  return {
    name,
    sky: [walls[0], walls[0], walls[1]],
    strips: [
      wall(1 / 8, (pen) => rocks(pen, 7, 0.9, [mix(walls[1], walls[2], 0.4), walls[2]])),
      wall(1 / 3, (pen) => rocks(pen, 4, 1.4, [walls[2], walls[3]], glow)),
    ],
    // The 256 colours have one dark shade of a hue at most, so the depths behind it are grey.
    reduced: { ...UNLIT, 2: { sky: [0x080808], strips: [0x1c1c1c, walls[1]] } },
  };
}

const BAY = 8;

function windows(pen: Pen, { walls, glow }: Indoors): void {
  for (let x = BAY / 2; x < SPAN; x += BAY) {
    dome(pen.at(x, 6.7), 1.5, 5.2, walls[3], 4);
    dome(pen.at(x, 7), 1.2, 4.6, walls[0], 4);
    if (pen.isBlocks) continue;
    for (const y of [8.4, 9.8]) pen.box(x, y, 2.4, 0.12, walls[3]);
    pen.box(x, 7, 0.12, 4.6, walls[3]);
    pen.box(x + BAY / 2, 9.4, 0.07, TALL, walls[3]);
    pen.circle(x + BAY / 2, 9.1, 0.8, walls[2]);
    pen.ellipse(x + BAY / 2, 9.1, 0.24, 0.3, glow);
    dome(pen.at(x + BAY / 2, 9.2), 0.45, 0.35, walls[3]);
  }
  if (!pen.isBlocks)
    scatter(70, 3, (x, size) =>
      pen.box(x, Math.floor(size * 30) / 2, 0.8, 0.3, mix(walls[1], walls[2], 0.5)),
    );
}

export function hall(name: string, indoors: Indoors): Landscape {
  const { walls } = indoors;
  const pillars = (pen: Pen): void => {
    pen.rect(0, 4.6, SPAN, 0.4, walls[2]);
    for (let x = 2; x < SPAN; x += 2 * BAY) {
      if (!pen.isBlocks) cog(pen.at(x + 6, 4.2, 1.9), 10, walls[2]);
      pen.box(x, 0, 1.4, TALL, walls[3]);
      for (let y = 3.5; y < TALL && !pen.isBlocks; y += 3.5) pen.box(x, y, 1.8, 0.35, walls[2]);
      if (!pen.isBlocks) pen.box(x - 0.5, 0, 0.35, TALL, walls[2]);
    }
  };
  return {
    name,
    sky: [walls[1], walls[1]],
    strips: [wall(1 / 6, (pen) => windows(pen, indoors)), wall(1 / 3, pillars)],
    reduced: UNLIT,
  };
}
