import type { Canvas } from '../../../graphics/canvas.js';
import { isLoop } from '../rules/chain.js';
import { drawEffects } from './effects.js';
import { blastCells, litCells, type DotsFrame } from './frame.js';
import { layOut, pixelAt } from './layout.js';
import { mediumOf } from './medium.js';
import { DOT_COLOURS, GOLD, MUTED } from './palette.js';
import { drawPanel } from './panel.js';

/** A level's tip shows for this many moves. */
const TIP_MOVES = 6;

export function drawDots(canvas: Canvas, frame: DotsFrame): void {
  const { state, animation } = frame;
  const medium = mediumOf(canvas);
  const layout = layOut(canvas, state.board, !medium.canScaleSymbols || canvas.hasFontBlocks);
  const points = state.board.dots.map((_, cell) =>
    pixelAt(layout, animation.placeOf(cell, canvas.reducedMotion)),
  );
  medium.drawBoard(canvas, layout, frame, points);
  (frame.drawPanel ?? drawPanel)(canvas, layout, frame, medium);

  drawEffects(canvas, layout, animation, medium);
  const lit = litCells(frame);
  const fg = lit.length > 0 ? DOT_COLOURS[state.board.dots[lit[0]]] : frame.guidedMove ? GOLD : MUTED;
  const { tray, statusRow } = layout;
  canvas.text(tray.col + tray.cols / 2, statusRow, frame.status ?? statusOf(frame, lit.length), {
    fg,
    bold: lit.length > 0,
    align: 'centre',
  });
}

function statusOf(frame: DotsFrame, lit: number): string {
  const { state, animation, hand, hint, guidedMove } = frame;
  const { last } = animation;
  if (hand?.aiming)
    return hand.aiming === 'dot' ? 'Pick a dot to remove' : `Pick a colour to remove: ${lit} of these`;
  if (hand?.isClicking && lit > 1)
    return isLoop(state.chain)
      ? `A loop! Click it again to clear all ${lit}`
      : `${lit} in the chain: click the last again to clear`;
  if (blastCells(frame).length > 0) return 'A ring! What is inside will blast';
  if (isLoop(state.chain)) return `A loop! All ${lit} of these will go`;
  if (lit > 0) return lit === 1 ? 'Join it to a neighbour' : `${lit} in the chain`;
  if (guidedMove) return guidedMove;
  if (hint.length > 0) return isLoop(hint) ? 'Hint: close this loop' : `Hint: join these ${hint.length}`;
  if (last?.hasSpread && !last.shuffled) return 'No flame was put out, so the fire spread';
  if (state.attempt?.level.tip && state.movesMade < TIP_MOVES && !last?.shuffled)
    return state.attempt.level.tip;
  if (last)
    return `+${last.count} makes ${state.score}${last.shuffled ? '. No move was left: a free shuffle' : ''}`;
  if (state.score > 0) return `${state.score} so far`;
  return state.mode === 'timed'
    ? 'The clock starts at your first touch'
    : 'Join dots of one colour, across or down';
}
