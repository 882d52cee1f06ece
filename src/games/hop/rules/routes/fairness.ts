import type { Sliced } from '../../../../core/sliced.js';
import { type Area, type Level, type LevelObject, type Point, Tile, tileAt } from '../level.js';
import { trapAt } from '../levels/traps.js';
import type { Route, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld, createHero } from '../world.js';
import { blindDrop } from './blind-drops.js';
import type { NodeWithWorld } from './search.js';
import type { FairnessWarning } from './fairness-warning.js';
import { FloorIndex } from './floors.js';
import { isHurt } from './leaps.js';
import { tightJumps } from './tight-jumps.js';

const LONGEST_FALL = 180;
const TRAP =
  'A hero who gets in here can neither leave nor lose a life, so the game goes back to the checkpoint.';

/** Where a hero comes down who leaves a ledge at a run, or slips off it. */
function landingsFrom(level: Level, from: World, { x, y }: Point, side: -1 | 1): World[] {
  return [0, side].flatMap((run) => {
    const world = cloneWorld(from);
    world.hero = {
      ...createHero({ x: x + 0.5 + side * 1.25, y }),
      run: run && side,
      vx: run * level.feel.run,
    };
    for (let tick = 0; tick < LONGEST_FALL && !world.hero.grounded && !isHurt(world); tick++)
      step(level, world, []);
    return world.hero.grounded && world.status === 'playing' && !isHurt(world) ? [world] : [];
  });
}

/**
 * What is unfair in a level that `route` finishes. It times the jumps to the flag and to each star. Then it
 * visits each floor that the search stood on, and each that a fall from one of those leads to.
 */
export function* fairnessWarnings(
  level: Level,
  start: World,
  route: Route,
  starRoutes: ReadonlyMap<LevelObject, Route>,
  footholds: NodeWithWorld[],
): Sliced<FairnessWarning[]> {
  const floors = new FloorIndex(level);
  const faults = yield* tightJumps(level, start, route, starRoutes);
  const visited = new Set<number>();
  const traps = new Set<Area>();
  const worlds = footholds.map(({ world }) => world);
  for (const world of worlds) {
    const { hero } = world;
    const floor = floors.under(world);
    if (floor <= 0 || hero.riding >= 0 || visited.has(floor)) continue;
    visited.add(floor);
    const trap = trapAt(level, hero);
    if (trap && !traps.has(trap)) faults.push({ x: hero.x, y: hero.y, message: TRAP });
    if (trap) traps.add(trap);
    for (const side of [-1, 1] as const) {
      const ledge = { x: (floor - 1) % level.width, y: Math.round(hero.y) };
      while (side > 0 && floors.at(ledge.x + 1, ledge.y)) ledge.x++;
      if ([0, 1, 2].some((up) => tileAt(level, ledge.x + side, ledge.y - up) >= Tile.ground)) continue;
      const fault = blindDrop(level, floors, world, ledge, side);
      if (fault) faults.push(fault);
      worlds.push(...landingsFrom(level, world, ledge, side));
    }
    yield 0;
  }
  return faults.sort((one, other) => one.x - other.x);
}
