import { describe, expect, test } from 'vitest';
import { worldOn } from '../../src/games/bridge/view/columns.js';
import { daylightAt } from '../../src/games/bridge/view/daylight.js';
import { LANDS } from '../../src/games/bridge/rules/lands.js';
import { lookOf } from '../../src/games/bridge/view/lands.js';
import { drawPillar, drawStick } from '../../src/games/bridge/view/structures.js';
import { drawBackdrop } from '../../src/games/bridge/view/world.js';
import { canvasFor, contrastOf, DRAWINGS, faintThings } from '../support/contrast.js';

test('the measure finds a thing that only a smaller palette loses, and credits an outline', async () => {
  const faintIn = (depth, outline?: number) => {
    const canvas = canvasFor({ name: '', depth }, 20, 10);
    canvas.fill(canvas.area, 0x000070);
    const draw = () => {
      if (outline) canvas.rect(6, 6, 16, 16, outline);
      canvas.rect(8, 8, 12, 12, 0x3078d4);
    };
    return faintThings(canvas, draw, { reach: 1, share: 1 });
  };
  expect(contrastOf(0x000000, 0xffffff)).toBeCloseTo(21);
  expect(await faintIn(3)).toEqual([]);
  expect(await faintIn(1)).toEqual(['1.00 at column 4, row 2']);
  expect(await faintIn(1, 0xffffff)).toEqual([]);
});

describe.each(DRAWINGS)('in $name', (drawing) => {
  test("Bridge's pillars and a fallen stick stand out at every hour and in every land", async () => {
    const pillars = [-70, 20, 110, 200].map((left, index) => ({ left, width: 20 + 12 * index, drift: null }));
    const faint: string[] = [];
    const days = [...Array.from({ length: 29 }, (_, score) => daylightAt(score)), ...LANDS.map(lookOf)];
    for (const [score, day] of days.entries()) {
      const canvas = canvasFor(drawing);
      const world = worldOn(canvas, canvas.area, 0);
      drawBackdrop(canvas, world, canvas.area, score * 170, day);
      const drawPillars = () => pillars.forEach((pillar) => drawPillar(world, pillar, day, true));
      const found = [
        ...(await faintThings(canvas, drawPillars, { reach: 1.5, share: 0.9 })),
        ...(await faintThings(canvas, () => drawStick(world, pillars[0], 280, 90, day), {
          reach: 1,
          share: 0.9,
        })),
      ];
      faint.push(...found.map((place) => `score ${score}: ${place}`));
    }
    expect(faint).toEqual([]);
  });
});
