import { describe, expect, test } from 'vitest';
import { Canvas } from '../../src/graphics/canvas.js';
import { arc, curve } from '../../src/graphics/curves.js';
import { boxOf } from '../../src/graphics/geometry.js';
import { within, withinRounded } from '../../src/graphics/mask.js';
import { drawBurst, drawConfetti } from '../../src/graphics/particles.js';
import { Cells } from '../../src/terminal/cells.js';

const FINE = { width: 10, height: 20 };

/** The area that is blue, in square units. */
const inkOf = (canvas: Canvas) =>
  canvas.bitmap.pixels.reduce((sum, pixel) => sum + (pixel & 255) / 255, 0) / canvas.detail ** 2;

test('a path runs through its corners, and bends towards its control points', () => {
  expect(curve('M0 0 L4 0 L4 -2.5')).toEqual([
    [0, 0],
    [4, 0],
    [4, -2.5],
  ]);
  const bend = curve('M0 0 Q2 4 4 0');
  expect([bend[0], bend[bend.length >> 1], bend.at(-1)]).toEqual([
    [0, 0],
    [2, 2],
    [4, 0],
  ]);
});

test('what is drawn within an outline fills just that, even past the edge of the canvas', () => {
  const canvas = new Canvas(20, 10, FINE);
  within(canvas, arc(0, 20, 10, 10), () => canvas.fill(canvas.area, 0xff));
  expect(inkOf(canvas) / (50 * Math.PI)).toBeCloseTo(1, 1);
});

test('a box with round corners covers its own area once, wherever it lies', () => {
  const canvas = new Canvas(20, 10, FINE);
  canvas.roundRect({ x: 3.13, y: 2.47, width: 30, height: 10 }, 3, 0xff, 0.5);
  expect(inkOf(canvas) / (300 - 9 * (4 - Math.PI))).toBeCloseTo(0.5, 2);
});

test('a rounded clip leaves out only its corners', () => {
  const canvas = new Canvas(20, 10, FINE);
  withinRounded(canvas, boxOf({ col: 2, row: 1, cols: 10, rows: 5 }), 4, () =>
    canvas.fill(canvas.area, 0xff),
  );
  expect(inkOf(canvas)).toBeCloseTo(400 - 16 * (4 - Math.PI), 0);
});

describe.each([
  ['blocks', undefined, false],
  ['pixels', FINE, false],
  ['plain characters', undefined, true],
])('in %s', (_, cellPixels, plain) => {
  test('sparks and confetti change neither text nor the colour behind it', () => {
    const rowsAt = (progress?: number) => {
      const canvas = Object.assign(new Canvas(30, 9, cellPixels), { plain });
      canvas.text(0, 4, 'PERFECT +2'.repeat(3), { fg: 0xffffff });
      if (progress !== undefined) {
        drawBurst(canvas.at(30, 18), { progress, colours: [0xffffff], reach: 20, count: 40 });
        drawConfetti(canvas, progress * 3000, [0xffffff]);
      }
      const cells = new Cells(30, 9);
      canvas.renderInto(cells);
      const all = [...cells.glyph].map((glyph, at) => `${glyph} ${cells.fg[at]} ${cells.bg[at]}`);
      return { all, line: all.slice(120, 150) };
    };
    for (const progress of [0.1, 0.3, 0.5, 0.7]) {
      expect(rowsAt(progress).all).not.toEqual(rowsAt().all);
      expect(rowsAt(progress).line).toEqual(rowsAt().line);
    }
  });
});
