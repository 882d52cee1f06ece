import { dayAndMonth, dayText, monthText } from '../../../core/calendar.js';
import { localDate } from '../../../core/local-date.js';
import { clipped } from '../../timer/rules/parts.js';
import type { FocusEntry } from '../../timer/rules/timer.js';
import { dayStart, weekdayOf } from './days.js';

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
  const startOf = (steps: number): number => {
    if (span === 'month') return new Date(date.getFullYear(), date.getMonth() + steps).getTime();
    return dayStart(instant, span === 'day' ? steps : 7 * steps - weekdayOf(instant));
  };
  return { start: startOf(later), end: startOf(later + 1) };
}

export const dayCount = ({ start, end }: Period): number => Math.round((end - start) / 86_400_000);

export const daysOf = (period: Period): number[] =>
  Array.from({ length: dayCount(period) }, (_, index) => dayStart(period.start, index));

/** The month before a month, and else as many days as the period has. */
export function periodBefore(period: Period): Period {
  const month = periodAround('month', period.start);
  if (month.start === period.start && month.end === period.end)
    return periodAround('month', period.start, -1);
  return { start: dayStart(period.start, -dayCount(period)), end: period.start };
}

/** The time that lies in the period. A focus counts only in the period in which it ended. */
export function within<S extends FocusEntry>(sessions: readonly S[], { start, end }: Period): S[] {
  return sessions.flatMap((session) => {
    const [first, last] = [session.stretches[0][0], session.stretches[session.stretches.length - 1][1]];
    if (first >= end || last <= start) return [];
    if (first >= start && last <= end) return session;
    const stretches = clipped(session.stretches, start, end);
    return stretches.length === 0 ? [] : { ...session, stretches, finished: session.finished && last <= end };
  });
}

/** Each day that has any focus, in order, with the part of each session that lies in it. */
export function splitByDay<S extends FocusEntry>(sessions: readonly S[]): [start: number, parts: S[]][] {
  const days = new Map<number, S[]>();
  for (const session of sessions) {
    const [first, last] = [session.stretches[0][0], session.stretches[session.stretches.length - 1][1]];
    for (let start = dayStart(first); start < last; start = dayStart(start, 1)) {
      const [part] = within([session], { start, end: dayStart(start, 1) });
      if (part && !days.get(start)?.push(part)) days.set(start, [part]);
    }
  }
  return [...days].sort(([a], [b]) => a - b);
}

/** `Mon 5 Jan`, `5 Jan - 11 Jan` or `Jan 2026`. Another year than that of `now` is named. */
export function periodText(span: Span, { start, end }: Period, now: number): string {
  const [first, last] = [start, end - 1].map(localDate);
  if (span === 'month') return monthText(first);
  const days = span === 'day' ? dayText(first) : `${dayAndMonth(first)} - ${dayAndMonth(last)}`;
  const year = last.slice(0, 4);
  return localDate(now).startsWith(year) ? days : `${days} ${year}`;
}
