import type { Log } from '../../../arcade/rules/rules.js';
import type { Level, Point } from './level.js';

/** The actions that need no key releases. A direction is "latched": it runs until `stop` or the opposite one. */
const LATCHED = ['left', 'right', 'stop', 'stepLeft', 'stepRight', 'jump', 'hop', 'shoot'] as const;
/** What a terminal that reports key releases sends in place of `left` and `right`, and after `jump`. */
const HELD = ['holdLeft', 'holdRight', 'releaseLeft', 'releaseRight', 'releaseJump'] as const;
/** The moves that work only where the level allows them. A wall jump is `jump`. */
const EARNED = ['dash', 'pound', 'drop'] as const;
export type KeyedMove = (typeof EARNED)[number];
/** As an action, each of these turns its assist on, or off again. */
export const ASSISTS = ['slowSpeed', 'endlessLives'] as const;
export type Assist = (typeof ASSISTS)[number];
export const ACTIONS = [...LATCHED, ...HELD, ...EARNED, ...ASSISTS, 'toCheckpoint'] as const;
export type HopAction = (typeof ACTIONS)[number];

/** Each action with the `world.tick` before the step that takes it. */
export type Route = Log<HopAction>;

export type Side = -1 | 1;

/** A box whose point is the middle of its base. Speeds are in cells a second. */
export interface Body extends Point {
  width: number;
  height: number;
  vx: number;
  vy: number;
  grounded: boolean;
}

/** What the hero carries. */
export interface Gear {
  weapon: string;
  /** Shots left in any weapon but the basic one. */
  ammo: number;
  shield: boolean;
  /** The tick at which each timed power ends, by the kind of its item. Replaced, never changed. */
  powers: Readonly<Record<string, number>>;
}

export interface Hero extends Body {
  facing: Side;
  /** The way the hero is being told to go. */
  run: Side | 0;
  holdsLeft: boolean;
  holdsRight: boolean;
  /** Ticks left of a small step. */
  stepping: number;
  /** Ticks left in which a jump can start. */
  grace: number;
  /** Ticks left in which a pressed jump waits for the ground, and whether it is a short one. */
  wantsJump: number;
  wantsShort: boolean;
  /** Rising from a jump that releasing the key would cut short. */
  jumping: boolean;
  /** The id of the moving platform underfoot, or -1. */
  riding: number;
  /** Sideways speed until the hero lands or steers: a moving platform's, so that a jump lands on it again, or a toss. */
  drift: number;
  /** Ticks of safety left after a hit. */
  safe: number;
  /** Ticks until the next shot, and ticks left in which a pressed one waits for that. */
  reload: number;
  wantsShot: number;
  /** Stomps since the hero last stood on the ground. */
  combo: number;
  /** A move that was asked for, and the ticks for which it still waits to be possible. */
  wantedMove: KeyedMove;
  wantsMove: number;
  /** Ticks left of a dash, and until the next. */
  dashing: number;
  dashRest: number;
  /** False from a dash in the air until it is given back. */
  hasDash: boolean;
  /** Ticks since a ground pound began, or 0. It dives after `POUND.windupTicks`. */
  pounding: number;
  /** Ticks left of dropping through a platform. */
  dropping: number;
  /** The side of the wall last touched, its column, and the ticks left in which to jump from it. */
  wallSide: Side;
  wallColumn: number;
  wallGrace: number;
  /** Sliding down that wall. */
  sliding: boolean;
  /** Ticks left of flying from a wall jump, and the column of that wall, which gives no second one. */
  kicking: number;
  kickedColumn: number | null;
  /** Touching a switch, which flips only once for that. */
  atSwitch: boolean;
}

/** An enemy or a boss. Every attack comes after a `windup`, which the screen must show. */
export interface Actor extends Body {
  id: number;
  kind: string;
  home: Point;
  facing: Side;
  health: number;
  mode: 'move' | 'windup' | 'attack' | 'rest';
  /** Ticks in this mode, and in all. */
  timer: number;
  age: number;
  /** Ticks left of the flinch after a hit. */
  flinch: number;
}

export interface Boss extends Actor {
  fullHealth: number;
  /** Counts from 1. */
  phase: number;
  /** The attack being wound up or made, and how many were begun before it. */
  attack: string;
  turn: number;
  /** Places on the arena's floor where something is about to land. */
  marks: readonly number[];
  /** The speed at which it is blowing the hero along. */
  gust: number;
}

/** A shot's point is its centre. */
export interface Shot extends Point {
  kind: string;
  vx: number;
  vy: number;
  age: number;
}

export interface Totals {
  lives: number;
  coins: number;
  score: number;
  /** The ids of the stars found. */
  stars: readonly number[];
  /** Sorted ids of what is collected, defeated, broken or emptied. Replaced, never changed, so copies share it. */
  spent: readonly number[];
  /** Keys in hand, and doors opened. */
  keys: number;
  doors: number;
  /** Blue blocks are solid, in place of red ones. */
  flipped: boolean;
  /** An assist has been on, so the score is marked. */
  assisted: boolean;
}

/** All that is needed to take a level up again. */
export interface Checkpoint extends Point, Totals {
  tick: number;
  gear: Gear;
}

export interface World extends Totals {
  tick: number;
  /** `fallen` is the moment between a pit and the return to the checkpoint. */
  status: 'playing' | 'fallen' | 'won' | 'lost';
  /** It was won by the secret exit. */
  bySecret: boolean;
  assists: readonly Assist[];
  /** The tick at which the status began. */
  since: number;
  /** Leaves out enemies, bosses and power-ups, as the checker does. */
  bare: boolean;
  hero: Hero;
  /** Ticks spent in a place with no way out. */
  trapped: number;
  gear: Gear;
  enemies: Actor[];
  /** The strip of columns around which enemies were last woken. */
  wokenAt: number;
  /** Present only during the fight. */
  boss: Boss | null;
  /** Present only during the chase. Its health is the way that is left to the flag. */
  chaser: Boss | null;
  shots: Shot[];
  /** Crumbling platforms that were stepped on, and when. */
  crumbling: readonly { id: number; since: number }[];
  checkpoint: Checkpoint;
}

type EventType =
  | 'jump'
  | 'land'
  | 'spring'
  | 'dash'
  | 'wallJump'
  | 'pound'
  | 'poundLand'
  | 'drop'
  | 'gem'
  | 'key'
  | 'door'
  | 'switch'
  | 'bump'
  | 'brick'
  | 'block'
  | 'crumble'
  | 'coin'
  | 'pull'
  | 'star'
  | 'item'
  | 'life'
  | 'shoot'
  | 'fizzle'
  | 'windup'
  | 'fire'
  | 'slam'
  | 'hit'
  | 'stomp'
  | 'defeat'
  | 'hurt'
  | 'shieldLost'
  | 'fall'
  | 'respawn'
  | 'rescue'
  | 'checkpoint'
  | 'bossStart'
  | 'bossPhase'
  | 'bossDefeat'
  | 'won'
  | 'lost';

/** Something that happened in a step, for sounds and particles. `kind` names the enemy, item or shot, if any. */
export interface HopEvent extends Point {
  type: EventType;
  kind: string;
}

/** What one step works on. */
export interface Simulation {
  level: Level;
  world: World;
  events: HopEvent[];
}

export function emit(sim: Simulation, type: EventType, at: Point, kind = ''): void {
  sim.events.push({ type, x: at.x, y: at.y, kind });
}

/** Ticks left of a timed power. */
export function powerLeft({ gear, tick }: World, kind: string): number {
  return Math.max(0, (gear.powers[kind] ?? 0) - tick);
}

function placeAmong(ids: readonly number[], id: number): number {
  let low = 0;
  for (let high = ids.length; low < high;) {
    const middle = (low + high) >> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function isSpent({ spent }: Totals, id: number): boolean {
  const place = placeAmong(spent, id);
  return place < spent.length && spent[place] === id;
}

export function spend(tally: Totals, id: number): void {
  tally.spent = tally.spent.toSpliced(placeAmong(tally.spent, id), 0, id);
}
