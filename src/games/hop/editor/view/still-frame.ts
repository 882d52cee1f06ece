import { cameraOn } from '../../rules/camera.js';
import { createActor } from '../../rules/entities/behaviours.js';
import { ENEMIES } from '../../rules/entities/enemies.js';
import { between } from '../../rules/columns.js';
import type { Area, Level } from '../../rules/level.js';
import { createWorld } from '../../rules/world.js';
import type { LevelFrame } from '../../view/frame.js';

const REACH = 3;

/** A frame of a level before play begins, with the enemies of this area in their starting places. */
export function stillFrameOf(level: Level, { left, right, bottom }: Area): LevelFrame {
  const world = createWorld(level);
  world.enemies = between(level.enemies, left - REACH, right + REACH)
    .filter(({ y }) => y < bottom + 1)
    .map((thing) => createActor(thing, ENEMIES[thing.kind]));
  return { level, world, camera: cameraOn(level, world), clock: 0, recent: [] };
}
