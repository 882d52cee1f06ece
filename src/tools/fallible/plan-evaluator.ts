import { nextFloat, type Random } from '../../core/random.js';
import type { Level } from '../../games/hop/rules/level.js';
import { isHurt, pressesAt } from '../../games/hop/rules/routes/leaps.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { step } from '../../games/hop/rules/step.js';
import { cloneWorld } from '../../games/hop/rules/world.js';
import { hasArrived, type WaypointPath } from './waypoint-path.js';

/** In ticks: 200 ms to notice how a press went, and a standard deviation of 150 ms in its timing. */
export const REACTION = 12;
const ERROR = 9;
/** Errors follow the logistic curve, a bell whose tails are easy to sum. This is its scale. */
const SCALE = (ERROR * Math.sqrt(3)) / Math.PI;
/** How far each way a press's window is measured, and how finely. */
export const REACH = 32;
const GRAIN = 4;
const LONGEST_FLIGHT = 90;
/** In lives: what it costs to end a plan hurt, or only in the wrong place. */
const COST = { fine: 0, astray: 0.03, hurt: 1 };

/** Presses that take the hero to the waypoint `goal` by the tick `until`. */
export interface Plan {
  presses: Route;
  until: number;
  goal: number;
}

export interface RatedPlan {
  plan: Plan;
  /** The lives that it is likely to cost, and the number of the press that risks the most. */
  risk: number;
  weakest: number;
}

export function drawError(random: Random): number {
  const share = nextFloat(random);
  return Math.round(SCALE * Math.log(share / (1 - share)));
}

const chanceOfErrorOver = (ticks: number): number => 1 / (1 + Math.exp(ticks / SCALE));

/** The plan with its first `count` presses moved, though not into the past. */
export function shifted({ presses, until, goal }: Plan, shift: number, now: number, count = Infinity): Plan {
  const moved = (tick: number, at: number): number => Math.max(now, at < count ? tick + shift : tick);
  const first = presses[0]?.[0] ?? until;
  return {
    presses: presses.map(([tick, action], at) => [moved(tick, at), action]),
    until: count < presses.length ? until : until + moved(first, 0) - first,
    goal,
  };
}

/** Plays plans on copies of the world, to find how likely each is to cost a life when its presses are mistimed. */
export class PlanEvaluator {
  constructor(
    readonly level: Level,
    private readonly path: WaypointPath,
  ) {}

  /** A plan is fine if the hero reaches its goal and can then stop there unhurt. */
  costOf(from: World, { presses, until, goal }: Plan): number {
    const world = cloneWorld(from);
    const goesOn = (): boolean => !hasArrived(world) && !isHurt(world) && world.tick < until + LONGEST_FLIGHT;
    while (goesOn() && (world.tick < until || !world.hero.grounded))
      step(this.level, world, pressesAt(presses, world.tick));
    let reached = this.path.progress(world);
    const stop = world.tick + REACTION / 2;
    while (goesOn() && (world.tick < stop + REACTION || !world.hero.grounded || world.hero.vx !== 0))
      step(this.level, world, world.tick === stop ? ['stop'] : []);
    reached = Math.max(reached, this.path.progress(world));
    return isHurt(world) ? COST.hurt : reached < goal - 2 ? COST.astray : COST.fine;
  }

  canEnd(world: World, goal: number): boolean {
    return this.costOf(world, { presses: [], until: world.tick, goal }) === COST.fine;
  }

  /** The best shift for the plan's first press, and the lives that its error is then likely to cost. */
  aim(world: World, plan: Plan): { shift: number; risk: number } {
    const [early, late] = [this.edge(world, plan, -1), this.edge(world, plan, 1)];
    let best = { shift: 0, risk: Infinity };
    for (let shift = Math.max(-early.ticks, world.tick - plan.presses[0][0]); shift <= late.ticks; shift++) {
      const risk =
        early.cost * chanceOfErrorOver(early.ticks + shift + GRAIN / 2) +
        late.cost * chanceOfErrorOver(late.ticks - shift + GRAIN / 2) +
        Math.abs(shift) * 1e-4;
      if (risk < best.risk) best = { shift, risk };
    }
    return best;
  }

  /** The plan with each press at its safest moment, if it works at all. It stops once it is no safer than `rival`. */
  weigh(from: World, draft: Plan, rival?: RatedPlan): RatedPlan | undefined {
    if (this.costOf(from, draft) > COST.fine) return undefined;
    const risks: number[] = [];
    const world = cloneWorld(from);
    const presses: Route = [];
    let [rest, risk] = [draft, 0];
    while (rest.presses.length > 0 && risk < (rival?.risk ?? Infinity)) {
      const soonest = Math.max(rest.presses[0][0] - REACH, (presses.at(-1)?.[0] ?? -1) + 1);
      while (world.tick < soonest && !hasArrived(world))
        step(this.level, world, pressesAt(presses, world.tick));
      const aim = this.aim(world, rest);
      const aimed = this.moved(world, rest, aim.shift);
      if (aimed.cost === COST.fine) rest = aimed.plan;
      presses.push(rest.presses[0]);
      rest = { ...rest, presses: rest.presses.slice(1) };
      risks.push(aimed.cost === COST.fine ? aim.risk : aimed.cost / 2);
      risk += risks.at(-1)!;
    }
    return { plan: { ...rest, presses }, risk, weakest: risks.indexOf(Math.max(...risks)) };
  }

  /** A later press that there is time to put right need not move with the first. */
  private moved(world: World, plan: Plan, shift: number): { plan: Plan; cost: number } {
    const whole = shifted(plan, shift, world.tick);
    const cost = shift === 0 ? COST.fine : this.costOf(world, whole);
    const blind = plan.presses.findIndex(
      ([tick]) => tick >= plan.presses[0][0] + Math.max(0, shift) + REACTION,
    );
    if (cost === COST.fine || blind < 1) return { plan: whole, cost };
    const part = shifted(plan, shift, world.tick, blind);
    const partCost = this.costOf(world, part);
    return partCost < cost ? { plan: part, cost: partCost } : { plan: whole, cost };
  }

  /** How far to one side the first press can be moved, and what it costs to go further. */
  private edge(world: World, plan: Plan, side: number): { ticks: number; cost: number } {
    const costAt = (ticks: number): number => this.moved(world, plan, side * ticks).cost;
    let [good, bad, cost] = [0, REACH / 4, COST.fine];
    for (; bad <= REACH; [good, bad] = [bad, 2 * bad]) if ((cost = costAt(bad)) > COST.fine) break;
    if (cost === COST.fine) return { ticks: REACH, cost: COST.hurt };
    while (bad - good > GRAIN) {
      const middle = (good + bad) / 2;
      const found = costAt(middle);
      if (found === COST.fine) good = middle;
      else [bad, cost] = [middle, Math.max(found, cost / 4)];
    }
    return { ticks: good, cost };
  }
}
