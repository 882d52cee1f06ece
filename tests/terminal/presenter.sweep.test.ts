import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../src/graphics/canvas.js';
import { Cells } from '../../src/terminal/cells.js';
import { Presenter } from '../../src/terminal/presenter.js';
import { Emulator } from '../support/emulator.js';
import { showCanvas } from '../support/picture.js';
import { runs } from '../support/soak.js';

function cellsOf(canvas: Canvas) {
  const cells = new Cells(canvas.cols, canvas.rows);
  canvas.renderInto(cells);
  return cells;
}

test('a still picture sends nothing, and a changed cell only itself', () => {
  const [canvas, presenter] = [new Canvas(300, 4), new Presenter(3)];
  presenter.present(cellsOf(canvas));
  expect(presenter.present(cellsOf(canvas))).toHaveLength(0);
  canvas.text(280, 2, 'x', { fg: 0x010203 });
  expect(presenter.present(cellsOf(canvas)).toString()).toBe(
    '\x1b[?2026h\x1b[3;281H\x1b[0;38;2;1;2;3;48;2;0;0;0mx\x1b[?2026l',
  );
});

test('the cursor shows at the caret after every frame, and only while there is one', async () => {
  const [canvas, presenter, screen] = [new Canvas(20, 4), new Presenter(3), new Emulator(20, 4)];
  const cursorAfter = async (caret) => {
    await screen.feed(presenter.present(Object.assign(cellsOf(canvas), { caret })));
    return screen.cursor();
  };
  expect(await cursorAfter({ col: 5, row: 1 })).toEqual({ col: 5, row: 1 });
  canvas.text(10, 3, '日本', { fg: 0xffffff });
  expect(await cursorAfter({ col: 5, row: 1 })).toEqual({ col: 5, row: 1 });
  expect(await cursorAfter({ col: 4, row: 1 })).toEqual({ col: 4, row: 1 });
  expect(presenter.present(Object.assign(cellsOf(canvas), { caret: { col: 4, row: 1 } }))).toHaveLength(0);
  expect(await cursorAfter(undefined)).toBeUndefined();
});

test.each([
  [3, '48;2;255;0;0m'],
  [2, '48;5;196m'],
  [1, ';101m'],
  [0, '\x1b[0mx'],
] as const)('colour depth %i', (depth, expected) => {
  const canvas = new Canvas(1, 1);
  canvas.text(0, 0, 'x', { fg: 0xffffff, bg: 0xff0000 });
  expect(new Presenter(depth).present(cellsOf(canvas)).toString()).toContain(expected);
});

test('in 16 colours, text never takes the colour of its background', async () => {
  const canvas = new Canvas(2, 1);
  canvas.text(0, 0, 'x', { fg: 0xf0f0f0, bg: 0xffffff });
  expect((await showCanvas(canvas, 1)).cell(0, 0)).toMatchObject({ fg: 0, bg: 0xffffff });
});

test('after any frames and resizes, the screen equals a fresh full draw', async () => {
  const colour = fc.constantFrom(0, 0xffffff, 0xff8800, 0x123456, 0x123457);
  const text = fc.constantFrom('ab', '日本', '🍅', 'e\u0301x', ' ', '♥ ');
  const mark = fc.record({
    x: fc.nat(28),
    y: fc.nat(20),
    size: fc.nat(8),
    colour,
    text: fc.option(text),
    bold: fc.boolean(),
    marked: fc.boolean(),
  });
  const frame = fc.record({
    cols: fc.constantFrom(12, 12, 12, 12, 7),
    marks: fc.array(mark, { maxLength: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 1, 2, 3),
      fc.array(frame, { minLength: 1, maxLength: 6 }),
      async (depth, frames) => {
        const [presenter, screen] = [new Presenter(depth), new Emulator(12, 5)];
        let canvas;
        for (const { cols, marks } of frames) {
          canvas = new Canvas(cols, 5);
          for (const { x, y, size, colour, text, bold, marked } of marks) {
            if (text) canvas.text(x >> 1, y >> 2, text, { fg: colour, bold, marked });
            else canvas.circle(x, y, size, colour);
          }
          screen.xterm.resize(cols, 5);
          await screen.feed(presenter.present(cellsOf(canvas)));
        }
        expect(screen.seen()).toEqual((await showCanvas(canvas, depth)).seen());
      },
    ),
    { numRuns: runs(200) },
  );
});
