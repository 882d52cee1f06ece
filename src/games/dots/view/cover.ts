import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, type Rect } from '../../../graphics/geometry.js';
import { DOT_COLOURS, PAPER } from './palette.js';
import { drawPattern } from './pattern.js';

export function drawCover(canvas: Canvas, clear: Rect): void {
  const area = inset(clear, 2, Math.ceil(clear.rows / 24));
  const titleRows = Math.floor(area.rows * 0.34);
  const below = { ...area, row: area.row + titleRows + 1, rows: area.rows - titleRows - 1 };
  canvas.fill(canvas.area, PAPER);
  drawBigText(canvas, 'Dots', { ...inset(area, 3, 0), rows: titleRows }, { colour: DOT_COLOURS });
  drawPattern(canvas, below, PAPER);
}
