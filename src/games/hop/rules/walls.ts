import { heldRun } from './controls.js';
import { WALL } from './feel.js';
import { Tile, tileAt } from './level.js';
import type { Hero, Side, Simulation } from './state.js';
import { isFloor, isSolid } from './terrain.js';

const SIDES: readonly Side[] = [-1, 1];

/** Ice gives no grip, and neither does the wall that was last jumped from. */
function grips({ level, world }: Simulation, column: number): boolean {
  const { hero } = world;
  const row = Math.floor(hero.y - hero.height / 2);
  return (
    column !== hero.kickedColumn &&
    isSolid(level, world, column, row) &&
    tileAt(level, column, row) !== Tile.ice
  );
}

/** Notes the wall beside a hero in the air, who slides down it while facing it. */
export function touchWalls(sim: Simulation): void {
  const { hero } = sim.world;
  hero.sliding = false;
  if (hero.wallGrace > 0) hero.wallGrace--;
  if (hero.kicking > 0) hero.kicking--;
  if (hero.kicking === 0 && hero.run !== 0) hero.facing = hero.run;
  if (hero.grounded) hero.kickedColumn = null;
  if (hero.grounded || hero.pounding > 0) {
    hero.wallGrace = hero.kicking = 0;
    return;
  }
  for (const side of SIDES) {
    const column = Math.floor(hero.x + side * (hero.width / 2 + WALL.reach));
    if (!grips(sim, column)) continue;
    hero.wallSide = side;
    hero.wallColumn = column;
    hero.wallGrace = WALL.graceTicks;
    hero.sliding = hero.facing === side && hero.vy > 0;
  }
}

export function canWallJump({ level, world }: Simulation): boolean {
  const { hero } = world;
  if (hero.wallGrace === 0) return false;
  return hero.vy < 0 || !isFloor(level, world, Math.floor(hero.x), Math.floor(hero.y + WALL.clearance));
}

/** A latched run turns round with the hero, so that Jump alone climbs a shaft. */
export function kickOff(hero: Hero, speed: number): void {
  const away = hero.wallSide > 0 ? -1 : 1;
  hero.facing = away;
  hero.vx = away * speed;
  if (hero.run !== 0 && heldRun(hero) === 0) hero.run = away;
  hero.kicking = WALL.kickTicks;
  hero.kickedColumn = hero.wallColumn;
  hero.wallGrace = hero.drift = 0;
  hero.sliding = false;
}
