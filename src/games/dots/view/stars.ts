import { clamp, easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, type Rect } from '../../../graphics/geometry.js';
import { MOST_STARS } from '../rules/journey/level.js';
import { mediumOf } from './medium.js';

export const STAR_MS = 280;

/** The stars of a win, which grow into their places one by one. */
export function drawStars(canvas: Canvas, area: Rect, stars: number, ageMs: number): void {
  const { x, y, width, height } = boxOf(area);
  const { drawSymbol, canScaleSymbols } = mediumOf(canvas);
  const radius = Math.floor(height / 2);
  for (let star = 0; star < MOST_STARS; star++) {
    const at = [x + width / 2 + (star - 1) * 2 * Math.ceil(radius * 1.15), y + height / 2] as const;
    const grown = canvas.reducedMotion || !canScaleSymbols ? 1 : easeOut(clamp(ageMs / STAR_MS - star));
    drawSymbol(canvas, at, star < stars && grown === 1 ? 'star' : 'noStar', { radius });
    if (star < stars && grown < 1) drawSymbol(canvas, at, 'star', { radius: radius * grown });
  }
}
