import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer-cache.js';
import { PlainScenery } from './plain.js';
import { Scenery } from './scenery.js';

export interface Picture {
  id: string;
  /** The share of the height that lies above the horizon. */
  horizon: number;
  /** What never moves. It is painted once for each size. */
  paint(scenery: Scenery): void;
  animate(scenery: Scenery, seconds: number): void;
  /** The background colours above and below the horizon, behind plain characters. */
  plainGround: readonly [above: Rgb, below: Rgb];
  drawPlain(scenery: PlainScenery, seconds: number): void;
}

const layers = new LayerCache(10);

export function drawPicture(canvas: Canvas, area: Rect, picture: Picture, timeMs: number): void {
  if (area.cols <= 0 || area.rows <= 0) return;
  const seconds = canvas.reducedMotion ? 0 : timeMs / 1000;
  const box = boxOf(area);
  if (canvas.plain) {
    const scenery = new PlainScenery(canvas, area, picture.horizon);
    canvas.clip(box, () => {
      canvas.fill(area, picture.plainGround[0]);
      canvas.fill({ ...area, row: scenery.horizon + 1 }, picture.plainGround[1]);
      picture.drawPlain(scenery, seconds);
    });
    return;
  }
  const still = layers.get(picture.id, box.width, box.height, (layer) =>
    picture.paint(new Scenery(layer, picture.horizon)),
  );
  const frame = layers.get('frame', box.width, box.height, () => {});
  frame.pixels.set(still.pixels);
  picture.animate(new Scenery(frame, picture.horizon), seconds);
  canvas.paste(frame, box.x, box.y);
}
