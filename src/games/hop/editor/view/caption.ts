import type { Canvas } from '../../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../../graphics/geometry.js';
import { truncate } from '../../../../graphics/text.js';
import { THEME } from '../../../../ui/theme.js';

/** The name under a brush's picture. */
export function drawCaption(canvas: Canvas, card: Rect, text: string, isLit: boolean): void {
  const line = lineOf(card, card.rows - 1);
  canvas.fill(line, isLit ? THEME.accent : THEME.raised);
  canvas.text(line.col + line.cols / 2, line.row, truncate(text, line.cols), {
    fg: isLit ? THEME.night : THEME.ink,
    bold: isLit,
    marked: isLit,
    align: 'centre',
  });
}
