import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { PAPER } from './view/palette.js';
import { drawPattern } from './view/pattern.js';

export function drawCard(canvas: Canvas, area: Rect): void {
  canvas.fill(area, PAPER);
  drawPattern(canvas, area, Math.max(3, Math.floor(area.rows / 4)));
}
