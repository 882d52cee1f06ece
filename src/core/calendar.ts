// A date such as 2027-01-31 belongs to no zone, so it is reckoned in UTC, where all days are as long.

export const DAY_MS = 86_400_000;

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

const dateAt = (instant: number): string => new Date(instant).toISOString().slice(0, 10);

/** From 0 for Monday. */
export const weekdayOn = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const daysAfter = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);

/** A month that is too short for the day gives its last. */
export function monthsAfter(date: string, months: number): string {
  const last = new Date(date);
  const day = last.getUTCDate();
  last.setUTCMonth(last.getUTCMonth() + months + 1, 0);
  return dateAt(last.setUTCDate(Math.min(day, last.getUTCDate())));
}

/** `Jan 2029`. */
export const monthText = (date: string): string => `${monthName(date)} ${date.slice(0, 4)}`;

/** `8 Jan`. */
export const dayAndMonth = (date: string): string => `${Number(date.slice(8))} ${monthName(date)}`;

/** `Fri 8 Jan`. */
export const dayText = (date: string): string => `${WEEKDAYS[weekdayOn(date)]} ${dayAndMonth(date)}`;

const monthName = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1];
