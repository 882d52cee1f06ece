import { WEEKDAYS } from '../../core/calendar.js';
import { UsageFailure } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import { Mending } from '../../study/history/mending.js';
import { focusesText } from '../../study/history/rules/charts.js';
import { weekdayOf } from '../../study/history/rules/days.js';
import { endOf, entryText, idOf, startOf, taskTyped, type Entry } from '../../study/history/rules/entries.js';
import { readTime, timesText } from '../../study/history/rules/local-time.js';
import { ALL_TIME, within } from '../../study/history/rules/period.js';
import { tallyOf } from '../../study/history/rules/stats.js';
import { timewIntervals } from '../../study/history/rules/timew.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { totalMs } from '../../study/timer/rules/timer.js';
import { printable } from '../../terminal/printable.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';
import { openStudyData } from '../study-data.js';
import { reportRename } from './log-rename.js';
import { rangeOf, type RangeOptions } from './range.js';

interface Options {
  json?: boolean;
  at?: string;
  task?: string;
  length?: string;
  skip?: boolean;
}

const asJson = (entry: Entry): object => ({
  id: idOf(entry),
  start: new Date(startOf(entry)).toISOString(),
  end: new Date(endOf(entry)).toISOString(),
  focusSeconds: Math.round(totalMs(entry.stretches) / 1000),
  task: entry.task,
  finished: entry.finished,
});

function totalText(entries: readonly Entry[]): string {
  const { focusMs, sessions } = tallyOf(entries);
  return `${spanText(focusMs)}, ${focusesText(sessions)}`;
}

function asText(entries: readonly Entry[]): string[] {
  const days = new Map<string, Entry[]>();
  for (const entry of entries) {
    const date = localDate(startOf(entry));
    if (!days.get(date)?.push(entry)) days.set(date, [entry]);
  }
  const row = (entry: Entry): string =>
    [
      `  ${paint.dim(idOf(entry))}`,
      timesText(startOf(entry), endOf(entry)),
      spanText(totalMs(entry.stretches)).padStart(7),
      entry.task === null ? paint.dim('no task') : printable(entry.task),
    ].join('  ');
  const lines = [...days].flatMap(([date, ofDay]) => [
    `${paint.bold(`${WEEKDAYS[weekdayOf(startOf(ofDay[0]))]} ${date}`)}  ${totalText(ofDay)}`,
    ...ofDay.map(row),
  ]);
  return days.size > 1 ? [...lines, `${paint.bold('In all')}  ${totalText(entries)}`] : lines;
}

export function list(options: RangeOptions & { json?: boolean; timew?: boolean }): void {
  const { clock, timer, history } = openStudyData();
  const range = rangeOf(options, clock.now()) ?? ALL_TIME;
  timer.keepUp();
  // An entry that the range cuts keeps the id of the whole.
  const entries = within(
    history.since(range.start).map((entry) => ({ ...entry, id: idOf(entry) })),
    range,
  );
  if (options.timew) printJson(timewIntervals(entries));
  else if (options.json) printJson(entries.map(asJson));
  else printLines(entries.length > 0 ? asText(entries).join('\n') : 'Nothing is logged.');
}

function report(verb: string, entry: Entry, { json }: Options): void {
  if (json) printJson(asJson(entry));
  else printLines(`${verb} ${idOf(entry)}: ${printable(entryText(entry))}`);
}

export function add(duration: string, options: Options): void {
  const data = openStudyData();
  const [lengthMs, now] = [durationArgument(duration), data.clock.now()];
  const start = options.at === undefined ? now - lengthMs : readTime(options.at, now, now);
  report('Added', new Mending(data).add(start, lengthMs, taskTyped(options.task ?? '')).added[0], options);
}

export function edit(id: string, options: Options): void {
  const { at, task, length } = options;
  if ((at ?? task ?? length) === undefined)
    throw new UsageFailure('Say what to change: --task, --at or --length.');
  const data = openStudyData();
  const mending = new Mending(data);
  const { added } = mending.edit(id, {
    task: task === undefined ? undefined : taskTyped(task),
    lengthMs: length === undefined ? undefined : durationArgument(length),
    start: at === undefined ? undefined : readTime(at, startOf(mending.find(id)), data.clock.now()),
  });
  report('Changed', added[0], options);
}

export function remove(id: string, options: Options): void {
  report('Deleted', new Mending(openStudyData()).remove(id).removed[0], options);
}

export function undo(options: Options): void {
  const data = openStudyData();
  const mending = new Mending(data);
  const change = options.skip ? mending.skipUndo() : mending.undo();
  const { removed, added } = change.renames ?? change;
  const undone = removed.length > 0 ? 'Put back' : 'Took out';
  const kind = added.length === 0 ? 'removal' : removed.length === 0 ? 'addition' : 'edit';
  const verb = options.skip ? `Kept the ${kind} of` : undone;
  if (!change.renames) return report(verb, change.removed[0] ?? change.added[0], options);
  reportRename(data, `${verb} the rename of`, change.renames.removed[0] ?? change.renames.added[0], options);
}
