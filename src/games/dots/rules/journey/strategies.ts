import type { Sliced } from '../../../../core/sliced.js';
import { beamSearch, type SearchHeuristic } from '../beam.js';
import { FIRE, isDot, rowOf, UNSEEN, WEIGHT, type Board } from '../board.js';
import { clearedBy, type Chain } from '../chain.js';
import { listMoves } from '../moves.js';
import { isWon, clearCells, type LevelPosition } from './position.js';

/** Chooses a move. It is given what is on the board, and nothing about what is to come. */
export type Strategy = (position: LevelPosition) => Sliced<Chain>;

const SEARCH = { depth: 3, width: 10 };
/** What each step towards a goal is worth. */
const WORTH = { anyDot: 0.15, dot: 1.6, loop: 10, blast: 40, weightRow: 3, iceLayer: 3.5, flame: 3 };
/** What a ring is worth when it has this many of its eight dots. */
const RING_WORTH = [0, 0, 0, 0, 0, 0.5, 2, 6, 30];

/** How far a position is from being won, in the units of `WORTH`. */
function workLeft({ board, ice, left }: LevelPosition): number {
  let work = left.loops * WORTH.loop + left.blasts * WORTH.blast + left.fire * WORTH.flame;
  const { dot } = WORTH;
  work = work + left.red * dot + left.yellow * dot + left.green * dot + left.blue * dot + left.purple * dot;
  if (left.ice > 0) for (const layers of ice) work += layers * WORTH.iceLayer;
  work += left.weights * board.rows * WORTH.weightRow;
  for (let cell = 0; left.weights > 0 && cell < board.dots.length; cell++)
    if (board.dots[cell] === WEIGHT) work -= rowOf(board, cell) * WORTH.weightRow;
  return work;
}

/** The eight cells around each cell that has eight. */
function ringsOn({ columns, rows }: Board): Chain[] {
  const around = [0, 1, 2, columns + 2, 2 * columns + 2, 2 * columns + 1, 2 * columns, columns];
  const corners = [...Array(columns * (rows - 2)).keys()].filter((cell) => cell % columns < columns - 2);
  return corners.map((corner) => around.map((step) => corner + step));
}

/** The most dots of one colour in a ring. Only the first two cells' colours are tried, which is a quick estimate. */
function alikeIn({ dots }: Board, ring: Chain): number {
  let most = 0;
  for (let first = 0; first < 2; first++) {
    const colour = dots[ring[first]];
    let alike = 0;
    if (isDot(colour)) for (const cell of ring) if (dots[cell] === colour) alike++;
    most = Math.max(most, alike);
  }
  return most;
}

/** A position with its `workLeft`, which each of its moves is compared with. */
type Rated = LevelPosition & { work: number };

function rated(position: LevelPosition): Rated {
  const { board, ice, left } = position;
  return { board, ice, left, work: workLeft(position) };
}

function heuristicFor(start: LevelPosition): SearchHeuristic<Rated> {
  const rings = ringsOn(start.board);
  // Near the end, the last few steps count for more than any loop that might come.
  const urgency = 1 + 100 / (5 + workLeft(start));
  return {
    loops: true,
    isWon,
    movesOn: ({ board }) => [
      ...rings.filter((ring) => alikeIn(board, ring) === ring.length).map((ring) => [...ring, ring[0]]),
      ...listMoves(board, true),
    ],
    play(before, move) {
      const { position, points, flamesOut } = clearCells(
        before,
        clearedBy(before.board, move),
        move,
        () => UNSEEN,
      );
      const spread = flamesOut === 0 && position.board.dots.includes(FIRE) ? WORTH.flame : 0;
      const after = rated(position);
      const done = before.work - after.work - spread;
      return { after, gain: done * urgency + points * WORTH.anyDot };
    },
    potential: ({ board, left }) =>
      left.blasts > 0 ? rings.reduce((most, ring) => Math.max(most, RING_WORTH[alikeIn(board, ring)]), 0) : 0,
  };
}

/** Looks a few moves ahead, and sets up loops. It also gives the hints. */
export const searcher: Strategy = (position) =>
  beamSearch(rated(position), heuristicFor(position), SEARCH, Infinity);

/** Takes the chain that does most for the goals at once, and has not yet learned about loops. */
export const beginner: Strategy = (position) =>
  beamSearch(
    rated(position),
    { ...heuristicFor(position), movesOn: ({ board }) => listMoves(board, false) },
    { depth: 1, width: 1 },
    1,
  );

/** Takes whatever does most for the goals at once. It closes a loop that is there, and sets up none. */
export const greedy: Strategy = (position) =>
  beamSearch(rated(position), heuristicFor(position), { depth: 1, width: 1 }, 1);
