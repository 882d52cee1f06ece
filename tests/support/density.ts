import { expect } from 'vitest';
import { Bitmap, type PixelSize } from '../../src/graphics/bitmap.js';
import type { Canvas } from '../../src/graphics/canvas.js';
import { Cells, characterOf, PICTURE } from '../../src/terminal/cells.js';

/** Of 255. Blocks have thicker outlines, and round each edge their own way. */
const MOST_DIFFERENCE = 16;
const SHIFTS = [
  [-2, 0],
  [2, 0],
  [0, -1],
  [0, 1],
];

function textOf(canvas: Canvas) {
  const cells = new Cells(canvas.cols, canvas.rows);
  canvas.renderInto(cells);
  // Borders and scroll bars are line characters in blocks, and part of the picture in pixels.
  const characters = [...cells.glyph].map((glyph, at) =>
    cells.fg[at] & PICTURE ? ' ' : characterOf(glyph).replace(/[─│╭╮╰╯]/, ' '),
  );
  return Array.from({ length: canvas.rows }, (_, row) =>
    characters.slice(row * canvas.cols, (row + 1) * canvas.cols).join(''),
  );
}

/** The same opaque picture in fewer pixels, each the mean of those that it covers. */
function shrunk(large: Bitmap, width: number, height: number) {
  const small = new Bitmap(width, height);
  const [across, down] = [large.width / width, large.height / height];
  small.pixels.forEach((_, at) => {
    const [col, row] = [at % width, Math.floor(at / width)];
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (let y = Math.round(row * down); y < Math.round((row + 1) * down); y++)
      for (let x = Math.round(col * across); x < Math.round((col + 1) * across); x++, count++) {
        const pixel = large.pixels[y * large.width + x];
        red += (pixel >> 16) & 255;
        green += (pixel >> 8) & 255;
        blue += pixel & 255;
      }
    small.pixels[at] = ((red / count) << 16) | ((green / count) << 8) | (blue / count);
  });
  return small;
}

/** How far apart the mean colours of two pictures' cells are, with the second moved by so many cells. */
function differenceOf(one: Bitmap, other: Bitmap, cols = 0, rows = 0) {
  let sum = 0;
  one.pixels.forEach((colour, at) => {
    const moved = other.pixels[at + rows * one.width + cols] ?? other.pixels[at];
    for (const shift of [0, 8, 16]) sum += Math.abs(((colour >> shift) & 255) - ((moved >> shift) & 255));
  });
  return sum / one.pixels.length / 3;
}

/** `draw` must give the same moment of a screen, on a canvas with these pixels to a cell. */
export function expectSameLayout(
  draw: (cellPixels: PixelSize) => Canvas,
  cellPixels = { width: 8, height: 16 },
  mostDifference = MOST_DIFFERENCE,
) {
  const [blocks, fine] = [draw({ width: 2, height: 4 }), draw(cellPixels)];
  expect(fine.bitmap.width).toBe(fine.cols * cellPixels.width);
  expect(new Set(blocks.bitmap.pixels).size).toBeGreaterThan(1);
  expect(textOf(fine)).toEqual(textOf(blocks));
  const [a, b] = [blocks, fine].map(({ bitmap, cols, rows }) => shrunk(bitmap, cols, rows));
  const ifMoved = SHIFTS.map(([cols, rows]) => differenceOf(a, b, cols, rows));
  expect(differenceOf(a, b)).toBeLessThanOrEqual(Math.min(mostDifference, ...ifMoved));
}
