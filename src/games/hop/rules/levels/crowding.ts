import { sumBy } from '../../../../core/sum.js';
import { type ColumnIndex, stripOf } from '../columns.js';
import { AWAKE_COLUMNS } from '../feel.js';
import type { Level } from '../level.js';

/** The strips of columns in which enemies are awake at one time. */
const AWAKE_STRIPS = stripOf(2 * AWAKE_COLUMNS) + 1;
/** Looking at a coin or a platform costs about this share of moving an enemy. */
const THING_COST = 0.1;

/** The most that any run of `span` strips holds. */
function mostWithin(span: number, indexes: readonly ColumnIndex<unknown>[]): number {
  const inStrip = (strip: number): number => sumBy(indexes, ({ strips }) => strips[strip]?.length ?? 0);
  const strips = Math.max(...indexes.map((index) => index.strips.length));
  let most = 0;
  for (let strip = 0, held = 0; strip < strips; strip++) {
    held += inStrip(strip) - inStrip(strip - span);
    most = Math.max(most, held);
  }
  return most;
}

/** The most enemies that are awake at once, and the most other things that are near the hero at once. */
export function crowdingOf(level: Level): { enemies: number; things: number } {
  const { enemies, pickups, devices, checkpoints, signs, platforms, winds, scenery } = level;
  return {
    enemies: mostWithin(AWAKE_STRIPS, [enemies]),
    things: mostWithin(1, [pickups, devices, checkpoints, signs, platforms, winds, scenery]),
  };
}

/** The work of one step in the level's most crowded place, counted in enemies moved. */
export function stepCostOf(level: Level): number {
  const { enemies, things } = crowdingOf(level);
  return enemies + things * THING_COST;
}
