import type { Sliced } from '../../../core/sliced.js';
import { cellsOfColour, isDot, type Board } from './board.js';
import { isLoop, type Chain } from './chain.js';

/** Points that come later count for less, because fresh dots may offer something better by then. */
const DISCOUNT = 0.8;
/** A loop's refill has one colour fewer, which makes the next loop likelier. */
const LOOP_BONUS = 6;
/** What three of a colour in a square of four are worth. */
const CORNER_WORTH = 0.3;

/** What the search needs to know of one kind of game. A gain of 1 is about the value of one cleared dot. */
export interface SearchHeuristic<Position> {
  loops: boolean;
  movesOn(position: Position): Chain[];
  play(position: Position, move: Chain): { after: Position; gain: number };
  /** An estimate of later gains, which is added to the search's own estimate for squares of four. */
  potential?(position: Position): number;
  isWon?(position: Position): boolean;
}

/** A sequence of moves in the beam. Only its first move and the position that it leads to are kept. */
interface Candidate<Position> {
  first: Chain;
  position: Position;
  points: number;
  /** The points so far plus the position's potential. The beam is ranked by this. */
  worth: number;
}

/**
 * Chooses a move by beam search, and returns the first move of the best sequence that it finds.
 *
 * A board offers dozens of moves, so trying every sequence of four would mean millions of boards. Instead the
 * search plays every move on each board that it holds, ranks the results, keeps only the best `width` of them
 * (the beam), and does so `depth` times. It never peeks at the dots to come: cleared cells fill with `UNSEEN`,
 * which joins nothing. Points alone would rank a move that prepares a loop too low to stay in the beam, so a
 * board is also credited with its `potential`.
 *
 * For example, with red dots `r`, blue dots `b` and three green dots `g` in a row:
 *
 *     r r . g g g    Clearing the greens scores 3 and clearing the blues scores 2. But without the blues the
 *     b b . . . .    top reds fall on the others and make a square. That board is credited with every red dot
 *     r r . . . .    and the loop bonus, so the blues are chosen, unless this is the game's last move.
 *
 * It yields now and then, so that the caller can draw a frame.
 */
export function* beamSearch<Position extends { board: Board }>(
  start: Position,
  heuristic: SearchHeuristic<Position>,
  { depth, width }: { depth: number; width: number },
  movesToPlay: number,
): Sliced<Chain> {
  let beam: Candidate<Position>[] = [{ first: [], position: start, points: 0, worth: 0 }];
  const plies = Math.min(depth, movesToPlay);
  // `**` may round differently on another machine, and generated levels depend on every choice made here.
  for (let ply = 0, weight = 1; ply < plies; ply++, weight *= DISCOUNT) {
    const goesOn = heuristic.loops && ply + 1 < movesToPlay;
    const isLast = ply + 1 === plies;
    const lines: Candidate<Position>[] = [];
    for (const line of beam) {
      for (const move of heuristic.movesOn(line.position)) {
        const { after, gain } = heuristic.play(line.position, move);
        const first = ply === 0 ? move : line.first;
        if (heuristic.isWon?.(after)) return first;
        const points = line.points + weight * (gain + (goesOn && isLoop(move) ? LOOP_BONUS : 0));
        const toCome = goesOn ? potential(after.board) + (heuristic.potential?.(after) ?? 0) : 0;
        const worth = points + weight * DISCOUNT * toCome;
        // Of the last ply only the best is wanted.
        if (!isLast || lines.length === 0 || worth > lines[lines.length - 1].worth)
          lines.push({ first, position: after, points, worth });
      }
      yield 0;
    }
    if (lines.length === 0) break;
    beam = bestOf(lines, width);
  }
  return beam[0].first;
}

/** Moves in another order often reach the same board, so each board is kept only once. */
function bestOf<Position extends { board: Board }>(
  lines: Candidate<Position>[],
  width: number,
): Candidate<Position>[] {
  const kept: Candidate<Position>[] = [];
  for (const line of lines.sort((a, b) => b.worth - a.worth)) {
    const { dots } = line.position.board;
    if (!kept.some(({ position }) => position.board.dots.every((dot, cell) => dot === dots[cell])))
      kept.push(line);
    if (kept.length === width) break;
  }
  return kept;
}

/** What the squares on a board would clear, and a little for each that lacks one dot. */
function potential(board: Board): number {
  const { columns, dots } = board;
  let square = 0;
  let corners = 0;
  for (let top = 0; top < dots.length - columns; top += columns)
    for (let cell = top; cell < top + columns - 1; cell++) {
      const a = dots[cell];
      const b = dots[cell + 1];
      const c = dots[cell + columns];
      const d = dots[cell + columns + 1];
      // Three alike include one of the two diagonals, which rules out most squares at once.
      if (a !== d && b !== c) continue;
      const colour = a === b || a === c ? a : d;
      if (!isDot(colour)) continue;
      const alike = Number(a === colour) + Number(b === colour) + Number(c === colour) + Number(d === colour);
      if (alike === 4) square = Math.max(square, cellsOfColour(board, colour).length + LOOP_BONUS);
      else if (alike === 3) corners++;
    }
  return square + corners * CORNER_WORTH;
}
