import { MONTHS } from '../../../core/calendar.js';
import type { Day } from './stats.js';

/** The heat map's steps differ in shape as well as in colour. */
export const heatMarks = (ascii: boolean): string => (ascii ? '.-+*#' : '·░▒▓█');

/** A bar of up to `width` cells. Anything above nothing shows. */
export function barText(share: number, width: number, ascii: boolean): string {
  if (share <= 0 || width < 1) return '';
  if (ascii) return '#'.repeat(Math.max(1, Math.round(share * width)));
  const halves = Math.max(1, Math.round(share * width * 2));
  return '█'.repeat(halves >> 1) + (halves % 2 === 1 ? '▌' : '');
}

/** The names of the months, each above its first week, for weeks that are two cells wide. */
export function monthRuler(weeks: readonly Day[][]): string {
  let ruler = '';
  weeks.forEach(([monday], index) => {
    const date = new Date(monday.start);
    if (date.getDate() <= 7) ruler = ruler.padEnd(2 * index) + MONTHS[date.getMonth()];
  });
  return ruler;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
