import { dayStart, daysIntoWeek, type Calendar } from '../../history/rules/days.js';
import { dayIn, type Stats } from '../../history/rules/stats.js';
import { MINUTE_MS } from '../../timer/rules/timer.js';

const LEAST_MS = 10 * MINUTE_MS;
const REST_DAYS_A_WEEK = 2;

/**
 * The days of study in the longest run up to today that has at most two rest days in any calendar week. A day of study
 * has a finished focus or ten minutes. Today is no rest day until it is over.
 */
export function cafeStreak(days: Stats['days'], now: number, calendar: Calendar): number {
  let [streak, restDays] = [0, 0];
  for (let back = 0; restDays <= REST_DAYS_A_WEEK; back++) {
    const start = dayStart(now, calendar, -back);
    if (daysIntoWeek(start, calendar) === 6) restDays = 0;
    const { focuses, focusMs } = dayIn(days, start);
    if (focuses > 0 || focusMs >= LEAST_MS) streak++;
    else if (back > 0) restDays++;
  }
  return streak;
}
