import { finished } from '../../core/sliced.js';
import type { Level } from '../../games/hop/rules/level.js';
import { checkLevel } from '../../games/hop/rules/routes/check.js';
import { pressesAt } from '../../games/hop/rules/routes/leaps.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { step } from '../../games/hop/rules/step.js';
import { cloneWorld, createWorld } from '../../games/hop/rules/world.js';
import { PlanEvaluator } from './plan-evaluator.js';
import { plansFrom } from './search.js';
import { hasArrived, WaypointPath } from './waypoint-path.js';

const BEAT = 12;
/** A leap that a slower hero can make, and without a dash, leaves room for error. */
const HANDICAPS = [
  { pace: 0.65, dash: false },
  { pace: 0.8, dash: false },
  { pace: 0.7, dash: true },
  { pace: 1, dash: false },
  { pace: 1, dash: true },
];
const BUDGET = 3000;
/** It looks this many leaps or waypoints ahead, and further if it is stuck. */
const AHEAD = { leaps: [2, 1], waypoints: 30 };

function worldsAlong(level: Level, from: World, presses: Route, until: number): World[] {
  const worlds = [from];
  for (let tick = from.tick; tick < until; tick++) {
    const world = cloneWorld(worlds.at(-1)!);
    step(level, world, pressesAt(presses, tick));
    worlds.push(world);
  }
  return worlds.slice(1);
}

function easiestStretch(level: Level, path: WaypointPath, world: World): World[] | undefined {
  const start = Math.max(0, path.progress(world));
  for (const { pace, dash } of HANDICAPS) {
    const moves = level.moves.filter((move) => dash || move !== 'dash');
    const slower = { ...level, moves, feel: { ...level.feel, run: pace * level.feel.run } };
    for (const leaps of AHEAD.leaps) {
      const goal = path.goalFrom(start, leaps, AHEAD.waypoints);
      let spent = 0;
      const goesOn = (effort: number): boolean => (spent += effort) < BUDGET;
      for (const [plan, end] of plansFrom(world, { level: slower, path, start, goal, beat: BEAT, goesOn }))
        if (new PlanEvaluator(slower, path).canEnd(end, goal))
          return worldsAlong(slower, world, plan.presses, plan.until);
    }
  }
  return undefined;
}

/** The checker's route takes any leap that works. This follows it by the most forgiving ones, if it can. */
export function easiestPath(level: Level): WaypointPath {
  const { verdict, route, ticks } = finished(checkLevel(level, { beat: BEAT }));
  if (verdict !== 'finishable') throw new Error(`The level is ${verdict}.`);
  const worlds = [createWorld(level, { bare: true })];
  const proved = new WaypointPath(level, worldsAlong(level, worlds[0], route, ticks));
  while (!hasArrived(worlds.at(-1)!)) {
    const stretch = easiestStretch(level, proved, worlds.at(-1)!);
    if (!stretch) return proved;
    worlds.push(...stretch);
  }
  return new WaypointPath(level, worlds);
}
