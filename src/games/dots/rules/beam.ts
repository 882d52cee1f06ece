import type { Sliced } from '../../../core/sliced.js';
import { COLOUR_COUNT, isDot, type Board } from './board.js';
import { isLoop, type Chain } from './chain.js';

/** Points that come later count for less, because fresh dots may offer something better by then. */
const PATIENCE = 0.8;
/** A loop's refill has one colour fewer, which makes the next loop likelier. */
const LOOP_BONUS = 6;
/** What three of a colour in a square of four are worth. */
const CORNER_WORTH = 0.3;

/** How a search sees one kind of game. Gains are in about what one dot is worth. */
export interface Outlook<Position> {
  loops: boolean;
  movesOn(position: Position): Chain[];
  play(position: Position, move: Chain): { after: Position; gain: number };
  /** What a position has still to give, beyond its squares. */
  promise?(position: Position): number;
  isWon?(position: Position): boolean;
}

interface Line<Position> {
  first: Chain;
  position: Position;
  points: number;
  /** The points, with a guess at what the board has still to give. */
  worth: number;
}

/** The first move of the best line, keeping `width` lines at each depth. */
export function* beamSearch<Position extends { board: Board }>(
  start: Position,
  outlook: Outlook<Position>,
  { depth, width }: { depth: number; width: number },
  movesToPlay: number,
): Sliced<Chain> {
  let beam: Line<Position>[] = [{ first: [], position: start, points: 0, worth: 0 }];
  for (let ply = 0; ply < Math.min(depth, movesToPlay); ply++) {
    const weight = PATIENCE ** ply;
    const goesOn = outlook.loops && ply + 1 < movesToPlay;
    const lines: Line<Position>[] = [];
    for (const line of beam) {
      for (const move of outlook.movesOn(line.position)) {
        const { after, gain } = outlook.play(line.position, move);
        const first = ply === 0 ? move : line.first;
        if (outlook.isWon?.(after)) return first;
        const points = line.points + weight * (gain + (goesOn && isLoop(move) ? LOOP_BONUS : 0));
        const toCome = goesOn ? promise(after.board) + (outlook.promise?.(after) ?? 0) : 0;
        lines.push({ first, position: after, points, worth: points + weight * PATIENCE * toCome });
        if (lines.length % 32 === 0) yield 0;
      }
    }
    if (lines.length === 0) break;
    beam = bestOf(lines, width);
    yield 0;
  }
  return beam[0].first;
}

/** Moves in another order often reach the same board, which would crowd out other ideas. */
function bestOf<Position extends { board: Board }>(lines: Line<Position>[], width: number): Line<Position>[] {
  const byBoard = new Map<string, Line<Position>>();
  for (const line of lines.sort((a, b) => b.worth - a.worth)) {
    const key = line.position.board.dots.join('');
    if (!byBoard.has(key)) byBoard.set(key, line);
    if (byBoard.size === width) break;
  }
  return [...byBoard.values()];
}

/** What the squares on a board would clear, and a little for each that lacks one dot. */
function promise({ columns, dots }: Board): number {
  const counts = new Array<number>(COLOUR_COUNT).fill(0);
  for (const colour of dots) if (isDot(colour)) counts[colour]++;
  let square = 0;
  let corners = 0;
  for (let cell = 0; cell < dots.length - columns; cell++) {
    if (cell % columns === columns - 1) continue;
    const a = dots[cell];
    const b = dots[cell + 1];
    const c = dots[cell + columns];
    const d = dots[cell + columns + 1];
    const colour = a === b || a === c ? a : d;
    if (!isDot(colour)) continue;
    const alike = Number(a === colour) + Number(b === colour) + Number(c === colour) + Number(d === colour);
    if (alike === 4) square = Math.max(square, counts[colour] + LOOP_BONUS);
    else if (alike === 3) corners++;
  }
  return square + corners * CORNER_WORTH;
}
