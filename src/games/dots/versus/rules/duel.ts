import {
  firstSeat,
  leaderOf,
  seatOnTurn,
  type ContestRules,
  type Pair,
  type Seat,
} from '../../../../arcade/rules/contest.js';
import { dealBoard } from '../../rules/board.js';
import { isLoop } from '../../rules/chain.js';
import type { DotsEvent } from '../../rules/events.js';
import { listMoves } from '../../rules/moves.js';
import { act, ActionSchema, advance, type DotsAction } from '../../rules/play.js';
import { MODES, newGame, type DotsState } from '../../rules/state.js';

/** One board for both. Its `score` is that of whoever moved last. */
export interface DuelState extends DotsState {
  first: Seat;
  scores: Pair<number>;
  loops: Pair<number>;
}

const CHAIN_ACTIONS: readonly DotsAction['kind'][] = ['touch', 'pull', 'release', 'drop'];

/**
 * A turn is two moves, so that a player can set up a loop and close it, or take dots and then spoil what is
 * left. With one move a turn, whoever sets up a loop gives it away, and good players close almost none.
 */
export const mover = ({ first, movesMade }: DuelState, ahead = 0): Seat =>
  seatOnTurn(first, movesMade + ahead);

export const duelRules: ContestRules<DuelState, DotsAction, DotsEvent> = {
  version: 1,
  actionSchema: ActionSchema,
  start(setup) {
    const state = newGame('versus', setup.seed);
    const { columns, rows, colours } = MODES.versus;
    // A loop in the deal would be a gift to whoever begins.
    while (listMoves(state.board, true).some(isLoop))
      state.board = dealBoard(state.random, columns, rows, colours);
    return { ...state, first: firstSeat(setup), scores: [0, 0], loops: [0, 0] };
  },
  timeOf: ({ now }) => now,
  act(state, action) {
    if (!CHAIN_ACTIONS.includes(action.kind)) return undefined;
    if (action.kind !== 'release' || state.chain.length < 2) return act(state, action);
    const seat = mover(state);
    if (isLoop(state.chain)) state.loops[seat]++;
    state.score = state.scores[seat];
    const events = act(state, action);
    state.scores[seat] = state.score;
    return events;
  },
  advance,
  outcome: ({ over, scores }) => (over ? { winner: leaderOf(scores) } : undefined),
  hasBegun: ({ movesMade }) => movesMade > 0,
};
