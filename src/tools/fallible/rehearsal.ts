import { finished } from '../../core/sliced.js';
import type { Level } from '../../games/hop/rules/level.js';
import { checkLevel } from '../../games/hop/rules/routes/check.js';
import { pressesAt } from '../../games/hop/rules/routes/leaps.js';
import type { Route, World } from '../../games/hop/rules/state.js';
import { step } from '../../games/hop/rules/step.js';
import { cloneWorld, createWorld } from '../../games/hop/rules/world.js';
import { Foresight } from './aim.js';
import { plansFrom } from './search.js';
import { hasArrived, Way } from './way.js';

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

function filmed(level: Level, from: World, presses: Route, until: number): World[] {
  const film = [from];
  for (let tick = from.tick; tick < until; tick++) {
    const world = cloneWorld(film.at(-1)!);
    step(level, world, pressesAt(presses, tick));
    film.push(world);
  }
  return film.slice(1);
}

function easiestStretch(level: Level, way: Way, world: World): World[] | undefined {
  const start = Math.max(0, way.progress(world));
  for (const { pace, dash } of HANDICAPS) {
    const moves = level.moves.filter((move) => dash || move !== 'dash');
    const slower = { ...level, moves, feel: { ...level.feel, run: pace * level.feel.run } };
    for (const leaps of AHEAD.leaps) {
      const goal = way.goalFrom(start, leaps, AHEAD.waypoints);
      let spent = 0;
      const goesOn = (effort: number): boolean => (spent += effort) < BUDGET;
      for (const [plan, end] of plansFrom(world, { level: slower, way, start, goal, beat: BEAT, goesOn }))
        if (new Foresight(slower, way).canEnd(end, goal))
          return filmed(slower, world, plan.presses, plan.until);
    }
  }
  return undefined;
}

/** The checker's route takes any leap that works. This follows it by the most forgiving ones, if it can. */
export function easiestWay(level: Level): Way {
  const { verdict, route, ticks } = finished(checkLevel(level, { beat: BEAT }));
  if (verdict !== 'finishable') throw new Error(`The level is ${verdict}.`);
  const film = [createWorld(level, { bare: true })];
  const proved = new Way(level, filmed(level, film[0], route, ticks));
  while (!hasArrived(film.at(-1)!)) {
    const stretch = easiestStretch(level, proved, film.at(-1)!);
    if (!stretch) return proved;
    film.push(...stretch);
  }
  return new Way(level, film);
}
