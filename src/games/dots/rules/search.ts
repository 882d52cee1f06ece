import type { Log, Setup } from '../../../arcade/rules/rules.js';
import type { Sliced } from '../../../core/sliced.js';
import { beamSearch, type SearchHeuristic } from './beam.js';
import { collapse, UNSEEN, type Board } from './board.js';
import { clearedBy, isLoop, type Chain } from './chain.js';
import { listMoves } from './moves.js';
import { act, actionsFor, type DotsAction } from './play.js';
import { MODES, movesLeft, newGame } from './state.js';

const SEARCH = { depth: 4, width: 24 };

/** Par's wait before each kind of action, long enough for a watcher to follow the last one. */
const WAIT_MS: Partial<Record<DotsAction['kind'], number>> = { touch: 800, pull: 130, release: 400 };

/** A strong move, by a search that is given the dots on the board and nothing about those to come. */
export function strongMove(board: Board, loops: boolean, movesToPlay: number): Sliced<Chain> {
  const heuristic: SearchHeuristic<{ board: Board }> = {
    loops,
    movesOn: ({ board }) => listMoves(board, loops),
    play({ board }, move) {
      const cells = clearedBy(board, move);
      return { after: collapse(board, cells, () => UNSEEN), gain: cells.length };
    },
  };
  return beamSearch({ board }, heuristic, SEARCH, movesToPlay);
}

export interface Par {
  score: number;
  log: Log<DotsAction>;
}

/** Plays a whole Moves game on the seed, choosing each move from the board alone. */
export function* playPar(seed: string): Sliced<Par> {
  const state = newGame('moves', seed);
  const log: Log<DotsAction> = [];
  let time = 0;
  while (!state.over) {
    const move = yield* strongMove(state.board, MODES.moves.loops, movesLeft(state));
    for (const action of actionsFor(move)) {
      act(state, action);
      log.push([(time += WAIT_MS[action.kind]!), action]);
    }
  }
  return { score: state.score, log };
}

/** How many loops were closed in a Moves game. */
export function loopsIn({ seed, bank }: Setup, log: Log<DotsAction>): number {
  const state = newGame('moves', seed, bank?.dots);
  let loops = 0;
  for (const [, action] of log) {
    if (action.kind === 'release' && isLoop(state.chain)) loops++;
    act(state, action);
  }
  return loops;
}
