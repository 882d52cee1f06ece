import { spanText } from '../../timer/rules/duration.js';
import type { FocusEntry, Timer } from '../../timer/rules/timer.js';
import type { Calendar } from './days.js';
import { countedOnce } from './overlaps.js';
import { periodAround, within } from './period.js';
import { tallyOf, type Tally } from './stats.js';
import { entriesUnderWay } from './under-way.js';

const tallyToday = (entries: readonly FocusEntry[], now: number, calendar: Calendar): Tally =>
  tallyOf(within(countedOnce(entries), periodAround('day', now, calendar)));

/** Such as `today 1 h 15`. */
export const todayText = (entries: readonly FocusEntry[], now: number, calendar: Calendar): string =>
  `today ${spanText(tallyToday(entries, now, calendar).focusMs)}`;

/** Today's total, including the focus under way. */
export const todayOf = (
  entries: readonly FocusEntry[],
  timer: Timer,
  now: number,
  calendar: Calendar,
): Tally => tallyToday([...entries, ...entriesUnderWay(timer, now)], now, calendar);
