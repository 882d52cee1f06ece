import { drawBigText, type BigTextStyle } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, inset, type Rect } from '../../graphics/geometry.js';
import { isSmooth } from '../../ui/panel.js';
import { THEME, type Colours } from '../../ui/theme.js';

/** Behind a card of one game's. */
export function drawGameBackdrop(canvas: Canvas, area: Rect, { accent, paper }: Colours): void {
  canvas.gradient(boxOf(area), [mix(accent, paper, 0.35), accent]);
}

/** Behind what belongs to all the games. */
export function drawSharedBackdrop(canvas: Canvas, area: Rect): void {
  canvas.gradient(boxOf(area), [THEME.night, mix(THEME.night, THEME.paper, 0.6)]);
}

/** Fine strokes fill their area, so they get a margin that blocks cannot spare. */
export function drawHeading(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
  drawBigText(canvas, text, inset(area, 0, isSmooth(canvas) ? area.rows * 0.15 : 0), {
    ...style,
    isCrisp: true,
  });
}
