import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, type Rgb } from '../../../graphics/colour.js';
import type { Point } from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { FIRE } from '../rules/board.js';
import type { BoardAnimation } from './animation.js';
import { pixelAt, type DotsLayout } from './layout.js';
import type { Medium } from './medium.js';
import { DOT_COLOURS, FLAME, FROST, GOLD, INK, MUTED } from './palette.js';

/** Sparks, smoke, splinters of ice and blasts. They go over everything else. */
export function drawEffects(
  canvas: Canvas,
  layout: DotsLayout,
  animation: BoardAnimation,
  medium: Medium,
): void {
  const { pitch, radius } = layout;
  const burst = (place: Point, at: number, progress: number, colours: Rgb[], fall?: number): void => {
    const [x, y] = pixelAt(layout, place);
    const [seed, reach, size] = [Math.round(at + x), pitch * 0.9, radius / 3.5];
    drawBurst(canvas.at(x, y), { progress, colours, seed, count: 6, reach, size, fall });
  };
  for (const { place, colour, progress, at } of animation.pops()) {
    if (colour === FIRE) burst(place, at, progress, [MUTED, INK], -pitch);
    else burst(place, at, progress, [DOT_COLOURS[colour], lighten(DOT_COLOURS[colour], 0.6)]);
  }
  for (const { kind, place, progress, at } of animation.runningLevelEffects()) {
    if (kind === 'cracked') burst(place, at + 1, progress, [FROST, INK], pitch);
    else burst(place, at, progress, kind === 'landed' ? [GOLD, INK] : [FLAME, GOLD], -pitch / 2);
    if (kind === 'blasted' && !canvas.reducedMotion) medium.drawBlast?.(canvas, layout, place, progress);
  }
}
