import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { ENEMY_FIGURES } from './art/enemies.js';
import { HERO } from './art/hero.js';
import { PICKUP_FIGURES } from './art/pickups.js';
import { drawFigure } from './view/figures.js';
import { drawStillScene } from './view/still-scene.js';

export function drawCard(canvas: Canvas, area: Rect): void {
  drawStillScene(canvas, boxOf(area), { world: 1, cells: 6.5 }, (scene, middle, floor) => {
    const room = Math.min(1.6, Math.max(0, floor - 3.7));
    drawFigure(scene, HERO, { x: middle - 1.2, y: floor - room }, { pose: 'run0' });
    drawFigure(scene, ENEMY_FIGURES.slime, { x: middle + 1.7, y: floor }, { facing: -1 });
    for (const x of [1.4, 3.2])
      drawFigure(scene, PICKUP_FIGURES.coin, { x: middle + x, y: floor - room - 2 });
  });
}
