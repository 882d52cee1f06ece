import { collapse, columnOf, FIRE, GAP, isDot, neighbours, rowOf, WEIGHT, type Board } from '../board.js';
import { isLoop, type Chain } from '../chain.js';
import type { DotsEvent } from '../events.js';
import { COLOUR_NAMES, coloursIn, copyOf, type Goal, type GoalCounts } from './level.js';

/** All of a level that a player can see. */
export interface LevelPosition {
  board: Board;
  ice: number[];
  left: GoalCounts;
}

/** The length of the shortest chain that encloses a cell. */
const RING = 9;

export const isWon = ({ left }: Pick<LevelPosition, 'left'>): boolean =>
  coloursIn(left) + left.loops + left.blasts + left.weights + left.ice + left.fire === 0;

/** The lowest cell of its column, from which a weight drops out. */
export function isFloor({ columns, dots }: Board, cell: number): boolean {
  for (let below = cell + columns; below < dots.length; below += columns)
    if (dots[below] !== GAP) return false;
  return true;
}

/** The cells of each square of this side that has no gap. */
export function openSquares({ columns, rows, dots }: Board, side: number): number[][] {
  const squares: number[][] = [];
  for (let row = 0; row + side <= rows; row++)
    for (let column = 0; column + side <= columns; column++) {
      const cells: number[] = [];
      for (let down = row; down < row + side; down++)
        for (let across = column; across < column + side; across++) cells.push(down * columns + across);
      if (cells.every((cell) => dots[cell] !== GAP)) squares.push(cells);
    }
  return squares;
}

/** The dots inside a chain's loop. */
export function enclosedBy(board: Board, chain: Chain): number[] {
  if (chain.length < RING || !isLoop(chain)) return [];
  const loop = chain.slice(chain.indexOf(chain[chain.length - 1]));
  // A cell is inside if an odd number of the loop's links go down from its row, to its left.
  const uprights = loop
    .slice(1)
    .flatMap((cell, index) => (Math.abs(cell - loop[index]) > 1 ? [Math.min(cell, loop[index])] : []));
  const isInside = (cell: number): boolean =>
    uprights.filter((top) => top < cell && rowOf(board, top) === rowOf(board, cell)).length % 2 === 1;
  return [...board.dots.keys()].filter(
    (cell) => isDot(board.dots[cell]) && !loop.includes(cell) && isInside(cell),
  );
}

/** The dots and flames in the row and column of each blast. */
export function blastedBy(board: Board, blasts: readonly number[]): number[] {
  if (blasts.length === 0) return [];
  const isInLine = (cell: number): boolean =>
    blasts.some(
      (at) => rowOf(board, at) === rowOf(board, cell) || columnOf(board, at) === columnOf(board, cell),
    );
  return [...board.dots.keys()].filter(
    (cell) => (isDot(board.dots[cell]) || board.dots[cell] === FIRE) && isInLine(cell),
  );
}

export interface ClearResult {
  position: LevelPosition;
  events: DotsEvent[];
  /** How many dots went. */
  points: number;
  flamesOut: number;
}

/**
 * Clears dots of one colour, and applies every consequence that involves no chance: blasts, flames put out, cracked ice and
 * weights that land. The search can therefore use it without learning what is to come. A power-up passes `cells`
 * and an empty chain.
 */
export function clearCells(
  before: LevelPosition,
  cells: Chain,
  chain: Chain,
  refill: () => number,
): ClearResult {
  const { dots } = before.board;
  const left = copyOf(before.left);
  const meet = (goal: Goal, count = 1): number => (left[goal] = Math.max(0, left[goal] - count));
  const events: DotsEvent[] = [];

  const blasts = enclosedBy(before.board, chain);
  const gone = cells.slice();
  const add = (cell: number): unknown => gone.includes(cell) || gone.push(cell);
  if (blasts.length > 0) {
    blastedBy(before.board, blasts).forEach(add);
    events.push({ kind: 'blasted', cells: blasts });
    meet('blasts', blasts.length);
  }
  if (left.fire > 0)
    for (const cell of cells)
      for (const next of neighbours(before.board, cell)) if (dots[next] === FIRE) add(next);
  const wholeColour = isLoop(chain);
  if (wholeColour) meet('loops');

  const pieces = gone.map((cell) => dots[cell]);
  meet(COLOUR_NAMES[pieces[0]], cells.length);
  for (let at = cells.length; at < gone.length; at++)
    meet(pieces[at] === FIRE ? 'fire' : COLOUR_NAMES[pieces[at]]);
  const flamesOut = before.left.fire - left.fire;

  const cracked = left.ice > 0 ? gone.filter((cell) => before.ice[cell] > 0) : [];
  const ice = cracked.length > 0 ? before.ice.slice() : before.ice;
  for (const cell of cracked) if (--ice[cell] === 0) meet('ice');
  if (cracked.length > 0) events.push({ kind: 'cracked', cells: cracked });

  let { board, drops } = collapse(before.board, gone, refill);
  events.push({ kind: 'cleared', cells: gone, colour: pieces[0], wholeColour, drops, pieces });
  while (left.weights > 0) {
    const landed = landedWeights(board);
    if (landed.length === 0) break;
    ({ board, drops } = collapse(board, landed, refill));
    meet('weights', landed.length);
    events.push({ kind: 'landed', cells: landed, drops });
  }
  return { position: { board, ice, left }, events, points: gone.length - flamesOut, flamesOut };
}

function landedWeights(board: Board): number[] {
  const landed: number[] = [];
  for (let cell = board.dots.indexOf(WEIGHT); cell >= 0; cell = board.dots.indexOf(WEIGHT, cell + 1))
    if (isFloor(board, cell)) landed.push(cell);
  return landed;
}
