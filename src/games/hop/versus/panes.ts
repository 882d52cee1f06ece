import { MIN_GAME_SIZE } from '../../../arcade/game.js';
import { forEachSeat, type Pair } from '../../../arcade/rules/contest.js';
import type { Rect, Size } from '../../../graphics/geometry.js';

/** Levels are made to be fair in the smallest window, so each runner must see as much as that shows. */
const LEAST_PANE: Size = { cols: MIN_GAME_SIZE.cols, rows: MIN_GAME_SIZE.rows - 1 };

/** The smallest windows that hold two panes. */
export const SPLIT_SIZES = `${2 * LEAST_PANE.cols + 1}×${MIN_GAME_SIZE.rows} or ${LEAST_PANE.cols}×${2 * LEAST_PANE.rows + 1}`;

/** One above the other, which shows more of the way ahead, or else side by side. Undefined if neither has room. */
export function splitPanes({ cols, rows }: Size): Pair<Rect> | undefined {
  const [halfCols, halfRows] = [(cols - 1) >> 1, rows >> 1];
  const beside = forEachSeat((seat) => ({ col: seat * (cols - halfCols), row: 0, cols: halfCols, rows }));
  const stacked = forEachSeat((seat) => ({ col: 0, row: seat * (rows - halfRows), cols, rows: halfRows }));
  return [stacked, beside].find(([pane]) => pane.cols >= LEAST_PANE.cols && pane.rows >= LEAST_PANE.rows);
}
