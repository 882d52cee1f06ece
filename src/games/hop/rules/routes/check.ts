import { atShare, type Sliced } from '../../../../core/sliced.js';
import { indexByColumn } from '../columns.js';
import { HERO_HEIGHT } from '../feel.js';
import { bossAwaits } from '../fight.js';
import type { Level, Point, LevelObject } from '../level.js';
import { isTreasure } from '../pickups.js';
import { replayInSlices } from '../rules.js';
import type { Hero, Route, World } from '../state.js';
import { createWorld } from '../world.js';
import { distanceToFlag } from './distance.js';
import { BEAT, RouteSearch, type NodeWithWorld, type SearchNode, routeTo } from './search.js';
import { fairnessWarnings } from './fairness.js';
import type { FairnessWarning } from './fairness-warning.js';
import { UsefulColumns } from './useful-columns.js';
import { TreasureTracker } from './treasure-tracker.js';
import { LockStates } from './locks.js';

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
  /** The most moves to try. It counts work, not time, so a verdict is the same on every machine. */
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
  missed: LevelObject[];
  faults: FairnessWarning[];
  /** Whether the search ran out of things to try, rather than out of budget. */
  exhausted: boolean;
}

/** Turns in a slice. They are few, since the first ones run before the code is compiled. */
const SLICE = 3;
/** Moves between two prunings. A longer level gets more, since finding its useful columns takes longer. */
const PRUNING = { effort: 2000, effortAColumn: 4 };
/**
 * What each of these adds to or takes from the estimate, in cells. Riding counts for much, so that the search
 * stays on a moving platform before it tries every leap from it.
 */
const WORTH = { bossHealth: 6, bossBeaten: 1000, tick: 0.02, riding: 30 };

function workLeft(level: Level, world: World, toFlag: (from: Point) => number, locks: LockStates): number {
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
 * Decides whether a level can be finished, by driving a `RouteSearch` (search.ts explains it, with an
 * example).
 *
 * It first aims at the flag, and a route counts only once it has been replayed from the start. If asked, it
 * then aims at the coins and stars that no attempt has touched, and looks for what is unfair. Every few
 * thousand moves it drops the nodes outside the `UsefulColumns`. A coarse search settles most levels, and
 * nothing is called out of reach until a fine one has failed too.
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
  const tracker = new TreasureTracker(level, options.treasure ? treasure : []);
  const locks = new LockStates(level);
  const aim = (world: World): number => workLeft(level, world, toFlag, locks);
  const evenly = (world: World): number => -locks.worthOf(world);
  // Coins do not affect movement, and collecting them would make each world slower to copy.
  const course = alive ? level : { ...level, pickups: indexByColumn([], () => [0, 0]) };
  const search: RouteSearch = new RouteSearch(course, begin(), beat, aim, (hero) => {
    tracker.touch(hero, search);
    options.onTick?.(hero);
  });
  let finish: SearchNode | undefined;
  const flag = { x: level.flag.x, y: level.flag.y + HERO_HEIGHT };
  const part = <T>(work: Sliced<T>): Sliced<T> => atShare(search.effort / budget, work);
  const usefulColumns = (lastLeap: boolean): Sliced<UsefulColumns> =>
    part(new UsefulColumns(level, search.footholds).find(finish ? tracker.goals() : [flag], lastLeap));
  const replayed = (node: SearchNode): Sliced<World> =>
    part(replayInSlices(course, begin(), routeTo(node), node.tick));
  let exhausted = false;
  let prunedAt = 0;
  let nearestBefore: NodeWithWorld | undefined;

  for (let turn = 1; search.effort < budget && !exhausted && (!finish || tracker.wanted.size > 0); turn++) {
    const found = search.advance();
    if (found === 'exhausted') exhausted = !search.refine((yield* usefulColumns(true)).has);
    else if (found !== 'more' && !finish && (yield* replayed(found)).status === 'won') {
      finish = found;
      search.forgetRefining();
      if (tracker.wanted.size > 0) yield* part(search.aimAt(({ hero }) => tracker.distance(hero) / 2));
    }
    // UsefulColumns knows nothing of fights, or of what a stomp or a pogo stick can reach.
    if (!alive && search.effort > prunedAt + PRUNING.effort + PRUNING.effortAColumn * level.width) {
      yield* part(search.prune((yield* usefulColumns(search.isFine)).has));
      const nearest = search.nearest(toFlag);
      // Once it stops getting nearer it spreads out evenly, since each floor reached leaves fewer useful
      // columns.
      if (!finish) yield* part(search.aimAt(nearest === nearestBefore ? evenly : aim));
      nearestBefore = nearest;
      prunedAt = search.effort;
    }
    if (turn % SLICE === 0) yield search.effort / budget;
  }

  const missed = [...tracker.wanted.values()];
  if (finish) {
    const route = routeTo(finish);
    return {
      verdict: 'finishable',
      route,
      faults: fair
        ? yield* part(
            fairnessWarnings(course, begin(), route, tracker.starRoutes, [...search.footholds.values()]),
          )
        : [],
      ticks: finish.tick,
      end: level.flag,
      missed,
      exhausted,
    };
  }
  const nearest = search.nearest(toFlag);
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
