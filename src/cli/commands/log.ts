import { WEEKDAYS } from '../../core/calendar.js';
import { UsageFailure } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import { HistoryEditor } from '../../study/history/history-editor.js';
import { partText, tallyText } from '../../study/history/rules/charts.js';
import { weekdayOf } from '../../study/history/rules/days.js';
import { endOf, entryText, idOf, startOf, taskTyped } from '../../study/history/rules/entries.js';
import { readTime, timesText } from '../../study/history/rules/local-time.js';
import { ALL_TIME, splitByDay, within } from '../../study/history/rules/period.js';
import { renamed } from '../../study/history/rules/renames.js';
import { roundedRows, roundedSpans, secondsOfEach } from '../../study/history/rules/rounding.js';
import { tallyOf } from '../../study/history/rules/stats.js';
import { timewIntervals } from '../../study/history/rules/timew.js';
import { underWayText } from '../../study/history/rules/under-way.js';
import type { StudyData } from '../../study/study-data.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { totalMs, type FocusEntry } from '../../study/timer/rules/timer.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import { reportRename } from './log-rename.js';
import { rangeOf, type RangeOptions } from './range.js';
import { tellUnderWay } from './under-way.js';

interface Options {
  json?: boolean;
  at?: string;
  task?: string;
  length?: string;
  skip?: boolean;
}

const asJson = (entry: FocusEntry, focusSeconds = secondsOfEach([entry])[0]): object => ({
  id: idOf(entry),
  start: new Date(startOf(entry)).toISOString(),
  end: new Date(endOf(entry)).toISOString(),
  focusSeconds,
  task: entry.task,
  finished: entry.finished,
});

type Part = FocusEntry & { whole: FocusEntry };

/** An entry that crosses midnight has a row in each day. */
function asText({ paint }: Output, entries: readonly Part[]): string[] {
  const days = roundedRows(
    splitByDay(entries).map(([start, parts]) => ({ start, parts, ...tallyOf(parts) })),
  );
  const row = (part: Part, ms: number): string =>
    [
      `  ${paint.dim(idOf(part))}`,
      timesText(startOf(part), endOf(part)),
      spanText(ms).padStart(7),
      part.task === null ? paint.dim('no task') : printable(part.task),
    ].join('  ') + paint.dim(partText(part, part.whole));
  const lines = days.flatMap((day) => {
    const spans = roundedSpans(
      day.parts.map(({ stretches }) => totalMs(stretches)),
      day.focusMs,
    );
    return [
      `${paint.bold(`${WEEKDAYS[weekdayOf(day.start)]} ${localDate(day.start)}`)}  ${tallyText(day)}`,
      ...day.parts.map((part, index) => row(part, spans[index])),
    ];
  });
  return days.length > 1 ? [...lines, `${paint.bold('In all')}  ${tallyText(tallyOf(entries))}`] : lines;
}

export function list(context: Context, options: RangeOptions & { json?: boolean; timew?: boolean }): void {
  const { output } = context;
  const data = openStudyData(context);
  const range = rangeOf(options, data.clock.now()) ?? ALL_TIME;
  data.timer.sync();
  // An entry that the range cuts short keeps the id of the whole entry.
  const entries = within(
    data.history.since(range.start).map((whole) => ({ ...whole, id: idOf(whole), whole })),
    range,
  );
  const underWay = underWayText(data.timer.read(), range, data.clock.now());
  if (options.timew) output.json(timewIntervals(entries));
  else if (options.json)
    output.json(secondsOfEach(entries).map((seconds, index) => asJson(entries[index], seconds)));
  else if (entries.length > 0) output.lines(asText(output, entries).join('\n'));
  else if (underWay === '') output.lines('Nothing is logged.');
  tellUnderWay(output, underWay, Boolean(options.timew ?? options.json));
}

function report(output: Output, verb: string, entry: FocusEntry, { json }: Options): void {
  if (json) output.json(asJson(entry));
  else output.lines(`${verb} ${idOf(entry)}: ${printable(entryText(entry))}`);
}

/** Reports an entry, and says so if a later rename makes totals count it under other words. */
function reportSaved(
  output: Output,
  { renames }: StudyData,
  verb: string,
  entry: FocusEntry,
  options: Options,
): void {
  report(output, verb, entry, options);
  const [{ task }] = renamed([entry], renames.read());
  if (task !== entry.task && !options.json)
    output.lines(`Totals count it under "${printable(task!)}", as "teabreak log rename --list" shows.`);
}

export function add(context: Context, duration: string, options: Options): void {
  const data = openStudyData(context);
  const [lengthMs, now] = [durationArgument(duration), data.clock.now()];
  const start = options.at === undefined ? now - lengthMs : readTime(options.at, now, now);
  const { added } = new HistoryEditor(data).add(start, lengthMs, taskTyped(options.task ?? ''));
  reportSaved(context.output, data, 'Added', added[0], options);
}

export function edit(context: Context, id: string, options: Options): void {
  const { at, task, length } = options;
  if ((at ?? task ?? length) === undefined)
    throw new UsageFailure('Say what to change: --task, --at or --length.');
  const data = openStudyData(context);
  const historyEditor = new HistoryEditor(data);
  const { added } = historyEditor.edit(id, {
    task: task === undefined ? undefined : taskTyped(task),
    lengthMs: length === undefined ? undefined : durationArgument(length),
    start: at === undefined ? undefined : readTime(at, startOf(historyEditor.find(id)), data.clock.now()),
  });
  reportSaved(context.output, data, 'Changed', added[0], options);
}

export function remove(context: Context, id: string, options: Options): void {
  report(context.output, 'Deleted', new HistoryEditor(openStudyData(context)).remove(id).removed[0], options);
}

export function undo(context: Context, options: Options): void {
  const data = openStudyData(context);
  const historyEditor = new HistoryEditor(data);
  const change = options.skip ? historyEditor.skipUndo() : historyEditor.undo();
  const { removed, added } = change.renames ?? change;
  const undone = removed.length > 0 ? 'Put back' : 'Took out';
  const kind = added.length === 0 ? 'removal' : removed.length === 0 ? 'addition' : 'edit';
  const verb = options.skip ? `Kept the ${kind} of` : undone;
  if (!change.renames) return report(context.output, verb, change.removed[0] ?? change.added[0], options);
  const rename = change.renames.removed[0] ?? change.renames.added[0];
  reportRename(context.output, data, `${verb} the rename of`, rename, options);
}
