import type { Level } from '../../games/hop/rules/level.js';
import { FloorIndex } from '../../games/hop/rules/routes/floors.js';
import type { World } from '../../games/hop/rules/state.js';

interface Waypoint {
  x: number;
  y: number;
  /** 0 in the air. */
  floor: number;
  unlocked: number;
  flipped: boolean;
}

/** In cells: from one waypoint to the next, and how far along a floor one still counts. */
const SPACING = 1.5;
const NEAR = 6;
/** In waypoints: what a cell off the way costs, and what a missed key or switch does. */
const STRAYING = 1.5;
const WRONG_LOCKS = 40;

const unlockedIn = ({ keys, doors }: World): number => keys + 2 * doors;

export const hasArrived = ({ status, boss }: World): boolean => status === 'won' || boss !== null;

/** A route as a list of places, without its timing and its doubling back. */
export class WaypointPath {
  private readonly floors: FloorIndex;
  private readonly points: Waypoint[] = [];
  private readonly byFloor = new Map<number, number[]>();

  /** `worlds` has the world at each tick of the route. */
  constructor(level: Level, worlds: World[]) {
    this.floors = new FloorIndex(level);
    for (const world of worlds) this.pass(world);
    this.points.forEach(({ floor }, at) => this.byFloor.set(floor, [...(this.byFloor.get(floor) ?? []), at]));
  }

  /** The number of the waypoint that the hero stands at, or -1. */
  progress(world: World): number {
    if (hasArrived(world)) return Infinity;
    const floor = this.floors.under(world);
    let [best, least] = [-1, world.hero.riding < 0 ? NEAR : Infinity];
    for (const at of (floor && this.byFloor.get(floor)) || []) {
      const point = this.points[at];
      if (!this.suits(point, world)) continue;
      const distance =
        Math.abs(point.x - world.hero.x) + Math.min(1, unlockedIn(world) - point.unlocked) * SPACING;
      if (distance <= least) [best, least] = [at, distance];
    }
    return best;
  }

  /** Where a stretch from there ends: after that many leaps, or on the ground that many waypoints on. */
  goalFrom(start: number, leaps: number, length: number): number {
    const { points } = this;
    let left = leaps;
    for (let at = start + 1; at < points.length; at++) {
      if (!points[at].floor) continue;
      if (!points[at - 1].floor) left--;
      if (left === 0 || at >= start + length) return at;
    }
    return points.length - 1;
  }

  /** Roughly the waypoints between the hero and the goal, by the stretch that begins at `start`. */
  left(world: World, start: number, goal: number): number {
    const { x, y } = world.hero;
    let least = Infinity;
    for (let at = Math.min(start, goal); at <= goal; at++) {
      const point = this.points[at];
      const astray = STRAYING * Math.sqrt((point.x - x) ** 2 + (point.y - y) ** 2);
      least = Math.min(least, goal - at + astray + (this.suits(point, world) ? 0 : WRONG_LOCKS));
    }
    return least;
  }

  /** Keys are kept after a fall, so the hero may have more than the route had here. */
  private suits({ unlocked, flipped }: Waypoint, world: World): boolean {
    return unlocked <= unlockedIn(world) && flipped === world.flipped;
  }

  private pass(world: World): void {
    const { points } = this;
    const { x, y } = world.hero;
    const here = {
      x,
      y,
      floor: this.floors.under(world),
      unlocked: unlockedIn(world),
      flipped: world.flipped,
    };
    const isAlike = (point: Waypoint): boolean =>
      point.floor === here.floor &&
      point.unlocked === here.unlocked &&
      point.flipped === here.flipped &&
      Math.hypot(point.x - x, point.y - y) < SPACING;
    const before = here.floor ? points.findIndex(isAlike) : -1;
    if (before >= 0) points.length = before + 1;
    else if (points.length === 0 || !isAlike(points.at(-1)!)) points.push(here);
  }
}
