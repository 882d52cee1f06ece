import * as v from 'valibot';
import { Count, Time } from './bounds.js';

/** What a player keeps between the rounds of one game, such as `{ dots: 21 }`. */
export const BankSchema = v.record(v.string(), Count);
export type Bank = Readonly<Record<string, number>>;

export const SetupSchema = v.object({
  /** One of the game's modes, or the name of a level. */
  mode: v.string(),
  seed: v.string(),
  /** The local date, as 2026-01-31, if this is that day's daily game. */
  daily: v.optional(v.string()),
  /** The daily game was tried before, so this score does not count. */
  isPractice: v.optional(v.boolean()),
  /** The daily game was begun after its day, so it adds to no streak. */
  isLate: v.optional(v.boolean()),
  /** The id of the daily game's twist. */
  twist: v.optional(v.string()),
  /** The game's own choices, such as a hero or a lesson. `Rules.start` checks them. */
  choices: v.optional(v.record(v.string(), v.unknown())),
  bank: v.optional(BankSchema),
  /** The player has seen this game played, so the score is marked. */
  assisted: v.optional(v.boolean()),
  /** The text of a generated level, so that a later generator cannot change it. */
  level: v.optional(v.string()),
  /** For two players: the contest's name in their tally, the id of the second player, and the seat that begins. */
  contest: v.optional(v.object({ id: v.string(), rival: Count, first: v.picklist([0, 1]) })),
  /** For a try at a friend's round: its code, and the friend's name as screens show it. */
  challenge: v.optional(v.object({ code: v.string(), friend: v.string() })),
  /** A state to start from: a save of format 1, which has no log, or a second try at a boss. */
  snapshot: v.optional(v.object({ time: Time, state: v.unknown() })),
});

/** All that a round takes from outside. */
export type Setup = v.InferOutput<typeof SetupSchema>;

/** Actions in order, each with the tick at which it was made. */
export type Log<Action> = [time: number, action: Action][];

/** A log to play in place of the controls. Unless the rules end it sooner, it stops at `time`. */
export interface Script<Action = unknown> {
  log: Log<Action>;
  time: number;
}

export const RecordingSchema = v.object({
  rulesVersion: v.number(),
  fingerprint: v.optional(v.number()),
  setup: SetupSchema,
  log: v.array(v.tuple([Count, v.unknown()])),
  time: Count,
});

/** A round up to some time. Saves, ghosts and replays are all made of this. */
export type Recording = v.InferOutput<typeof RecordingSchema>;

export interface Outcome {
  /** Undefined if there is nothing to record. */
  score?: number;
  /** Hints or power-ups were used, so the score is marked. */
  assisted?: boolean;
}

/** A game's own short form of a finished round, for its code. It may drop whatever the outcome does not need. */
export interface Packing<State = unknown, Action = unknown> {
  /** Whole numbers from 0 up, of which those under 128 take one byte. `start` is a fresh state, free to change. */
  pack(script: Script<Action>, start: State): number[] | undefined;
  /** The numbers come from a stranger's code, so the caller checks the result like any other log. */
  unpack(numbers: readonly number[], start: State): Script<Action>;
}

/** A game without its screen. `act` and `advance` change the state in place, and return what happened. */
export interface Rules<State = unknown, Action = unknown, Happened = unknown> {
  /** Raise it whenever a change would make an old log play differently. */
  version: number;
  /** For the rules of one level: differs when the level differs. */
  fingerprint?: number;
  /** For rules that move in fixed steps. Otherwise a tick is a millisecond, and many may pass at once. */
  tickMs?: number;
  /** For rules with fixed steps: the most things that one step moves. It limits how long a round in a code may be. */
  stepCost?(): number;
  /** For rules with fixed steps: the share of full speed at which they are to be run now. */
  paceOf?(state: State): number;
  /** Actions name things in the game, never places on the screen. */
  actionSchema: v.GenericSchema<unknown, Action>;
  /** Throws if the setup is impossible. */
  start(setup: Setup): State;
  /** The tick that the state has reached. */
  timeOf(state: State): number;
  /** Undefined for an action that changes nothing, which is then left out of the log. */
  act(state: State, action: Action): Happened[] | undefined;
  /** It goes on being called after the outcome, for whatever has yet to come to rest. */
  advance(state: State, time: number): Happened[];
  /** Undefined until nothing that the player does can change the result. */
  outcome(state: State): Outcome | undefined;
  /** Whether the round is worth saving. One that has not begun never replaces the save of one that had. */
  hasBegun(state: State): boolean;
  /** For a game with checkpoints: the tick to which a save goes back. */
  savePoint?(state: State): number;
  /** The action with which a saved round is taken up again. The bank may have changed since. */
  continuing?(bank: Bank): Action;
  /** The bank, as the round has left it so far. */
  bankOf?(state: State): Bank;
  /** How far a round has got, to set beside a friend's: its points, or the things found. More is better. */
  tally?(state: State): number;
  /** What two rounds' tallies are compared at, such as the moves made. Without it, that is the time. */
  progressOf?(state: State): number;
  /** The furthest place that a round came to, such as a pillar. It is remembered of a friend's round. */
  reachOf?(state: State): number;
  /** Without one, or where it would change the outcome, a code holds the whole log. */
  packing?: Packing<State, Action>;
}
