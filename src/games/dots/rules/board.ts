import { nextInt, shuffled, type Random } from '../../../core/random.js';

export const COLOUR_COUNT = 5;

/** Stands for a dot that has not dropped in yet. */
export const UNSEEN = -1;
/** A hole in the board. Dots fall past it. */
export const GAP = -2;
export const WEIGHT = -3;
export const FIRE = -4;
/** Marks a cleared cell while a board collapses. */
const GONE = -5;

/** Copying this is much quicker than filling a new array. It is as long as the largest board. */
const NO_DROPS = Array.from({ length: 48 }, () => 0);

/** Only dots can be joined. */
export const isDot = (piece: number): boolean => piece >= 0;

/** `dots` holds a colour, or one of the pieces above, for each cell, row by row from the top left. */
export interface Board {
  columns: number;
  rows: number;
  dots: number[];
}

export const columnOf = (board: Board, cell: number): number => cell % board.columns;
export const rowOf = (board: Board, cell: number): number => Math.floor(cell / board.columns);

export function cellAt(board: Board, column: number, row: number): number | undefined {
  const inside = column >= 0 && column < board.columns && row >= 0 && row < board.rows;
  return inside ? row * board.columns + column : undefined;
}

/** How many steps across and down lie between two cells. */
export function distance(board: Board, a: number, b: number): number {
  return Math.abs(columnOf(board, a) - columnOf(board, b)) + Math.abs(rowOf(board, a) - rowOf(board, b));
}

/** The cells beside, above and below. */
export function neighbours({ columns, dots }: Board, cell: number): number[] {
  const column = cell % columns;
  const found: number[] = [];
  if (column < columns - 1) found.push(cell + 1);
  if (cell + columns < dots.length) found.push(cell + columns);
  if (column > 0) found.push(cell - 1);
  if (cell >= columns) found.push(cell - columns);
  return found;
}

/** The neighbours that hold the same colour. */
export function matchingNeighbours(board: Board, cell: number): number[] {
  const colour = board.dots[cell];
  return isDot(colour) ? neighbours(board, cell).filter((next) => board.dots[next] === colour) : [];
}

export function hasMove(board: Board): boolean {
  return board.dots.some((_, cell) => matchingNeighbours(board, cell).length > 0);
}

export function cellsOfColour({ dots }: Board, colour: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < dots.length; cell++) if (dots[cell] === colour) cells.push(cell);
  return cells;
}

export function randomColour(random: Random, except?: number, colours = COLOUR_COUNT): number {
  if (except === undefined) return nextInt(random, 0, colours - 1);
  return (except + nextInt(random, 1, colours - 1)) % colours;
}

export function dealBoard(random: Random, columns: number, rows: number, colours?: number): Board {
  const dots = Array.from({ length: columns * rows }, () => randomColour(random, undefined, colours));
  const board = { columns, rows, dots };
  return hasMove(board) ? board : reshuffle(board, random).board;
}

/** Takes the cells out, lets the rest fall and fills from the top. `drops` is how far each cell's dot fell. */
export function collapse(
  board: Board,
  cells: readonly number[],
  refill: () => number,
): { board: Board; drops: number[] } {
  const { columns, rows } = board;
  const dots = board.dots.slice();
  const drops = NO_DROPS.slice(0, dots.length);
  // One bit for each column that loses a dot. The search comes here millions of times, so the rest are skipped.
  let emptied = 0;
  for (const cell of cells) {
    dots[cell] = GONE;
    emptied |= 1 << (cell % columns);
  }
  for (let column = 0; column < columns; column++) {
    if ((emptied & (1 << column)) === 0) continue;
    // `from` is the next cell whose piece can fall. Below 0 it is above the board, where new dots come from.
    let from = (rows - 1) * columns + column;
    for (let cell = from; cell >= 0; cell -= columns) {
      if (dots[cell] === GAP) continue;
      while (from >= 0 && (dots[from] === GONE || dots[from] === GAP)) from -= columns;
      dots[cell] = from >= 0 ? dots[from] : refill();
      drops[cell] = (cell - from) / columns;
      from -= columns;
    }
  }
  return { board: { columns, rows, dots }, drops };
}

/** The same dots in an order that has a move. `origins` is the cell that each one came from. */
export function reshuffle(board: Board, random: Random): { board: Board; origins: number[] } {
  // There are more dots than colours, so some order has a pair.
  for (;;) {
    const origins = shuffled(random, [...board.dots.keys()]);
    const mixed = { ...board, dots: origins.map((cell) => board.dots[cell]) };
    if (hasMove(mixed)) return { board: mixed, origins };
  }
}
