import { nextInt, type Random } from '../core/random.js';
import type { Level } from '../games/hop/rules/level.js';
import { Explorer, type Foothold, routeTo } from '../games/hop/rules/routes/explorer.js';
import { Floors } from '../games/hop/rules/routes/floors.js';
import { FAIR_WINDOW, isHurt, leapTo, pressesAt } from '../games/hop/rules/routes/leaps.js';
import { TightJumps } from '../games/hop/rules/routes/tight-jumps.js';
import type { Route, World } from '../games/hop/rules/state.js';
import { step } from '../games/hop/rules/step.js';
import { cloneWorld, createWorld } from '../games/hop/rules/world.js';

/** In ticks: 200 ms to notice how a press went, and each press up to 100 ms early or late. */
const REACTION = 12;
const ERROR = 6;
const BEAT = 12;
/** It plans this many waypoints ahead, which is about a second and a half on the ground. */
const HORIZON = 14;
const WAYPOINT_TICKS = 6;
const PLAN_BUDGET = 5000;
const SHIFTS = [-12, -9, -6, -3, 0, 3, 6, 9, 12];
/** It gives up after five minutes, or this many lives. */
const PATIENCE = { ticks: 18_000, lives: 12 };

interface Plan {
  presses: Route;
  until: number;
}

export interface Attempt {
  /** The column of each fall and hit. */
  mishaps: number[];
  arrived: boolean;
}

/**
 * Plays with enemies and no key releases, as one who knows the way but has human hands. It plans a short way
 * ahead, waiting where that helps, and aims each press at the middle of its window. It stops at a boss's arena.
 */
export class FalliblePlayer {
  private readonly floors: Floors;
  private readonly jumps: TightJumps;
  private readonly waypoints: { x: number; y: number; place: string }[] = [];

  /** `route` shows it the way, and is never played from. */
  constructor(
    private readonly level: Level,
    route: Route,
  ) {
    this.floors = new Floors(level);
    this.jumps = new TightJumps(level, this.floors, 0);
    const world = createWorld(level);
    while (!this.hasArrived(world) && world.tick < PATIENCE.ticks) {
      step(level, world, pressesAt(route, world.tick));
      const isDue = world.tick % WAYPOINT_TICKS === 0 && this.floors.under(world) && world.hero.run !== 0;
      if (isDue || this.hasArrived(world))
        this.waypoints.push({ x: world.hero.x, y: world.hero.y, place: this.floors.placeOf(world) });
    }
  }

  attempt(random: Random): Attempt {
    const world: World = { ...createWorld(this.level), assists: ['endlessLives'] };
    const mishaps: number[] = [];
    let reached = 0;
    let reachedAtCheckpoint = 0;
    let plan: Plan = { presses: [], until: 0 };
    while (!this.hasArrived(world) && world.tick < PATIENCE.ticks && mishaps.length < PATIENCE.lives) {
      if (world.tick >= plan.until - REACTION || !this.works(world, plan)) plan = this.plan(world, reached);
      plan = this.aimed(world, plan);
      // One error for the presses that follow too soon to be put right, and a fresh one after it has looked again.
      const first = Math.min(plan.presses[0]?.[0] ?? Infinity, plan.until);
      const isNear = first <= world.tick + 2 * REACTION;
      const error = isNear ? Math.max(nextInt(random, -ERROR, ERROR), world.tick - first) : 0;
      const blindUntil = isNear ? first + error + REACTION : first - 2 * REACTION;
      const made = plan.presses.filter(([tick]) => tick + error < blindUntil);
      plan = {
        ...plan,
        presses: plan.presses
          .slice(made.length)
          .map(([tick, action]) => [Math.max(tick, blindUntil), action]),
      };
      while ((world.tick < blindUntil || world.status === 'fallen') && !this.hasArrived(world)) {
        for (const { type, x } of step(this.level, world, pressesAt(made, world.tick - error))) {
          if (type === 'fall' || type === 'hurt' || type === 'shieldLost') mishaps.push(Math.ceil(x));
          if (type === 'checkpoint') reachedAtCheckpoint = reached;
          if (type === 'respawn') [reached, plan] = [reachedAtCheckpoint, { presses: [], until: 0 }];
        }
        reached = Math.max(reached, this.progress(world));
      }
    }
    return { mishaps, arrived: this.hasArrived(world) };
  }

  private hasArrived({ status, boss }: World): boolean {
    return status === 'won' || boss !== null;
  }

  /** The number of the last waypoint that the hero stands at, or -1. */
  private progress(world: World): number {
    const { hero } = world;
    if (this.hasArrived(world)) return Infinity;
    if (!hero.grounded) return -1;
    const here = this.floors.placeOf(world);
    return this.waypoints.findLastIndex(({ x, place }) => Math.abs(x - hero.x) < 2 && place === here);
  }

  /** It does not count on the safety that follows a hit. */
  private imagined(world: World): World {
    const copy = cloneWorld(world);
    copy.hero.safe = 0;
    return copy;
  }

  /** By fair leaps if it can, by any if not, and failing that it runs on and hopes. */
  private plan(world: World, reached: number): Plan {
    const goal = Math.min(reached + HORIZON, this.waypoints.length - 1);
    const { x, y } = this.waypoints[goal];
    const distance = ({ hero, tick }: World): number => Math.hypot(hero.x - x, hero.y - y) + tick / 60;
    for (const isCareful of [true, false]) {
      let found: Foothold | undefined;
      const vet = (moment: Foothold): boolean => {
        const leap = isCareful && leapTo(moment, this.floors);
        if (leap && this.jumps.widest(leap) < FAIR_WINDOW) return false;
        if (this.progress(moment.world) >= goal && this.canRest(moment.world)) found ??= moment;
        return true;
      };
      const explorer = new Explorer(
        this.level,
        this.imagined(world),
        isCareful ? BEAT : BEAT / 2,
        distance,
        () => undefined,
        vet,
      );
      while (!found && explorer.effort < PLAN_BUDGET && explorer.advance() !== 'exhausted');
      if (found) return { presses: routeTo(found), until: found.tick };
    }
    return { presses: [[world.tick, x < world.hero.x ? 'left' : 'right']], until: world.tick + REACTION };
  }

  private canRest(world: World): boolean {
    return this.works(world, { presses: [[world.tick, 'stop']], until: world.tick + REACTION });
  }

  /** Whether the plan leaves the hero unhurt and on the ground. */
  private works(from: World, { presses, until }: Plan): boolean {
    const world = this.imagined(from);
    const isOver = (): boolean => world.tick >= until && (world.hero.grounded || world.tick > until + 60);
    while (!isOver() && !this.hasArrived(world) && !isHurt(world))
      step(this.level, world, pressesAt(presses, world.tick));
    return !isHurt(world);
  }

  /** Moves the next press to where the most errors are forgiven. */
  private aimed(world: World, plan: Plan): Plan {
    const [next] = plan.presses;
    if (!next || next[0] > world.tick + 2 * REACTION) return plan;
    const moved = (shift: number, count: number): Plan => ({
      presses: plan.presses.map(([tick, action], at) => [
        Math.max(world.tick, at < count ? tick + shift : tick),
        action,
      ]),
      until: Math.max(plan.until, next[0] + shift + 1),
    });
    const good = SHIFTS.flatMap((shift) => {
      const way = [moved(shift, 1), moved(shift, Infinity)].find((tried) => this.works(world, tried));
      return way ? [{ shift, way }] : [];
    });
    const merit = (aim: number): number =>
      good.filter(({ shift }) => Math.abs(shift - aim) <= ERROR).length - Math.abs(aim) / 100;
    return good.toSorted((one, other) => merit(other.shift) - merit(one.shift))[0]?.way ?? plan;
  }
}
