import { matchingNeighbours, type Board } from './board.js';
import type { Chain } from './chain.js';

/** A large patch of one colour holds millions of paths, so only this many are tried from each dot. */
const PATHS_PER_DOT = 120;
/** `2 ** cell`, which is slow to compute. */
const BITS = Array.from({ length: 53 }, (_, cell) => 2 ** cell);

/** The moves worth comparing: one loop for each colour that has one, and the chains of the other colours. */
export function listMoves(board: Board, loops: boolean): Chain[] {
  const links = board.dots.map((_, cell) => matchingNeighbours(board, cell));
  const loopByColour = loops ? findLoops(board, links) : new Map<number, Chain>();
  // Paths over the same cells are the same move. A set of cells is one number, with a bit
  // for each cell, which is exact because a board has fewer than 53.
  const chainByCells = new Map<number, Chain>();
  const path: number[] = [];
  let budget = 0;
  const walk = (cell: number, bits: number): void => {
    path.push(cell);
    if (path.length > 1 && !chainByCells.has(bits)) chainByCells.set(bits, path.slice());
    for (const next of links[cell]) if (!path.includes(next) && budget-- > 0) walk(next, bits + BITS[next]);
    path.pop();
  };
  for (let cell = 0; cell < links.length; cell++) {
    budget = PATHS_PER_DOT;
    if (links[cell].length > 0 && !loopByColour.has(board.dots[cell])) walk(cell, BITS[cell]);
  }
  return [...loopByColour.values(), ...chainByCells.values()];
}

function findLoops(board: Board, links: number[][]): Map<number, Chain> {
  const found = new Map<number, Chain>();
  const seen = new Array<boolean>(links.length).fill(false);
  const path: number[] = [];
  const walk = (cell: number): void => {
    const colour = board.dots[cell];
    seen[cell] = true;
    path.push(cell);
    for (const next of links[cell]) {
      if (!seen[next]) walk(next);
      else if (next !== path.at(-2) && path.includes(next)) {
        const loop = [...path.slice(path.indexOf(next)), next];
        if (loop.length < (found.get(colour)?.length ?? Infinity)) found.set(colour, loop);
      }
    }
    path.pop();
  };
  for (let cell = 0; cell < links.length; cell++) if (!seen[cell] && links[cell].length > 1) walk(cell);
  return found;
}
