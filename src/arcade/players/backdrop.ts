import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { THEME } from '../../ui/theme.js';

/** The background of the players' screens, which belong to no one game. */
export function drawSharedBackdrop(canvas: Canvas, area: Rect): void {
  canvas.gradient(boxOf(area), [THEME.night, mix(THEME.night, THEME.paper, 0.6)]);
}
