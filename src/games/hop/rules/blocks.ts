import { ITEMS } from './entities/items.js';
import { POINTS } from './feel.js';
import { cellId, Tile, tileAt } from './level.js';
import { give } from './pickups.js';
import { emit, isSpent, type Simulation, spend } from './state.js';
import { firstColumn, lastColumn } from './terrain.js';

/** Breaks the brick or empties the block in that cell, if it holds one. */
export function strikeBlock(sim: Simulation, column: number, row: number): void {
  const { level, world } = sim;
  const tile = tileAt(level, column, row);
  const id = cellId(level, column, row);
  if (tile < Tile.itemBlock || tile > Tile.brick || isSpent(world, id)) return;
  spend(world, id);
  const at = { x: (id % level.width) + level.scale / 2, y: Math.floor(id / level.width) + level.scale / 2 };
  emit(sim, tile === Tile.brick ? 'brick' : 'block', at);
  const above = { x: at.x, y: at.y - level.scale };
  if (tile === Tile.brick) world.score += POINTS.brick;
  else if (tile === Tile.coinBlock || world.bare) give(sim, 'coin', above);
  else {
    const kinds = Object.keys(ITEMS);
    give(sim, kinds[Math.floor(column / level.scale) % kinds.length], above);
  }
}

/** Strikes what the hero's head has just hit. */
export function bumpBlocks(sim: Simulation): void {
  const { hero } = sim.world;
  const row = Math.round(hero.y - hero.height) - 1;
  emit(sim, 'bump', { x: hero.x, y: row + 1 });
  for (let column = firstColumn(hero); column <= lastColumn(hero); column++) strikeBlock(sim, column, row);
}
