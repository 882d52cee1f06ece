import { isDate } from '../../core/calendar.js';
import { UsageFailure } from '../../core/failure.js';
import { dayStart, startOfDate, type Calendar } from '../../study/history/rules/days.js';
import { readDate } from '../../study/history/rules/local-time.js';
import { periodAround, type Period } from '../../study/history/rules/period.js';

export interface RangeOptions {
  from?: string;
  to?: string;
  week?: boolean;
  month?: string | true;
}

function monthNamed(month: string, calendar: Calendar): Period {
  const first = `${month.trim()}-01`;
  if (isDate(first) && first >= '1970') return periodAround('month', startOfDate(first, calendar), calendar);
  throw new UsageFailure(`"${month}" is not a month. Try --month 2027-01, and put any words before --month.`);
}

/** The days that the flags name, if they name any. Without `--from` they begin at 0. Throws a Failure. */
export function rangeOf(
  { from, to, week, month }: RangeOptions,
  now: number,
  calendar: Calendar,
): Period | undefined {
  if (typeof month === 'string') {
    if (from !== undefined) throw new UsageFailure(`Give --month ${month} or --from, but not both.`);
    return monthNamed(month, calendar);
  }
  if (week || month)
    return periodAround(week ? 'week' : 'month', readDate(from ?? 'today', now, calendar), calendar);
  if (from === undefined && to === undefined) return undefined;
  const start = from === undefined ? 0 : readDate(from, now, calendar);
  const last = to === undefined ? Math.max(start, now) : readDate(to, now, calendar);
  if (last < start) throw new UsageFailure(`--from ${from} is after --to ${to}.`);
  return { start, end: dayStart(last, calendar, 1) };
}
