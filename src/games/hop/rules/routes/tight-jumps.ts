import type { Sliced } from '../../../../core/sliced.js';
import { indexByColumn } from '../columns.js';
import { TICKS_PER_SECOND } from '../feel.js';
import type { Level, LevelObject } from '../level.js';
import type { Route, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld } from '../world.js';
import { BEAT, RouteSearch, type NodeWithWorld } from './search.js';
import type { FairnessWarning } from './fairness-warning.js';
import { FloorIndex, floorOfStar, isGoal } from './floors.js';
import { FAIR_WINDOW, isHurt, type Leap, LeapTimer, leapTo } from './leaps.js';

/** The search for an easier way starts this many leaps back, and then further, with this many moves each time. */
const DETOURS = [
  { back: 0, budget: 6000 },
  { back: 2, budget: 12_000 },
  { back: 6, budget: 24_000 },
];
/** For each of those moves, it may play this many ticks to time the leaps that it finds. */
const TIMING_TICKS = 30;
/** The search stops after this many warnings. */
const MOST_WARNINGS = 20;
/** In cells: a search that has taken the star looks for a landing before it tries anything else. */
const STAR_WORTH = 20;
/** A hero who is in the air for longer after a star is held by an updraft or bouncing on a spring. */
const LONGEST_FLIGHT = 180;

/**
 * A route to a star ends as it touches it, perhaps over a pit. If the hero then comes to no footing, the last
 * leap is given as far as the star. It can never be made, so the search for an easier way starts from it.
 */
function* leapsOf(
  level: Level,
  floors: FloorIndex,
  start: World,
  route: Route,
  star?: LevelObject,
): Sliced<Leap[]> {
  const presses = new Map(route);
  const leaps: Leap[] = [];
  let at: NodeWithWorld = { world: start, tick: start.tick, parent: null, action: null, cost: 0 };
  let atStar: NodeWithWorld | undefined;
  while (!isGoal(floors.under(at.world))) {
    const world = cloneWorld(at.world);
    const action = presses.get(world.tick) ?? null;
    step(level, world, action ? [action] : []);
    at = { world, tick: world.tick, parent: at, action, cost: 0 };
    if (world.stars.length > 0) atStar ??= at;
    if (atStar && (isHurt(world) || at.tick > atStar.tick + LONGEST_FLIGHT))
      return [...leaps, leapTo(atStar, floors, floorOfStar(star!)) ?? []].flat();
    const leap = leapTo(at, floors);
    if (leap) leaps.push(leap);
    if (leap || world.tick % TICKS_PER_SECOND === 0) yield 0;
  }
  return leaps;
}

/** A name for a floor as it is reached, which changes with each key, door and switch. A goal is one place. */
const placeOf = ({ keys, doors, flipped }: World, floor: number): string =>
  isGoal(floor) ? String(floor) : [floor, keys, doors, flipped].join();

const pairOf = ({ from, to }: Leap): string => `${from} ${to}`;

/** What the routes through one level have shown so far, by the numbers of a leap's two floors. */
interface Findings {
  /** The widest window yet seen. */
  windows: Map<string, number>;
  warnings: Map<string, FairnessWarning>;
}

/** The tight jumps on the way to the flag, and to each star. A jump that several routes share is told once. */
export function* tightJumps(
  level: Level,
  start: World,
  route: Route,
  starRoutes: ReadonlyMap<LevelObject, Route>,
): Sliced<FairnessWarning[]> {
  const findings: Findings = { windows: new Map(), warnings: new Map() };
  yield* new TightJumpFinder(level, findings).along(start, route);
  for (const [star, toStar] of starRoutes) {
    const pickups = indexByColumn([star], () => [0, level.width]);
    yield* new TightJumpFinder({ ...level, pickups }, findings, star).along(start, toStar);
  }
  return [...findings.warnings.values()];
}

/** Finds the jumps of a route that are too tight, and that no easier way leads round. */
class TightJumpFinder {
  private readonly floors: FloorIndex;
  private readonly timer: LeapTimer;

  constructor(
    private readonly level: Level,
    private readonly findings: Findings,
    /** Where the route leads, if not to the flag. */
    private readonly star?: LevelObject,
  ) {
    this.floors = new FloorIndex(level, star);
    this.timer = new LeapTimer(level, this.floors);
  }

  *along(start: World, route: Route): Sliced<void> {
    const { warnings } = this.findings;
    const leaps = yield* leapsOf(this.level, this.floors, start, route, this.star);
    const places = leaps.map(({ landing, to }) => placeOf(landing, to));
    let earliest = 0;
    for (let next = 0; next < leaps.length && warnings.size < MOST_WARNINGS; next++) {
      const leap = leaps[next];
      yield 0;
      const known = new Set(places.slice(0, next));
      if (known.has(places[next]) || this.widest(leap) >= FAIR_WINDOW) continue;
      if (warnings.has(pairOf(leap))) {
        earliest = next + 1;
        continue;
      }
      const goals = new Set(places.slice(next).filter((place) => !known.has(place)));
      let reached: string | undefined;
      for (const { back, budget } of DETOURS) {
        const from = leaps[Math.max(earliest, next - back) - 1]?.landing ?? start;
        reached ??= yield* this.detour(from, leap, goals, budget);
      }
      if (reached) next = places.indexOf(reached);
      else {
        warnings.set(pairOf(leap), this.warningOf(leap));
        earliest = next + 1;
      }
    }
  }

  private warningOf(leap: Leap): FairnessWarning {
    const ms = Math.round((100 * this.widest(leap)) / TICKS_PER_SECOND) * 10;
    const jump = this.star ? 'On the way to a star, the jump' : 'The jump';
    const cure = this.star && isGoal(leap.to) ? 'the star nearer' : 'the landing nearer, or widen it';
    const message =
      ms > 0
        ? `${jump} from here must be timed to ${ms} ms. Allow 200: bring ${cure}.`
        : 'The jump from here takes a star, but no safe landing was found after it.';
    return { x: leap.takeOff.hero.x, y: leap.takeOff.hero.y, message };
  }

  /** The window of the easiest leap yet seen between the same two floors, in ticks, up to a fair one. */
  private widest(leap: Leap): number {
    const [{ windows }, pair] = [this.findings, pairOf(leap)];
    const known = windows.get(pair) ?? 0;
    if (known >= FAIR_WINDOW) return known;
    windows.set(pair, Math.max(known, this.timer.windowOf(leap)));
    return windows.get(pair)!;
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
      const place = placeOf(node.world, leap.to);
      if (goals.has(place)) reached = place;
      return true;
    };
    const distance = ({ hero, stars }: World): number =>
      stars.length > 0 ? -STAR_WORTH : Math.hypot(hero.x - landing.hero.x, hero.y - landing.hero.y);
    const search = new RouteSearch(this.level, from, BEAT, distance, () => undefined, accepts);
    const timingEnds = this.timer.effort + budget * TIMING_TICKS;
    while (!reached && search.effort < budget && this.timer.effort < timingEnds) {
      if (search.advance() === 'exhausted' && !search.refine(() => true)) break;
      yield 0;
    }
    return reached;
  }
}
