import { near } from '../columns.js';
import { bossAwaits } from '../fight.js';
import type { Level, Point, Thing } from '../level.js';
import { isTreasure, touchesPickup } from '../pickups.js';
import type { Hero, Route, World } from '../state.js';
import { createWorld } from '../world.js';
import { distanceToFlag } from './distance.js';
import { Explorer, type Moment, routeTo } from './explorer.js';
import { replay } from './replay.js';

export interface CheckOptions {
  /** Plays with enemies, bosses and power-ups, and without being hit. */
  alive?: boolean;
  /** Goes on after the flag is found, to look for a way to every coin and star. */
  treasure?: boolean;
  at?: Point;
  /** Ticks between key presses. */
  beat?: number;
  /** The most moments to try. It counts work, not time, so a verdict is the same on every machine. */
  budget?: number;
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
  /** Whether the search ran out of things to try, rather than out of budget. */
  exhausted: boolean;
}

/** Work that can be done a slice at a time. It yields how far along it is, from 0 to 1. */
export type Sliced<T> = Generator<number, T, void>;

/** Ten key presses a second. */
const BEAT = 6;
/** A few milliseconds of work. */
const SLICE = 400;
/** A coarse search settles most levels. Only a fine one may call something out of reach. */
const DETAILS = [1, 3];
/** In cells of distance. */
const WORTH = { bossHealth: 6, tick: 0.02 };

export function finished<T>(work: Sliced<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Keeps track of the coins and stars that have not been touched yet. */
class Hunt {
  readonly wanted: Set<Thing>;
  /** Columns to the nearest of them, worked out only when asked. */
  private readonly distances = new Map<number, number>();
  private readonly counts: Int32Array;

  constructor(
    private readonly level: Level,
    things: Thing[],
  ) {
    this.wanted = new Set(things);
    this.counts = new Int32Array(level.width);
    for (const { x } of things) this.counts[Math.floor(x)]++;
  }

  touch(hero: Hero): void {
    if (this.wanted.size === 0) return;
    for (const pickup of near(this.level.pickups, hero.x))
      if (touchesPickup(hero, pickup) && this.wanted.delete(pickup)) this.counts[Math.floor(pickup.x)]--;
  }

  distance({ x }: Point): number {
    const column = Math.floor(x);
    let distance = this.distances.get(column) ?? 0;
    const { counts } = this;
    while (distance < counts.length && !counts[column - distance] && !counts[column + distance]) distance++;
    this.distances.set(column, distance);
    return distance;
  }
}

/** Searches for a route to the flag. A route counts only once it has been replayed from the start. */
export function* checkLevel(level: Level, options: CheckOptions = {}): Sliced<Check> {
  const { alive = false, beat = BEAT, budget = 2_000_000 + 200 * level.width } = options;
  const begin = (): World => createWorld(level, { at: options.at, bare: !alive });
  const toFlag = distanceToFlag(level);
  const hunt = new Hunt(level, options.treasure ? level.pickups.all.filter(isTreasure) : []);
  const treasures = hunt.wanted.size;
  const start = begin().hero;
  const check: Check = {
    verdict: 'undecided',
    route: [],
    ticks: 0,
    end: start,
    missed: [],
    exhausted: false,
  };
  let nearest = toFlag(start);
  let closest: Moment | undefined;

  const forFlag = (world: World): number => {
    const time = world.tick * WORTH.tick;
    if (world.boss)
      return (
        toFlag(level.arena!.boss) + (world.boss.health - world.boss.fullHealth) * WORTH.bossHealth + time
      );
    const beaten = level.arena && alive && !bossAwaits(level, world);
    return toFlag(world.hero) + time - (beaten ? 1000 * WORTH.bossHealth : 0);
  };
  const forTreasure = (world: World): number => hunt.distance(world.hero) / 2;
  const progress = (): number =>
    check.verdict === 'finishable'
      ? 1 - hunt.wanted.size / (2 * treasures)
      : (1 - nearest / (toFlag(start) || 1)) / (treasures > 0 ? 2 : 1);
  const note = (moment: Moment, hero: Hero): void => {
    if (!hero.grounded || toFlag(hero) >= nearest) return;
    nearest = toFlag(hero);
    closest = moment;
    check.end = { x: hero.x, y: hero.y };
  };

  let left = budget;
  let isDone = false;
  for (const detail of DETAILS) {
    const aim = check.verdict === 'finishable' ? forTreasure : forFlag;
    const explorer = new Explorer(level, begin(), { beat, detail }, aim, {
      tick: (hero) => hunt.touch(hero),
      keep: note,
    });
    check.exhausted = false;
    for (let turn = 1; explorer.effort < left && !isDone && !check.exhausted; turn++) {
      const found = explorer.advance();
      if (found === 'exhausted') check.exhausted = true;
      else if (found !== 'more' && check.verdict !== 'finishable') {
        const route = routeTo(found);
        if (replay(level, begin(), route, found.tick).status !== 'won') continue;
        Object.assign(check, { verdict: 'finishable', route, ticks: found.tick, end: level.flag });
        nearest = 0;
        if (hunt.wanted.size > 0) explorer.aimAt(forTreasure);
      }
      isDone = check.verdict === 'finishable' && hunt.wanted.size === 0;
      if (turn % SLICE === 0) yield progress();
    }
    left -= explorer.effort;
    if (!check.exhausted) break;
  }

  check.missed = [...hunt.wanted];
  if (check.verdict === 'finishable') return check;
  if (check.exhausted) check.verdict = 'unfinishable';
  return closest ? { ...check, route: routeTo(closest), ticks: closest.tick } : check;
}
