import type { Canvas } from '../../../graphics/canvas.js';
import { rectOf, ROW, type Box } from '../../../graphics/geometry.js';
import { THEMES } from '../art/themes.js';
import { Tile, type WorldNumber } from '../rules/level.js';
import { inLevelCells, unitFor } from './figures.js';
import { paintLand } from './land.js';
import { drawSky } from './sky.js';

const FLOOR_ROWS = 8;

function drawFloor(scene: Canvas, world: WorldNumber, columns: number): void {
  const canvas = scene.tiled().snapped();
  const width = Math.ceil(columns * 1.2);
  const land = {
    world,
    width,
    height: FLOOR_ROWS,
    scale: 1 as const,
    tiles: new Uint8Array(width * FLOOR_ROWS).fill(Tile.ground),
  };
  for (let row = 0; row < Math.min(FLOOR_ROWS, canvas.visible.bottom + 1); row++)
    for (let column = 0; column < width; column++) paintLand(canvas, land, column, row, Tile.ground);
}

/**
 * Draws sky and level ground, about `cells` high, for a cover or a card. `pose` then adds the figures, and is
 * given the middle and the floor in cells.
 */
export function drawStillScene(
  canvas: Canvas,
  box: Box,
  { world, cells }: { world: WorldNumber; cells: number },
  pose: (scene: Canvas, middle: number, floor: number) => void,
): void {
  const { turf } = THEMES[world];
  const unit = unitFor(box, canvas.plain, cells);
  const depth = ROW * Math.max(1, Math.round(box.height / 32));
  const top = box.y + box.height - depth;
  canvas.clip(box, () => {
    drawSky(canvas, box, world, { along: 0, up: 0 });
    const scene = inLevelCells(canvas, box.x, box.y, unit);
    if (canvas.plain) {
      const { col, row, cols, rows } = rectOf({ ...box, y: top, height: depth });
      canvas.art(col, row, Array<string>(rows).fill('#'.repeat(cols)), turf[1]);
    } else drawFloor(scene.at(0, (top - box.y) / unit), world, box.width / unit);
    pose(scene, box.width / unit / 2, (box.height - depth) / unit);
  });
}
