import { DT } from '../../games/hop/rules/feel.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { type PlanEvaluator, type Plan, shifted, type RatedPlan } from './plan-evaluator.js';
import { plansFrom } from './search.js';
import type { WaypointPath } from './waypoint-path.js';

/** A plan covers one leap. On level ground it covers between one and two times this many waypoints. */
const AHEAD = 8;
/** Searches for one plan, the plans weighed from each, and the moves that all may try: more while it has none. */
const CARE = { searches: 5, plans: 2, budget: 2000, stubbornBudget: 12_000 };
const BEAT = 12;
/** In lives: a plan this safe is taken at once. */
const SAFE = 0.02;
/** It remembers this many plans for a stretch, and trusts them once it has searched there so often. */
const MEMORY = { plans: 4, searches: 3 };

interface PlanMemory {
  /** The latest that worked first, with the column from which each began. Their ticks count from then. */
  plans: { x: number; plan: Plan }[];
  /** The risk of what each search found. */
  risks: number[];
}

/** The search meets a hop before the jump that would forgive more, since it lands sooner. */
function withJumps(plan: Plan): Plan[] {
  if (!plan.presses.some(([, action]) => action === 'hop')) return [];
  return [
    { ...plan, presses: plan.presses.map(([tick, action]) => [tick, action === 'hop' ? 'jump' : action]) },
  ];
}

const safer = (one: RatedPlan | undefined, other: RatedPlan | undefined): RatedPlan | undefined =>
  other && (!one || other.risk < one.risk) ? other : one;

/** Chooses the presses for the next stretch of the way. It remembers what worked there, as a player does. */
export class MovePlanner {
  private readonly practice = new Map<string, PlanMemory>();

  constructor(private readonly path: WaypointPath) {}

  plan(evaluator: PlanEvaluator, world: World, start: number): Plan | undefined {
    const { x, run, grounded } = world.hero;
    const goal = this.path.goalFrom(start, 1, 2 * AHEAD - (start % AHEAD));
    const stretch = [goal, run, grounded].join();
    const practice = this.practice.get(stretch) ?? { plans: [], risks: [] };
    this.practice.set(stretch, practice);
    const { plans, risks } = practice;
    const median = risks.toSorted((one, other) => one - other)[risks.length >> 1];
    const enough = SAFE + (risks.length < MEMORY.searches ? 0 : 1.2 * median);
    let best: RatedPlan | undefined;
    for (const known of plans) {
      const runUp = Math.round((run * (known.x - x)) / evaluator.level.feel.run / DT);
      best = safer(best, evaluator.weigh(world, shifted(known.plan, world.tick + runUp, world.tick), best));
      if (best && best.risk < enough) return best.plan;
    }
    best = this.search(evaluator, world, start, goal, enough, best);
    if (!best) return undefined;
    risks.push(best.risk);
    practice.plans = [{ x, plan: shifted(best.plan, -world.tick, 0) }, ...plans].slice(0, MEMORY.plans);
    return best.plan;
  }

  /** Each search must do without the weakest presses of those before it. */
  private search(
    evaluator: PlanEvaluator,
    world: World,
    start: number,
    goal: number,
    enough: number,
    known?: RatedPlan,
  ): RatedPlan | undefined {
    const banned: Route = [];
    let best = known;
    let beat = BEAT;
    let spent = 0;
    const goesOn = (effort: number): boolean =>
      (spent += effort) < (best ? CARE.budget : CARE.stubbornBudget);
    for (
      let round = 1;
      round <= CARE.searches && !(best && best.risk < enough + SAFE * (round - 1));
      round++
    ) {
      let weighed = 0;
      for (const [draft, end] of plansFrom(world, {
        level: evaluator.level,
        path: this.path,
        start,
        goal,
        beat,
        banned,
        goesOn,
      })) {
        if (!evaluator.canEnd(end, goal)) continue;
        for (const variant of [...withJumps(draft), draft]) {
          const found = best && best.risk < enough ? undefined : evaluator.weigh(world, variant, best);
          if (found && variant === draft && weighed === 0) banned.push(draft.presses[found.weakest]);
          best = safer(best, found);
        }
        if (++weighed === CARE.plans || (best && best.risk < enough)) break;
      }
      if (weighed > 0) continue;
      // In trouble, it presses faster.
      if (best || beat < BEAT) break;
      [beat, spent] = [BEAT / 3, CARE.stubbornBudget / 2];
    }
    return best;
  }
}
