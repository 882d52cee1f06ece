import { clamp } from '../../../../core/easing.js';
import { DT } from '../feel.js';
import type { Arena } from '../level.js';
import { type Boss, emit, type Simulation } from '../state.js';
import { approach } from '../terrain.js';
import { faceHero, mouthOf } from './behaviours.js';
import { addShot, aimShot, lobShot } from './shots.js';

export interface Attack {
  /** Where it will land, chosen as the wind-up begins and shown until the attack is over. */
  marks?(boss: Boss, sim: Simulation, arena: Arena): number[];
  /** One tick, with `boss.timer` counting from 1. True when it is over. */
  run(boss: Boss, sim: Simulation, arena: Arena): boolean;
}

function inside(arena: Arena, x: number, width: number): number {
  return clamp(x, arena.left + width / 2, arena.right - width / 2);
}

/** Marks the hero's place, and others `gap` apart on both sides of it. */
function aroundHero(gap: number, eachSide: (boss: Boss) => number): Attack['marks'] {
  return (boss, { world }, arena) =>
    Array.from(
      { length: 2 * eachSide(boss) + 1 },
      (_, i) => world.hero.x + (i - eachSide(boss)) * gap,
    ).filter((x) => x > arena.left && x < arena.right);
}

const onHero: Attack['marks'] = (boss, { world }, arena) => [inside(arena, world.hero.x, boss.width)];

/** An arc to the first mark, or straight up without one. True on landing. */
function bound(boss: Boss, sim: Simulation, arena: Arena, ticks: number, height: number): boolean {
  const share = boss.timer / ticks;
  boss.x += ((boss.marks[0] ?? boss.x) - boss.x) / (ticks - boss.timer + 1);
  boss.y = arena.bottom - 4 * height * share * (1 - share);
  if (share === 1) emit(sim, 'slam', boss, boss.kind);
  return share === 1;
}

function fired(boss: Boss, sim: Simulation): void {
  emit(sim, 'fire', mouthOf(boss), boss.kind);
}

export const ATTACKS = {
  leap: { marks: onHero, run: (boss, sim, arena) => bound(boss, sim, arena, 70, 6) },
  spit: {
    marks: aroundHero(7, (boss) => boss.phase - 1),
    run(boss, sim, arena) {
      if (boss.timer === 1) {
        for (const x of boss.marks) lobShot(sim, 'glob', mouthOf(boss), { x, y: arena.bottom }, 1.4);
        fired(boss, sim);
      }
      return boss.timer >= 84;
    },
  },
  quake: {
    run(boss, sim, arena) {
      if (!bound(boss, sim, arena, 44, 4)) return false;
      for (const side of [-1, 1])
        addShot(sim, 'wave', { x: boss.x + side * 1.5, y: arena.bottom - 0.7 }, side * (6 + boss.phase), 0);
      return true;
    },
  },

  feathers: {
    run(boss, sim) {
      faceHero(boss, sim);
      if (boss.timer % 70 === 1) {
        for (const stray of [-0.7, 0, 0.7]) aimShot(sim, 'feather', mouthOf(boss), 7, stray);
        fired(boss, sim);
      }
      return boss.timer >= 70 * boss.phase - 10;
    },
  },
  dive: {
    marks: onHero,
    run(boss, sim, arena) {
      const ticksLeft = 41 - boss.timer;
      boss.x += (boss.marks[0] - boss.x) / ticksLeft;
      boss.y += (arena.bottom - boss.y) * Math.min(1, 1 / ticksLeft ** 1.3);
      if (ticksLeft === 1) emit(sim, 'slam', boss, boss.kind);
      return ticksLeft === 1;
    },
  },
  gale: {
    run(boss, sim, arena) {
      boss.gust = boss.facing * 3.5;
      if (boss.timer % 80 === 1 && boss.timer < 80 * (boss.phase + 1)) {
        addShot(sim, 'tumbleweed', { x: boss.x, y: arena.bottom - 3 }, boss.facing * 8, 0);
        fired(boss, sim);
      }
      return boss.timer >= 80 * (boss.phase + 1);
    },
  },

  slide: {
    marks: (boss, _scene, arena) => [inside(arena, boss.facing * Infinity, boss.width)],
    run(boss, sim) {
      boss.x = approach(boss.x, boss.marks[0], Math.min(boss.timer / 2, 9 + boss.phase) * DT);
      if (boss.x === boss.marks[0]) emit(sim, 'slam', boss, boss.kind);
      return boss.x === boss.marks[0];
    },
  },
  hail: {
    marks: aroundHero(6, (boss) => boss.phase),
    run(boss, sim, arena) {
      if (boss.timer === 1) {
        for (const x of boss.marks) addShot(sim, 'shard', { x, y: arena.top + 1 }, 0, 0);
        emit(sim, 'slam', boss, boss.kind);
      }
      return boss.timer >= 55;
    },
  },
  snowballs: {
    run(boss, sim) {
      if (boss.timer % 75 === 1) {
        addShot(sim, 'snowball', mouthOf(boss), boss.facing * 6, -12);
        fired(boss, sim);
      }
      return boss.timer >= 75 * Math.min(boss.phase, 2);
    },
  },
} satisfies Record<string, Attack>;
