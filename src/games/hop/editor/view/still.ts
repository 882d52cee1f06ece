import type { Canvas } from '../../../../graphics/canvas.js';
import type { Box } from '../../../../graphics/geometry.js';
import { cameraOn } from '../../rules/camera.js';
import { createActor } from '../../rules/cast/behaviours.js';
import { ENEMIES } from '../../rules/cast/enemies.js';
import { between } from '../../rules/columns.js';
import type { Level, Point } from '../../rules/level.js';
import { createWorld } from '../../rules/world.js';
import { drawLevel, viewSize } from '../../view/world.js';

const REACH = 3;

/** A level as play finds it, with everyone at home. Returns the canvas in the level's cells. */
export function drawStill(screen: Canvas, box: Box, level: Level, unit: number, corner: Point): Canvas {
  const { columns, rows } = viewSize(screen, box, unit);
  const world = createWorld(level);
  world.enemies = between(level.enemies, corner.x - REACH, corner.x + columns + REACH)
    .filter(({ y }) => y < corner.y + rows + 1)
    .map((thing) => createActor(thing, ENEMIES[thing.kind]));
  const frame = { level, world, camera: cameraOn(level, world), clock: 0, recent: [] };
  return drawLevel(screen, box, frame, unit, corner);
}
