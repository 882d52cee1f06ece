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
const MONTH_NAMES =
  'january february march april may june july august september october november december'.split(' ');
const NEAR_DAYS = { today: 0, tomorrow: 1, yesterday: -1 };
/** 29 February comes at least this often. */
const MOST_YEARS_TO_LEAP_DAY = 8;

type Unit = 'd' | 'b' | 'w' | 'm' | 'y';

/** So many days, working days, weeks, months or years. */
export interface RelativePeriod {
  count: number;
  unit: Unit;
}

function workdaysAfter(date: string, workdays: number): string {
  const step = Math.sign(workdays);
  let days = 0;
  for (let left = Math.abs(workdays), weekday = weekdayOn(date); left > 0; days += step) {
    weekday = (weekday + step + 7) % 7;
    if (weekday < 5) left--;
  }
  return daysAfter(date, days);
}

const STEPS: Record<Unit, (date: string, count: number) => string> = {
  d: daysAfter,
  b: workdaysAfter,
  w: (date, weeks) => daysAfter(date, 7 * weeks),
  m: monthsAfter,
  y: (date, years) => monthsAfter(date, 12 * years),
};

/** Reads `3d`, `-2b` and the like. */
export function readPeriod(text: string): RelativePeriod | undefined {
  const match = /^(-?\d{1,4})([dbwmy])$/.exec(text.toLowerCase());
  return match ? { count: Number(match[1]), unit: match[2] as Unit } : undefined;
}

/** Undefined if that lies past the year 9999. */
export function periodAfter(from: string, { count, unit }: RelativePeriod): string | undefined {
  const date = STEPS[unit](from, count);
  return isDate(date) ? date : undefined;
}

function dateOf(year: number | string, month: number | string, day: number | string): string | undefined {
  const date = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return isDate(date) ? date : undefined;
}

/** A date with its year first, which can mean only one day: `2027-01-05`, `2027-1-5` or `2027/1/5`. */
export function readDate(text: string): string | undefined {
  const match = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text);
  return match ? dateOf(match[1], match[2], match[3]) : undefined;
}

/** The next `jan15` or `15-january`, which may be today. */
function nextDayOfYear(word: string, today: string): string | undefined {
  const [, dayBefore, name, dayAfter] = /^(?:(\d\d?)-?)?([a-z]{3,})(?:-?(\d\d?))?$/.exec(word) ?? [];
  const month = MONTH_NAMES.findIndex((month) => name && month.startsWith(name)) + 1;
  if (month === 0 || !dayBefore === !dayAfter) return undefined;
  for (let years = 0; years <= MOST_YEARS_TO_LEAP_DAY; years++) {
    const date = dateOf(Number(today.slice(0, 4)) + years, month, dayBefore ?? dayAfter);
    if (date && date >= today) return date;
  }
  return undefined;
}

/**
 * The date that `fri`, `tomorrow` or `jan15` means today, or that a period means counting from `from`.
 * `1/8` means none, since it is January for some people and August for others.
 */
export function dateMeant(typed: string, today: string, from = today): string | undefined {
  const word = typed.toLowerCase();
  const period = readPeriod(word.replace(/^\+/, ''));
  if (period) return periodAfter(from, period);
  const weekday = DAY_NAMES.findIndex((name) => word.length >= 2 && name.startsWith(word));
  if (weekday >= 0) return daysAfter(today, (weekday - weekdayOn(today) + 7) % 7 || 7);
  const near = Object.entries(NEAR_DAYS).find(([name]) => word.length >= 3 && name.startsWith(word));
  return near ? daysAfter(today, near[1]) : (readDate(word) ?? nextDayOfYear(word, today));
}

/** `2 days late`, `today`, `tomorrow`, `Fri`, `8 Jan` or `Jan 2029`. */
export function dueText(date: string, today: string): string {
  const days = daysBetween(today, date);
  if (days < 0) return `${-days} ${days === -1 ? 'day' : 'days'} late`;
  if (days < 2) return days === 0 ? 'today' : 'tomorrow';
  if (days < 7) return WEEKDAYS[weekdayOn(date)];
  return days < 330 ? dayAndMonth(date) : monthText(date);
}
