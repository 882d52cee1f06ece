import { expect, test, vi } from 'vitest';
import { Canvas } from '../../src/graphics/canvas.js';
import { paintedOnce } from '../../src/graphics/painted-once.js';

const AREA = { col: 3, row: 1, cols: 4, rows: 2 };

test('a still picture is painted once for each size and look, and lands on its cells', () => {
  const drawCard = vi.fn((canvas, area) => canvas.fill(area, 0x102030 * canvas.depth));
  const draw = paintedOnce(drawCard);
  const looks = [[3], [3], [2], [2, { width: 8, height: 16 }], [2, { width: 8, height: 16 }]] as const;
  for (const [depth, cellPixels] of looks) {
    const [kept, direct] = [0, 1].map(() => Object.assign(new Canvas(10, 4, cellPixels), { depth }));
    draw(kept, AREA);
    direct.fill(AREA, 0x102030 * depth);
    expect(kept.bitmap.pixels).toEqual(direct.bitmap.pixels);
  }
  expect(drawCard).toHaveBeenCalledTimes(3);
});

test('a still picture keeps its text on every frame', () => {
  const draw = paintedOnce((canvas, { col, row }) => void canvas.text(col, row, 'A', { fg: 0 }));
  for (const canvas of [new Canvas(10, 4), new Canvas(10, 4)]) {
    draw(canvas, AREA);
    expect(canvas.hasText({ ...AREA, cols: 1, rows: 1 })).toBe(true);
  }
});
