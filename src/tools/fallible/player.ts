import { clamp } from '../../core/easing.js';
import type { Random } from '../../core/random.js';
import { indexByColumn } from '../../games/hop/rules/columns.js';
import type { Level, LevelObject } from '../../games/hop/rules/level.js';
import { isTreasure } from '../../games/hop/rules/pickups.js';
import { pressesAt } from '../../games/hop/rules/routes/leaps.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { step } from '../../games/hop/rules/step.js';
import { cloneWorld, createWorld } from '../../games/hop/rules/world.js';
import { drawError, PlanEvaluator, type Plan, REACH, REACTION, shifted } from './plan-evaluator.js';
import { MovePlanner } from './planner.js';
import { easiestPath } from './easiest-path.js';
import { hasArrived, type WaypointPath } from './waypoint-path.js';

/** It heeds enemies within this many columns. */
const SIGHT = 24;
/** With nothing to press, it looks ahead again after this many ticks. */
const GLANCE = 30;
/** It gives up after five minutes, or this many lives. */
const PATIENCE = { ticks: 18_000, lives: 12 };

export interface Attempt {
  /** The column of each fall and hit. */
  mishaps: number[];
  arrived: boolean;
}

/**
 * A simulated player, for measuring how hard a level is. It knows the way, but its presses come early or
 * late. It plays with enemies and no key releases. For each leap it compares a few plans, waits where that
 * helps, and aims each press at the safest moment. It stops at a boss's arena.
 */
export class FalliblePlayer {
  private readonly path: WaypointPath;
  private readonly planner: MovePlanner;
  /** The level without what makes no difference to a plan. */
  private readonly course: Level;

  constructor(private readonly level: Level) {
    const items = level.pickups.all.filter((pickup) => !isTreasure(pickup));
    this.course = { ...level, pickups: indexByColumn(items, ({ x }) => [x - 2, x + 2]) };
    this.path = easiestPath(this.course);
    this.planner = new MovePlanner(this.path);
  }

  attempt(random: Random): Attempt {
    const world: World = { ...createWorld(this.level), assists: ['endlessLives'] };
    const mishaps: number[] = [];
    let reached = 0;
    let reachedAtCheckpoint = 0;
    let options: Plan[] = [];
    const play = (presses: Route, until: number): void => {
      while ((world.tick < until || world.status === 'fallen') && !hasArrived(world)) {
        for (const { type, x } of step(this.level, world, pressesAt(presses, world.tick))) {
          if (type === 'fall' || type === 'hurt' || type === 'shieldLost') mishaps.push(Math.ceil(x));
          if (type === 'checkpoint') reachedAtCheckpoint = reached;
          if (type === 'respawn') reached = reachedAtCheckpoint;
        }
        const progress = this.path.progress(world);
        if (progress >= 0) reached = progress;
      }
    };
    while (!hasArrived(world) && world.tick < PATIENCE.ticks && mishaps.length < PATIENCE.lives) {
      const [evaluator, seen] = this.imagine(world);
      const plan =
        options.find((option) => evaluator.costOf(seen, option) === 0) ??
        this.planner.plan(evaluator, seen, reached);
      const first = plan?.presses[0]?.[0];
      options = [];
      if (!plan) play(world.hero.grounded ? [[world.tick, 'stop']] : [], world.tick + REACTION);
      else if (first === undefined)
        play([], clamp(plan.until - REACTION, world.tick + REACTION / 2, world.tick + GLANCE));
      else if (first > world.tick + REACH + REACTION) {
        play([], Math.min(first - REACH, world.tick + 2 * GLANCE));
        options = [plan];
      } else {
        // Presses that follow too soon to be put right share the error of the first.
        const shift = Math.max(evaluator.aim(seen, plan).shift + drawError(random), world.tick - first);
        const later = plan.presses.filter(([tick]) => tick >= first + REACTION);
        play(shifted(plan, shift, world.tick).presses, first + shift + REACTION);
        if (later.length > 0 || !world.hero.grounded)
          options = [shift, 0].map((by) => ({
            ...shifted({ ...plan, presses: later }, by, world.tick),
            until: plan.until + by,
          }));
      }
    }
    return { mishaps, arrived: hasArrived(world) };
  }

  /** The level and the world that plans are tried in, which have only the enemies in sight. */
  private imagine(world: World): [PlanEvaluator, World] {
    const seen = cloneWorld(world);
    const isSeen = ({ x }: Pick<LevelObject, 'x'>): boolean => Math.abs(x - world.hero.x) < SIGHT;
    const enemies = indexByColumn(this.level.enemies.all.filter(isSeen), ({ x }) => [x, x]);
    seen.enemies = seen.enemies.filter(({ home }) => isSeen(home));
    // The search takes the safety that follows a hit for a new hit.
    const safeUntil = Math.max(seen.gear.powers.invincible ?? 0, seen.tick + seen.hero.safe - REACH);
    if (seen.hero.safe > 0) seen.gear.powers = { ...seen.gear.powers, invincible: safeUntil };
    seen.hero.safe = 0;
    return [new PlanEvaluator({ ...this.course, enemies }, this.path), seen];
  }
}
