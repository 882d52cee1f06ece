import type { Level } from '../level.js';
import type { HopAction, Route, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld } from '../world.js';
import type { NodeWithWorld, SearchNode } from './search.js';
import type { FloorIndex } from './floors.js';

/** 200 ms: the least time in which a needed jump may be pressed. */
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
export function leapTo(end: NodeWithWorld, floors: FloorIndex): Leap | undefined {
  const to = floors.under(end.world);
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

/**
 * The first and last tick, counted from the leap's own, at which its jump can be pressed and still land.
 * It looks no further once they span `enough`. A leap with no jump has no window to miss.
 */
export function windowOf(
  level: Level,
  floors: FloorIndex,
  leap: Leap,
  enough = FAIR_WINDOW,
): [number, number] {
  const { presses, takeOff, runUp } = leap;
  const jump = presses.findIndex(
    ([tick, action]) => tick >= takeOff.tick && (action === 'jump' || action === 'hop'),
  );
  if (jump < 0) return [-enough / 2, enough / 2];
  const works = (shift: number): boolean => {
    const moved = (last: number): Route =>
      presses.map(([tick, action], at) => [at >= jump && at <= last ? tick + shift : tick, action]);
    // A player steers by eye, so the presses in the air may move with the jump, stay, or be left out.
    const ways = [moved(Infinity)];
    if (jump < presses.length - 1) ways.push(moved(jump), moved(jump).slice(0, jump + 1));
    return presses[jump][0] + shift >= runUp.tick && ways.some((way) => lands(level, floors, leap, way));
  };
  let [first, last] = [0, 0];
  while (last - first + 1 < enough && works(last + 1)) last++;
  while (last - first + 1 < enough && works(first - 1)) first--;
  return [first, last];
}
