import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { Canvas } from '../../src/graphics/canvas.js';
import { OCTANTS } from '../../src/graphics/octants.js';
import { Cells, type Pixels } from '../../src/terminal/cells.js';
import type { ColourDepth } from '../../src/terminal/palette.js';
import { KittyLayer } from '../../src/terminal/pictures/kitty-layer.js';
import { PLACEHOLDER } from '../../src/terminal/pictures/placeholder-layer.js';
import { encodePng } from '../../src/terminal/pictures/png.js';
import { Presenter } from '../../src/terminal/presenter.js';
import { Emulator, type SeenCell } from './emulator.js';

const [WIDTH, HEIGHT] = [10, 20];

/** Block characters as rectangles of left, top, width and height, in fractions of a cell. */
export const BLOCKS: Record<string, number[][]> = {
  '█': [[0, 0, 1, 1]],
  '▄': [[0, 0.5, 1, 0.5]],
  '▆': [[0, 0.25, 1, 0.75]],
  '▂': [[0, 0.75, 1, 0.25]],
  '▐': [[0.5, 0, 0.5, 1]],
  '▘': [[0, 0, 0.5, 0.5]],
  '▝': [[0.5, 0, 0.5, 0.5]],
  '▖': [[0, 0.5, 0.5, 0.5]],
  '▗': [[0.5, 0.5, 0.5, 0.5]],
  '▞': [
    [0.5, 0, 0.5, 0.5],
    [0, 0.5, 0.5, 0.5],
  ],
};

OCTANTS.forEach((code, pattern) => {
  const parts = [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => pattern & (1 << bit));
  if (code)
    BLOCKS[String.fromCodePoint(code)] = parts.map((bit) => [(bit & 1) / 2, (bit >> 1) / 4, 0.5, 0.25]);
});

const hex = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;

function svgOf(grid: SeenCell[][], picture?: Pixels) {
  const size = `width="${grid[0].length * WIDTH}" height="${grid.length * HEIGHT}"`;
  const png = picture && encodePng({ ...picture, pixels: picture.pixels.map((pixel) => Math.max(0, pixel)) });
  const shapes = png
    ? [`<image ${size} preserveAspectRatio="none" href="data:image/png;base64,${png.toString('base64')}"/>`]
    : [];
  const showsPixels = (col: number, row: number) =>
    picture &&
    picture.pixels[
      (row * picture.height * picture.width) / grid.length + (col * picture.width) / grid[0].length
    ] >= 0;
  const texts: string[] = [];
  grid.forEach((line, row) =>
    line.forEach(({ text, fg, bg, bold }, col) => {
      const rect = ([x, y, width, height]: number[], colour: number) =>
        shapes.push(
          `<rect x="${(col + x) * WIDTH}" y="${(row + y) * HEIGHT}" width="${width * WIDTH}" height="${height * HEIGHT}" fill="${hex(colour)}"/>`,
        );
      if (!showsPixels(col, row)) rect([0, 0, 1, 1], bg);
      if (BLOCKS[text]) BLOCKS[text].forEach((part) => rect(part, fg));
      else if (text !== ' ' && !text.startsWith(PLACEHOLDER)) {
        const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
        texts.push(
          `<text x="${col * WIDTH}" y="${row * HEIGHT + 15}" fill="${hex(fg)}"${bold ? ' font-weight="bold"' : ''}>${escaped}</text>`,
        );
      }
    }),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16.6">${shapes.join('')}${texts.join('')}</svg>`;
}

export function rasterise(grid: SeenCell[][], picture?: Pixels) {
  return new Resvg(svgOf(grid, picture)).render();
}

/** Saves what a terminal, such as a `Pty`, shows. */
export function savePicture(screen: Emulator, path: string) {
  writeFileSync(path, rasterise(screen.grid(), screen.pixels?.picture()).asPng());
}

/** The terminal that shows a frame, such as `offlineStage`'s `display.cells`: in pixels if it has them. */
export async function showCells(cells: Cells, depth: ColourDepth = 3) {
  const { width = 0, height = 0, zoom = 1 } = cells.picture?.cell ?? {};
  const cell = cells.picture && { width: width * zoom, height: height * zoom };
  const screen = new Emulator(cells.cols, cells.rows, cell && { way: 'kitty', cell });
  await screen.feed(new Presenter(depth).present(cells, cell && new KittyLayer(cell, 0)));
  return screen;
}

/** The terminal that shows this canvas. */
export function showCanvas(canvas: Canvas, depth: ColourDepth = 3) {
  const cells = new Cells(canvas.cols, canvas.rows);
  canvas.renderInto(cells);
  return showCells(cells, depth);
}
