import { DAY_MS, dayAndMonth, dayText, monthText } from '../../../core/calendar.js';
import { localDate } from '../../../core/local-date.js';
import { clipped } from '../../timer/rules/parts.js';
import type { FocusEntry } from '../../timer/rules/timer.js';
import { dayStart, weekdayOf } from './days.js';
import { endOf, startOf } from './entries.js';

/** Whole local days: from `start` up to, but not including, `end`. */
export interface Period {
  start: number;
  end: number;
}

export const SPANS = ['day', 'week', 'month'] as const;
export type Span = (typeof SPANS)[number];

export const ALL_TIME: Period = { start: 0, end: Infinity };

/** The day, the week from Monday or the month that holds the instant, or one that many later. */
export function periodAround(span: Span, instant: number, later = 0): Period {
  const date = new Date(instant);
  const startAfter = (steps: number): number => {
    if (span === 'month') return new Date(date.getFullYear(), date.getMonth() + steps).getTime();
    return dayStart(instant, span === 'day' ? steps : 7 * steps - weekdayOf(instant));
  };
  return { start: startAfter(later), end: startAfter(later + 1) };
}

const dayCount = ({ start, end }: Period): number => Math.round((end - start) / DAY_MS);

export const daysOf = (period: Period): number[] =>
  Array.from({ length: dayCount(period) }, (_, index) => dayStart(period.start, index));

/** The period to compare with: the month before a whole month, or else as many days just before. */
export function periodBefore(period: Period): Period {
  const month = periodAround('month', period.start);
  if (month.start === period.start && month.end === period.end)
    return periodAround('month', period.start, -1);
  return { start: dayStart(period.start, -dayCount(period)), end: period.start };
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
export function splitByDay<S extends FocusEntry>(entries: readonly S[]): [start: number, parts: S[]][] {
  const days = new Map<number, S[]>();
  for (const entry of entries) {
    const [first, last] = [startOf(entry), endOf(entry)];
    for (let start = dayStart(first); start < last; start = dayStart(start, 1)) {
      const [part] = within([entry], { start, end: dayStart(start, 1) });
      if (part && !days.get(start)?.push(part)) days.set(start, [part]);
    }
  }
  return [...days].sort(([a], [b]) => a - b);
}

/** `Mon 5 Jan`, `5 Jan - 11 Jan` or `Jan 2026`. The year is added if it is not that of `now`. */
export function periodText(span: Span, { start, end }: Period, now: number): string {
  const [first, last] = [start, end - 1].map(localDate);
  if (span === 'month') return monthText(first);
  const days = span === 'day' ? dayText(first) : `${dayAndMonth(first)} - ${dayAndMonth(last)}`;
  const year = last.slice(0, 4);
  return localDate(now).startsWith(year) ? days : `${days} ${year}`;
}
