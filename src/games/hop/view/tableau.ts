import type { Canvas } from '../../../graphics/canvas.js';
import { type Box, CELL_HEIGHT, CELL_WIDTH } from '../../../graphics/geometry.js';
import { DOT, snap } from '../art/pen.js';
import { THEMES, type WorldNumber } from '../art/themes.js';
import { Brush, unitFor } from './brush.js';
import { drawSky } from './sky.js';

/** A still scene on level ground, about `cells` high. `pose` is told the middle and the floor, in cells. */
export function drawTableau(
  canvas: Canvas,
  box: Box,
  { world, cells }: { world: WorldNumber; cells: number },
  pose: (brush: Brush, middle: number, floor: number) => void,
): void {
  const { turf, soil } = THEMES[world];
  const unit = unitFor(box, canvas.plain, cells);
  const depth = CELL_HEIGHT * Math.max(1, Math.round(box.height / 32));
  const top = box.y + box.height - depth;
  canvas.clip(box, () => {
    drawSky(canvas, box, world, { along: 0, up: 0 });
    if (canvas.plain)
      canvas.art(
        box.x / CELL_WIDTH,
        top / CELL_HEIGHT,
        Array<string>(depth / CELL_HEIGHT).fill('#'.repeat(box.width / CELL_WIDTH)),
        turf[1],
      );
    else {
      const grass = snap(depth / 3) + DOT;
      const bands = [
        [depth, soil[1]],
        [grass + DOT, turf[2]],
        [grass, turf[1]],
        [DOT, turf[0]],
      ];
      for (const [height, colour] of bands) canvas.rect(box.x, top, box.width, height, colour);
    }
    pose(new Brush(canvas, box, unit), box.width / unit / 2, (box.height - depth) / unit);
  });
}
