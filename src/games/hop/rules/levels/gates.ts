import { type Arena, type Grid, type Problem, type SourceRow, Tile, tileAt } from '../level.js';
import { problemAt } from './source.js';

/** Builds each gate up to the top of the arena or to its roof, with a warning for one that fell short. */
export function raiseGates(grid: Grid, { left, right, top, bottom }: Arena, rows: SourceRow[]): Problem[] {
  const gates = [
    [left - 1, left],
    [right, right - 1],
  ];
  return gates.flatMap(([column, inside]) => {
    const isRoof = (row: number): boolean =>
      [column, inside, (left + right) >> 1].every((x) => tileAt(grid, x, row) >= Tile.ground);
    const open: number[] = [];
    for (let row = bottom - 1; row >= top && !isRoof(row); row--)
      if (tileAt(grid, column, row) < Tile.ground) open.push(row);
    // The hero cannot pass through a single row.
    if (open.length < 2) return [];
    for (const row of open) if (row >= 0) grid.tiles[row * grid.width + column] = Tile.gate;
    const message = `This gate is low enough to jump over, so the game raises it. Make it ${bottom - top} high.`;
    return [problemAt(rows, { x: column, y: open[0] + 1 }, message)];
  });
}
