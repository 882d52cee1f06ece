import { counted } from '../../../core/words.js';
import { MONTHS } from '../../../core/calendar.js';
import { twoDigits } from '../../../core/local-date.js';
import { spanText } from '../../timer/rules/duration.js';
import { MINUTE_MS, totalMs, type FocusEntry } from '../../timer/rules/timer.js';
import type { DayTally, Tally } from './stats.js';

/** The heat map's steps differ in shape as well as in colour. */
export const heatMarks = (ascii: boolean): string => (ascii ? '.-+*#' : '·░▒▓█');

/** A bar of up to `width` cells. Any share above 0 gets at least a sliver. */
export function barText(share: number, width: number, ascii: boolean): string {
  if (share <= 0 || width < 1) return '';
  if (ascii) return '#'.repeat(Math.max(1, Math.round(share * width)));
  const halves = Math.max(1, Math.round(share * width * 2));
  return '█'.repeat(halves >> 1) + (halves % 2 === 1 ? '▌' : '');
}

/** The names of the months, each above its first week, for weeks that are two cells wide. */
export function monthRuler(weeks: readonly DayTally[][]): string {
  let ruler = '';
  weeks.forEach(([first], index) => {
    const date = new Date(first.start);
    if (date.getDate() <= 7) ruler = ruler.padEnd(2 * index) + MONTHS[date.getMonth()];
  });
  return ruler;
}

export const focusesText = (count: number): string => counted(count, 'focus', 'focuses');

export const tallyText = (tally: Tally): string =>
  `${spanText(tally.focusMs)}, ${focusesText(tally.focuses)}`;

/** Such as ` (part of 3 h)`, for an entry that crosses midnight. Empty if the part is the whole entry. */
export const partText = (part: FocusEntry, whole: FocusEntry): string =>
  totalMs(part.stretches) < totalMs(whole.stretches)
    ? ` (part of ${spanText(totalMs(whole.stretches))})`
    : '';

/** `+1 h 15` or `-20 min`, by the minutes that are shown of each. Empty for no change. */
export function changeText(ms: number, beforeMs: number): string {
  const minutes = Math.floor(ms / MINUTE_MS) - Math.floor(beforeMs / MINUTE_MS);
  return minutes === 0 ? '' : `${minutes > 0 ? '+' : '-'}${spanText(Math.abs(minutes) * MINUTE_MS)}`;
}

/** `09:00-11:00`. */
export const bestHoursText = (first: number): string =>
  `${twoDigits(first)}:00-${twoDigits(Math.min(24, first + 2))}:00`;
