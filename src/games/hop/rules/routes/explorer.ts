import TinyQueue from 'tinyqueue';
import { eachInSlices, type Sliced } from '../../../../core/sliced.js';
import { cellId, type Level, Tile, tileAt } from '../level.js';
import { canDash, canDrop } from '../moves.js';
import type { HopAction, Hero, Route, World } from '../state.js';
import { step } from '../step.js';
import { canWallJump } from '../walls.js';
import { cloneWorld } from '../world.js';

import { COARSE, FINE, likeness } from './likeness.js';
import { Locks } from './locks.js';

/** One moment of one attempt. */
export interface Moment {
  /** Dropped once it has been played on from, to save memory, unless a `vet` may look back at it. */
  world: World | null;
  tick: number;
  parent: Moment | null;
  /** What was pressed at the parent's tick to get here. */
  action: HopAction | null;
  cost: number;
}

export type Foothold = Moment & { world: World };

/** Each moment that was tried at a place makes the next one there cost this many cells more. */
const CROWDING = 1.5;
/** A key press costs a little, which keeps routes tidy. */
const PRESS_COST = 0.3;
/** Moments that are sorted anew in one slice. */
const SLICE = 500;
const NO_ACTIONS: HopAction[] = [];

const cheapestFirst = (): TinyQueue<Moment> =>
  new TinyQueue<Moment>([], (one, other) => one.cost - other.cost);

export function routeTo(moment: Moment): Route {
  const route: Route = [];
  for (let at = moment; at.parent; at = at.parent) if (at.action) route.push([at.parent.tick, at.action]);
  return route.reverse();
}

function facesBrick(level: Level, { x, y, facing }: Hero): boolean {
  return [1, 2, 3].some((ahead) => tileAt(level, Math.floor(x) + facing * ahead, y - 1) === Tile.brick);
}

/** Whether a ground pound from here would meet a brick or a spring. */
function isOverTarget(level: Level, { x, y }: Hero): boolean {
  let row = Math.floor(y);
  while (row < level.height && tileAt(level, Math.floor(x), row) === Tile.empty) row++;
  const tile = tileAt(level, Math.floor(x), row);
  return tile === Tile.brick || tile === Tile.spring;
}

/**
 * Plays a level every which way with the real rules and the controls that need no key releases,
 * one press every `beat` ticks at most. Attempts that get hurt are dropped. It goes on from the moment
 * with the lowest `estimate`, less readily from a place it has often been, and so backs out of dead ends.
 */
export class Explorer {
  /** Moments tried so far. */
  effort = 0;
  /** The first moment at which each cell was stood on, by the cell's id. Each stage of the locks counts anew. */
  readonly footholds = new Map<number, Foothold>();
  private open = cheapestFirst();
  private readonly seen = new Set<number>();
  /** The footholds that were played on from in fine detail. */
  private readonly refined = new Set<Foothold>();
  /** The first foothold on each floor that only a fine search reached. */
  private readonly breakthroughs: Foothold[] = [];
  private readonly visits = new Int32Array(1 << 18);
  private readonly keyOf: ReturnType<typeof likeness>;
  private readonly locks: Locks;
  private grain = COARSE;

  constructor(
    private readonly level: Level,
    start: World,
    private readonly beat: number,
    private estimate: (world: World) => number,
    private readonly onTick: (hero: Hero) => void,
    /** Turns down moments that the search must do without. */
    private readonly vet?: (moment: Foothold) => boolean,
  ) {
    this.locks = new Locks(level);
    this.keyOf = likeness(level, beat, this.locks);
    this.open.push({ world: start, tick: start.tick, parent: null, action: null, cost: 0 });
  }

  get isFine(): boolean {
    return this.grain === FINE;
  }

  /** Turns to another aim, keeping all that was found. */
  *aimAt(estimate: (world: World) => number): Sliced<void> {
    this.estimate = estimate;
    yield* eachInSlices(this.takeOpen(), SLICE, (moment) => {
      moment.cost = this.costOf(moment.world!);
      this.open.push(moment);
    });
  }

  /** Lets every foothold be refined again, for a new goal. */
  forgetRefining(): void {
    this.refined.clear();
  }

  /** The foothold for which `distance` is least. */
  nearest(distance: (hero: Hero) => number): Foothold | undefined {
    let best: Foothold | undefined;
    for (const foothold of this.footholds.values())
      if (!best || distance(foothold.world.hero) < distance(best.world.hero)) best = foothold;
    return best;
  }

  /** Gives up the attempts that can lead to nothing new. */
  *prune(matters: (hero: Hero) => boolean): Sliced<void> {
    yield* eachInSlices(this.takeOpen(), SLICE, (moment) => {
      if (matters(moment.world!.hero)) this.open.push(moment);
      else this.seen.delete(this.keyOf(moment.world!, this.grain));
    });
  }

  /**
   * Starts again: coarsely from any ground that a fine search has opened up, or else in fine detail from
   * the footholds that matter. False if it has done so from them all.
   */
  refine(matters: (hero: Hero) => boolean): boolean {
    let starts = this.breakthroughs.splice(0);
    this.grain = starts.length > 0 ? COARSE : FINE;
    if (this.isFine) {
      starts = [...this.footholds.values()].filter((at) => !this.refined.has(at) && matters(at.world.hero));
      for (const foothold of starts) this.refined.add(foothold);
    }
    this.seen.clear();
    this.visits.fill(0);
    for (const foothold of starts) this.open.push({ ...foothold, cost: this.costOf(foothold.world) });
    return starts.length > 0;
  }

  /** Plays on from the best moment. Gives a moment at the flag, or says whether there is more to try. */
  advance(): Moment | 'more' | 'exhausted' {
    const parent = this.open.pop();
    if (!parent) return 'exhausted';
    const from = parent.world!;
    const cost = this.costOf(from);
    const place = this.placeOf(from);
    // Its place may have grown crowded since. The slack grows too, or all waiting there would be put back each time.
    if (cost > parent.cost + CROWDING * (1 + this.visits[place] / 4)) {
      parent.cost = cost;
      this.open.push(parent);
      return 'more';
    }
    if (!this.vet) parent.world = null;
    this.visits[place]++;
    let finish: Moment | undefined;
    for (const action of this.choices(from)) {
      const world = this.play(from, action);
      if (!world) continue;
      const moment = { world, tick: world.tick, parent, action, cost: 0 };
      if (this.vet?.(moment) === false) continue;
      if (world.status === 'won') finish ??= moment;
      else this.keep(moment);
    }
    return finish ?? 'more';
  }

  private takeOpen(): Moment[] {
    const { data } = this.open;
    this.open = cheapestFirst();
    return data;
  }

  private keep(moment: Foothold): void {
    const { world } = moment;
    const { hero } = world;
    if (hero.grounded) this.standAt(moment);
    const key = this.keyOf(world, this.grain);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    moment.cost = this.costOf(world) + (moment.action ? PRESS_COST : 0);
    this.open.push(moment);
  }

  private standAt(moment: Foothold): void {
    const { x, y } = moment.world.hero;
    const stage = this.locks.stageOf(moment.world) * this.level.tiles.length;
    const cellAt = (dx: number): number => stage + cellId(this.level, Math.floor(x) + dx, Math.floor(y));
    if (this.footholds.has(cellAt(0))) return;
    const foothold = { ...moment };
    const isApart = [-2, -1, 1, 2].every((dx) => !this.footholds.has(cellAt(dx)));
    this.footholds.set(cellAt(0), foothold);
    if (!this.isFine) return;
    this.refined.add(foothold);
    if (isApart) this.breakthroughs.push(foothold);
  }

  private choices(world: World): (HopAction | null)[] {
    const { hero, bare, enemies, boss } = world;
    const choices: (HopAction | null)[] = hero.run === 0 ? [null, 'right', 'left'] : [null, 'stop'];
    if (hero.grounded || hero.grace > 0) choices.push('jump', 'hop');
    if (hero.grounded && hero.run === 0 && this.isFine) choices.push('stepLeft', 'stepRight');
    if (!bare && hero.reload === 0 && (boss || enemies.some(({ x }) => Math.abs(x - hero.x) < 12)))
      choices.push('shoot');
    return this.level.moves.length > 0 ? [...choices, ...this.earnedChoices(world)] : choices;
  }

  private earnedChoices(world: World): HopAction[] {
    const { level } = this;
    const { hero } = world;
    const sim = { level, world, events: [] };
    const choices: HopAction[] = [];
    if (hero.grace === 0 && canWallJump(sim)) choices.push('jump');
    if (
      level.moves.includes('dash') &&
      canDash(hero) &&
      (!hero.grounded || this.isFine || facesBrick(level, hero))
    )
      choices.push('dash');
    if (level.moves.includes('drop') && canDrop(sim)) choices.push('drop');
    if (level.moves.includes('pound') && hero.pounding === 0 && (this.isFine || isOverTarget(level, hero)))
      choices.push('pound');
    return choices;
  }

  private play(from: World, action: HopAction | null): World | undefined {
    this.effort++;
    const world = cloneWorld(from);
    const { hero } = world;
    const flying = (tick: number): boolean =>
      tick < this.grain.airBeat && !hero.grounded && hero.grace === 0 && hero.wallGrace === 0;
    for (let tick = 0; (tick < this.beat || flying(tick)) && world.status === 'playing'; tick++) {
      step(this.level, world, tick === 0 && action ? [action] : NO_ACTIONS);
      if (hero.safe > 0 || hero.y > this.level.height + 1) return undefined;
      this.onTick(hero);
      if (world.bySecret) return undefined;
    }
    return world;
  }

  private costOf(world: World): number {
    return this.estimate(world) + CROWDING * this.visits[this.placeOf(world)];
  }

  /** The ground is a place apart from the air above it, and so is each blow to a boss. Far places may share a number. */
  private placeOf(world: World): number {
    const { hero, boss } = world;
    const cell = Math.floor(hero.x / 2) * 67 + Math.floor(hero.y / 2) + this.locks.stageOf(world) * 30_011;
    return (cell * 2 + Number(hero.grounded) + (boss?.health ?? 0) * 4099) & (this.visits.length - 1);
  }
}
