import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { lerp } from '../../../core/easing.js';
import { boxOf, CELL_HEIGHT, CELL_WIDTH, type Point } from '../../../graphics/geometry.js';
import { isLoop } from '../rules/chain.js';
import { drawDot, drawLinks, plainRadius } from './dot.js';
import type { Layout } from './layout.js';
import { DOT_COLOURS, INK, PAPER } from './palette.js';
import { cursorCell, litCells, type Picture } from './picture.js';

/** The board in plain characters, in which nothing depends on colour. */
export function drawPlainBoard(
  canvas: Canvas,
  layout: Layout,
  picture: Picture,
  pixelOf: (cell: number) => Point,
): void {
  const { state, hand, hint } = picture;
  const { board, chain } = state;
  const lit = litCells(picture);
  const ink = DOT_COLOURS[board.dots[lit[0]]];

  canvas.fill(canvas.area, PAPER);
  if (hand?.pointer && chain.length > 0 && !isLoop(chain))
    drawTrail(canvas, pixelOf(chain[chain.length - 1]), hand.pointer, ink);
  canvas.clip(boxOf(layout.tray), () => {
    drawLinks(canvas, hint.map(pixelOf), layout.radius, INK, '??');
    drawLinks(canvas, chain.map(pixelOf), layout.radius, ink);
    board.dots.forEach((colour, cell) =>
      drawDot(canvas, pixelOf(cell), colour, { radius: layout.radius, lit: lit.includes(cell) }),
    );
  });

  const cursor = cursorCell(picture);
  if (cursor === undefined) return;
  const [x, y] = pixelOf(cursor);
  const radius = plainRadius(layout.radius);
  const brackets = Array<string>((2 * radius) / CELL_HEIGHT).fill(`[${' '.repeat(radius)}]`);
  canvas.art((x - radius) / CELL_WIDTH - 1, (y - radius) / CELL_HEIGHT, brackets, INK);
}

function drawTrail(canvas: Canvas, [x1, y1]: Point, [x2, y2]: Point, ink: Rgb): void {
  const steps = Math.max(
    1,
    Math.ceil(Math.max(Math.abs(x2 - x1) / CELL_WIDTH, Math.abs(y2 - y1) / CELL_HEIGHT)),
  );
  for (let step = 1; step <= steps; step++) {
    const [x, y] = [lerp(x1, x2, step / steps), lerp(y1, y2, step / steps)];
    canvas.art(Math.floor(x / CELL_WIDTH), Math.floor(y / CELL_HEIGHT), ['*'], ink);
  }
}
