import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { contains, type Rect } from '../../../src/graphics/geometry.js';
import { drawCompanion } from '../../../src/study/art/companion.js';
import { drawDrink } from '../../../src/study/art/drinks.js';
import { RECIPES } from '../../../src/study/art/recipes.js';
import { drawFullCafe, FULL_ROOM } from '../cafe/furnished.js';
import { drawCounter } from '../../../src/study/art/counter.js';
import { drawPlace } from '../../../src/study/art/places.js';
import { PLACES } from '../../../src/study/cafe/places.js';
import { drawClock } from '../../../src/study/screens/session/clock.js';
import { layOutSession, type PictureLayout } from '../../../src/study/screens/session/layout.js';
import { drawSessionPicture } from '../../../src/study/screens/session/picture.js';
import { countdownText } from '../../../src/study/timer/rules/duration.js';
import { Cells } from '../../../src/terminal/cells.js';
import { KittyLayer } from '../../../src/terminal/pictures/kitty-layer.js';
import { Presenter } from '../../../src/terminal/presenter.js';
import { runs } from '../../support/soak.js';

type Draw = (canvas: Canvas, area: Rect, timeMs: number) => void;

const drawingOf = (place) => (canvas, area, timeMs) => drawPlace(canvas, place, area, timeMs);
const CELL = { width: 10, height: 20 };
const drink =
  (id: string, fullness: number): Draw =>
  (canvas, area, timeMs) =>
    drawDrink(canvas, id, area, fullness, timeMs);

function pictureOf(draw: Draw, timeMs = 0, reducedMotion = false) {
  const canvas = Object.assign(new Canvas(28, 10, { width: 6, height: 12 }), { reducedMotion });
  draw(canvas, canvas.area, timeMs);
  return createHash('sha1').update(canvas.bitmap.pixels).digest('hex');
}

test('everything keeps inside an area of any size, at any density', () => {
  const draws = [
    ...PLACES.map(drawingOf),
    drawFullCafe,
    drawCounter,
    drawCompanion,
    ...Object.keys(RECIPES).map((id) => drink(id, 0.5)),
  ];
  const areas = fc.record({ col: fc.nat(3), row: fc.nat(2), cols: fc.nat(30), rows: fc.nat(12) });
  const cells = fc.constantFrom({ width: 4, height: 8 }, { width: 7, height: 15 });
  fc.assert(
    fc.property(fc.constantFrom(...draws), areas, cells, fc.nat(), (draw, area, cell, timeMs) => {
      const canvas = new Canvas(35, 15, cell);
      draw(canvas, area, timeMs);
      const { pixels, width } = canvas.bitmap;
      const cellOf = (at: number) => ({
        col: (at % width) / cell.width,
        row: Math.floor(at / width) / cell.height,
      });
      expect(pixels.findIndex((pixel, at) => pixel !== 0 && !contains(area, cellOf(at)))).toBe(-1);
    }),
    { numRuns: runs(50) },
  );
});

test('things move, except with reduced motion', () => {
  for (const draw of [...PLACES.map(drawingOf), drawCompanion, drink('hot-latte', 1)]) {
    expect(pictureOf(draw, 12_000)).not.toBe(pictureOf(draw));
    expect(pictureOf(draw, 12_000, true)).toBe(pictureOf(draw, 0, true));
  }
});

test('each drink has its own picture at each quarter of its fullness', () => {
  const pictures = Object.keys(RECIPES).flatMap((id) =>
    [1, 0.75, 0.5, 0.25, 0].map((fullness) => pictureOf(drink(id, fullness))),
  );
  expect(new Set(pictures).size).toBe(9 * 5);
});

test.each(PLACES)('a full café at $name sends at most 20 kB a second, over an outing and a rest', (place) => {
  const seconds = 24;
  const layout = layOutSession({ cols: 36, rows: 39 }, false) as PictureLayout;
  const canvas = new Canvas(36, layout.picture.rows + layout.counter.rows, CELL);
  const [cells, presenter, layer] = [new Cells(36, canvas.rows), new Presenter(3), new KittyLayer(CELL, 1)];
  const sent = Array.from({ length: 2 * seconds + 1 }, (_, beat) => {
    const status = {
      state: 'running',
      phase: 'focus',
      round: 1,
      lengthMs: 1_500_000,
      remainingMs: 1_400_000 - beat * 500,
    };
    const order = { place, drink: { id: 'hot-latte' } };
    const model = { order, status, cafe: { room: FULL_ROOM }, data: { clock: { now: () => 0 } } };
    drawSessionPicture(canvas, layout, model as never, beat * 500);
    drawClock(canvas, countdownText(status.remainingMs), layout.clock, 0xffffff);
    canvas.renderInto(cells);
    return presenter.present(cells, layer).length;
  });
  const rate = sent.slice(1).reduce((sum, bytes) => sum + bytes) / seconds;
  expect(rate).toBeGreaterThan(1_000);
  expect(rate).toBeLessThanOrEqual(20_000);
});
