import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { drawPoster } from './view/poster.js';

export function drawCard(canvas: Canvas, area: Rect): void {
  drawPoster(canvas, area, area, 80);
}
