import type { ATTACKS } from './attacks.js';
import type { ActorType } from './behaviours.js';

interface Phase {
  /** The boss makes these attacks in turn. */
  attacks: (keyof typeof ATTACKS)[];
  windupTicks: number;
  /** After each attack it sits dazed for this long: harmless, and open to a stomp. */
  restTicks: number;
}

interface BossType extends ActorType {
  name: string;
  /** How far above the floor it waits between attacks. */
  hover: number;
  /** Each lasts for an equal share of its health. */
  phases: Phase[];
}

export const BOSSES: Record<string, BossType> = {
  jelly: {
    character: '1',
    name: 'Queen Jelly',
    meaning: 'boss: Queen Jelly leaps, spits and shakes the ground',
    width: 4.6,
    height: 4,
    health: 60,
    hover: 0,
    phases: [
      { attacks: ['leap', 'spit', 'quake'], windupTicks: 60, restTicks: 130 },
      { attacks: ['quake', 'leap', 'spit', 'leap'], windupTicks: 48, restTicks: 100 },
    ],
  },
  owl: {
    character: '2',
    name: 'Old Gale',
    meaning: 'boss: Old Gale the owl dives, throws feathers and raises a storm',
    width: 4.6,
    height: 4,
    health: 70,
    hover: 5,
    phases: [
      { attacks: ['dive', 'feathers', 'gale'], windupTicks: 55, restTicks: 120 },
      { attacks: ['gale', 'dive', 'feathers', 'dive'], windupTicks: 44, restTicks: 95 },
    ],
  },
  yeti: {
    character: '3',
    name: 'Big Shiver',
    meaning: 'boss: Big Shiver the yeti slides, bowls snowballs and brings down hail',
    width: 4.4,
    height: 4,
    health: 90,
    hover: 0,
    phases: [
      { attacks: ['snowballs', 'slide', 'hail'], windupTicks: 55, restTicks: 110 },
      { attacks: ['hail', 'slide', 'snowballs', 'slide'], windupTicks: 48, restTicks: 95 },
      { attacks: ['slide', 'hail', 'snowballs', 'hail'], windupTicks: 40, restTicks: 80 },
    ],
  },
};
