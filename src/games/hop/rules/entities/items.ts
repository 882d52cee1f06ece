import { between } from '../columns.js';
import { MOST_LIVES } from '../feel.js';
import type { LevelObject } from '../level.js';
import { emit, isSpent, type Simulation, type World } from '../state.js';
import { WEAPONS } from './weapons.js';

interface Item {
  character: string;
  meaning: string;
  /** What it does at once. */
  take?(world: World): void;
  /** Makes it a timed power, which the status row counts down. */
  seconds?: number;
  /** What a timed power does in each tick. `collect` gives the hero a pickup. */
  act?(sim: Simulation, collect: (pickup: LevelObject) => void): void;
}

const MAGNET_REACH = 6;

export function gainLife(world: World): void {
  world.lives = Math.min(world.lives + 1, MOST_LIVES);
}

const pullCoins: Item['act'] = (sim, collect) => {
  const { level, world } = sim;
  const { x, y } = world.hero;
  for (const pickup of between(level.pickups, x - MAGNET_REACH, x + MAGNET_REACH)) {
    const inReach = (pickup.x - x) ** 2 + (pickup.y - y + 1) ** 2 < MAGNET_REACH ** 2;
    if (pickup.kind !== 'coin' || !inReach || isSpent(world, pickup.id)) continue;
    emit(sim, 'pull', pickup);
    collect(pickup);
  }
};

/** Every weapon with a pickup is an item too. */
export function weaponItems(): Record<string, Item> {
  const items: Record<string, Item> = {};
  for (const [weapon, { pickup }] of Object.entries(WEAPONS))
    if (pickup)
      items[weapon] = { ...pickup, take: ({ gear }) => Object.assign(gear, { weapon, ammo: pickup.ammo }) };
  return items;
}

export const ITEMS: Record<string, Item> = {
  heart: { character: 'H', meaning: 'heart: one more life', take: gainLife },
  shield: { character: 'O', meaning: 'shield: takes one hit', take: ({ gear }) => (gear.shield = true) },
  pogo: { character: 'P', meaning: 'pogo stick: higher jumps', seconds: 20 },
  magnet: { character: 'M', meaning: 'magnet: draws in coins', seconds: 20, act: pullCoins },
  invincible: { character: 'I', meaning: 'sparkle: invincible', seconds: 8 },
  ...weaponItems(),
};
