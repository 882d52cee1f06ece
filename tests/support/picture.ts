import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { Canvas } from '../../src/graphics/canvas.js';
import { Cells } from '../../src/terminal/cells.js';
import type { ColourDepth } from '../../src/terminal/palette.js';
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

const hex = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;

function svgOf(grid: SeenCell[][]) {
  const shapes: string[] = [];
  const texts: string[] = [];
  grid.forEach((line, row) =>
    line.forEach(({ text, fg, bg, bold }, col) => {
      const rect = ([x, y, width, height]: number[], colour: number) =>
        shapes.push(
          `<rect x="${(col + x) * WIDTH}" y="${(row + y) * HEIGHT}" width="${width * WIDTH}" height="${height * HEIGHT}" fill="${hex(colour)}"/>`,
        );
      rect([0, 0, 1, 1], bg);
      if (BLOCKS[text]) BLOCKS[text].forEach((part) => rect(part, fg));
      else if (text !== ' ') {
        const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
        texts.push(
          `<text x="${col * WIDTH}" y="${row * HEIGHT + 15}" fill="${hex(fg)}"${bold ? ' font-weight="bold"' : ''}>${escaped}</text>`,
        );
      }
    }),
  );
  const size = `width="${grid[0].length * WIDTH}" height="${grid.length * HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16.6">${shapes.join('')}${texts.join('')}</svg>`;
}

export function rasterise(grid: SeenCell[][]) {
  return new Resvg(svgOf(grid)).render();
}

/** Saves what a terminal, such as a `Pty`, shows. */
export function savePicture(screen: Emulator, path: string) {
  writeFileSync(path, rasterise(screen.grid()).asPng());
}

/** The terminal that shows this canvas. */
export async function showCanvas(canvas: Canvas, depth: ColourDepth = 3) {
  const cells = new Cells(canvas.cols, canvas.rows);
  const screen = new Emulator(canvas.cols, canvas.rows);
  canvas.renderInto(cells);
  await screen.feed(new Presenter(depth).present(cells));
  return screen;
}
