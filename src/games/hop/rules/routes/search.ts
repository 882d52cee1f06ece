import TinyQueue from 'tinyqueue';
import { eachInSlices, type Sliced } from '../../../../core/sliced.js';
import { cellId, type Level, Tile, tileAt } from '../level.js';
import { canDash, canDrop } from '../moves.js';
import type { HopAction, Hero, Route, World } from '../state.js';
import { step } from '../step.js';
import { canWallJump } from '../walls.js';
import { cloneWorld } from '../world.js';

import { COARSE, FINE, stateKeysFor } from './state-keys.js';
import { LockStates } from './locks.js';

/** The state that a sequence of key presses leads to. Following `parent` gives that sequence, backwards. */
export interface SearchNode {
  /** Set to null once the node is expanded, to save memory, unless `accepts` may look back at it. */
  world: World | null;
  tick: number;
  parent: SearchNode | null;
  /** What was pressed at the parent's tick to get here. */
  action: HopAction | null;
  cost: number;
}

export type NodeWithWorld = SearchNode & { world: World };

/** Each node that was expanded at a place makes the next one there cost this many cells more. */
const CROWDING = 1.5;
/** A key press costs a little, which keeps routes tidy. */
const PRESS_COST = 0.3;
/** Nodes that are queued again in one slice of work. */
const SLICE = 500;
/** The usual ticks between key presses: ten presses a second. */
export const BEAT = 6;
const NO_ACTIONS: HopAction[] = [];

const cheapestFirst = (): TinyQueue<SearchNode> =>
  new TinyQueue<SearchNode>([], (one, other) => one.cost - other.cost);

export function routeTo(node: SearchNode): Route {
  const route: Route = [];
  for (let at = node; at.parent; at = at.parent) if (at.action) route.push([at.parent.tick, at.action]);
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
 * A best-first search for key presses that take the hero through a level. It has no model of a jump: it runs
 * the game's own `step`, so whatever it finds can be played. It uses only the controls that need no key
 * releases, and presses at most one key every `beat` ticks.
 *
 * `advance` takes the cheapest node from the queue, copies its world once for each key that makes sense
 * there, and plays each copy for one beat. A copy in which the hero is hurt is dropped, and so is one whose
 * state key (state-keys.ts) has been seen before. The rest join the queue. A node costs its `estimate`,
 * usually the distance to the flag, plus CROWDING for each node already expanded at the same place. Without
 * that term the search would try every wriggle in a dead end near the flag before it turned back.
 *
 * For example, take this level, with a beat of 6 ticks:
 *
 *   @               F
 *   #######      ####
 *
 * The search runs right at tick 0 and jumps at tick 6, since those nodes are nearest to the flag. That jump
 * falls short, so its last copies are dropped in the pit. The cheapest node left is one from the same flight
 * that pressed stop at tick 42, and it comes down on the edge. From there the search runs right again, jumps at
 * tick 72 and reaches the flag. `routeTo` then reads the presses back from that node. The route works, but it
 * need not be the shortest.
 *
 * The search starts with COARSE state keys, which is quick but can merge the one jump that works with one
 * that does not. When the queue runs dry, `refine` starts it again from the places already stood on, with
 * FINE keys.
 */
export class RouteSearch {
  /** The number of moves tried so far. A move is one key, or none, played for one beat. */
  effort = 0;
  /** The first node that stood on each cell, by the cell's id and the state of the keys and switches. */
  readonly footholds = new Map<number, NodeWithWorld>();
  private open = cheapestFirst();
  private readonly seen = new Set<number>();
  /** The footholds from which a fine search has already started. */
  private readonly refined = new Set<NodeWithWorld>();
  /** The first foothold on each floor that only a fine search reached. */
  private readonly breakthroughs: NodeWithWorld[] = [];
  private readonly visits = new Int32Array(1 << 18);
  private readonly keyOf: ReturnType<typeof stateKeysFor>;
  private readonly locks: LockStates;
  private precision = COARSE;
  /** The node and the key of the move that is being played. */
  private tryingFrom?: SearchNode;
  private tryingAction: HopAction | null = null;

  constructor(
    private readonly level: Level,
    start: World,
    private readonly beat: number,
    private estimate: (world: World) => number,
    private readonly onTick: (hero: Hero) => void,
    /** Returns false for a node that the search may not use. */
    private readonly accepts?: (node: NodeWithWorld) => boolean,
  ) {
    this.locks = new LockStates(level);
    this.keyOf = stateKeysFor(level, beat, this.locks);
    this.open.push({ world: start, tick: start.tick, parent: null, action: null, cost: 0 });
  }

  get isFine(): boolean {
    return this.precision === FINE;
  }

  /** For `onTick`: the presses that have led to the tick that it is told of. */
  routeSoFar(): Route {
    const [from, action] = [this.tryingFrom!, this.tryingAction];
    return action ? [...routeTo(from), [from.tick, action]] : routeTo(from);
  }

  /** Replaces the estimate, and sorts the waiting nodes by the new one. */
  *aimAt(estimate: (world: World) => number): Sliced<void> {
    this.estimate = estimate;
    yield* eachInSlices(this.takeOpen(), SLICE, (node) => {
      node.cost = this.costOf(node.world!);
      this.open.push(node);
    });
  }

  /** Lets every foothold be refined again, for a new goal. */
  forgetRefining(): void {
    this.refined.clear();
  }

  /** The foothold for which `distance` is least. */
  nearest(distance: (hero: Hero) => number): NodeWithWorld | undefined {
    let best: NodeWithWorld | undefined;
    for (const foothold of this.footholds.values())
      if (!best || distance(foothold.world.hero) < distance(best.world.hero)) best = foothold;
    return best;
  }

  /** Drops the waiting nodes for which `matters` is false. */
  *prune(matters: (hero: Hero) => boolean): Sliced<void> {
    yield* eachInSlices(this.takeOpen(), SLICE, (node) => {
      if (matters(node.world!.hero)) this.open.push(node);
      else this.seen.delete(this.keyOf(node.world!, this.precision));
    });
  }

  /**
   * Refills an empty queue. If a fine search has reached a new floor, a coarse one goes on from there.
   * Otherwise a fine one starts from each foothold that matters. Returns false if all of those have had their
   * turn.
   */
  refine(matters: (hero: Hero) => boolean): boolean {
    let starts = this.breakthroughs.splice(0);
    this.precision = starts.length > 0 ? COARSE : FINE;
    if (this.isFine) {
      starts = [...this.footholds.values()].filter((at) => !this.refined.has(at) && matters(at.world.hero));
      for (const foothold of starts) this.refined.add(foothold);
    }
    this.seen.clear();
    this.visits.fill(0);
    for (const foothold of starts) this.open.push({ ...foothold, cost: this.costOf(foothold.world) });
    return starts.length > 0;
  }

  /** Expands the cheapest node. Returns a node at the flag, or says whether there is more to try. */
  advance(): SearchNode | 'more' | 'exhausted' {
    const parent = this.open.pop();
    if (!parent) return 'exhausted';
    const from = parent.world!;
    const cost = this.costOf(from);
    const place = this.placeOf(from);
    // A node whose place has grown crowded since it was queued goes back at its new cost. The margin grows
    // with the crowd, or every node waiting there would be put back after each visit.
    if (cost > parent.cost + CROWDING * (1 + this.visits[place] / 4)) {
      parent.cost = cost;
      this.open.push(parent);
      return 'more';
    }
    if (!this.accepts) parent.world = null;
    this.visits[place]++;
    let finish: SearchNode | undefined;
    this.tryingFrom = parent;
    for (const action of this.choices(from)) {
      this.tryingAction = action;
      const world = this.play(from, action);
      if (!world) continue;
      const node = { world, tick: world.tick, parent, action, cost: 0 };
      if (this.accepts?.(node) === false) continue;
      if (world.status === 'won') finish ??= node;
      else this.keep(node);
    }
    return finish ?? 'more';
  }

  private takeOpen(): SearchNode[] {
    const { data } = this.open;
    this.open = cheapestFirst();
    return data;
  }

  private keep(node: NodeWithWorld): void {
    const { world } = node;
    const { hero } = world;
    if (hero.grounded) this.standAt(node);
    const key = this.keyOf(world, this.precision);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    node.cost = this.costOf(world) + (node.action ? PRESS_COST : 0);
    this.open.push(node);
  }

  private standAt(node: NodeWithWorld): void {
    const { x, y } = node.world.hero;
    const stage = this.locks.stageOf(node.world) * this.level.tiles.length;
    const cellAt = (dx: number): number => stage + cellId(this.level, Math.floor(x) + dx, Math.floor(y));
    if (this.footholds.has(cellAt(0))) return;
    const foothold = { ...node };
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
      tick < this.precision.airBeat && !hero.grounded && hero.grace === 0 && hero.wallGrace === 0;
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

  /**
   * An index into `visits`, for a square of two cells. Standing and flying count apart, and so does each
   * health of a boss. Squares far apart may share an index.
   */
  private placeOf(world: World): number {
    const { hero, boss } = world;
    const cell = Math.floor(hero.x / 2) * 67 + Math.floor(hero.y / 2) + this.locks.stageOf(world) * 30_011;
    return (cell * 2 + Number(hero.grounded) + (boss?.health ?? 0) * 4099) & (this.visits.length - 1);
  }
}
