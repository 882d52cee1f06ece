import { atShare, type Sliced } from '../../../../core/sliced.js';
import { fileByColumn } from '../columns.js';
import { HERO_HEIGHT } from '../feel.js';
import { bossAwaits } from '../fight.js';
import type { Level, Point, Thing } from '../level.js';
import { isTreasure } from '../pickups.js';
import { replayInSlices } from '../rules.js';
import type { Hero, Route, World } from '../state.js';
import { createWorld } from '../world.js';
import { distanceToFlag } from './distance.js';
import { Explorer, type Foothold, type Moment, routeTo } from './explorer.js';
import { faultsOf } from './fairness.js';
import type { Fault } from './fault.js';
import { Frontier } from './frontier.js';
import { Hunt } from './hunt.js';
import { Locks } from './locks.js';

export interface CheckOptions {
  /** Plays with enemies, bosses and power-ups, and without being hit. */
  alive?: boolean;
  /** Goes on after the flag is found, to look for a way to every coin and star, and to the secret exit. */
  treasure?: boolean;
  /** Goes on to look for what is unfair in a finishable level. By default, when it looks for treasure. */
  fair?: boolean;
  at?: Point;
  /** Ticks between key presses. */
  beat?: number;
  /** The most moments to try. It counts work, not time, so a verdict is the same on every machine. */
  budget?: number;
  /** Told of each place that an attempt passes unhurt. */
  onTick?(hero: Hero): void;
}

export interface Check {
  verdict: 'finishable' | 'unfinishable' | 'undecided';
  /** To the flag, or else to `end`. It lasts for `ticks`. */
  route: Route;
  ticks: number;
  /** The flag, or else the standing place nearest to it that was reached. */
  end: Point;
  /** Coins and stars that no attempt touched. */
  missed: Thing[];
  faults: Fault[];
  /** Whether the search ran out of things to try, rather than out of budget. */
  exhausted: boolean;
}

/** Ten key presses a second. */
export const BEAT = 6;
/** Turns in a slice. They are few, since the first ones run before the code is compiled. */
const SLICE = 3;
/** Work between two prunings. It grows with the level, as finding the frontier does. */
const PRUNING = { effort: 2000, effortAColumn: 4 };
/** In cells of distance. A ride is worth sitting out before every leap from it is tried. */
const WORTH = { bossHealth: 6, bossBeaten: 1000, tick: 0.02, riding: 30 };

function workLeft(level: Level, world: World, toFlag: (from: Point) => number, locks: Locks): number {
  const { boss, hero, tick, bare } = world;
  const time = tick * WORTH.tick;
  if (boss) return time + toFlag(boss.home) - (boss.fullHealth - boss.health) * WORTH.bossHealth;
  const beaten = level.arena !== null && !bare && !bossAwaits(level, world);
  const isRiding = hero.riding >= 0 && hero.run === 0;
  return (
    time +
    locks.wayLeft(world, toFlag) -
    locks.worthOf(world) -
    (beaten ? WORTH.bossBeaten : 0) -
    (isRiding ? WORTH.riding : 0)
  );
}

/**
 * Searches for a route to the flag, which counts only once it has been replayed from the start.
 * A coarse search settles most levels. Nothing is called out of reach until a fine one has failed too.
 */
export function* checkLevel(level: Level, options: CheckOptions = {}): Sliced<Check> {
  const {
    alive = false,
    fair = options.treasure,
    beat = BEAT,
    budget = 2_000_000 + 200 * level.width,
  } = options;
  const begin = (): World => createWorld(level, { at: options.at, bare: !alive });
  const toFlag = distanceToFlag(level);
  yield 0;
  const treasure = [...level.pickups.all.filter(isTreasure), ...(level.secret ? [level.secret] : [])];
  const hunt = new Hunt(level, options.treasure ? treasure : []);
  const locks = new Locks(level);
  const aim = (world: World): number => workLeft(level, world, toFlag, locks);
  const evenly = (world: World): number => -locks.worthOf(world);
  // Coins change nothing in a bare world, and leaving them lie saves copying.
  const course = alive ? level : { ...level, pickups: fileByColumn([], () => [0, 0]) };
  const explorer = new Explorer(course, begin(), beat, aim, (hero) => {
    hunt.touch(hero);
    options.onTick?.(hero);
  });
  let finish: Moment | undefined;
  const flag = { x: level.flag.x, y: level.flag.y + HERO_HEIGHT };
  const part = <T>(work: Sliced<T>): Sliced<T> => atShare(explorer.effort / budget, work);
  const frontier = (lastLeap: boolean): Sliced<Frontier> =>
    part(new Frontier(level, explorer.footholds).find(finish ? hunt.goals() : [flag], lastLeap));
  const replayed = (moment: Moment): Sliced<World> =>
    part(replayInSlices(course, begin(), routeTo(moment), moment.tick));
  let exhausted = false;
  let prunedAt = 0;
  let nearestBefore: Foothold | undefined;

  for (let turn = 1; explorer.effort < budget && !exhausted && (!finish || hunt.wanted.size > 0); turn++) {
    const found = explorer.advance();
    if (found === 'exhausted') exhausted = !explorer.refine((yield* frontier(true)).has);
    else if (found !== 'more' && !finish && (yield* replayed(found)).status === 'won') {
      finish = found;
      explorer.forgetRefining();
      if (hunt.wanted.size > 0) yield* part(explorer.aimAt(({ hero }) => hunt.distance(hero) / 2));
    }
    // The frontier knows nothing of fights, or of what a stomp or a pogo stick can reach.
    if (!alive && explorer.effort > prunedAt + PRUNING.effort + PRUNING.effortAColumn * level.width) {
      yield* part(explorer.prune((yield* frontier(explorer.isFine)).has));
      const nearest = explorer.nearest(toFlag);
      // Once it stops getting nearer it spreads out evenly, since each floor reached shrinks the frontier.
      if (!finish) yield* part(explorer.aimAt(nearest === nearestBefore ? evenly : aim));
      nearestBefore = nearest;
      prunedAt = explorer.effort;
    }
    if (turn % SLICE === 0) yield explorer.effort / budget;
  }

  const missed = [...hunt.wanted.values()];
  if (finish) {
    const route = routeTo(finish);
    return {
      verdict: 'finishable',
      route,
      faults: fair ? yield* part(faultsOf(course, begin(), route, [...explorer.footholds.values()])) : [],
      ticks: finish.tick,
      end: level.flag,
      missed,
      exhausted,
    };
  }
  const nearest = explorer.nearest(toFlag);
  const { x, y } = (nearest?.world ?? begin()).hero;
  const verdict = exhausted ? 'unfinishable' : 'undecided';
  return {
    verdict,
    route: nearest ? routeTo(nearest) : [],
    ticks: nearest?.tick ?? 0,
    end: { x, y },
    faults: [],
    missed,
    exhausted,
  };
}
