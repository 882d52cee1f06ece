import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset } from '../../graphics/geometry.js';
import { drawPanel } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';

/** The number of a countdown, on a small card in the middle of the window. */
export function drawCountdown(canvas: Canvas, count: number): void {
  const rows = Math.max(7, Math.round(canvas.rows / 5));
  const card = centred(canvas.area, { cols: 2 * rows, rows });
  drawPanel(canvas, card, THEME);
  drawBigText(canvas, String(count), inset(card, 2, 1), { colour: THEME.accent });
}
