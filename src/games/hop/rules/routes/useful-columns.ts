import { eachInSlices, type Sliced } from '../../../../core/sliced.js';
import { CORNER_NUDGE, DASH, DT, GUST_SPEED, POUND } from '../feel.js';
import { cellId, type Level, type Point, Tile, tileAt } from '../level.js';
import { roomAt } from '../levels/places.js';
import type { Hero } from '../state.js';
import { inUpdraft } from '../wind.js';
import type { NodeWithWorld } from './search.js';

/** Columns from which a leap can start, with the row of the feet and how high above it they can rise. */
interface Launch {
  left: number;
  right: number;
  y: number;
  rise: number;
}

/** A moving or crumbling platform, a spring or an updraft. `base` is its lowest row. */
interface Carrier extends Launch {
  base: number;
  /** One that was `ridden` need not be reached again: the hero can stay on it for as long as it takes. */
  state: 'new' | 'known' | 'ridden' | 'launcher';
}

/** What the hero's width, the grace after a ledge and a pickup's size add to a leap, in characters. */
const OVERHANG = 4;
const RUN_UP = 6;
/** Ticks round a jump's height up by less than this. */
const SPARE_RISE = 0.15;
/** Footholds whose leaps are marked in one slice. */
const SLICE = 500;

/** For each distance from the take-off, an upper bound on the height of the feet. */
function bestArc({ feel, winds, scale, height, moves }: Level, rise: number): number[] {
  // One dash off the ledge, and one that breaks the fall.
  const overhang = OVERHANG * scale + (moves.includes('dash') ? 3 * DASH.speed * DASH.ticks * DT : 0);
  const { gravity, fastestFall } = feel;
  const speed = feel.run + (winds.all.some(({ kind }) => kind !== 'up') ? GUST_SPEED : 0);
  const arc: number[] = [];
  for (let fallen = 0; fallen < 2 * height + rise;) {
    const time = Math.max(0, (arc.length - overhang) / speed - Math.sqrt((2 * rise) / gravity));
    const speeding = Math.min(time, fastestFall / gravity);
    fallen = (gravity * speeding ** 2) / 2 + (time - speeding) * fastestFall;
    arc.push(rise + SPARE_RISE - fallen);
  }
  return arc;
}

/**
 * The columns in which the search can still find something new, so that it can drop its nodes elsewhere.
 *
 * A route that the search has missed must include a leap from a known place to a floor, a platform or a goal
 * that it has never reached. So this marks the columns of every such leap that a generous arc (`bestArc`)
 * allows. For example, if the only floor not yet stood on lies across a pit at column 200, only the columns
 * around that pit are marked, and the search stops hopping about in the 180 before them.
 */
export class UsefulColumns {
  private readonly columns: Uint8Array;
  /** By column, the lowest row at which the feet would meet something new. */
  private readonly targets: Float32Array;
  private readonly arcs = new Map<number, number[]>();

  constructor(
    private readonly level: Level,
    private readonly footholds: ReadonlyMap<number, NodeWithWorld>,
  ) {
    this.columns = new Uint8Array(level.width);
    this.targets = new Float32Array(level.width).fill(-Infinity);
  }

  /**
   * Marks the columns. A goal is the lowest place of the feet from which it is touched. With `lastLeap`, only
   * the final leap to something new is marked, and not the chain of carriers that leads to it.
   */
  *find(goals: Iterable<Point>, lastLeap: boolean): Sliced<this> {
    const { level, footholds } = this;
    // Walls and gems lengthen a leap without limit, and locks send the hero back over known ground.
    if (level.moves.includes('wall') || level.devices.all.length > 0) {
      this.columns.fill(1);
      return this;
    }
    for (const { x, y } of goals) this.aimAt(Math.floor(x), y);
    for (let y = 0; y < level.height; y++) {
      for (let x = 0; x < level.width; x++) if (this.isNewFloor(x, y)) this.aimAt(x, y + CORNER_NUDGE);
      yield 0;
    }
    if (lastLeap) this.aimAtLaunchers();
    else this.followCarriers();
    yield* eachInSlices(footholds.values(), SLICE, ({ world }) => {
      const x = Math.floor(world.hero.x);
      this.markLeaps({ left: x, right: x, y: world.hero.y, rise: level.feel.jumpHeight });
    });
    return this;
  }

  readonly has = ({ x }: Hero): boolean => this.columns[Math.floor(x)] === 1;

  private aimAt(column: number, row: number): void {
    this.targets[column] = Math.max(this.targets[column], row);
  }

  private stoodNear(x: number, y: number): boolean {
    return [0, -1, 1].some((dx) => this.footholds.has(cellId(this.level, x + dx, y)));
  }

  private isNewFloor(x: number, y: number): boolean {
    const { level } = this;
    return (
      tileAt(level, x, y) >= Tile.platform &&
      tileAt(level, x, y - 1) === Tile.empty &&
      !this.stoodNear(x, y) &&
      !inUpdraft(level, { x: x + 0.5, y }) &&
      roomAt(level, { x: x + 0.5, y }) !== undefined
    );
  }

  private carriers(): Carrier[] {
    const { platforms, winds, tiles, width, feel, moves } = this.level;
    const bounce = moves.includes('pound') ? POUND.springHeight : feel.springHeight;
    const rise = feel.jumpHeight;
    const ridden = new Set([...this.footholds.values()].map(({ world }) => world.hero.riding));
    const carriers: Carrier[] = [];
    for (const { id, kind, x, y, travel, ...platform } of platforms.all) {
      const isKnown = kind === 'crumbling' && this.stoodNear(x + 1, y);
      const state = ridden.has(id) ? 'ridden' : isKnown ? 'known' : 'new';
      const right = x + platform.width + travel.x - 1;
      if (kind !== 'fixed') carriers.push({ left: x, right, y, rise, base: y + travel.y, state });
    }
    for (const { kind, left, right, top, bottom } of winds.all)
      if (kind === 'up')
        carriers.push({ left, right: right - 1, y: top, rise, base: bottom, state: 'launcher' });
    for (let id = tiles.indexOf(Tile.spring); id >= 0; id = tiles.indexOf(Tile.spring, id + 1)) {
      const [x, y] = [id % width, Math.floor(id / width) + 1];
      carriers.push({ left: x, right: x, y, rise: bounce, base: y, state: 'launcher' });
    }
    return carriers;
  }

  private aimAtCarrier({ left, right, base }: Carrier): void {
    for (let x = left; x <= right; x++) this.aimAt(x, base + CORNER_NUDGE);
  }

  /** A platform that was stood on has footholds to leap from, but a spring or an updraft has none. */
  private aimAtLaunchers(): void {
    const wanted = this.carriers().filter(
      (carrier) => carrier.state === 'new' || (carrier.state === 'launcher' && this.markLeaps(carrier)),
    );
    for (const carrier of wanted) this.aimAtCarrier(carrier);
  }

  /** A carrier that leads to something new is worth reaching, and so is one that leads to that carrier. */
  private followCarriers(): void {
    let idle = this.carriers().sort((one, other) => one.left - other.left);
    for (let before = Infinity; idle.length < before;) {
      before = idle.length;
      // Sweeps to and fro, so that a chain in either direction takes one sweep.
      idle = idle.reverse().filter((carrier) => {
        if (!this.markLeaps(carrier) && carrier.state !== 'new') return true;
        if (carrier.state === 'ridden') return false;
        this.aimAtCarrier(carrier);
        return false;
      });
    }
  }

  /** Marks the run-up to and the flight of every leap from there that may meet a target, and says if any does. */
  private markLeaps({ left, right, y, rise }: Launch): boolean {
    const { level, targets, arcs } = this;
    if (!arcs.has(rise)) arcs.set(rise, bestArc(level, rise));
    const arc = arcs.get(rise)!;
    let [first, last] = [Infinity, -Infinity];
    const end = Math.min(level.width, right + arc.length);
    for (let x = Math.max(0, left - arc.length + 1); x < end; x++)
      if (targets[x] >= y - arc[Math.max(0, left - x, x - right)])
        [first, last] = [Math.min(first, x), Math.max(last, x)];
    if (first > last) return false;
    this.columns.fill(1, Math.max(0, Math.min(first, left) - RUN_UP), Math.max(last, right) + RUN_UP + 1);
    return true;
  }
}
