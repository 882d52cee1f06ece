import type { Outcome, Rules, Setup } from './rules.js';

/** The mode of every contest. It has no table of scores. */
export const VERSUS = 'versus';

/** 0 is the player who opened the game, and 1 is their rival. */
export type Seat = 0 | 1;
export type Pair<T> = [T, T];

export const SEATS: Pair<Seat> = [0, 1];

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const forEachSeat = <T>(make: (seat: Seat) => T): Pair<T> => [make(0), make(1)];

/** The seat with the higher number, or undefined for a tie. */
export const leaderOf = ([own, rival]: Pair<number>): Seat | undefined =>
  own === rival ? undefined : own > rival ? 0 : 1;

/** Who begins, in a contest with turns. A rematch gives it to the other. */
export const firstSeat = ({ contest }: Setup): Seat => contest?.first ?? 0;

/**
 * Whose turn it is when the first player has one turn and each then has two: A, B B, A A, B B. After any even
 * number of turns both have had as many, and neither has always gone first.
 */
export const seatOnTurn = (first: Seat, turn: number): Seat =>
  Math.ceil(turn / 2) % 2 === 0 ? first : otherSeat(first);

export interface ContestOutcome extends Outcome {
  /** Undefined for a tie. */
  winner?: Seat;
}

/**
 * A contest is one match whose state holds both players, and whose log holds the actions of both. So it is
 * paused, saved and continued by the same code as any round.
 */
export interface ContestRules<State = unknown, Action = unknown, Happened = unknown> extends Rules<
  State,
  Action,
  Happened
> {
  outcome(state: State): ContestOutcome | undefined;
}
