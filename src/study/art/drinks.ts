import type { Canvas } from '../../graphics/canvas.js';
import { clamp } from '../../core/easing.js';
import { boxOf, CELL_WIDTH, centred, halfCell, type Rect } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer-cache.js';
import { DRINK_HEIGHT, DRINK_WIDTH, paintDrink, paintSteam } from './glass.js';
import { Pen } from './pen.js';
import { plainDrink } from './plain-drinks.js';
import { stand, widthOf } from './plain.js';
import { RECIPES } from './recipes.js';

/** Finer than any glass is deep in pixels. */
const LEVELS = 100;
const SHADOW = { tint: 0x241d3d, alpha: 0.4 };

const layers = new LayerCache(12);

/** Stands the drink on the bottom of the area, in the middle. `fullness` runs from 1 down to 0. */
export function drawDrink(
  canvas: Canvas,
  drinkId: string,
  area: Rect,
  fullness: number,
  timeMs: number,
): void {
  if (area.cols <= 0 || area.rows <= 0) return;
  const box = boxOf(area);
  const seconds = canvas.reducedMotion ? 0 : timeMs / 1000;
  const level = Math.ceil(clamp(fullness) * LEVELS) / LEVELS;
  canvas.clip(box, () => {
    if (canvas.plain) {
      const figure = plainDrink(drinkId, level, seconds);
      const { col } = centred(area, { cols: widthOf(figure.lines), rows: 0 });
      return stand(canvas, col, area.row + area.rows - 1, figure, 1);
    }
    const recipe = RECIPES[drinkId];
    const scale = Math.min(box.width / DRINK_WIDTH, box.height / DRINK_HEIGHT);
    const middle = halfCell(box.width / 2);
    const glass = layers.get(`${drinkId} ${level}`, box.width, box.height, (layer) =>
      paintDrink(new Pen(layer, middle, box.height, scale), recipe, level),
    );
    const pen = new Pen(canvas, box.x + middle, box.y + box.height, scale);
    if (!recipe.straw && level > 0) paintSteam(pen.at(0, -recipe.rim - 1), seconds);
    // A shadow each side parts green tea from green grass.
    for (const side of [-CELL_WIDTH, CELL_WIDTH]) canvas.image(glass, box.x + side, box.y, SHADOW);
    canvas.image(glass, box.x, box.y);
  });
}
