import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBigText } from '../../src/graphics/big-text.js';
import { Canvas } from '../../src/graphics/canvas.js';
import { Layer } from '../../src/graphics/layer.js';
import { textWidth, truncate, wrap } from '../../src/graphics/text.js';
import { showCanvas } from '../support/picture.js';

const inkOf = (canvas: Canvas) => canvas.bitmap.pixels.reduce((sum, pixel) => sum + (pixel & 255) / 255, 0);

test.each([
  ['circle', (canvas: Canvas) => canvas.circle(20.3, 20.1, 10, 0xff), Math.PI * 100],
  ['ellipse', (canvas: Canvas) => canvas.ellipse(20, 20, 15, 6, 0xff), Math.PI * 90],
  ['rect', (canvas: Canvas) => canvas.rect(3.25, 4.5, 20.5, 10.25, 0xff), 20.5 * 10.25],
  [
    'triangle',
    (canvas: Canvas) =>
      canvas.polygon(
        [
          [2, 2],
          [32, 5],
          [2, 32],
        ],
        0xff,
      ),
    450,
  ],
  ['line', (canvas: Canvas) => canvas.line(5, 5, 29, 23, 4, 0xff), 120 + Math.PI * 4],
])('an anti-aliased %s covers its true area', (_, draw, area) => {
  const canvas = new Canvas(20, 10);
  draw(canvas);
  expect(inkOf(canvas) / area).toBeCloseTo(1, 1);
  expect(canvas.bitmap.pixels.some((pixel) => pixel > 0 && pixel < 255)).toBe(true);
});

test('a sprite at scale 2 keeps its exact colours, and flips', async () => {
  const canvas = new Canvas(2, 1);
  canvas.at(4, 0, 2, -1).sprite(['r.', 'gg'], { r: 0xff0000, g: 0x00ff00 });
  expect((await showCanvas(canvas)).grid()[0]).toMatchObject([
    { text: '▄', fg: 0x00ff00, bg: 0 },
    { text: '▄', fg: 0x00ff00, bg: 0xff0000 },
  ]);
});

test('drawing through a layer looks like drawing directly', () => {
  const colour = fc.integer({ min: 0, max: 0xffffff });
  fc.assert(
    fc.property(colour, colour, fc.nat(100), (paper, ink, percent) => {
      const [direct, layered] = [new Canvas(1, 1), new Canvas(1, 1)];
      const paint = (pen) => pen.rect(0, 0, 1, 1, ink, percent / 100);
      for (const canvas of [direct, layered]) canvas.fill(canvas.area, paper);
      paint(direct);
      new Layer(layered, { x: 0, y: 0, width: 1, height: 1 }, paint).draw(layered);
      return [0, 8, 16, 24].every(
        (shift) =>
          Math.abs(
            ((direct.bitmap.pixels[0] >>> shift) & 255) - ((layered.bitmap.pixels[0] >>> shift) & 255),
          ) <= 4,
      );
    }),
    { numRuns: 2000 },
  );
});

test('a clip holds shapes and text', async () => {
  const canvas = new Canvas(6, 1);
  canvas.clip({ x: 2, y: 0, width: 4, height: 4 }, () => {
    canvas.circle(4, 2, 50, 0xff);
    canvas.text(0, 0, 'abcdef', { fg: 0xffffff });
  });
  expect(inkOf(canvas)).toBe(16);
  expect((await showCanvas(canvas)).text().trimEnd()).toBe(' bc');
});

test("users' text stays text, at its true width", async () => {
  const canvas = new Canvas(30, 1);
  expect(canvas.text(0, 0, '{bold}\x1b[31m日🍅|', { fg: 0xffffff })).toBe(16);
  const screen = await showCanvas(canvas);
  expect(screen.text().trimEnd()).toBe('{bold}?[31m日🍅|');
  expect(screen.cell(15, 0)).toMatchObject({ text: '|', fg: 0xffffff, bold: false });
});

test('big text falls back to blocks, then to ordinary text', async () => {
  const draw = async (rows: number) => {
    const canvas = Object.assign(new Canvas(7, rows), { plain: true });
    drawBigText(canvas, '42', canvas.area, { colour: 0xffffff });
    return (await showCanvas(canvas)).lines().map((line) => line.trim());
  };
  expect(await draw(5)).toEqual(['# # ###', '# #   #', '### ###', '# #', '# ###']);
  expect(await draw(1)).toEqual(['42']);
});

test('cut and wrapped text fits its width, and wrapping loses only spaces', () => {
  const text = fc.stringOf(fc.constantFrom('a', 'b', ' ', '日', '👨‍👩‍👧', 'e\u0301'), { maxLength: 40 });
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 20 }), (words, width) => {
      const lines = wrap(words, width);
      expect([truncate(words, width), ...lines].filter((line) => textWidth(line) > width)).toEqual([]);
      expect(lines.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
    }),
    { numRuns: 1000 },
  );
});

test('a title of middling size has no blended edge in blocks', () => {
  const canvas = new Canvas(46, 7);
  drawBigText(canvas, 'Bridge', canvas.area, { colour: 0xffffff });
  expect([...new Set(canvas.bitmap.pixels)].sort()).toEqual([0, 0xffffff]);
});
