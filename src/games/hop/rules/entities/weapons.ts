import { emit, type Simulation } from '../state.js';
import { addShot, type ShotKind } from './shots.js';

interface Weapon {
  name: string;
  shot: ShotKind;
  /** One [forwards, down] speed for each shot of a volley. */
  volley: [number, number][];
  reloadTicks: number;
  /** How a level file spells it, and the volleys that it holds. The basic weapon has none. */
  pickup?: { character: string; meaning: string; ammo: number };
}

export const BASIC_WEAPON = 'pea';

export const WEAPONS: Record<string, Weapon> = {
  pea: { name: 'Pea', shot: 'pea', volley: [[24, 0]], reloadTicks: 28 },
  spread: {
    name: 'Petals',
    shot: 'petal',
    volley: [
      [22, 0],
      [21, -7],
      [17, -14],
    ],
    reloadTicks: 30,
    pickup: { character: 'W', meaning: 'petals: a fan of three shots', ammo: 12 },
  },
  bouncer: {
    name: 'Bouncer',
    shot: 'ball',
    volley: [[15, 2]],
    reloadTicks: 20,
    pickup: { character: 'R', meaning: 'bouncer: shots that bounce along the ground', ammo: 16 },
  },
  piercer: {
    name: 'Moonbeam',
    shot: 'beam',
    volley: [[32, 0]],
    reloadTicks: 36,
    pickup: { character: 'L', meaning: 'moonbeam: shots that pierce enemies and walls', ammo: 8 },
  },
};

export function shootIfAsked(sim: Simulation): void {
  const { hero, gear } = sim.world;
  if (hero.wantsShot === 0) return;
  hero.wantsShot--;
  if (hero.reload > 0) return;
  hero.wantsShot = 0;
  const weapon = WEAPONS[gear.weapon];
  const muzzle = { x: hero.x + hero.facing * 0.6, y: hero.y - 1 };
  for (const [forwards, down] of weapon.volley)
    addShot(sim, weapon.shot, muzzle, forwards * hero.facing, down);
  hero.reload = weapon.reloadTicks;
  emit(sim, 'shoot', muzzle, gear.weapon);
  if (gear.ammo > 0 && --gear.ammo === 0) gear.weapon = BASIC_WEAPON;
}
