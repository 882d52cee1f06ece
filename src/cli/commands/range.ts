import { UsageFailure } from '../../core/failure.js';
import { dayStart, type Calendar } from '../../study/history/rules/days.js';
import { readDate } from '../../study/history/rules/local-time.js';
import { periodAround, type Period } from '../../study/history/rules/period.js';

export interface RangeOptions {
  from?: string;
  to?: string;
  week?: boolean;
}

/** The days that the flags name, if they name any. Without `--from` they begin at 0. Throws a Failure. */
export function rangeOf({ from, to, week }: RangeOptions, now: number, calendar: Calendar): Period | undefined {
  if (week) return periodAround('week', readDate(from ?? 'today', now, calendar), calendar);
  if (from === undefined && to === undefined) return undefined;
  const start = from === undefined ? 0 : readDate(from, now, calendar);
  const last = to === undefined ? Math.max(start, now) : readDate(to, now, calendar);
  if (last < start) throw new UsageFailure(`--from ${from} is after --to ${to}.`);
  return { start, end: dayStart(last, calendar, 1) };
}
