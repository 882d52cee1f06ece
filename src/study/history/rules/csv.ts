import { localDate } from '../../../core/local-date.js';
import { exactTimeText } from './local-time.js';
import { withOneSpelling } from './projects.js';
import { secondsOfEach } from './rounding.js';
import type { LoggedEntry } from './stats.js';

/** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
export function textCell(text: string): string {
  const harmless = text.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

const localTime = (instant: number): string => `${localDate(instant)} ${exactTimeText(instant)}`;

/** A header, and a row for each part of a focus. Notes and tags have columns only if an entry has some. */
export function csvLines(entries: readonly LoggedEntry[]): string[] {
  const seconds = secondsOfEach(entries);
  const hasMore = entries.some(({ note, tags }) => note ?? tags);
  const rows = withOneSpelling(entries).map(({ stretches, finished, task, projects, note, tags }, index) => [
    localTime(stretches[0][0]),
    localTime(stretches[stretches.length - 1][1]),
    seconds[index],
    finished,
    textCell(task ?? ''),
    textCell(projects.join(' ')),
    ...(hasMore ? [textCell(note ?? ''), textCell(tags?.join(', ') ?? '')] : []),
  ]);
  return [
    `start,end,focusSeconds,finished,task,projects${hasMore ? ',note,tags' : ''}`,
    ...rows.map((row) => row.join(',')),
  ];
}
