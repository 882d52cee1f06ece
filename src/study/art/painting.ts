import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { BackdropCache } from '../../graphics/layer.js';
import type { Pen } from '../../graphics/pen.js';
import { PlainScenery } from './plain-scenery.js';
import { Scenery, type SceneryPainter } from './scenery.js';

/**
 * One composition, painted three times. Its own `paint` and `animate` are for blocks, which need large and simple
 * shapes. `fine` is for pixels, and `drawPlain` is for plain characters.
 */
export interface Painting extends SceneryPainter {
  id: string;
  /** The share of the height that lies above the horizon. */
  horizon: number;
  fine: SceneryPainter;
  /** The background colours above and below the horizon, behind plain characters. */
  plainGround: readonly [above: Rgb, below: Rgb];
  drawPlain(scenery: PlainScenery, seconds: number): void;
}

const stills = new BackdropCache(10);

export function drawPainting(canvas: Canvas, area: Rect, painting: Painting, timeMs: number): void {
  if (area.cols <= 0 || area.rows <= 0) return;
  const seconds = canvas.reducedMotion ? 0 : timeMs / 1000;
  const box = boxOf(area);
  canvas.clip(box, () => {
    if (canvas.plain) {
      const scenery = new PlainScenery(canvas, area, painting.horizon);
      canvas.fill(area, painting.plainGround[0]);
      canvas.fill({ ...area, row: scenery.horizon + 1 }, painting.plainGround[1]);
      return painting.drawPlain(scenery, seconds);
    }
    const corner = canvas.at(box.x, box.y);
    const sceneryOf = (pen: Pen): Scenery => new Scenery(pen, box.width, box.height, painting.horizon);
    const painter = canvas.isBlocks ? painting : painting.fine;
    const { reducedMotion } = canvas;
    stills.draw(corner, `${painting.id} ${reducedMotion}`, { ...box, x: 0, y: 0 }, (pen) => {
      painter.paint(sceneryOf(pen));
      if (reducedMotion) painter.animate?.(sceneryOf(pen), 0);
    });
    if (!reducedMotion) painter.animate?.(sceneryOf(corner), seconds);
  });
}
