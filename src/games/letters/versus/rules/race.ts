import * as v from 'valibot';
import {
  firstSeat,
  forEachSeat,
  leaderOf,
  otherSeat,
  seatOnTurn,
  SEATS,
  type ContestRules,
  type Pair,
  type Seat,
} from '../../../../arcade/rules/contest.js';
import { Match } from '../../../../arcade/rules/match.js';
import type { Setup } from '../../../../arcade/rules/rules.js';
import type { Alphabet } from '../../rules/alphabet.js';
import { heapRules, isFound, target, type LettersEvent, type LettersState } from '../../rules/round.js';
import { firstHeadStart, headStartAfter, waitsOf, type HeadStart } from './head-start.js';

/** By turns each letter is sought twice, so fewer win. */
const LETTERS_TO_WIN = { together: 7, turns: 5 };
/** The rest after a letter is found, in which it climbs the tree. */
export const FOUND_MS = 1800;
/** A wrong pick holds its player up this long, so that picking at random does not pay. */
const MISS_MS = 1000;

const SeatChoice = v.pipe(
  v.picklist(['0', '1', 'neither']),
  v.transform((id) => SEATS.find((seat) => String(seat) === id)),
);
/** With the mouse given to `neither`, they take turns. */
export const ChoicesSchema = v.object({ mouse: SeatChoice, headStart: SeatChoice });

export type Heap = Match<LettersState, number, LettersEvent>;

export interface RaceState {
  now: number;
  /** Who has the mouse, while the other has the keys. Undefined by turns. */
  mouse?: Seat;
  first: Seat;
  /** One heap twice over, or by turns one each, so that the second to seek has not seen where the letter lies. */
  heaps: Pair<Heap>;
  /** A turn is `waiting` until its player is ready. */
  phase: 'waiting' | 'seeking' | 'found';
  since: number;
  /** How many searches have ended. */
  turn: number;
  finder?: Seat;
  headStart: HeadStart;
  /** When each may pick again. */
  freeAt: Pair<number>;
  /** By turns: how long each took over the latest letter, and what the head start added. */
  times: Pair<{ took: number; added: number } | undefined>;
  /** Who won each letter. */
  winners: Seat[];
  toWin: number;
}

export type RaceAction = 'go' | [seat: Seat, letter: number];

export const scoresOf = ({ winners }: RaceState): Pair<number> =>
  forEachSeat((seat) => winners.filter((winner) => winner === seat).length);

const isWon = (state: RaceState): boolean => scoresOf(state).includes(state.toWin);

/** By turns: whose heap is shown. Undefined when both seek at once. */
export const seekerOf = ({ mouse, first, turn, phase }: RaceState): Seat | undefined =>
  mouse === undefined ? seatOnTurn(first, turn - Number(phase === 'found')) : undefined;

export const mayPick = (state: RaceState, seat: Seat): boolean =>
  state.phase === 'seeking' && (seekerOf(state) ?? seat) === seat && state.now >= state.freeAt[seat];

function ask(state: RaceState, at: number): void {
  const waits = state.mouse === undefined ? [0, 0] : waitsOf(state.headStart);
  Object.assign(state, { phase: 'seeking', since: at, freeAt: waits.map((wait) => at + wait) });
  if (state.turn % 2 === 0) state.times = [undefined, undefined];
}

function newRace(alphabet: Alphabet, setup: Setup): RaceState {
  const { mouse, headStart } = v.parse(ChoicesSchema, setup.choices);
  const rules = heapRules(alphabet);
  const deal = (seed: string): LettersState => rules.start({ mode: 'capitals', seed, twist: 'jumbled' });
  const own = new Match(rules, deal(setup.seed));
  const state: RaceState = {
    now: 0,
    mouse,
    first: firstSeat(setup),
    heaps: [
      own,
      mouse === undefined ? new Match(rules, { ...deal(`${setup.seed} 2`), order: own.state.order }) : own,
    ],
    phase: 'waiting',
    since: 0,
    turn: 0,
    headStart: firstHeadStart(headStart, mouse === undefined ? undefined : otherSeat(mouse)),
    freeAt: [0, 0],
    times: [undefined, undefined],
    winners: [],
    // A short alphabet must not run out before someone has won.
    toWin: Math.min(
      LETTERS_TO_WIN[mouse === undefined ? 'turns' : 'together'],
      Math.ceil(alphabet.letters.length / 2),
    ),
  };
  if (mouse !== undefined) ask(state, 0);
  return state;
}

/** Who has won the letter that this seat has just found. By turns that is open until both have sought it. */
function winnerOf(state: RaceState, seat: Seat): Seat | undefined {
  if (state.mouse !== undefined) return seat;
  const own = { took: state.now - state.since, added: waitsOf(state.headStart)[seat] };
  const other = state.times[otherSeat(seat)];
  state.times[seat] = own;
  return other && (own.took + own.added < other.took + other.added ? seat : otherSeat(seat));
}

function pick(state: RaceState, seat: Seat, letter: number): void {
  if (letter === target(state.heaps[seat].state)?.index) {
    const winner = winnerOf(state, seat);
    Object.assign(state, { phase: 'found', since: state.now, finder: seat, turn: state.turn + 1 });
    if (winner !== undefined) {
      state.winners.push(winner);
      state.headStart = headStartAfter(state.headStart, winner);
    }
  } else state.freeAt[seat] = state.now + MISS_MS;
  // Last, since the heap's view hears of it at once and reads this state.
  state.heaps[seat].act(letter);
}

/** What happens in a heap goes to that heap's own listener, so these rules report nothing. */
export function raceRules(alphabet: Alphabet): ContestRules<RaceState, RaceAction, never> {
  const { version, actionSchema } = heapRules(alphabet);
  return {
    version,
    actionSchema: v.union([v.literal('go'), v.tuple([v.picklist(SEATS), actionSchema])]),
    start: (setup) => newRace(alphabet, setup),
    timeOf: ({ now }) => now,
    act(state, action) {
      if (action === 'go') return state.phase === 'waiting' ? (ask(state, state.now), []) : undefined;
      const [seat, letter] = action;
      if (!mayPick(state, seat) || isFound(state.heaps[seat].state, letter)) return undefined;
      pick(state, seat, letter);
      return [];
    },
    advance(state, time) {
      const restsUntil = state.since + FOUND_MS;
      state.now = time;
      for (const heap of state.heaps) heap.advance(time);
      if (state.phase !== 'found' || time < restsUntil || isWon(state)) return [];
      if (state.mouse === undefined) state.phase = 'waiting';
      else ask(state, restsUntil);
      return [];
    },
    outcome: (state) => (isWon(state) ? { winner: leaderOf(scoresOf(state)) } : undefined),
    hasBegun: ({ turn, phase }) => turn > 0 || phase !== 'waiting',
  };
}
