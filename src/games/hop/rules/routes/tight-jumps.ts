import type { Sliced } from '../../../../core/sliced.js';
import { TICKS_PER_SECOND } from '../feel.js';
import type { Level } from '../level.js';
import type { Route, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld } from '../world.js';
import { BEAT, RouteSearch, type NodeWithWorld } from './search.js';
import type { FairnessWarning } from './fairness-warning.js';
import type { FloorIndex } from './floors.js';
import { FAIR_WINDOW, type Leap, leapTo, windowOf } from './leaps.js';

/** The search for an easier way starts this many leaps back, and then further, with this many moves each time. */
const DETOURS = [
  { back: 0, budget: 6000 },
  { back: 2, budget: 12_000 },
  { back: 6, budget: 24_000 },
];
/** The search stops after this many warnings. */
const MOST_WARNINGS = 20;

function* leapsOf(level: Level, floors: FloorIndex, start: World, route: Route): Sliced<Leap[]> {
  const presses = new Map(route);
  const leaps: Leap[] = [];
  let at: NodeWithWorld = { world: start, tick: start.tick, parent: null, action: null, cost: 0 };
  while (at.world.status === 'playing') {
    const world = cloneWorld(at.world);
    const action = presses.get(world.tick) ?? null;
    step(level, world, action ? [action] : []);
    at = { world, tick: world.tick, parent: at, action, cost: 0 };
    const leap = leapTo(at, floors);
    if (leap) leaps.push(leap);
    if (leap || world.tick % TICKS_PER_SECOND === 0) yield 0;
  }
  return leaps;
}

/** Finds the jumps of a route that are too tight, and that no easier way leads round. */
export class TightJumpFinder {
  /** The widest window yet seen between two floors, by their numbers. */
  private readonly windows = new Map<string, number>();

  constructor(
    private readonly level: Level,
    private readonly floors: FloorIndex,
  ) {}

  *along(start: World, route: Route): Sliced<FairnessWarning[]> {
    const leaps = yield* leapsOf(this.level, this.floors, start, route);
    const places = leaps.map(({ landing }) => this.floors.placeOf(landing));
    const faults: FairnessWarning[] = [];
    let earliest = 0;
    for (let next = 0; next < leaps.length && faults.length < MOST_WARNINGS; next++) {
      const leap = leaps[next];
      yield 0;
      const known = new Set(places.slice(0, next));
      if (known.has(places[next]) || this.widest(leap) >= FAIR_WINDOW) continue;
      const goals = new Set(places.slice(next).filter((place) => !known.has(place)));
      let reached: string | undefined;
      for (const { back, budget } of DETOURS) {
        const from = leaps[Math.max(earliest, next - back) - 1]?.landing ?? start;
        reached ??= yield* this.detour(from, leap, goals, budget);
      }
      if (reached) next = places.indexOf(reached);
      else {
        const ms = Math.round((100 * this.widest(leap)) / TICKS_PER_SECOND) * 10;
        const message = `The jump from here must be timed to ${ms} ms. Allow 200: bring the landing nearer, or widen it.`;
        faults.push({ x: leap.takeOff.hero.x, y: leap.takeOff.hero.y, message });
        earliest = next + 1;
      }
    }
    return faults;
  }

  /** The window of the easiest leap yet seen between the same two floors, in ticks, up to a fair one. */
  widest(leap: Leap): number {
    const pair = `${leap.from} ${leap.to}`;
    const known = this.windows.get(pair) ?? 0;
    if (known >= FAIR_WINDOW) return known;
    const [first, last] = windowOf(this.level, this.floors, leap);
    this.windows.set(pair, Math.max(known, last - first + 1));
    return this.windows.get(pair)!;
  }

  /** The first of the goals that is reached by fair leaps alone. */
  private *detour(
    from: World,
    { landing }: Leap,
    goals: Set<string>,
    budget: number,
  ): Sliced<string | undefined> {
    let reached: string | undefined;
    const accepts = (node: NodeWithWorld): boolean => {
      const leap = leapTo(node, this.floors);
      if (!leap) return true;
      if (this.widest(leap) < FAIR_WINDOW) return false;
      if (goals.has(this.floors.placeOf(node.world))) reached = this.floors.placeOf(node.world);
      return true;
    };
    const distance = ({ hero }: World): number =>
      Math.hypot(hero.x - landing.hero.x, hero.y - landing.hero.y);
    const search = new RouteSearch(this.level, from, BEAT, distance, () => undefined, accepts);
    while (!reached && search.effort < budget) {
      if (search.advance() === 'exhausted' && !search.refine(() => true)) break;
      yield 0;
    }
    return reached;
  }
}
