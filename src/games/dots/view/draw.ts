import type { Canvas } from '../../../graphics/canvas.js';
import { lighten } from '../../../graphics/colour.js';
import { drawBurst } from '../../../graphics/particles.js';
import { isLoop } from '../rules/chain.js';
import { drawBoard } from './board.js';
import { litCells, type DotsFrame } from './frame.js';
import { layOut, pixelAt } from './layout.js';
import { DOT_COLOURS, MUTED } from './palette.js';
import { drawPanel } from './panel.js';
import { drawPlainBoard } from './plain-board.js';

export function drawDots(canvas: Canvas, frame: DotsFrame): void {
  const { state, animation } = frame;
  const layout = layOut(canvas, state.board, canvas.plain);
  const points = state.board.dots.map((_, cell) =>
    pixelAt(layout, animation.placeOf(cell, canvas.reducedMotion)),
  );
  (canvas.plain ? drawPlainBoard : drawBoard)(canvas, layout, frame, points);
  drawPanel(canvas, layout, frame);

  animation.pops().forEach(({ place, colour, progress, at }) => {
    const [x, y] = pixelAt(layout, place);
    const seed = Math.round(at + x);
    const colours = [DOT_COLOURS[colour], lighten(DOT_COLOURS[colour], 0.6)];
    const [reach, size] = [layout.pitch * 0.9, layout.radius / 3.5];
    drawBurst(canvas.at(x, y), { progress, colours, seed, count: 6, reach, size });
  });

  const lit = litCells(frame);
  const fg = lit.length > 0 ? DOT_COLOURS[state.board.dots[lit[0]]] : MUTED;
  const { tray, statusRow } = layout;
  canvas.text(tray.col + tray.cols / 2, statusRow, statusOf(frame, lit.length), {
    fg,
    bold: lit.length > 0,
    align: 'centre',
  });
}

function statusOf({ state, animation: { last }, hand, hint }: DotsFrame, lit: number): string {
  if (hand?.aiming)
    return hand.aiming === 'dot' ? 'Pick a dot to remove' : `Pick a colour to remove: ${lit} of these`;
  if (isLoop(state.chain)) return `A loop! All ${lit} of these will go`;
  if (lit > 0) return lit === 1 ? 'Join it to a neighbour' : `${lit} in the chain`;
  if (hint.length > 0) return isLoop(hint) ? 'Hint: close this loop' : `Hint: join these ${hint.length}`;
  if (last)
    return `+${last.count} makes ${state.score}${last.shuffled ? '. No move was left: a free shuffle' : ''}`;
  if (state.score > 0) return `${state.score} so far`;
  return state.mode === 'timed'
    ? 'The clock starts at your first touch'
    : 'Join dots of one colour, across or down';
}
