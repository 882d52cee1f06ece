import { clamp } from '../../core/easing.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, centred, halfCell, type Rect } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer.js';
import { stand, widthOf } from '../../graphics/plain-art.js';
import { seldom } from './fine/brushes.js';
import { paintFineDrink, paintFineSteam } from './fine/glass.js';
import { SERVINGS } from './fine/servings.js';
import { DRINK_HEIGHT, DRINK_WIDTH, paintDrink, paintSteam } from './glass.js';
import { plainDrink } from './plain-drinks.js';
import { RECIPES } from './recipes.js';

/** Finer than any glass is deep in pixels. */
const LEVELS = 100;
const SHADOW = { tint: 0x241d3d, alpha: 0.4 };

const layers = new LayerCache(12);

/** The fullness as it is drawn. Blocks show no step under a unit, so the glass is painted anew no more often. */
export function levelOf(fullness: number, area: Rect, isBlocks: boolean): number {
  const levels = isBlocks ? Math.max(1, boxOf(area).height) : LEVELS;
  return Math.ceil(clamp(fullness) * levels) / levels;
}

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
  const level = levelOf(fullness, area, canvas.isBlocks);
  canvas.clip(box, () => {
    if (canvas.plain) {
      const figure = plainDrink(drinkId, level, seconds);
      const { col } = centred(area, { cols: widthOf(figure.lines), rows: 0 });
      return stand(canvas, col, area.row + area.rows - 1, figure, 1);
    }
    const recipe = RECIPES[drinkId];
    const scale = Math.min(box.width / DRINK_WIDTH, box.height / DRINK_HEIGHT);
    const middle = halfCell(box.width / 2);
    const foot = canvas.at(box.x + middle, box.y + box.height);
    const room = { ...box, x: -middle, y: -box.height };
    const glass = layers.get(foot, `${drinkId} ${level}`, room, (pen) =>
      pen.isBlocks
        ? paintDrink(pen.at(0, 0, scale), recipe, level)
        : paintFineDrink(pen.at(0, 0, scale), recipe, SERVINGS[drinkId], level),
    );
    if (!recipe.straw && level > 0) {
      const mouth = foot.at(0, 0, scale).at(0, -recipe.rim - 1);
      if (canvas.isBlocks) paintSteam(mouth, seconds);
      else paintFineSteam(mouth.at(0, 1), seldom(seconds, 4, 0.5));
    }
    // A shadow each side parts green tea from green grass.
    if (canvas.isBlocks) for (const side of [-2, 2]) glass.draw(foot, side * foot.pixel, 0, SHADOW);
    glass.draw(foot);
  });
}
