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

/** Measures how exactly a leap must be timed, by playing it again with one press early or late. */
export class LeapTimer {
  /** The ticks played so far. Timing one long leap can cost as much as thousands of a search's moves. */
  effort = 0;

  constructor(
    private readonly level: Level,
    private readonly floors: FloorIndex,
  ) {}

  /**
   * The window, in ticks, of a leap's first press that is too tight, or else a fair one. That may be the jump, or
   * what follows in mid-air: a dash, a kick off a wall, or a turn out of an updraft. A press that the leap can do
   * without is not timed, and a leap that does not land has no window.
   */
  windowOf(leap: Leap): number {
    const { presses, takeOff } = leap;
    if (!this.lands(leap, presses)) return 0;
    for (const [press, [tick]] of presses.entries()) {
      if (tick < takeOff.tick || this.lands(leap, presses.toSpliced(press, 1))) continue;
      const window = this.windowOfPress(leap, press);
      if (window < FAIR_WINDOW) return window;
    }
    return FAIR_WINDOW;
  }

  private windowOfPress(leap: Leap, press: number): number {
    const { presses, runUp } = leap;
    const works = (shift: number): boolean => {
      const moved = (last: number): Route =>
        presses.map(([tick, action], at) => [at >= press && at <= last ? tick + shift : tick, action]);
      // A player steers by eye, so the later presses may move with this one, stay, or be left out.
      const ways = [moved(Infinity)];
      if (press < presses.length - 1) ways.push(moved(press), moved(press).slice(0, press + 1));
      return presses[press][0] + shift >= runUp.tick && ways.some((way) => this.lands(leap, way));
    };
    let [first, last] = [0, 0];
    while (last - first + 1 < FAIR_WINDOW && works(last + 1)) last++;
    while (last - first + 1 < FAIR_WINDOW && works(first - 1)) first--;
    return last - first + 1;
  }

  private lands({ runUp, to, landing }: Leap, presses: Route): boolean {
    const world = cloneWorld(runUp);
    while (world.tick < landing.tick + SPARE_TICKS && world.status === 'playing') {
      this.effort++;
      step(this.level, world, pressesAt(presses, world.tick));
      if (isHurt(world)) return false;
      if (this.floors.under(world) === to) return true;
    }
    return false;
  }
}
