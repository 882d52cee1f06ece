import { gainLife, ITEMS } from './entities/items.js';
import { near } from './columns.js';
import { COINS_FOR_A_LIFE, POINTS, TICKS_PER_SECOND } from './feel.js';
import type { Level, Point, LevelObject } from './level.js';
import { emit, type Hero, isSpent, powerLeft, type Simulation, spend } from './state.js';

export function starsOf(level: Level): LevelObject[] {
  return level.pickups.all.filter(({ kind }) => kind === 'star');
}

export function isTreasure(pickup: LevelObject): boolean {
  return pickup.kind === 'coin' || pickup.kind === 'star';
}

/** How far from its centre it is touched. */
export function reachOf(pickup: LevelObject): number {
  return pickup.kind === 'coin' ? 0.7 : 1;
}

export function touchesPickup(hero: Hero, pickup: LevelObject): boolean {
  const reach = reachOf(pickup);
  return (
    Math.abs(pickup.x - hero.x) < hero.width / 2 + reach &&
    Math.abs(pickup.y - hero.y + hero.height / 2) < hero.height / 2 + reach
  );
}

/** Gives the hero a coin or an item. */
export function give(sim: Simulation, kind: string, from: Point): void {
  const { world } = sim;
  if (kind === 'coin') {
    world.score += POINTS.coin;
    emit(sim, 'coin', from);
    if (++world.coins % COINS_FOR_A_LIFE > 0) return;
    gainLife(world);
    emit(sim, 'life', world.hero);
  } else {
    world.score += POINTS.item;
    const { seconds } = ITEMS[kind];
    if (seconds)
      world.gear.powers = { ...world.gear.powers, [kind]: world.tick + seconds * TICKS_PER_SECOND };
    ITEMS[kind].take?.(world);
    emit(sim, 'item', from, kind);
  }
}

function take(sim: Simulation, pickup: LevelObject): void {
  const { world } = sim;
  spend(world, pickup.id);
  if (pickup.kind !== 'star') return give(sim, pickup.kind, pickup);
  world.stars = [...world.stars, pickup.id];
  world.score += POINTS.star;
  emit(sim, 'star', pickup);
}

export function collectPickups(sim: Simulation): void {
  const { level, world } = sim;
  const { hero } = world;
  for (const pickup of near(level.pickups, hero.x))
    if (touchesPickup(hero, pickup) && !isSpent(world, pickup.id) && (!world.bare || isTreasure(pickup)))
      take(sim, pickup);
  for (const kind in world.gear.powers)
    if (powerLeft(world, kind) > 0) ITEMS[kind].act?.(sim, (pickup) => take(sim, pickup));
}
