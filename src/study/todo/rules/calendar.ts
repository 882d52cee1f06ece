import {
  dayAndMonth,
  daysAfter,
  daysBetween,
  isDate,
  monthsAfter,
  monthText,
  weekdayOn,
  WEEKDAYS,
} from '../../../core/calendar.js';

const DAY_NAMES = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const NEAR_DAYS = { today: 0, tomorrow: 1, yesterday: -1 };

function workdaysAfter(date: string, workdays: number): string {
  const step = Math.sign(workdays);
  let days = 0;
  for (let left = Math.abs(workdays), weekday = weekdayOn(date); left > 0; days += step) {
    weekday = (weekday + step + 7) % 7;
    if (weekday < 5) left--;
  }
  return daysAfter(date, days);
}

const STEPS: Record<string, (date: string, count: number) => string> = {
  d: daysAfter,
  b: workdaysAfter,
  w: (date, weeks) => daysAfter(date, 7 * weeks),
  m: monthsAfter,
  y: (date, years) => monthsAfter(date, 12 * years),
};

/** The date that `3d` (or `b`, `w`, `m`, `y`) means counting from `from`, or that `fri` or `tomorrow` means today. */
export function dateMeant(typed: string, today: string, from = today): string | undefined {
  const word = typed.toLowerCase();
  const period = /^(-?\d{1,4})([dbwmy])$/.exec(word);
  if (period) {
    const date = STEPS[period[2]](from, Number(period[1]));
    return isDate(date) ? date : undefined;
  }
  const weekday = DAY_NAMES.findIndex((name) => word.length >= 2 && name.startsWith(word));
  if (weekday >= 0) return daysAfter(today, (weekday - weekdayOn(today) + 7) % 7 || 7);
  const near = Object.entries(NEAR_DAYS).find(([name]) => word.length >= 3 && name.startsWith(word));
  return near && daysAfter(today, near[1]);
}

/** `2 days late`, `today`, `tomorrow`, `Fri`, `8 Jan` or `Jan 2029`. */
export function dueText(date: string, today: string): string {
  const days = daysBetween(today, date);
  if (days < 0) return `${-days} ${days === -1 ? 'day' : 'days'} late`;
  if (days < 2) return days === 0 ? 'today' : 'tomorrow';
  if (days < 7) return WEEKDAYS[weekdayOn(date)];
  return days < 330 ? dayAndMonth(date) : monthText(date);
}
