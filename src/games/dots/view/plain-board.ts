import { lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, ROW, type Point } from '../../../graphics/geometry.js';
import { drawCharacter } from '../../../graphics/plain-art.js';
import type { BoardPattern } from '../looks/board-looks.js';
import { isLoop } from '../rules/chain.js';
import { openSquares } from '../rules/journey/position.js';
import { cursorCell, blastCells, litCells, type DotsFrame } from './frame.js';
import { centreOf, type DotsLayout } from './layout.js';
import { DOT_COLOURS, FROST, INK } from './palette.js';
import { drawPlainLinks, drawPlainSymbol, plainRadius } from './plain-symbols.js';
import { symbolFor } from './symbols.js';

/** The board in plain characters, in which nothing depends on colour. */
export function drawPlainBoard(canvas: Canvas, layout: DotsLayout, frame: DotsFrame, points: Point[]): void {
  const { state, hand, hint, shapes, looks } = frame;
  const { board, chain } = state;
  const lit = [...litCells(frame), ...blastCells(frame)];
  const ink = DOT_COLOURS[board.dots[lit[0]]];

  canvas.fill(canvas.area, looks.board.paper);
  if (looks.board.pattern) drawPlainPattern(canvas, layout, looks.board.pattern);
  state.attempt?.ice.forEach((layers, cell) => {
    if (layers > 0) drawPlainIce(canvas, centreOf(layout, cell), layout.radius, layers);
  });
  if (hand?.pointer && chain.length > 0 && !isLoop(chain))
    drawTrail(canvas, points[chain[chain.length - 1]], hand.pointer, ink);
  canvas.clip(boxOf(layout.tray), () => {
    const pointOf = (cell: number): Point => points[cell];
    drawPlainLinks(canvas, hint.map(pointOf), INK, '??');
    drawPlainLinks(canvas, chain.map(pointOf), ink);
    board.dots.map(symbolFor).forEach((name, cell) => {
      if (name)
        drawPlainSymbol(canvas, points[cell], name, {
          radius: layout.radius,
          shapes,
          figure: looks.dots.figure,
          lit: lit.includes(cell),
        });
    });
  });
  const cursor = cursorCell(frame);
  if (cursor === undefined) return;
  const [x, y] = points[cursor];
  const radius = plainRadius(layout.radius);
  const brackets = Array<string>((2 * radius) / ROW).fill(`[${' '.repeat(radius)}]`);
  const { col, row } = canvas.cellAt(x - radius, y - radius);
  canvas.art(col - 1, row, brackets, INK);
}

/** A mark in the middle of every square of four. */
function drawPlainPattern(canvas: Canvas, layout: DotsLayout, { mark, trim }: BoardPattern): void {
  for (const [corner] of openSquares(layout.board, 2)) {
    const [x, y] = centreOf(layout, corner);
    drawCharacter(canvas, x + layout.pitch / 2, y + layout.pitch / 2, mark, trim);
  }
}

function drawTrail(canvas: Canvas, start: Point, end: Point, ink: Rgb): void {
  const [from, to] = [canvas.cellAt(...start), canvas.cellAt(...end)];
  const steps = Math.max(1, Math.ceil(Math.max(Math.abs(to.col - from.col), Math.abs(to.row - from.row))));
  for (let step = 1; step <= steps; step++)
    drawCharacter(
      canvas,
      lerp(start[0], end[0], step / steps),
      lerp(start[1], end[1], step / steps),
      '*',
      ink,
    );
}

/** A cup around the dot, with the number of layers on it. */
function drawPlainIce(canvas: Canvas, [x, y]: Point, radius: number, layers: number): void {
  const half = plainRadius(radius);
  const sides = Array<string>((2 * half) / ROW).fill(`|${' '.repeat(half)}|`);
  const { col, row } = canvas.cellAt(x - half, y - half);
  canvas.art(col - 1, row, [...sides, `\\${String(layers).padEnd(half, '_')}/`], FROST);
}
