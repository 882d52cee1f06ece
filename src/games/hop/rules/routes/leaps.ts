import type { Level } from '../level.js';
import type { HopAction, Route, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld } from '../world.js';
import type { NodeWithWorld, SearchNode } from './search.js';
import type { FloorIndex } from './floors.js';

/** 200 ms: the least time in which a needed key may be pressed. */
export const FAIR_WINDOW = 12;
/** How much longer than the leap itself a mistimed one may take. */
const SPARE_TICKS = 30;

/** The way from one floor to another. */
export interface Leap {
  from: number;
  to: number;
  /** The last world in which the hero stood on the first floor. */
  takeOff: World;
  /** A little before that, and the presses from then until the landing. */
  runUp: World;
  presses: Route;
  landing: World;
}

export const isHurt = ({ hero, status }: World): boolean =>
  hero.safe > 0 || status === 'fallen' || status === 'lost';

export function pressesAt(route: Route, tick: number): HopAction[] {
  return route.filter(([at]) => at === tick).map(([, action]) => action);
}

/** The leap that ends at this node, if one does. Earlier nodes must still have their worlds. */
export function leapTo(
  end: NodeWithWorld,
  floors: FloorIndex,
  to = floors.under(end.world),
): Leap | undefined {
  if (!to) return undefined;
  let last = end.parent;
  while (last && !floors.under(last.world!)) last = last.parent;
  const from = last ? floors.under(last.world!) : to;
  if (!last || from === to) return undefined;
  const presses: Route = [];
  let at: SearchNode = end;
  for (; at.parent && at.tick > last.tick - FAIR_WINDOW; at = at.parent)
    if (at.action) presses.unshift([at.parent.tick, at.action]);
  return { from, to, takeOff: last.world!, runUp: at.world!, presses, landing: end.world };
}

function lands(level: Level, floors: FloorIndex, { runUp, to, landing }: Leap, presses: Route): boolean {
  const world = cloneWorld(runUp);
  while (world.tick < landing.tick + SPARE_TICKS && world.status === 'playing') {
    step(level, world, pressesAt(presses, world.tick));
    if (isHurt(world)) return false;
    if (floors.under(world) === to) return true;
  }
  return false;
}

/** For how many ticks, up to a fair window, one of a leap's presses can come early or late and still land. */
function windowOfPress(level: Level, floors: FloorIndex, leap: Leap, press: number): number {
  const { presses, runUp } = leap;
  const works = (shift: number): boolean => {
    const moved = (last: number): Route =>
      presses.map(([tick, action], at) => [at >= press && at <= last ? tick + shift : tick, action]);
    // A player steers by eye, so the later presses may move with this one, stay, or be left out.
    const ways = [moved(Infinity)];
    if (press < presses.length - 1) ways.push(moved(press), moved(press).slice(0, press + 1));
    return presses[press][0] + shift >= runUp.tick && ways.some((way) => lands(level, floors, leap, way));
  };
  let [first, last] = [0, 0];
  while (last - first + 1 < FAIR_WINDOW && works(last + 1)) last++;
  while (last - first + 1 < FAIR_WINDOW && works(first - 1)) first--;
  return last - first + 1;
}

/**
 * The window of a leap's tightest press, in ticks, up to a fair one. That may be the jump, or what follows in
 * mid-air: a dash, a kick off a wall, or a turn out of an updraft. A press that the leap can do without is not
 * timed, and a leap that does not land has no window.
 */
export function windowOf(level: Level, floors: FloorIndex, leap: Leap): number {
  const { presses, takeOff } = leap;
  if (!lands(level, floors, leap, presses)) return 0;
  const windows = presses.map(([tick], press) =>
    tick < takeOff.tick || lands(level, floors, leap, presses.toSpliced(press, 1))
      ? FAIR_WINDOW
      : windowOfPress(level, floors, leap, press),
  );
  return Math.min(FAIR_WINDOW, ...windows);
}
