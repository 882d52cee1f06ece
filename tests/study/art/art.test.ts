import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Canvas } from '../../../src/graphics/canvas.js';
import { contains, type Rect } from '../../../src/graphics/geometry.js';
import { drawCompanion } from '../../../src/study/art/companion.js';
import { drawDrink } from '../../../src/study/art/drinks.js';
import { RECIPES } from '../../../src/study/art/recipes.js';
import { drawFullCafe } from '../cafe/furnished.js';
import { drawCounter } from '../../../src/study/art/counter.js';
import { drawPlace } from '../../../src/study/art/places.js';
import { PLACES } from '../../../src/study/cafe/places.js';
import { Cells, SPACE } from '../../../src/terminal/cells.js';

type Draw = (canvas: Canvas, area: Rect, timeMs: number) => void;

const drawingOf = (place) => (canvas, area, timeMs) => drawPlace(canvas, place, area, timeMs);
const COLS = 64;
const SESSION = { col: 0, row: 0, cols: 52, rows: 21 };
const MENU_CARD = { col: 0, row: 0, cols: 14, rows: 6 };
const drink =
  (id: string, fullness: number): Draw =>
  (canvas, area, timeMs) =>
    drawDrink(canvas, id, area, fullness, timeMs);
const MOVING = [...PLACES.map(drawingOf), drawCompanion, drink('hot-latte', 1)];
const EVERYTHING = [
  ...MOVING,
  drawFullCafe,
  drawCounter,
  ...Object.keys(RECIPES).map((id) => drink(id, 0.5)),
];

describe.each([false, true])('with plain characters: %s', (plain) => {
  /** The cells that were drawn on. */
  function drawn(draw: Draw, area: Rect, timeMs = 0, reducedMotion = false) {
    const canvas = Object.assign(new Canvas(COLS, 28), { plain, reducedMotion });
    draw(canvas, area, timeMs);
    const cells = new Cells(canvas.cols, canvas.rows);
    canvas.renderInto(cells);
    return [...cells.glyph]
      .map((glyph, i) => ({
        col: i % COLS,
        row: Math.floor(i / COLS),
        glyph,
        fg: cells.fg[i],
        bg: cells.bg[i],
      }))
      .filter((cell) => cell.glyph !== SPACE || cell.bg !== 0);
  }
  const different = (pictures: unknown[]) => new Set(pictures.map((cells) => JSON.stringify(cells))).size;

  test('everything keeps inside an area of any size', () => {
    const areas = fc.record({ col: fc.nat(4), row: fc.nat(2), cols: fc.nat(58), rows: fc.nat(24) });
    fc.assert(
      fc.property(fc.constantFrom(...EVERYTHING), areas, fc.nat(), (draw, area, timeMs) => {
        expect(
          drawn(draw, area, timeMs).filter((cell) => !contains(area, cell) || (plain && cell.glyph > 126)),
        ).toEqual([]);
      }),
      { numRuns: 250 },
    );
  });

  test('things move, except with reduced motion', () => {
    for (const draw of MOVING) {
      expect(different([0, 3_000].map((timeMs) => drawn(draw, SESSION, timeMs)))).toBe(2);
      expect(different([0, 3_500].map((timeMs) => drawn(draw, SESSION, timeMs, true)))).toBe(1);
    }
  });

  test('each drink has its own picture at each quarter of its fullness', () => {
    const pictures = Object.keys(RECIPES).flatMap((id) =>
      [1, 0.75, 0.5, 0.25, 0].map((fullness) => drawn(drink(id, fullness), MENU_CARD)),
    );
    expect(different(pictures)).toBe(9 * 5);
  });

  test('the upper middle of every scene is dark enough for a white countdown', () => {
    for (const scene of PLACES) {
      const behind = drawn(drawingOf(scene), SESSION).filter((cell) =>
        contains({ col: 12, row: 1, cols: 28, rows: 6 }, cell),
      );
      expect(Math.max(...behind.map((cell) => (cell.bg >> 8) & 255))).toBeLessThan(140);
    }
  });
});
