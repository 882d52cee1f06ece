import { DAY_MS, isDate, MONTHS } from '../../../../core/calendar.js';
import { Failure } from '../../../../core/failure.js';
import { twoDigits } from '../../../../core/local-date.js';
import { instantsShowing } from '../../rules/local-time.js';
import { quoted } from './row.js';

/** A spreadsheet saves dates and times as its user's country writes them, whatever the file first had. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

const ORDERS: DateOrder[] = ['dmy', 'mdy', 'ymd'];
const DATE_AND_TIME =
  /^(.+?)(?:,? +|T)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? *(?:([ap])\.?m\.?)? *(Z|[+-]\d\d:\d\d)?$/i;

const dateTextOf = (text: string): string => DATE_AND_TIME.exec(text)?.[1] ?? '';

/** The orders that the spelling of a date allows. Dots always put the day first, unless the year is. */
function ordersOf(text: string, [first, second]: string[]): DateOrder[] {
  if (/^\d{4}$/.test(first)) return ['ymd'];
  if (/^[a-z]/i.test(first)) return ['mdy'];
  return /^[a-z]/i.test(second) || text.includes('.') ? ['dmy'] : ORDERS;
}

/** A date as 2027-01-05, if it is one in the given order. One whose spelling tells its order is read in that. */
function dateIn(text: string, given: DateOrder): string | undefined {
  const parts = text.split(/[-/., ]+/).filter(Boolean);
  if (parts.length !== 3) return undefined;
  const orders = ordersOf(text, parts);
  const [year, month, day] = [...'ymd'].map(
    (letter) => parts[(orders[1] ? given : orders[0]).indexOf(letter)],
  );
  const named = MONTHS.findIndex((name) => month.toLowerCase().startsWith(name.toLowerCase())) + 1;
  const date = `${year.length === 2 ? '20' : ''}${year}-${twoDigits(named || Number(month))}-${day.padStart(2, '0')}`;
  return isDate(date) ? date : undefined;
}

/**
 * The order of a file's dates, given the cells with dates and times of each row. The one order in which the most
 * are real dates wins, so 25/01/2027 anywhere makes 05/01/2027 the fifth of January. Throws a Failure if two orders
 * fit equally well and mean different days.
 */
export function dateOrderOf(rows: readonly (readonly string[])[], now: number): DateOrder {
  const firstRows = new Map<string, number>();
  rows.forEach((cells, index) => {
    for (const text of cells.map(dateTextOf)) if (!firstRows.has(text)) firstRows.set(text, index + 1);
  });
  const texts = [...firstRows.keys()];
  // Read with the year first, 30/01/26 would be in 2030. A date that is only a little ahead proves nothing.
  const fits = (text: string, order: DateOrder): boolean =>
    Date.parse(dateIn(text, order) ?? '') < now + 366 * DAY_MS;
  const counts = ORDERS.map((order) => texts.filter((text) => fits(text, order)).length);
  const best = ORDERS.filter((_, index) => counts[index] === Math.max(...counts));
  for (const text of texts) {
    const meanings = best.filter((order) => dateIn(text, order));
    if (new Set(meanings.map((order) => dateIn(text, order))).size < 2) continue;
    const choices = meanings.map((order) => `--dates ${order} for ${dateIn(text, order)}`);
    throw new Failure(
      `the date ${quoted(text)} in row ${firstRows.get(text)} is ambiguous. Add ${choices.join(', or ')}.`,
    );
  }
  return best[0];
}

export const hasSeconds = (text: string): boolean => DATE_AND_TIME.exec(text)?.[4] !== undefined;

/** Gives what a date and time can mean: one instant, or two in the hour that daylight saving repeats. */
export function timeReader(order: DateOrder): (text: string) => number[] {
  const dates = new Map<string, string | undefined>();
  return (text) => {
    const [, dateText = '', hours, minutes, seconds = '00', half, offset] = DATE_AND_TIME.exec(text) ?? [];
    if (!dates.has(dateText)) dates.set(dateText, dateIn(dateText, order));
    const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
    const clock = `${twoDigits(hour)}:${minutes}:${seconds}${offset?.toUpperCase() ?? 'Z'}`;
    const shown = dates.get(dateText) ? Date.parse(`${dates.get(dateText)}T${clock}`) : NaN;
    if (!(shown > DAY_MS) || (half && Number(hours) > 12))
      throw new Failure(`${quoted(text)} is not a date and time, such as 2027-01-05 09:30:00.`);
    const instants = offset ? [shown] : instantsShowing(shown);
    if (instants.length > 0) return instants;
    throw new Failure(`Daylight saving skipped ${quoted(text)} here. Is the file from another time zone?`);
  };
}
