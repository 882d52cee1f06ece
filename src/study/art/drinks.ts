import { clamp } from '../../core/easing.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, centred, halfCell, type Rect } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer.js';
import type { Pen } from '../../graphics/pen.js';
import { stand, widthOf } from '../../graphics/plain-art.js';
import { steppedTime } from './fine/brushes.js';
import { paintFineDrink, paintFineSteam } from './fine/glass.js';
import { GLASSWARE } from './fine/glassware.js';
import { DRINK_HEIGHT, DRINK_WIDTH, paintDrink, paintSteam } from './glass.js';
import { plainDrink } from './plain-drinks.js';
import { RECIPES } from './recipes.js';

/** Finer than any glass is deep in pixels. */
const LEVELS = 100;
const SHADOW = { tint: 0x241d3d, alpha: 0.4 };

interface DrinkPainter {
  drink(foot: Pen, id: string, level: number): void;
  steam(mouth: Pen, seconds: number): void;
  /** How many pixels to the right each shadow lies. They keep green tea apart from green grass. */
  shadows: number[];
}

const IN_BLOCKS: DrinkPainter = {
  drink: (foot, id, level) => paintDrink(foot, RECIPES[id], level),
  steam: paintSteam,
  shadows: [-2, 2],
};

const IN_PIXELS: DrinkPainter = {
  drink: (foot, id, level) => paintFineDrink(foot, RECIPES[id], GLASSWARE[id], level),
  steam: (mouth, seconds) => paintFineSteam(mouth.at(0, 1), steppedTime(seconds, 4, 0.5)),
  shadows: [],
};

const layers = new LayerCache(12);

/** The fullness as it is drawn. It is rounded to steps that can be seen, since each step paints the glass anew. */
export function levelOf(fullness: number, area: Rect, isBlocks: boolean): number {
  const levels = isBlocks ? Math.max(1, boxOf(area).height) : LEVELS;
  return Math.ceil(clamp(fullness) * levels) / levels;
}

/** Stands the drink on the bottom of the area, in the middle. `fullness` runs from 1 down to 0. */
export function drawDrink(canvas: Canvas, id: string, area: Rect, fullness: number, timeMs: number): void {
  if (area.cols <= 0 || area.rows <= 0) return;
  const { plain, isBlocks } = canvas;
  const box = boxOf(area);
  const seconds = canvas.reducedMotion ? 0 : timeMs / 1000;
  const level = levelOf(fullness, area, isBlocks);
  canvas.clip(box, () => {
    if (plain) {
      const figure = plainDrink(id, level, seconds);
      const { col } = centred(area, { cols: widthOf(figure.lines), rows: 0 });
      return stand(canvas, col, area.row + area.rows - 1, figure, 1);
    }
    const [recipe, painter] = [RECIPES[id], isBlocks ? IN_BLOCKS : IN_PIXELS];
    const scale = Math.min(box.width / DRINK_WIDTH, box.height / DRINK_HEIGHT);
    const middle = halfCell(box.width / 2);
    const foot = canvas.at(box.x + middle, box.y + box.height);
    const glass = layers.get(foot, `${id} ${level}`, { ...box, x: -middle, y: -box.height }, (pen) =>
      painter.drink(pen.at(0, 0, scale), id, level),
    );
    if (!recipe.straw && level > 0) painter.steam(foot.at(0, 0, scale).at(0, -recipe.rim - 1), seconds);
    for (const side of painter.shadows) glass.draw(foot, side * foot.pixel, 0, SHADOW);
    glass.draw(foot);
  });
}
