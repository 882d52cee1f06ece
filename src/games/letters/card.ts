import type { Canvas } from '../../graphics/canvas.js';
import { WHITE } from '../../graphics/colour.js';
import type { Rect } from '../../graphics/geometry.js';
import { drawTreePicture } from './view/cover.js';

export function drawCard(canvas: Canvas, area: Rect): void {
  canvas.fill(area, WHITE);
  drawTreePicture(canvas, area);
}
