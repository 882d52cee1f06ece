import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, type Rect } from '../../../graphics/geometry.js';
import { columnAt, worldOn } from './columns.js';
import { daylightAt } from './daylight.js';
import { HEROES } from './heroes.js';
import { mediumOf } from './media.js';
import { drawBackdrop } from './world.js';

const NEAR = { left: -25, width: 55, drift: null };
const FAR = { left: 115, width: 45, drift: null };
const SCORE = 5;

/** A stick in mid-swing inside `subject`, in front of hills that fill `whole`. `up` is the units of sky above it. */
export function drawPoster(canvas: Canvas, whole: Rect, subject: Rect, up: number): void {
  const medium = mediumOf(canvas);
  const style = daylightAt(SCORE);
  const world = worldOn(canvas, subject, 0, { up, across: 205 }, 0.26);
  const [edge] = world.pointAt(columnAt(world, NEAR.left + NEAR.width), 0);
  drawBackdrop(canvas, world.at(0, 0, Math.min(1, whole.rows / 45 / world.scale)), whole, 0, style, medium);
  canvas.clip(boxOf(whole), () => {
    for (const pillar of [NEAR, FAR]) medium.drawPillar(world, pillar, style, pillar === FAR);
    medium.drawHero(world.at(edge - Math.max(6 / world.scale, 16), 0), { stride: 0 }, HEROES[0]);
    medium.drawStick(world, NEAR, 107, 58, style);
  });
}
