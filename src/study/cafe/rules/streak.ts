import { counted } from '../../../core/words.js';
import { dayStart, daysIntoWeek, type Calendar } from '../../history/rules/days.js';
import { dayIn, type Stats } from '../../history/rules/stats.js';
import { MINUTE_MS } from '../../timer/rules/timer.js';

const LEAST_MS = 10 * MINUTE_MS;
const REST_DAYS_A_WEEK = 2;

export interface Streak {
  days: number;
  longest: number;
}

/**
 * The days of study in the longest run up to today that has at most two rest days in any calendar week. A day of study
 * has a finished focus or ten minutes. Today is no rest day until it is over.
 *
 * So a week's third rest day does not always bring the count to 0. After rest on Monday, Thursday and Friday, the run
 * begins on Tuesday, and has two days.
 */
export function cafeStreak(days: Stats['days'], now: number, calendar: Calendar): Streak {
  const today = dayStart(now, calendar);
  const first = [...days.keys()].reduce((earliest, start) => Math.min(earliest, start), today);
  const weekday = daysIntoWeek(first, calendar);
  let [studied, beforeRun, longest] = [0, 0, 0];
  /** For each of this week's rest days, the days of study before it. */
  let rests: number[] = [];
  for (let day = 0, start = first; start <= today; start = dayStart(first, calendar, ++day)) {
    if ((weekday + day) % 7 === 0) rests = [];
    const { focuses, focusMs } = dayIn(days, start);
    if (focuses > 0 || focusMs >= LEAST_MS) studied++;
    else if (start < today) rests.push(studied);
    beforeRun = rests.at(-1 - REST_DAYS_A_WEEK) ?? beforeRun;
    longest = Math.max(longest, studied - beforeRun);
  }
  return { days: studied - beforeRun, longest };
}

export const streakText = ({ days, longest }: Streak): string =>
  `${counted(days, 'day')}, longest ${longest}`;
