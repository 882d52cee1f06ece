import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset } from '../../../graphics/geometry.js';
import { PAINT } from '../art/paints.js';
import { drawNotice } from './notice.js';

/** A word or two across the sky, and a note beneath. */
export function drawBanner(canvas: Canvas, text: string, note?: string): void {
  const rows = Math.max(4, Math.floor(canvas.rows / 5));
  const area = inset({ col: 0, row: 2, cols: canvas.cols, rows }, 4, 0);
  drawBigText(canvas, text, area, { colour: PAINT.yellow, outline: PAINT.ink, align: 'centre' });
  if (note) drawNotice(canvas, { text: note }, area.row + rows + 1);
}
