import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, CELL_WIDTH, type Rect } from '../../graphics/geometry.js';
import { ENEMY_FIGURES } from './art/enemies.js';
import { HERO } from './art/hero.js';
import { PAINT } from './art/paints.js';
import { PICKUP_FIGURES } from './art/pickups.js';
import { SCENERY } from './art/scenery.js';
import { drawTableau } from './view/tableau.js';

export function drawCover(canvas: Canvas, clear: Rect): void {
  drawTableau(
    canvas,
    boxOf(canvas.area),
    { world: 1, cells: canvas.plain ? 7.5 : 8 },
    (brush, _middle, floor) => {
      const middle = ((clear.col + clear.cols / 2) * CELL_WIDTH) / brush.unit;
      brush.figure(SCENERY[1].smallTree, { x: middle - 4.2, y: floor });
      brush.figure(SCENERY[1].flowers, { x: middle + 0.4, y: floor });
      brush.figure(SCENERY[1].bush, { x: middle + 5, y: floor });
      brush.figure(ENEMY_FIGURES.slime, { x: middle + 2.8, y: floor }, { facing: -1 });
      brush.figure(HERO, { x: middle - 1, y: floor - 0.8 }, { pose: 'run0' });
      for (const [x, up] of [
        [1.4, 3],
        [3, 3.3],
        [4.6, 3],
      ])
        brush.figure(PICKUP_FIGURES.coin, { x: middle + x, y: floor - up });
    },
  );
  const title = { ...clear, row: clear.row + 1, rows: Math.round(clear.rows * 0.33) };
  drawBigText(canvas, 'HOP', title, { colour: [PAINT.yellow, PAINT.white, PAINT.pink], outline: PAINT.ink });
}
