import { lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, ROW, type Point } from '../../../graphics/geometry.js';
import { drawCharacter } from '../../../graphics/plain-art.js';
import { isLoop } from '../rules/chain.js';
import { drawLinks, plainRadius } from './dot.js';
import { cursorCell, doomedCells, litCells, type DotsFrame } from './frame.js';
import { drawGround } from './ground.js';
import type { DotsLayout } from './layout.js';
import { DOT_COLOURS, INK, PAPER } from './palette.js';
import { drawPiece } from './symbols.js';

/** The board in plain characters, in which nothing depends on colour. */
export function drawPlainBoard(canvas: Canvas, layout: DotsLayout, frame: DotsFrame, points: Point[]): void {
  const { state, hand, hint } = frame;
  const { board, chain } = state;
  const lit = [...litCells(frame), ...doomedCells(frame)];
  const ink = DOT_COLOURS[board.dots[lit[0]]];

  canvas.fill(canvas.area, PAPER);
  if (state.quest) drawGround(canvas, layout, state.quest, PAPER);
  if (hand?.pointer && chain.length > 0 && !isLoop(chain))
    drawTrail(canvas, points[chain[chain.length - 1]], hand.pointer, ink);
  canvas.clip(boxOf(layout.tray), () => {
    drawLinks(
      canvas,
      hint.map((cell) => points[cell]),
      layout.radius,
      INK,
      '??',
    );
    drawLinks(
      canvas,
      chain.map((cell) => points[cell]),
      layout.radius,
      ink,
    );
    board.dots.forEach((colour, cell) =>
      drawPiece(canvas, points[cell], colour, { radius: layout.radius, lit: lit.includes(cell) }),
    );
  });

  const cursor = cursorCell(frame);
  if (cursor === undefined) return;
  const [x, y] = points[cursor];
  const radius = plainRadius(layout.radius);
  const brackets = Array<string>((2 * radius) / ROW).fill(`[${' '.repeat(radius)}]`);
  const { col, row } = canvas.cellAt(x - radius, y - radius);
  canvas.art(col - 1, row, brackets, INK);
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
