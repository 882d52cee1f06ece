import { totalMs } from '../../timer/rules/timer.js';
import { localDate } from '../../../core/local-date.js';
import { exactTimeText } from './local-time.js';
import type { LoggedSession } from './stats.js';

/** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  const harmless = text.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

const localTime = (instant: number): string => `${localDate(instant)} ${exactTimeText(instant)}`;

/** A header, and a row for each part of a focus. */
export function csvLines(sessions: readonly LoggedSession[]): string[] {
  const rows = sessions.map(({ stretches, finished, task, projects }) => [
    localTime(stretches[0][0]),
    localTime(stretches[stretches.length - 1][1]),
    Math.round(totalMs(stretches) / 1000),
    finished,
    textCell(task ?? ''),
    textCell(projects.join(' ')),
  ]);
  return ['start,end,focusSeconds,finished,task,projects', ...rows.map((row) => row.join(','))];
}
