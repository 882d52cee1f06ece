import { GAP, neighbours, UNSEEN, type Board } from '../board.js';
import { openSquares } from '../journey/position.js';

/** An empty board that is the same on the left and the right, and what it looks like. */
export interface Outline {
  board: Board;
  noun: string;
}

const ROWS = 6;

/**
 * Edges, each named for what it looks like at the top of a board. The digits say how many cells are cut from
 * each column, from the side to the middle. So 2100 rounds the corners, and 0022 cuts a slot:
 *
 *     # # . . . . # #      . . # # # # . .
 *     # . . . . . . #      . . # # # # . .
 */
const EDGES = {
  '0000': 'Table',
  '1000': 'Shield',
  '2000': 'Chest',
  '1100': 'Hill',
  '2100': 'Dome',
  '2200': 'Tower',
  '1110': 'Cap',
  '2110': 'Bell',
  '3210': 'Peak',
  '0001': 'Book',
  '0002': 'Gate',
  '0011': 'Bowl',
  '0012': 'Valley',
  '0022': 'Cup',
  '0111': 'Tray',
  '0122': 'Horns',
  '1001': 'Heart',
  '1002': 'Wings',
  '2001': 'Tulip',
  '1011': 'Owl',
  '0110': 'Crown',
  '0010': 'Castle',
};

/** Gaps inside the left half, as [column, row]. Column 3 is the middle. */
// prettier-ignore
const HOLES: readonly (readonly [number, number])[][] = [
  [], [[3, 2]], [[3, 3]], [[3, 2], [3, 3]], [[1, 2]], [[1, 3]], [[2, 2]], [[2, 3]],
  [[0, 2], [0, 3]], [[0, 2]], [[0, 3]],
];

/** For each width, which column of the left half each column copies. */
const MIRRORS = [
  [0, 1, 2, 3, 3, 2, 1, 0],
  [0, 1, 2, 3, 2, 1, 0],
];

/** Loops need squares of four and blasts squares of nine, and a cell that is in no square is hard to clear. */
const LEAST = { squares: 17, largeSquares: 4 };
const MOST_LOOSE_CELLS = 4;
/** With more gaps a board looks ragged, and sooner so if it has holes. */
const MOST_GAPS = { solid: 14, holed: 12 };

/** The cells that lie in some square of four. */
export const cellsInSquares = (board: Board): Set<number> => new Set(openSquares(board, 2).flat());

function isPlayable(board: Board, squares: number[][]): boolean {
  if (squares.length < LEAST.squares || openSquares(board, 3).length < LEAST.largeSquares) return false;
  const isInSquare = board.dots.map(() => false);
  for (const square of squares) for (const cell of square) isInSquare[cell] = true;
  const loose = [...board.dots.keys()].filter((cell) => board.dots[cell] !== GAP && !isInSquare[cell]);
  return (
    loose.length <= MOST_LOOSE_CELLS &&
    loose.every((cell) => neighbours(board, cell).some((next) => isInSquare[next]))
  );
}

function boardOf(
  mirror: number[],
  top: string,
  bottom: string,
  holes: (typeof HOLES)[number],
): Board | undefined {
  const isCut = (column: number, row: number): boolean =>
    row < Number(top[column]) || ROWS - row <= Number(bottom[column]);
  // A hole that touches an edge's cut would read as a ragged part of that edge.
  const isClear = ([column, row]: readonly [number, number]): boolean =>
    [-1, 0, 1].every((across) => [-1, 0, 1].every((down) => !isCut(column + across, row + down)));
  if (!holes.every(isClear)) return undefined;
  const dots: number[] = [];
  for (let row = 0; row < ROWS; row++)
    for (const column of mirror)
      dots.push(isCut(column, row) || holes.some(([x, y]) => x === column && y === row) ? GAP : UNSEEN);
  const gaps = dots.filter((piece) => piece === GAP).length;
  return gaps > MOST_GAPS[holes.length > 0 ? 'holed' : 'solid']
    ? undefined
    : { columns: mirror.length, rows: ROWS, dots };
}

/** Every outline once, from those with the most room for loops to those with the least. */
export function allOutlines(): Outline[] {
  const outlines: (Outline & { squares: number })[] = [];
  // Sorted, since an object lists keys that look like numbers first.
  const edges = Object.entries(EDGES).sort(([a], [b]) => Number(a) - Number(b));
  for (const mirror of MIRRORS)
    for (const [top, noun] of edges)
      for (const [bottom] of edges)
        for (const holes of HOLES) {
          const board = boardOf(mirror, top, bottom, holes);
          if (!board) continue;
          const squares = openSquares(board, 2);
          if (isPlayable(board, squares)) outlines.push({ board, noun, squares: squares.length });
        }
  return outlines.sort((a, b) => b.squares - a.squares);
}
