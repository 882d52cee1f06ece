import { WEEKDAYS } from '../../../core/calendar.js';
import { localDate } from '../../../core/local-date.js';

/**
 * Where the user's days and weeks begin. A day has the date on which it begins: if days start at 03:00, then
 * Tuesday at 01:30 still belongs to Monday.
 */
export interface Calendar {
  /** After midnight. */
  dayStartMinutes: number;
  /** From 0 for Monday. */
  firstWeekday: number;
}

export function calendarOf(settings: { dayStartsAt: string; weekStartsOn: string }): Calendar {
  const [hours, minutes] = settings.dayStartsAt.split(':').map(Number);
  return {
    dayStartMinutes: 60 * hours + minutes,
    firstWeekday: WEEKDAYS.findIndex((name) => settings.weekStartsOn.startsWith(name.toLowerCase())),
  };
}

/** The first instant of the day that holds the instant, or of one that many later. Days are not all 24 hours long. */
export function dayStart(instant: number, { dayStartMinutes }: Calendar, daysLater = 0): number {
  const date = new Date(instant);
  const startAfter = (days: number): number =>
    new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 0, dayStartMinutes).getTime();
  return startAfter(instant < startAfter(0) ? daysLater - 1 : daysLater);
}

/** The first instant of the day with a date such as 2027-01-05. */
export const startOfDate = (date: string, { dayStartMinutes }: Calendar): number =>
  new Date(`${date}T12:00`).setHours(0, dayStartMinutes);

/** The date of the day that holds the instant. */
export const dateOf = (instant: number, calendar: Calendar): string => localDate(dayStart(instant, calendar));

/** The weekday of a day's first instant, from 0 for Monday. */
export const weekdayOf = (start: number): number => (new Date(start).getDay() + 6) % 7;

/** From 0 on the week's first day. */
export const daysIntoWeek = (instant: number, calendar: Calendar): number =>
  (weekdayOf(dayStart(instant, calendar)) - calendar.firstWeekday + 7) % 7;

/** `Mon`, `Tue` and so on, from the week's first day. */
export const weekdayNames = ({ firstWeekday }: Calendar): string[] =>
  WEEKDAYS.map((_, index) => WEEKDAYS[(firstWeekday + index) % 7]);
