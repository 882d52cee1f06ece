import { forEachSeat, type Pair, type Seat } from '../../../../arcade/rules/contest.js';
import { clamp } from '../../../../core/easing.js';

/**
 * Nobody knows beforehand how much slower a child is, so the head start finds that out. It is multiplied by 1.6
 * when the child loses a letter and by 0.7 when they win one, so it settles where they win four letters in seven.
 * For a child who needs about ten seconds it might go 8, 12.8, 9, 14.4, 10.1, 7.1. Fixed steps are too coarse for
 * a quick child and too slow for a slow one.
 */
const FOR_A_CHILD = { first: 8000, least: 500, afterLoss: 1.6, afterWin: 0.7 };
/** Between equals it moves a step towards whoever has just lost a letter. Arrows begin ahead of the quicker mouse. */
const FOR_EQUALS = { step: 1000, keys: 1000 };
/** A little past the time at which the letter starts to shine. */
const MOST_MS = 24_000;

export interface HeadStart {
  /** Who was given it. Without one it can pass from either player to the other. */
  favoured?: Seat;
  /** In milliseconds. Above zero it is seat 0's, and below zero seat 1's. */
  lead: number;
}

const signOf = (seat: Seat): number => (seat === 0 ? 1 : -1);

export function firstHeadStart(favoured?: Seat, keys?: Seat): HeadStart {
  if (favoured !== undefined) return { favoured, lead: signOf(favoured) * FOR_A_CHILD.first };
  return { lead: keys === undefined ? 0 : signOf(keys) * FOR_EQUALS.keys };
}

export function headStartAfter({ favoured, lead }: HeadStart, winner: Seat): HeadStart {
  if (favoured === undefined)
    return { lead: clamp(lead - signOf(winner) * FOR_EQUALS.step, -MOST_MS, MOST_MS) };
  const factor = winner === favoured ? FOR_A_CHILD.afterWin : FOR_A_CHILD.afterLoss;
  return {
    favoured,
    lead:
      signOf(favoured) * clamp(100 * Math.round((Math.abs(lead) * factor) / 100), FOR_A_CHILD.least, MOST_MS),
  };
}

/** How long each player must wait, or by turns what is added to their time. */
export const waitsOf = ({ lead }: HeadStart): Pair<number> =>
  forEachSeat((seat) => Math.max(0, -signOf(seat) * lead));
