import { sum } from '../../../core/sum.js';
import { MINUTE_MS, totalMs, type FocusEntry } from '../../timer/rules/timer.js';

/**
 * Rounds each value to a multiple of `unit`, so that they add up to `total` rounded down.
 *
 * Rounding each alone does not do that: fourteen times 25:59 is 6 h 03, but fourteen times 25 min is 5 h 50.
 * So each is rounded down, and the units that are then missing go to those with the largest remainders, here
 * to thirteen of the fourteen. No value moves by a whole unit, and one that is exact does not move at all.
 */
function apportioned(values: readonly number[], total: number, unit: number): number[] {
  const floors = values.map((value) => value - (value % unit));
  const missing = Math.floor((total - sum(floors)) / unit);
  const byRemainder = [...values.keys()].sort((a, b) => (values[b] % unit) - (values[a] % unit));
  for (const index of byRemainder.slice(0, missing)) floors[index] += unit;
  return floors;
}

/** For `spanText`, which shows whole minutes, or seconds below one. `total` is given if it was itself rounded. */
export function roundedSpans(values: readonly number[], total = sum(values)): number[] {
  return apportioned(values, total, total > 0 && total < MINUTE_MS ? 1000 : MINUTE_MS);
}

/** The rows of a report, with times that add up to their total as people are shown it. */
export function roundedRows<T extends { focusMs: number }>(rows: readonly T[], total?: number): T[] {
  const exact = rows.map(({ focusMs }) => focusMs);
  const spans = roundedSpans(exact, total);
  return rows.map((row, index) => ({ ...row, focusMs: spans[index] }));
}

/** For scripts: whole seconds that add up to the nearest whole second of the total. */
export const wholeSeconds = (values: readonly number[]): number[] =>
  apportioned(values, sum(values) + 500, 1000).map((ms) => ms / 1000);

export const secondsOfEach = (entries: readonly FocusEntry[]): number[] =>
  wholeSeconds(entries.map(({ stretches }) => totalMs(stretches)));
