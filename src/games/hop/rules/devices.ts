import { near } from './columns.js';
import { POINTS } from './feel.js';
import { cellId, type LevelObject, Tile, tileAt } from './level.js';
import { touchesPickup } from './pickups.js';
import { emit, isSpent, type Simulation, spend } from './state.js';
import { fits } from './terrain.js';

/** A key opens a door from this far, so that a run does not stop at it. */
const DOOR_REACH = 0.5;

function isShut({ level, world }: Simulation, column: number, row: number): boolean {
  return tileAt(level, column, row) === Tile.door && !isSpent(world, cellId(level, column, row));
}

/** Door cells that touch are one door. */
function openDoor(sim: Simulation, column: number, row: number): void {
  const { level, world } = sim;
  const cells = [[column, row]];
  for (const [x, y] of cells) {
    if (!isShut(sim, x, y)) continue;
    spend(world, cellId(level, x, y));
    cells.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  world.keys--;
  world.doors++;
  emit(sim, 'door', { x: column + 0.5, y: row + 0.5 });
}

function tryKey(sim: Simulation): void {
  const { x, y, width, height } = sim.world.hero;
  for (let row = Math.floor(y - height - DOOR_REACH); row < y + DOOR_REACH; row++)
    for (let column = Math.floor(x - width / 2 - DOOR_REACH); column < x + width / 2 + DOOR_REACH; column++)
      if (isShut(sim, column, row)) return openDoor(sim, column, row);
}

/** Swaps the red and blue blocks. Returns false, and changes nothing, if one would appear on the hero. */
function flip(sim: Simulation, lever: LevelObject): boolean {
  const { world } = sim;
  world.flipped = !world.flipped;
  const isClear = fits(sim, world.hero, 0, 0);
  if (isClear) emit(sim, 'switch', lever, world.flipped ? 'blue' : 'red');
  else world.flipped = !world.flipped;
  return isClear;
}

export function useDevices(sim: Simulation): void {
  const { level, world } = sim;
  const { hero } = world;
  let atSwitch = false;
  for (const device of near(level.devices, hero.x)) {
    if (!touchesPickup(hero, device)) continue;
    if (device.kind === 'switch') atSwitch ||= hero.atSwitch || flip(sim, device);
    else if (device.kind === 'gem' && !hero.hasDash && hero.pounding === 0) {
      hero.hasDash = true;
      hero.dashRest = Math.min(hero.dashRest, hero.dashing);
      emit(sim, 'gem', device);
    } else if (device.kind === 'key' && !isSpent(world, device.id)) {
      spend(world, device.id);
      world.keys++;
      world.score += POINTS.item;
      emit(sim, 'key', device);
    }
  }
  hero.atSwitch = atSwitch;
  if (world.keys > 0) tryKey(sim);
}
