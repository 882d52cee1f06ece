import { localDate } from '../../../core/local-date.js';
import { exactTimeText } from './local-time.js';
import { withOneSpelling } from './projects.js';
import { secondsOfEach } from './rounding.js';
import type { LoggedEntry } from './stats.js';

/** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  const harmless = text.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

const localTime = (instant: number): string => `${localDate(instant)} ${exactTimeText(instant)}`;

/** A header, and a row for each part of a focus. */
export function csvLines(entries: readonly LoggedEntry[]): string[] {
  const seconds = secondsOfEach(entries);
  const rows = withOneSpelling(entries).map(({ stretches, finished, task, projects }, index) => [
    localTime(stretches[0][0]),
    localTime(stretches[stretches.length - 1][1]),
    seconds[index],
    finished,
    textCell(task ?? ''),
    textCell(projects.join(' ')),
  ]);
  return ['start,end,focusSeconds,finished,task,projects', ...rows.map((row) => row.join(','))];
}
