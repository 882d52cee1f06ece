import type { Level } from '../../games/hop/rules/level.js';
import { Explorer, type Foothold, routeTo } from '../../games/hop/rules/routes/explorer.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { cloneWorld } from '../../games/hop/rules/world.js';
import type { Plan } from './aim.js';
import type { Way } from './way.js';

/** In waypoints. A person makes few presses, and would sooner wait than fidget. */
const COST = { press: 2.5, tick: 0.008 };
/** Outweighs the explorer's own dislike of staying in one place. */
const WEIGHT = 6;

/** A plan may go on this many waypoints past its goal, to find a place to stop. */
const OVERRUN = 4;

export interface Search {
  level: Level;
  way: Way;
  start: number;
  goal: number;
  beat: number;
  banned?: Route;
  /** Asked after each step, with the moves that it tried. */
  goesOn(effort: number): boolean;
}

/** Plans that take the hero from the waypoint `start` to `goal`, the simplest first, each with the world that it ends in. */
export function* plansFrom(world: World, search: Search): Iterable<[Plan, World]> {
  const { level, way, start, goal, beat, banned = [] } = search;
  const presses = new WeakMap<World, number>();
  const arrivals: Foothold[] = [];
  const estimate = (then: World): number =>
    WEIGHT * (way.left(then, start, goal) + COST.press * (presses.get(then) ?? 0) + COST.tick * then.tick);
  const vet = (moment: Foothold): boolean => {
    if (banned.some(([tick, action]) => action === moment.action && tick === moment.parent!.tick))
      return false;
    presses.set(moment.world, (presses.get(moment.parent!.world!) ?? 0) + (moment.action ? 1 : 0));
    const progress = way.progress(moment.world);
    if (progress >= goal) arrivals.push(moment);
    return progress < goal + OVERRUN;
  };
  const explorer = new Explorer(level, cloneWorld(world), beat, estimate, () => undefined, vet);
  for (let before = 0; explorer.advance() !== 'exhausted'; before = explorer.effort) {
    for (const moment of arrivals.splice(0))
      yield [{ presses: routeTo(moment), until: moment.tick, goal }, moment.world];
    if (!search.goesOn(explorer.effort - before)) return;
  }
}
