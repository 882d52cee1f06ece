import type { Canvas } from '../../../graphics/canvas.js';
import { halfCell, rectOf, ROW, type Box } from '../../../graphics/geometry.js';
import { THEMES, type WorldNumber } from '../art/themes.js';
import { inLevelCells, unitFor } from './figures.js';
import { drawSky } from './sky.js';

/** A still scene on level ground, about `cells` high. `pose` is told the middle and the floor, in cells. */
export function drawTableau(
  canvas: Canvas,
  box: Box,
  { world, cells }: { world: WorldNumber; cells: number },
  pose: (scene: Canvas, middle: number, floor: number) => void,
): void {
  const { turf, soil } = THEMES[world];
  const unit = unitFor(box, canvas.plain, cells);
  const depth = ROW * Math.max(1, Math.round(box.height / 32));
  const top = box.y + box.height - depth;
  canvas.clip(box, () => {
    drawSky(canvas, box, world, { along: 0, up: 0 });
    const scene = inLevelCells(canvas, box.x, box.y, unit);
    if (canvas.plain) {
      const { col, row, cols, rows } = rectOf({ ...box, y: top, height: depth });
      canvas.art(col, row, Array<string>(rows).fill('#'.repeat(cols)), turf[1]);
    } else {
      const dot = scene.dot * unit;
      const grass = halfCell(depth / 3) + dot;
      canvas.rect(box.x, top, box.width, depth, soil[1]);
      [grass + dot, grass, dot].forEach((height, band) =>
        canvas.rect(box.x, top, box.width, height, turf[2 - band]),
      );
    }
    pose(scene, box.width / unit / 2, (box.height - depth) / unit);
  });
}
