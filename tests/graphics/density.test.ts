import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCampaignLevel } from '../../src/games/hop/campaign.js';
import { createWorld } from '../../src/games/hop/rules/world.js';
import { cameraOn } from '../../src/games/hop/rules/camera.js';
import { inLevelCells } from '../../src/games/hop/view/figures.js';
import { drawTiles } from '../../src/games/hop/view/terrain.js';
import { Canvas } from '../../src/graphics/canvas.js';
import { boxOf } from '../../src/graphics/geometry.js';
import { LayerCache } from '../../src/graphics/layer.js';
import { expectSameLayout } from '../support/density.js';
import { GALLERY } from './gallery.js';

const drawn = (draw, cols: number, rows: number) => (cellPixels) => {
  const canvas = new Canvas(cols, rows, cellPixels);
  draw(canvas);
  return canvas;
};

/**
 * In blocks, the huge figures on Hop's cover have huge outlines, Letters' heap has another font, and the café's
 * things and regulars are sprites in place of shapes.
 */
const MOST_DIFFERENCES = { "Hop's cover": 24, Letters: 20, 'Letters when hard': 20, café: 28 };

describe.each([
  { cols: 80, rows: 23, width: 8, height: 16 },
  { cols: 100, rows: 32, width: 9, height: 19 },
])('at $cols×$rows with cells of $width×$height pixels', ({ cols, rows, width, height }) => {
  test.each(Object.keys(GALLERY))('%s is laid out as in blocks', (name) =>
    expectSameLayout(drawn(GALLERY[name], cols, rows), { width, height }, MOST_DIFFERENCES[name]),
  );
});

test.each(['Dots', 'Letters', "Hop's map", 'Bridge by day'])(
  'the comparison sees %s moved by two columns',
  (name) => {
    const moved = (canvas: Canvas) => {
      GALLERY[name](canvas);
      if (!canvas.isBlocks) canvas.copy({ ...boxOf(canvas.area), x: 4, width: canvas.width - 4 }, 0, 0);
    };
    expect(() => expectSameLayout(drawn(moved, 80, 23))).toThrow(/less than/);
  },
);

const cellSizes = fc
  .constantFrom([2, 4], [8, 16], [9, 19], [10, 21], [7, 15])
  .map(([width, height]) => ({ width, height }));
const place = fc.double({ min: -50, max: 50, noNaN: true });
const count = (canvas: Canvas, colour: number) =>
  canvas.bitmap.pixels.filter((pixel) => pixel === colour).length;

test('a point and its cell lead to each other, and no density changes the cell', () => {
  const scales = fc.double({ min: 0.1, max: 20, noNaN: true });
  fc.assert(
    fc.property(cellSizes, place, place, scales, fc.constantFrom(1, -1), (cell, x, y, scale, facing) => {
      const [pen, inBlocks] = [new Canvas(1, 1, cell), new Canvas(1, 1)].map((canvas) =>
        canvas.at(x, y, scale, facing).snapped(0.3, 0.7).yUp(),
      );
      const { col, row } = pen.cellAt(3, 5);
      expect({ col, row }).toEqual(inBlocks.cellAt(3, 5));
      expect(pen.pointAt(col, row)).toEqual([expect.closeTo(3), expect.closeTo(5)]);
    }),
  );
});

test('a clip to whole cells holds exactly their pixels', () => {
  fc.assert(
    fc.property(cellSizes, fc.nat(3), fc.nat(3), (cell, col, row) => {
      const canvas = new Canvas(6, 6, cell);
      canvas.clip(boxOf({ col, row, cols: 3, rows: 2 }), () => canvas.circle(0, 0, 99, 0xff));
      expect(count(canvas, 0xff)).toBe(6 * cell.width * cell.height);
    }),
  );
});

test('hard edges blend nothing', () => {
  fc.assert(
    fc.property(cellSizes, place, (cell, x) => {
      const canvas = new Canvas(20, 10, cell);
      const pen = canvas.at(20 + x / 9, 20, 3.3).edges('dots');
      pen.ellipse(0, 0, 3, 2, 0xff);
      pen.line(-4, -4, 4, 3, 0.1, 0xff);
      pen.polygon([0, 0, 5, 1, 2, 5], 0xff);
      pen.rect(-5, 3, 1.3, 1.3, 0xff);
      expect(new Set(canvas.bitmap.pixels)).toEqual(new Set([0, 0xff]));
    }),
  );
});

test('a layer is painted once for each density, and flips about its origin', () => {
  const cache = new LayerCache(4);
  const details: number[] = [];
  const paint = (pen) => details.push(pen.detail) && pen.rect(0, 0, 2, 4, 0xff);
  const room = { x: 0, y: 0, width: 2, height: 4 };
  for (const width of [2, 10, 2, 10]) {
    const canvas = new Canvas(2, 1, { width, height: 2 * width });
    const layer = cache.get(canvas, 'square', room, paint);
    layer.draw(canvas, 2, 0, { flip: true });
    expect([canvas.bitmap.pixels[0], count(canvas, 0xff)]).toEqual([0xff, 2 * width * width]);
  }
  expect(details).toEqual([1, 5]);
});

test('tiles that are as wide as others but taller are painted anew', () => {
  const cache = new LayerCache(4);
  const room = { x: 0, y: 0, width: 1, height: 1 };
  const areas = [3.9, 4.21].map((unit) => {
    const canvas = new Canvas(4, 2, { width: 9, height: 20 });
    const pen = canvas.edges('dots').at(0, 0, unit).tiled();
    cache.get(pen, 'tile', room, (tile) => tile.rect(0, 0, 1, 1, 0xff)).draw(pen);
    return count(canvas, 0xff);
  });
  expect(areas).toEqual([18 * 20, 18 * 22]);
});

test("Hop's ground has no seams, wherever it has scrolled to", () => {
  const level = loadCampaignLevel('1-1');
  const world = createWorld(level);
  const frame = { level, world, camera: cameraOn(level, world), clock: 0, recent: [] };
  fc.assert(
    fc.property(cellSizes, place, (cell, scroll) => {
      const canvas = new Canvas(12, 3, cell);
      const corner = inLevelCells(canvas, 0, 0, 6)
        .tiled()
        .at(-3.3 + scroll / 54, 2.5 - level.height + scroll / 300)
        .snapped();
      drawTiles(corner, frame);
      expect(count(canvas, 0)).toBe(0);
    }),
  );
});

test('a layer sees its own box, wherever on the canvas its pen was', () => {
  const seen: unknown[] = [];
  const pen = new Canvas(80, 24, { width: 8, height: 16 }).at(108, 52, 2);
  new LayerCache(1).get(pen, 'far', { x: -1, y: -3, width: 10, height: 3 }, ({ visible }) =>
    seen.push(visible),
  );
  expect(seen).toEqual([{ left: -1, top: -3, right: 9, bottom: 0 }]);
});
