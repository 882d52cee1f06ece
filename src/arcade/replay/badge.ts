import type { Canvas } from '../../graphics/canvas.js';
import { textWidth } from '../../graphics/text.js';
import { drawHighlight } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import type { Round } from '../round.js';

/** How the friend is doing at this moment of their round. */
export function rivalText({ match, extras: { ghost }, state }: Round, friend: string): string {
  const { tally } = match.rules;
  if (!ghost || !tally) return `Against ${friend}`;
  const theirs = tally(ghost.state);
  const lead = tally(state) - theirs;
  const gap = lead === 0 ? 'level' : lead > 0 ? `${lead} ahead` : `${-lead} behind`;
  return `${friend} ${ghost.isOver ? 'ended on ' : ''}${theirs} · you are ${gap}`;
}

/** A label in the bottom right corner, where no game has anything to read. */
export function drawBadge(canvas: Canvas, text: string): void {
  const cols = textWidth(text) + 4;
  const area = { col: canvas.cols - cols - 1, row: canvas.rows - 1, cols, rows: 1 };
  drawHighlight(canvas, area, THEME.raised, true);
  canvas.text(area.col + 2, area.row, text, { fg: THEME.ink, bold: true, marked: true });
}
