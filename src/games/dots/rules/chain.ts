import { cellsOfColour, columnOf, distance, matchingNeighbours, rowOf, type Board } from './board.js';

/** Cells in the order they were joined. A loop ends with a cell that it already holds. */
export type Chain = number[];

export function isLoop(chain: Chain): boolean {
  return chain.length > 0 && chain.indexOf(chain[chain.length - 1]) < chain.length - 1;
}

/** The cells that releasing the chain would empty. */
export function clearedBy(board: Board, chain: Chain): Chain {
  if (isLoop(chain)) return cellsOfColour(board, board.dots[chain[0]]);
  return chain.length < 2 ? [] : chain;
}

/** The cells that the chain may take next. */
export function nextCells(board: Board, chain: Chain, loops: boolean): number[] {
  if (isLoop(chain)) return [];
  return matchingNeighbours(board, chain[chain.length - 1]).filter((cell) =>
    loops ? cell !== chain.at(-2) : !chain.includes(cell),
  );
}

export function isLegal(board: Board, chain: Chain, loops: boolean): boolean {
  return chain.every((cell, index) =>
    index === 0 ? cell in board.dots : nextCells(board, chain.slice(0, index), loops).includes(cell),
  );
}

/** The chain once its end is pulled to `target`, over any dots between. The same chain if it cannot go there. */
export function pulledTo(board: Board, chain: Chain, target: number, loops: boolean): Chain {
  return retreatTo(board, chain, target) ?? advanceTo(board, chain, target, loops) ?? chain;
}

function retreatTo(board: Board, chain: Chain, target: number): Chain | undefined {
  const head = chain[chain.length - 1];
  const steps = distance(board, head, target);
  if (chain.at(-1 - steps) !== target) return undefined;
  const straight =
    rowOf(board, head) === rowOf(board, target) || columnOf(board, head) === columnOf(board, target);
  // A pointer that keeps circling a closed loop passes its far corner, which must not open the loop again.
  if (steps === 0 || (isLoop(chain) && !straight)) return undefined;
  return chain.slice(0, -steps);
}

function advanceTo(board: Board, chain: Chain, target: number, loops: boolean): Chain | undefined {
  const steps = distance(board, chain[chain.length - 1], target);
  if (steps === 0) return chain;
  for (const cell of nextCells(board, chain, loops)) {
    const longer = distance(board, cell, target) < steps && advanceTo(board, [...chain, cell], target, loops);
    if (longer) return longer;
  }
  return undefined;
}
