import * as v from 'valibot';
import {
  forEachSeat,
  leaderOf,
  SEATS,
  type ContestRules,
  type Pair,
  type Seat,
} from '../../../../arcade/rules/contest.js';
import { LONGEST_STICK } from '../../rules/motion.js';
import { rightOf } from '../../rules/pillars.js';
import { act, advance, type BridgeEvent } from '../../rules/play.js';
import { newGame, type BridgeState } from '../../rules/state.js';

export const BOUTS_TO_WIN = 3;
/**
 * Milliseconds for each unit of a stick, at each pillar of a bout. A player alone starts their own stick, and can
 * time one of 160 ms. Here it starts by itself, so even the shortest must outlast a reaction.
 */
const GROWTH_MS = [11, 10, 9, 8, 7];
/** The least width of each. A bout that ends at its first pillar is over before it is a contest. */
const LEAST_WIDTHS = [54, 44, 36, 28, 20];
export const PILLARS_A_BOUT = GROWTH_MS.length;
/** The wait before the sticks grow. It outlasts the delay before a held key repeats. */
export const STEADY_MS = 1000;
/** How long the result of a bout stays up. */
const RESULT_MS = 2400;
/** Phases change only at multiples of this, so that a replay agrees with play at any frame rate. */
const STEP_MS = 10;
/** No pillar is this near, so an earlier press is a slip. */
const SHORTEST_STICK = 15;

export interface BoutResult {
  /** Undefined if nothing parted them. That bout counts for neither. */
  winner?: Seat;
  by: 'fall' | 'nearer' | 'points';
}

export interface DuelState {
  seed: string;
  /** A bout begins once both are `ready`, and each of its pillars is `steady` and then `crossing`. */
  phase: 'ready' | 'steady' | 'crossing' | 'result';
  now: number;
  since: number;
  isReady: Pair<boolean>;
  /** Each player's own game, on the same pillars. */
  sides: Pair<BridgeState>;
  /** The pillar of this bout that is being crossed, from 0. */
  pillar: number;
  /** How far each player's last tip lay from the middle of the mark. */
  offBy: Pair<number>;
  results: BoutResult[];
}

export type DuelEvent = { seat: Seat; event: BridgeEvent } | 'ready' | 'grow' | 'bout';

export const winsOf = ({ results }: DuelState): Pair<number> =>
  forEachSeat((seat) => results.filter(({ winner }) => winner === seat).length);

const isWon = (state: DuelState): boolean => winsOf(state).includes(BOUTS_TO_WIN);

export const growthMsOf = ({ pillar }: DuelState): number => GROWTH_MS[pillar];

function widenNext({ next, crossings }: BridgeState): void {
  next.width = Math.max(next.width, LEAST_WIDTHS[crossings] ?? 0);
}

function newBout(seed: string, bout: number, now: number): Omit<DuelState, 'seed' | 'results'> {
  const sides = forEachSeat(() => newGame('rising', `${seed} ${bout}`));
  sides.forEach(widenNext);
  return { phase: 'ready', now, since: now, isReady: [false, false], sides, pillar: 0, offBy: [0, 0] };
}

function begin(state: DuelState, phase: DuelState['phase']): void {
  [state.phase, state.since] = [phase, state.now];
}

/** Undefined while the bout goes on. */
function judge({ sides, pillar, offBy }: DuelState): BoutResult | undefined {
  const standing = leaderOf(forEachSeat((seat) => Number(!sides[seat].over)));
  if (standing !== undefined) return { winner: standing, by: 'fall' };
  const haveFallen = sides[0].over;
  if (!haveFallen && pillar < PILLARS_A_BOUT - 1) return undefined;
  const ahead = haveFallen ? undefined : leaderOf(forEachSeat((seat) => sides[seat].score));
  if (ahead !== undefined) return { winner: ahead, by: 'points' };
  return { winner: leaderOf(forEachSeat((seat) => -offBy[seat])), by: 'nearer' };
}

function moveSide(state: DuelState, seat: Seat): DuelEvent[] {
  const side = state.sides[seat];
  if (side.phase === 'stretching')
    side.stick = Math.min(LONGEST_STICK, (state.now - state.since) / growthMsOf(state));
  return advance(side, state.now).map((event) => {
    if (event.kind === 'arrived') widenNext(side);
    if (event.kind === 'landed') {
      const { left, width } = event.pillar;
      state.offBy[seat] = Math.abs(rightOf(side.here) + side.stick - left - width / 2);
    }
    return { seat, event };
  });
}

function changePhase(state: DuelState): DuelEvent[] {
  const { phase, sides, now, since } = state;
  if (phase === 'steady' && now - since >= STEADY_MS) {
    // A stick that is begun and not held keeps the length that it is given.
    for (const side of sides) for (const action of ['press', 'suspend'] as const) act(side, action);
    begin(state, 'crossing');
    return ['grow'];
  }
  if (phase === 'result' && now - since >= RESULT_MS && !isWon(state))
    Object.assign(state, newBout(state.seed, state.results.length, now));
  if (phase !== 'crossing') return [];
  for (const side of sides)
    if (side.phase === 'stretching' && side.stick === LONGEST_STICK) act(side, 'release');
  if (!sides.every((side) => side.over || side.phase === 'waiting')) return [];
  const result = judge(state);
  begin(state, result ? 'result' : 'steady');
  if (result) state.results.push(result);
  else state.pillar++;
  return result ? ['bout'] : [];
}

/** The only action is a player's key: it says that they are ready, or drops their stick. */
export const duelRules: ContestRules<DuelState, Seat, DuelEvent> = {
  version: 1,
  actionSchema: v.picklist(SEATS),
  start: ({ seed }) => ({ seed, results: [], ...newBout(seed, 0, 0) }),
  timeOf: ({ now }) => now,
  act(state, seat) {
    const side = state.sides[seat];
    if (state.phase === 'ready' && !state.isReady[seat]) {
      state.isReady[seat] = true;
      if (state.isReady.every(Boolean)) begin(state, 'steady');
      return ['ready'];
    }
    if (side.phase !== 'stretching' || side.stick < SHORTEST_STICK) return undefined;
    act(side, 'release');
    return [];
  },
  advance(state, time) {
    const events: DuelEvent[] = [];
    while (state.now < time) {
      const isIdle = state.phase === 'ready' || isWon(state);
      state.now = isIdle ? time : Math.min(time, state.now + STEP_MS - (state.now % STEP_MS));
      events.push(...SEATS.flatMap((seat) => moveSide(state, seat)));
      if (state.now % STEP_MS === 0) events.push(...changePhase(state));
    }
    return events;
  },
  outcome: (state) => (isWon(state) ? { winner: leaderOf(winsOf(state)) } : undefined),
  hasBegun: ({ phase, results }) => phase !== 'ready' || results.length > 0,
};
