import { gainLife, ITEMS } from './cast/items.js';
import { between, near } from './columns.js';
import { COINS_FOR_A_LIFE, POINTS } from './feel.js';
import type { Point, Thing } from './level.js';
import { emit, type Hero, isSpent, type Scene, spend } from './state.js';

const MAGNET_REACH = 6;

export function isTreasure(pickup: Thing): boolean {
  return pickup.kind === 'coin' || pickup.kind === 'star';
}

/** How far from its centre it is touched. */
export function reachOf(pickup: Thing): number {
  return pickup.kind === 'coin' ? 0.7 : 1;
}

export function touchesPickup(hero: Hero, pickup: Thing): boolean {
  const reach = reachOf(pickup);
  return (
    Math.abs(pickup.x - hero.x) < hero.width / 2 + reach &&
    Math.abs(pickup.y - hero.y + hero.height / 2) < hero.height / 2 + reach
  );
}

/** Gives the hero a coin or an item. */
export function give(scene: Scene, kind: string, from: Point): void {
  const { world } = scene;
  if (kind === 'coin') {
    world.score += POINTS.coin;
    emit(scene, 'coin', from);
    if (++world.coins % COINS_FOR_A_LIFE > 0) return;
    gainLife(world);
    emit(scene, 'life', world.hero);
  } else {
    world.score += POINTS.item;
    ITEMS[kind].take(world);
    emit(scene, 'item', from, kind);
  }
}

function take(scene: Scene, pickup: Thing): void {
  const { world } = scene;
  spend(world, pickup.id);
  if (pickup.kind !== 'star') return give(scene, pickup.kind, pickup);
  world.stars = [...world.stars, pickup.id];
  world.score += POINTS.star;
  emit(scene, 'star', pickup);
}

export function collectPickups(scene: Scene): void {
  const { level, world } = scene;
  const { hero } = world;
  for (const pickup of near(level.pickups, hero.x))
    if (touchesPickup(hero, pickup) && !isSpent(world, pickup.id) && (!world.bare || isTreasure(pickup)))
      take(scene, pickup);
  if (world.gear.magnet === 0) return;
  for (const pickup of between(level.pickups, hero.x - MAGNET_REACH, hero.x + MAGNET_REACH)) {
    const inReach = (pickup.x - hero.x) ** 2 + (pickup.y - hero.y + 1) ** 2 < MAGNET_REACH ** 2;
    if (pickup.kind !== 'coin' || !inReach || isSpent(world, pickup.id)) continue;
    emit(scene, 'pull', pickup);
    take(scene, pickup);
  }
}
