import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { THEME } from '../../ui/theme.js';

/** Behind what belongs to all the games. */
export function drawSharedBackdrop(canvas: Canvas, area: Rect): void {
  canvas.gradient(boxOf(area), [THEME.night, mix(THEME.night, THEME.paper, 0.6)]);
}
