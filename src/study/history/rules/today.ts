import { spanText } from '../../timer/rules/duration.js';
import { focusedUntil, type FocusEntry, type Timer } from '../../timer/rules/timer.js';
import { periodAround, within } from './period.js';
import { tallyOf, type Tally } from './stats.js';

const tallyToday = (sessions: readonly FocusEntry[], now: number): Tally =>
  tallyOf(within(sessions, periodAround('day', now)));

/** Such as `today 1 h 15`. */
export const todayText = (sessions: readonly FocusEntry[], now: number): string =>
  `today ${spanText(tallyToday(sessions, now).focusMs)}`;

/** With the focus under way. */
export function todayOf(sessions: readonly FocusEntry[], timer: Timer, now: number): Tally {
  const stretches = focusedUntil(timer, now);
  return tallyToday(
    [...sessions, ...(stretches.length > 0 ? [{ stretches, finished: false, task: null }] : [])],
    now,
  );
}
