import type { Level } from '../level.js';
import type { HopAction, Route, World } from '../state.js';
import { step } from '../step.js';

/** Hands out a route's actions, for a demo or a ghost: `step(level, world, next(world.tick))`. */
export function routePlayer(route: Route): (tick: number) => HopAction[] {
  let next = 0;
  return (tick) => {
    const actions: HopAction[] = [];
    while (next < route.length && route[next][0] <= tick) actions.push(route[next++][1]);
    return actions;
  };
}

/** Plays the route in `world` until the level is won or lost, or until tick `until`. */
export function replay(level: Level, world: World, route: Route, until: number): World {
  const next = routePlayer(route);
  while (world.tick < until && world.status !== 'won' && world.status !== 'lost')
    step(level, world, next(world.tick));
  return world;
}
