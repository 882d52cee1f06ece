import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { RAISED } from './view/palette.js';
import { drawPattern } from './view/pattern.js';

export function drawCard(canvas: Canvas, area: Rect): void {
  canvas.fill(area, RAISED);
  drawPattern(canvas, area, RAISED);
}
