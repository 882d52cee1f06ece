import { fileByColumn } from '../columns.js';
import { CYCLE_TICKS } from '../feel.js';
import type { Level } from '../level.js';
import type { Action, Hero, Route, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld } from '../world.js';
import { Heap } from './heap.js';

/** One moment of one attempt. */
export interface Moment {
  /** Dropped once it has been played on from, to save memory. */
  world: World | null;
  tick: number;
  parent: Moment | null;
  /** What was pressed at the parent's tick to get here. */
  action: Action | null;
  cost: number;
}

/** How alike two moments must be to count as one. */
export interface Grain {
  /** Ticks between key presses. */
  beat: number;
  /** Places told apart within a cell's width. */
  detail: number;
}

interface Watcher {
  /** Called after every tick of every attempt. */
  tick(hero: Hero): void;
  /** Called for every moment that is unlike those before it. */
  keep(moment: Moment, hero: Hero): void;
}

/** Moments that were tried at one place make the next one there cost this many cells more. */
const CROWDING = 1.5;
/** Timing matters within this many columns of something that moves: the length of a jump and its run-up. */
const TIMING_RANGE = 10;
const NO_ACTIONS: Action[] = [];

export function routeTo(moment: Moment): Route {
  const route: Route = [];
  for (let at = moment; at.parent; at = at.parent) if (at.action) route.push([at.parent.tick, at.action]);
  return route.reverse();
}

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

/**
 * Plays a level every which way with the real rules and the controls that need no key releases.
 * Attempts that get hurt are dropped. It goes on first from the moment with the lowest `estimate`,
 * less readily from a place it has often been, so that it backs out of dead ends.
 */
export class Explorer {
  /** Moments tried so far. */
  effort = 0;
  private readonly open = new Heap<Moment>();
  private readonly seen = new Set<number>();
  private readonly visits = new Map<number, number>();
  private readonly periods: Uint16Array;
  private readonly level: Level;

  constructor(
    level: Level,
    start: World,
    private readonly grain: Grain,
    private estimate: (world: World) => number,
    private readonly watcher: Watcher,
  ) {
    // Coins change nothing in a bare world, and leaving them lie saves copying.
    this.level = start.bare ? { ...level, pickups: fileByColumn([], () => [0, 0]) } : level;
    this.periods = periodsByColumn(level);
    this.open.push({ world: cloneWorld(start), tick: start.tick, parent: null, action: null, cost: 0 });
  }

  /** Turns to another aim, keeping all that was found. */
  aimAt(estimate: (world: World) => number): void {
    this.estimate = estimate;
    for (const moment of this.open.drain()) {
      moment.cost = this.costOf(moment.world!);
      this.open.push(moment);
    }
  }

  /** Plays on from the best moment. Gives a moment at the flag, or says whether there is more to try. */
  advance(): Moment | 'more' | 'exhausted' {
    const parent = this.open.pop();
    if (!parent) return 'exhausted';
    const from = parent.world!;
    const cost = this.costOf(from);
    if (cost > parent.cost + CROWDING) {
      parent.cost = cost;
      this.open.push(parent);
      return 'more';
    }
    parent.world = null;
    const place = this.placeOf(from);
    this.visits.set(place, (this.visits.get(place) ?? 0) + 1);
    let finish: Moment | undefined;
    for (const action of this.choices(from)) {
      const world = this.play(from, action);
      if (!world) continue;
      const moment = { world, tick: world.tick, parent, action, cost: 0 };
      if (world.status === 'won') finish ??= moment;
      else if (this.seen.size < this.seen.add(this.keyOf(world)).size) {
        // A needless key press costs a little, which keeps routes tidy.
        moment.cost = this.costOf(world) + (action ? 0.3 : 0);
        this.open.push(moment);
        this.watcher.keep(moment, world.hero);
      }
    }
    return finish ?? 'more';
  }

  private choices({ hero, bare, enemies, boss }: World): (Action | null)[] {
    const choices: (Action | null)[] = hero.run === 0 ? [null, 'right', 'left'] : [null, 'stop'];
    if (hero.grounded || hero.grace > 0) choices.push('jump', 'hop');
    if (hero.grounded && hero.run === 0 && this.grain.detail > 1) choices.push('stepLeft', 'stepRight');
    if (!bare && hero.reload === 0 && (boss || enemies.some(({ x }) => Math.abs(x - hero.x) < 12)))
      choices.push('shoot');
    return choices;
  }

  private play(from: World, action: Action | null): World | undefined {
    this.effort++;
    const world = cloneWorld(from);
    for (let tick = 0; tick < this.grain.beat && world.status === 'playing'; tick++) {
      step(this.level, world, tick === 0 && action ? [action] : NO_ACTIONS);
      if (world.hero.safe > 0) return undefined;
      this.watcher.tick(world.hero);
    }
    return world.status === 'playing' || world.status === 'won' ? world : undefined;
  }

  private costOf(world: World): number {
    return this.estimate(world) + CROWDING * (this.visits.get(this.placeOf(world)) ?? 0);
  }

  /** Riding a platform is a place apart from the air around it, and so is each blow to a boss. */
  private placeOf({ hero, boss }: World): number {
    const cell = Math.floor(hero.x / 2) * 512 + Math.floor(hero.y / 2 + 64);
    return (cell * 2 + Number(hero.grounded)) * 128 + (boss?.health ?? 0);
  }

  private keyOf(world: World): number {
    const { hero, boss, tick } = world;
    const { detail, beat } = this.grain;
    const period = world.bare ? this.periods[Math.floor(hero.x)] : 2 * CYCLE_TICKS;
    // Standing still must be told apart from beat to beat, or waiting would look like nothing new.
    const waiting = hero.grounded && hero.run === 0;
    const time = period && Math.floor((tick % period) / (waiting ? beat : 30 / detail));
    let key = Math.floor(hero.x * detail) * 1024 + Math.floor(hero.y * Math.min(detail, 2) + 128);
    key = key * 32 + (hero.grounded ? 0 : hero.grace > 0 ? 1 : Math.round(hero.vy / 5) + 16);
    key = (key * 3 + hero.run + 1) * 5 + Math.round((2 * hero.vx) / this.level.feel.run) + 2;
    key = (key * 256 + time) * 128 + (boss?.health ?? 0);
    // Breaking a brick can open a way from a place that was already tried.
    return key * 4 + (detail > 1 ? world.spent.length % 4 : 0);
  }
}
