import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { THEME, type Colours } from '../../ui/theme.js';

/** Behind a card of one game's. */
export function drawGameBackdrop(canvas: Canvas, area: Rect, { accent, paper }: Colours): void {
  canvas.gradient(boxOf(area), [mix(accent, paper, 0.35), accent]);
}

/** Behind what belongs to all the games. */
export function drawSharedBackdrop(canvas: Canvas, area: Rect): void {
  canvas.gradient(boxOf(area), [THEME.night, mix(THEME.night, THEME.paper, 0.6)]);
}
