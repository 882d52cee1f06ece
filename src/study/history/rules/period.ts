import { DAY_MS, dayAndMonth, dayText, monthText } from '../../../core/calendar.js';
import { clipped } from '../../timer/rules/parts.js';
import type { FocusEntry } from '../../timer/rules/timer.js';
import { dateOf, daysIntoWeek, dayStart, type Calendar } from './days.js';
import { endOf, startOf } from './entries.js';

/** Whole local days: from `start` up to, but not including, `end`. */
export interface Period {
  start: number;
  end: number;
}

export const SPANS = ['day', 'week', 'month'] as const;
export type Span = (typeof SPANS)[number];

export const ALL_TIME: Period = { start: 0, end: Infinity };

/** The day, the week or the month that holds the instant, or one that many later. */
export function periodAround(span: Span, instant: number, calendar: Calendar, later = 0): Period {
  const date = new Date(dayStart(instant, calendar));
  const startAfter = (steps: number): number => {
    if (span === 'month')
      return new Date(date.getFullYear(), date.getMonth() + steps, 1, 0, calendar.dayStartMinutes).getTime();
    return dayStart(instant, calendar, span === 'day' ? steps : 7 * steps - daysIntoWeek(instant, calendar));
  };
  return { start: startAfter(later), end: startAfter(later + 1) };
}

const dayCount = ({ start, end }: Period): number => Math.round((end - start) / DAY_MS);

export const daysOf = (period: Period, calendar: Calendar): number[] =>
  Array.from({ length: dayCount(period) }, (_, index) => dayStart(period.start, calendar, index));

/** The period to compare with: the month before a whole month, or else as many days just before. */
export function periodBefore(period: Period, calendar: Calendar): Period {
  const month = periodAround('month', period.start, calendar);
  if (month.start === period.start && month.end === period.end)
    return periodAround('month', period.start, calendar, -1);
  return { start: dayStart(period.start, calendar, -dayCount(period)), end: period.start };
}

/** The time that lies in the period. A focus counts only in the period in which it ended. */
export function within<S extends FocusEntry>(entries: readonly S[], { start, end }: Period): S[] {
  return entries.flatMap((entry) => {
    const [first, last] = [startOf(entry), endOf(entry)];
    if (first >= end || last <= start) return [];
    if (first >= start && last <= end) return entry;
    const stretches = clipped(entry.stretches, start, end);
    return stretches.length === 0 ? [] : { ...entry, stretches, finished: entry.finished && last <= end };
  });
}

/** Each day that has any focus, in order, with the part of each entry that lies in it. */
export function splitByDay<S extends FocusEntry>(
  entries: readonly S[],
  calendar: Calendar,
): [start: number, parts: S[]][] {
  const days = new Map<number, S[]>();
  for (const entry of entries) {
    const [first, last] = [startOf(entry), endOf(entry)];
    for (let start = dayStart(first, calendar); start < last; start = dayStart(start, calendar, 1)) {
      const [part] = within([entry], { start, end: dayStart(start, calendar, 1) });
      if (part && !days.get(start)?.push(part)) days.set(start, [part]);
    }
  }
  return [...days].sort(([a], [b]) => a - b);
}

/** The dates of a period's first and last day. */
export const datesOf = ({ start, end }: Period, calendar: Calendar): string[] =>
  [start, end - 1].map((instant) => dateOf(instant, calendar));

/** `Mon 5 Jan`, `5 Jan - 11 Jan` or `Jan 2026`. The year is added if it is not that of `now`. */
export function periodText(span: Span, period: Period, now: number, calendar: Calendar): string {
  const [first, last] = datesOf(period, calendar);
  if (span === 'month') return monthText(first);
  const days = span === 'day' ? dayText(first) : `${dayAndMonth(first)} - ${dayAndMonth(last)}`;
  const year = last.slice(0, 4);
  return dateOf(now, calendar).startsWith(year) ? days : `${days} ${year}`;
}
