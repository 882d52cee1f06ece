import { clamp } from '../../../../core/easing.js';
import { CYCLE_TICKS } from '../feel.js';
import type { Level } from '../level.js';
import type { Hero, World } from '../state.js';
import type { LockStates } from './locks.js';

/** How alike two states must be to count as one. */
export interface Precision {
  /** Places told apart within a cell, across and down. */
  across: number;
  down: number;
  /** Speeds of rise or fall this far apart differ, and so do times this many ticks apart. */
  speed: number;
  ticks: number;
  /** In mid-air, keys are pressed no closer together than this. */
  airBeat: number;
}

export const COARSE: Precision = { across: 1, down: 0.7, speed: 9, ticks: 60, airBeat: 12 };
export const FINE: Precision = { across: 3, down: 2, speed: 5, ticks: 20, airBeat: 0 };

/** Timing matters within this many columns of something that moves: the length of a jump. */
const TIMING_RANGE = 9;

/** For each column, the time in which the platforms and gusts near it repeat, or 0. */
function periodsByColumn(level: Level): Uint16Array {
  const periods = new Uint16Array(level.width);
  const mark = (left: number, right: number, period: number): void => {
    const last = Math.min(level.width, right + TIMING_RANGE);
    for (let x = Math.max(0, left - TIMING_RANGE); x < last; x++) periods[x] = Math.max(periods[x], period);
  };
  for (const { kind, x, width, travel, period } of level.platforms.all)
    if (kind === 'moving') mark(x, x + width + travel.x, period);
  for (const { kind, left, right } of level.winds.all) if (kind !== 'up') mark(left, right, CYCLE_TICKS);
  return periods;
}

/** What the hero is doing, and can still do, with the earned moves. 0 where there are none. */
function movesOf(hero: Hero): number {
  const doing = hero.dashing > 0 ? 1 : hero.pounding > 0 ? 2 : hero.kicking > 0 ? 3 : 0;
  const dash = !hero.hasDash ? 1 : hero.dashRest > 0 ? 2 : 0;
  const wall = hero.wallGrace > 0 ? 1 : hero.kickedColumn === null ? 0 : hero.wallSide > 0 ? 2 : 3;
  return (doing * 3 + dash) * 4 + wall;
}

/** The key has no digits left for the locks and the moves, so they are added as multiples of a large prime. */
const PRIME = 2_654_435_761;

/**
 * Returns a function that rounds a world to one number, so that the search can skip states like those it has
 * tried. Exact states would almost never repeat, since positions and speeds are fractions.
 *
 * The number packs the hero's rounded place, speed and direction, like the digits of a counter. With COARSE,
 * a hero who stands at x = 10.2 and one at x = 10.9 get the same key. With FINE, which splits a cell in
 * three, they differ. Time is part of the key only near a moving platform or a gust, or among enemies, since
 * elsewhere waiting changes nothing.
 */
export function stateKeysFor(
  level: Level,
  beat: number,
  locks: LockStates,
): (world: World, precision: Precision) => number {
  const periods = periodsByColumn(level);
  const canDash = level.moves.includes('dash');
  return (world, precision) => {
    const { hero, boss, tick, bare, crumbling, spent } = world;
    const timed = bare ? periods[Math.floor(hero.x)] : 2 * CYCLE_TICKS;
    // A hero who stands still gets a new key at every beat, or the search could not wait for a platform.
    const waiting = hero.grounded && hero.run === 0;
    const period = timed || (waiting && crumbling.length > 0 ? CYCLE_TICKS : 0);
    const time = period && Math.floor((tick % period) / (waiting ? beat : precision.ticks));
    const pace =
      hero.grounded || precision === FINE ? clamp(Math.round((2 * hero.vx) / level.feel.run), -2, 2) : 0;
    let key = Math.floor(hero.x * precision.across) * 1024 + Math.floor(hero.y * precision.down + 128);
    key = key * 32 + (hero.grounded ? 0 : hero.grace > 0 ? 1 : Math.round(hero.vy / precision.speed) + 16);
    key = (key * 3 + hero.run + 1) * 5 + pace + 2;
    key = (key * 256 + time) * 128 + (boss?.health ?? 0);
    // Breaking a brick can open a way from a place that was already tried.
    key = key * 4 + (precision === FINE ? spent.length % 4 : 0);
    // A dash from a standstill goes the way that the hero faces.
    const isTurned = canDash && hero.run === 0 && hero.facing < 0;
    // A search that times the way to a star must tell a flight that took it from one that just missed.
    const hasStar = bare && world.stars.length > 0;
    return (
      key + PRIME * ((locks.stageOf(world) * 48 + movesOf(hero)) * 2 + Number(isTurned)) + Number(hasStar) / 2
    );
  };
}
