import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, CELL_HEIGHT, CELL_WIDTH, type Rect } from '../../../graphics/geometry.js';
import { daylightAt } from './daylight.js';
import { drawHero } from './hero.js';
import { columnAt, columnsOf, project, spanOf } from './projection.js';
import { drawPillar, drawStick } from './structures.js';
import { drawBackdrop } from './world.js';

const NEAR = { left: -25, width: 55, drift: null };
const FAR = { left: 115, width: 45, drift: null };
const SCORE = 5;

/** A stick in mid-swing inside `subject`, in front of hills that fill `whole`. `up` is the units of sky above it. */
export function drawPoster(canvas: Canvas, whole: Rect, subject: Rect, up: number): void {
  const day = daylightAt(SCORE);
  const projection = project(subject, 0, { up, across: 205 });
  const { scale, groundRow } = projection;
  const foot = columnAt(projection, NEAR.left + NEAR.width);
  drawBackdrop(canvas, { ...projection, area: whole, scale: Math.min(scale, whole.rows / 45) }, 0, day);
  canvas.clip(boxOf(whole), () => {
    for (const pillar of [NEAR, FAR])
      drawPillar(canvas, projection, spanOf(projection, pillar), day, pillar === FAR);
    drawHero(canvas, [foot * CELL_WIDTH - Math.max(6, 16 * scale), groundRow * CELL_HEIGHT], scale, {
      stride: 0,
    });
    drawStick(canvas, projection, foot, columnsOf(projection, 107), 58, day);
  });
}
