import { expect, test } from 'vitest';
import { Canvas } from '../../src/graphics/canvas.js';
import { Cells, type Pixels } from '../../src/terminal/cells.js';
import { Judge } from './judge.js';
import type { Frame } from './reference.js';

const [COLS, ROWS] = [40, 12];
const CELL = { width: 10, height: 20 };
const SIZE = { width: COLS * CELL.width, height: ROWS * CELL.height };
const [PURPLE, RED, WHITE] = [0x2a2048, 0xff5566, 0xffffff];

function paint({ pixels, width }: Pixels, [left, top, across, down]: number[], colour: number) {
  for (let y = top; y < top + down; y++) pixels.fill(colour, y * width + left, y * width + left + across);
}

/** A red panel and the word "Hi" on purple, and a screenshot of that with a stroke for each letter. */
function scene(depth: Frame['depth'] = 3) {
  const canvas = new Canvas(COLS, ROWS, CELL);
  canvas.fill(canvas.area, PURPLE);
  canvas.fill({ col: 10, row: 2, cols: 20, rows: 8 }, RED);
  canvas.text(1, 0, 'Hi', { fg: WHITE });
  const cells = new Cells(COLS, ROWS);
  canvas.renderInto(cells);
  const shot = { ...SIZE, pixels: new Int32Array(SIZE.width * SIZE.height).fill(PURPLE) };
  paint(shot, [100, 40, 200, 160], RED);
  for (const left of [14, 24]) paint(shot, [left, 4, 2, 12], WHITE);
  const judge = new Judge({ ...cells, way: 'kitty', depth }, SIZE);
  return { shot, verdict: () => judge.verdictOn(shot) };
}

test('an edge that is a pixel off and blended is right', () => {
  const { shot, verdict } = scene();
  paint(shot, [99, 40, 1, 160], 0x943a57);
  expect(verdict()).toMatchObject({ isRight: true, strayShare: 0 });
});

test.each([
  ['erased', PURPLE],
  ['under a bar of its own colour', WHITE],
])('a letter that is %s is lost', (_, colour) => {
  const { shot, verdict } = scene();
  paint(shot, [10, 0, 10, 20], colour);
  expect(verdict()).toMatchObject({ isRight: false, lostLetters: 'H' });
});

test('a few black cells on a dark picture are wrong', () => {
  const { shot, verdict } = scene();
  paint(shot, [0, 100, 30, 20], 0);
  expect(verdict()).toMatchObject({ isRight: false, spoiltCells: 3 });
});

test('hairlines between rows are wrong', () => {
  const { shot, verdict } = scene();
  for (let top = 60; top < 200; top += CELL.height) paint(shot, [100, top, 200, 1], PURPLE);
  expect(verdict()).toMatchObject({ isRight: false, spoiltCells: 0 });
});

test('in 256 colours, a near colour will do, but a near grey will not', () => {
  const verdictWith = (colour: number) => {
    const { shot, verdict } = scene(2);
    shot.pixels.set(shot.pixels.map((pixel) => (pixel === PURPLE ? colour : pixel)));
    return verdict();
  };
  expect(verdictWith(0x00005f).isRight).toBe(true);
  expect(verdictWith(0x262626)).toMatchObject({ isRight: false, strayShare: 0 });
});
