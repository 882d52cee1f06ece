import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, type Rect } from '../../../graphics/geometry.js';
import { COLOURS } from '../colours.js';
import { mediumOf } from './media.js';
import { drawPoster } from './poster.js';

export function drawCover(canvas: Canvas, clear: Rect): void {
  drawPoster(canvas, canvas.area, clear, 140);
  const title = {
    ...inset(clear, Math.round(clear.cols / 14), Math.ceil(clear.rows / 20)),
    rows: Math.round(clear.rows * 0.33),
  };
  drawBigText(canvas, 'Bridge', title, { colour: mediumOf(canvas).scoreColour ?? COLOURS.paper });
}
