import type { PixelSize, Rect } from '../cells.js';

/**
 * Reshapes a patch so that its image meets its neighbours where a cell's side ends in half a pixel.
 *
 * With cells 7.5 wide, column 1 starts at pixel 7 and column 2 at pixel 15. An image for column 1 alone can be
 * only 7 wide, since one of 8 would claim column 2 as well, so pixel 14 would stay bare. That happens whenever
 * a patch starts at an odd column and is an odd number wide. Such a patch takes in a free neighbour, or else
 * becomes two images of even width that overlap. Rows are treated alike.
 */
export function withoutGaps(patch: Rect, cell: PixelSize, isFree: (patch: Rect) => boolean): Rect[] {
  const along = (one: Rect, start: 'col' | 'row', length: 'cols' | 'rows', side: number): Rect[] => {
    if (Number.isInteger(side) || one[start] % 2 === 0 || one[length] % 2 === 0) return [one];
    const span = (from: number, cells: number): Rect => ({ ...one, [start]: from, [length]: cells });
    const larger = [one[start] - 1, one[start]].map((from) => span(from, one[length] + 1)).find(isFree);
    if (larger || one[length] === 1) return [larger ?? one];
    return [span(one[start], one[length] - 1), span(one[start] + one[length] - 2, 2)];
  };
  return along(patch, 'col', 'cols', cell.width).flatMap((one) => along(one, 'row', 'rows', cell.height));
}
