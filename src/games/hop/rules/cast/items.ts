import { MOST_LIVES, TICKS_PER_SECOND } from '../feel.js';
import type { World } from '../state.js';
import { WEAPONS } from './weapons.js';

interface Item {
  character: string;
  meaning: string;
  take(world: World): void;
}

/** How long each timed power lasts, in seconds. */
export const POWER_SECONDS = { pogo: 20, magnet: 20, invincible: 8 };

export function gainLife(world: World): void {
  world.lives = Math.min(world.lives + 1, MOST_LIVES);
}

function weapon(kind: string, character: string, meaning: string): Item {
  return {
    character,
    meaning,
    take({ gear }) {
      gear.weapon = kind;
      gear.ammo = WEAPONS[kind].ammo;
    },
  };
}

function timed(power: keyof typeof POWER_SECONDS, character: string, meaning: string): Item {
  return {
    character,
    meaning: `${meaning} for ${POWER_SECONDS[power]} s`,
    take({ gear }) {
      gear[power] = POWER_SECONDS[power] * TICKS_PER_SECOND;
    },
  };
}

export const ITEMS: Record<string, Item> = {
  heart: { character: 'H', meaning: 'heart: one more life', take: gainLife },
  shield: {
    character: 'O',
    meaning: 'shield: takes one hit',
    take({ gear }) {
      gear.shield = true;
    },
  },
  pogo: timed('pogo', 'P', 'pogo stick: higher jumps'),
  magnet: timed('magnet', 'M', 'magnet: draws in coins'),
  invincible: timed('invincible', 'I', 'sparkle: invincible'),
  spread: weapon('spread', 'W', 'petals: a fan of three shots'),
  bouncer: weapon('bouncer', 'R', 'bouncer: shots that bounce along the ground'),
  piercer: weapon('piercer', 'L', 'moonbeam: shots that pierce enemies and walls'),
};
