import type { Log } from '../../../arcade/rules/rules.js';
import type { Sliced } from '../../../core/sliced.js';
import { COLOUR_COUNT, collapse, type Board } from './board.js';
import { clearedBy, isLoop, type Chain } from './chain.js';
import { listMoves, UNSEEN } from './moves.js';
import { act, actionsFor, type DotsAction } from './play.js';
import { MODES, movesLeft, newGame } from './state.js';

const DEPTH = 4;
const BEAM_WIDTH = 24;
/** Points that come later count for less, because fresh dots may offer something better by then. */
const PATIENCE = 0.8;
/** A loop's refill has one colour fewer, which makes the next loop likelier. */
const LOOP_BONUS = 6;
/** What three of a colour in a square of four are worth. */
const CORNER_WORTH = 0.3;

/** Par's wait before each kind of action, long enough for a watcher to follow the last one. */
const WAIT_MS: Partial<Record<DotsAction['kind'], number>> = { touch: 800, pull: 130, release: 400 };

interface Line {
  first: Chain;
  board: Board;
  points: number;
  /** The points, with a guess at what the board has still to give. */
  worth: number;
}

/** A strong move, by a beam search that is given the dots on the board and nothing about those to come. */
export function* strongMove(board: Board, loops: boolean, movesToPlay: number): Sliced<Chain> {
  const depth = Math.min(DEPTH, movesToPlay);
  let beam: Line[] = [{ first: [], board, points: 0, worth: 0 }];
  for (let ply = 0; ply < depth; ply++) {
    const weight = PATIENCE ** ply;
    const goesOn = loops && ply + 1 < movesToPlay;
    const lines: Line[] = [];
    for (const line of beam) {
      for (const move of listMoves(line.board, loops)) {
        const cells = clearedBy(line.board, move);
        const after = collapse(line.board, cells, () => UNSEEN).board;
        const points = line.points + weight * (cells.length + (goesOn && isLoop(move) ? LOOP_BONUS : 0));
        const worth = points + (goesOn ? weight * PATIENCE * promise(after) : 0);
        lines.push({ first: ply === 0 ? move : line.first, board: after, points, worth });
        if (lines.length % 32 === 0) yield 0;
      }
    }
    if (lines.length === 0) break;
    beam = bestOf(lines);
    yield 0;
  }
  return beam[0].first;
}

/** Moves in another order often reach the same board, which would crowd out other ideas. */
function bestOf(lines: Line[]): Line[] {
  const byBoard = new Map<string, Line>();
  for (const line of lines.sort((a, b) => b.worth - a.worth)) {
    const key = line.board.dots.join('');
    if (!byBoard.has(key)) byBoard.set(key, line);
    if (byBoard.size === BEAM_WIDTH) break;
  }
  return [...byBoard.values()];
}

/** What the squares on a board would clear, and a little for each that lacks one dot. */
function promise({ columns, dots }: Board): number {
  const counts = new Array<number>(COLOUR_COUNT).fill(0);
  for (const colour of dots) if (colour !== UNSEEN) counts[colour]++;
  let square = 0;
  let corners = 0;
  for (let cell = 0; cell < dots.length - columns; cell++) {
    if (cell % columns === columns - 1) continue;
    const a = dots[cell];
    const b = dots[cell + 1];
    const c = dots[cell + columns];
    const d = dots[cell + columns + 1];
    const colour = a === b || a === c ? a : d;
    if (colour === UNSEEN) continue;
    const alike = Number(a === colour) + Number(b === colour) + Number(c === colour) + Number(d === colour);
    if (alike === 4) square = Math.max(square, counts[colour] + LOOP_BONUS);
    else if (alike === 3) corners++;
  }
  return square + corners * CORNER_WORTH;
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
