import type { Level } from '../../games/hop/rules/level.js';
import { RouteSearch, type NodeWithWorld, routeTo } from '../../games/hop/rules/routes/search.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { cloneWorld } from '../../games/hop/rules/world.js';
import type { Plan } from './plan-evaluator.js';
import type { WaypointPath } from './waypoint-path.js';

/** In waypoints. A person makes few presses, and would sooner wait than fidget. */
const COST = { press: 2.5, tick: 0.008 };
/** Multiplies the estimate, so that it outweighs the cost that RouteSearch adds for staying in one place. */
const WEIGHT = 6;

/** A plan may go on this many waypoints past its goal, to find a place to stop. */
const OVERRUN = 4;

export interface PlanQuery {
  level: Level;
  path: WaypointPath;
  start: number;
  goal: number;
  beat: number;
  banned?: Route;
  /** Asked after each step, with the moves that it tried. */
  goesOn(effort: number): boolean;
}

/** Plans that take the hero from the waypoint `start` to `goal`, the simplest first, each with the world that it ends in. */
export function* plansFrom(world: World, query: PlanQuery): Iterable<[Plan, World]> {
  const { level, path, start, goal, beat, banned = [] } = query;
  const presses = new WeakMap<World, number>();
  const arrivals: NodeWithWorld[] = [];
  const estimate = (then: World): number =>
    WEIGHT * (path.left(then, start, goal) + COST.press * (presses.get(then) ?? 0) + COST.tick * then.tick);
  const accepts = (node: NodeWithWorld): boolean => {
    if (banned.some(([tick, action]) => action === node.action && tick === node.parent!.tick)) return false;
    presses.set(node.world, (presses.get(node.parent!.world!) ?? 0) + (node.action ? 1 : 0));
    const progress = path.progress(node.world);
    if (progress >= goal) arrivals.push(node);
    return progress < goal + OVERRUN;
  };
  const search = new RouteSearch(level, cloneWorld(world), beat, estimate, () => undefined, accepts);
  for (let before = 0; search.advance() !== 'exhausted'; before = search.effort) {
    for (const node of arrivals.splice(0))
      yield [{ presses: routeTo(node), until: node.tick, goal }, node.world];
    if (!query.goesOn(search.effort - before)) return;
  }
}
