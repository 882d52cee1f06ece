import { DAY_MS, daysAfter, isDate } from '../../../core/calendar.js';
import { Failure, UsageFailure } from '../../../core/failure.js';
import { twoDigits } from '../../../core/local-date.js';
import { timeOfDayText } from '../../timer/rules/duration.js';
import { MINUTE_MS } from '../../timer/rules/timer.js';
import { dateOf, dayStart, startOfDate, type Calendar } from './days.js';

const DATE = String.raw`\d{4}-\d\d-\d\d|today|yesterday`;
const TIME = new RegExp(
  String.raw`^(?:(${DATE})[t ] *)?(\d?\d):(\d\d)(?::(\d\d)(?:\.(\d{3}))?)? *(z|[+-]\d\d:\d\d)?$`,
);

const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;

/** The first instant of a local day. Throws a Failure. */
export function readDate(text: string, now: number, calendar: Calendar): number {
  const typed = text.trim().toLowerCase();
  if (typed === 'today' || typed === 'yesterday') return dayStart(now, calendar, typed === 'today' ? 0 : -1);
  if (isDate(typed) && typed >= '1970') return startOfDate(typed, calendar);
  throw new UsageFailure(`${quoted(text)} is not a date. Try 2027-01-05, today or yesterday.`);
}

const offsetMs = (instant: number): number => -new Date(instant).getTimezoneOffset() * MINUTE_MS;

/** `+02:00`. Some versions of Node give only `GMT` for an offset of 0. */
const offsetText = (instant: number): string =>
  new Intl.DateTimeFormat('en', { timeZoneName: 'longOffset' }).format(instant).split('GMT')[1] || '+00:00';

/**
 * The instants at which a local clock shows the time `shown`, which is written as if it were UTC. There is usually
 * one. There is none in the hour that daylight saving skips, and there are two in the hour that it repeats.
 */
export function instantsShowing(shown: number): number[] {
  const candidates = new Set([shown - DAY_MS, shown + DAY_MS].map((near) => shown - offsetMs(near)));
  return [...candidates].filter((instant) => instant + offsetMs(instant) === shown);
}

/**
 * Reads `09:30`, which lies on the day of `usualDay`, or `2027-01-05T09:30`, with or without an offset. Where days
 * start at 03:00, `01:30` and `yesterday 01:30` lie in the night that ends their day, but a date that is written
 * out is the calendar's. Throws a Failure.
 */
export function readTime(text: string, usualDay: number, now: number, calendar: Calendar): number {
  const match = TIME.exec(text.trim().toLowerCase());
  const [, date, hours = '', minutes, seconds = '00', ms = '000', offset] = match ?? [];
  const named = dateOf(date ? readDate(date, now, calendar) : usualDay, calendar);
  const isAfterMidnight = date !== named && 60 * Number(hours) + Number(minutes) < calendar.dayStartMinutes;
  const day = isAfterMidnight ? daysAfter(named, 1) : named;
  const clock = `${hours.padStart(2, '0')}:${minutes}`;
  const shown = Date.parse(`${day}T${clock}:${seconds}.${ms}${offset?.toUpperCase() ?? 'Z'}`);
  if (!(shown > DAY_MS))
    throw new UsageFailure(`${quoted(text)} is not a time. Try 09:30 or 2027-01-05T09:30.`);
  if (offset) return shown;
  const instants = instantsShowing(shown);
  if (instants.length === 1) return instants[0];
  if (instants.length === 0) {
    throw new Failure(`There was no ${clock} on ${day}: daylight saving put the clocks forward past it.`);
  }
  const [first, second] = instants.map((instant) => `${day}T${clock}${offsetText(instant)}`);
  throw new Failure(
    `${clock} came twice on ${day}, as daylight saving ended. Say ${first} for the first or ${second} for the second.`,
  );
}

/** `09:30-09:55`. */
export const timesText = (start: number, end: number): string =>
  `${timeOfDayText(start)}-${timeOfDayText(end)}`;

/** `09:30:07`. */
export const exactTimeText = (instant: number): string =>
  `${timeOfDayText(instant)}:${twoDigits(new Date(instant).getSeconds())}`;
