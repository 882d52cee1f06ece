import type { Canvas } from '../../graphics/canvas.js';
import { textWidth, truncate } from '../../graphics/text.js';
import { drawHighlight } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';

/** The friend's score at this point of their round, and the player's lead. A ✓ means that their round has ended. */
export function leadText(friend: string, theirs: number, own: number, hasEnded: boolean): string {
  const lead = own - theirs;
  return `${truncate(friend, 10)} ${theirs}${hasEnded ? ' ✓' : ''} · you ${lead < 0 ? '−' : '+'}${Math.abs(lead)}`;
}

/** A label in the bottom right corner, where no game has anything to read. */
export function drawBadge(canvas: Canvas, text: string): void {
  const cols = textWidth(text) + 2;
  const area = { col: canvas.cols - cols, row: canvas.rows - 1, cols, rows: 1 };
  drawHighlight(canvas, area, THEME.raised, true);
  canvas.text(area.col + 1, area.row, text, { fg: THEME.ink, bold: true, marked: true });
}
