import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { drawOutdoors, drawTreePicture } from './view/cover.js';

/** The menu belongs to no player, so its card has no language. */
export function drawCard(canvas: Canvas, area: Rect): void {
  const box = boxOf(area);
  drawOutdoors(canvas, area, box.y + box.height - 2);
  drawTreePicture(canvas, { ...box, y: box.y + 1, height: box.height - 2 }, 'ABCXYZ');
}
