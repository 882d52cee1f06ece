import { UsageFailure } from '../../core/failure.js';
import { counted } from '../../core/words.js';
import { HistoryEditor, type Undone } from '../../study/history/history-editor.js';
import { calendarOf } from '../../study/history/rules/days.js';
import { entryText, idOf, startOf, taskTyped } from '../../study/history/rules/entries.js';
import { readTime } from '../../study/history/rules/local-time.js';
import { renamed } from '../../study/history/rules/renames.js';
import { tallyOf } from '../../study/history/rules/stats.js';
import type { StudyData } from '../../study/study-data.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { spanText } from '../../study/timer/rules/duration.js';
import type { FocusEntry } from '../../study/timer/rules/timer.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import { entryJson } from './log-list.js';
import { reportRename } from './log-rename.js';

interface Options {
  json?: boolean;
  at?: string;
  task?: string;
  length?: string;
  note?: string;
  skip?: boolean;
}

function report(output: Output, verb: string, entry: FocusEntry, { json }: Options): void {
  if (json) return output.json(entryJson(entry));
  output.lines(`${verb} ${idOf(entry)}: ${printable(entryText(entry))}`);
  if (entry.note !== undefined) output.lines(`  ${printable(entry.note)}`);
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
  const start =
    options.at === undefined
      ? now - lengthMs
      : readTime(options.at, now, now, calendarOf(data.settings.read()));
  const { added } = new HistoryEditor(data).add(
    start,
    lengthMs,
    taskTyped(options.task ?? ''),
    taskTyped(options.note ?? ''),
  );
  reportSaved(context.output, data, 'Added', added[0], options);
}

export function edit(context: Context, id: string, options: Options): void {
  const { at, task, length, note } = options;
  if ((at ?? task ?? length ?? note) === undefined)
    throw new UsageFailure('Say what to change: --note, --task, --at or --length.');
  const data = openStudyData(context);
  const historyEditor = new HistoryEditor(data);
  const { added } = historyEditor.edit(id, {
    task: task === undefined ? undefined : taskTyped(task),
    note: note === undefined ? undefined : taskTyped(note),
    lengthMs: length === undefined ? undefined : durationArgument(length),
    start:
      at === undefined
        ? undefined
        : readTime(at, startOf(historyEditor.find(id)), data.clock.now(), calendarOf(data.settings.read())),
  });
  reportSaved(context.output, data, 'Changed', added[0], options);
}

export function remove(context: Context, id: string, options: Options): void {
  report(context.output, 'Deleted', new HistoryEditor(openStudyData(context)).remove(id).removed[0], options);
}

function reportBulk(output: Output, { bulk, added, left = 0 }: Undone, { json, skip }: Options): void {
  const { focusMs } = tallyOf(added);
  const size = `${counted(added.length, 'entry', 'entries')}, ${spanText(focusMs)}`;
  const stays = left > 0 ? ` Left as edited since: ${counted(left, 'entry', 'entries')}.` : '';
  if (json)
    output.json({ change: bulk, entries: added.length, focusSeconds: Math.round(focusMs / 1000), left });
  else output.lines(printable(skip ? `Kept ${bulk}.` : `Took back ${bulk}: ${size}.${stays}`));
}

export function undo(context: Context, options: Options): void {
  const data = openStudyData(context);
  const historyEditor = new HistoryEditor(data);
  const change = options.skip ? historyEditor.skipUndo() : historyEditor.undo();
  if (change.bulk !== undefined) return reportBulk(context.output, change, options);
  const { removed, added } = change.renames ?? change;
  const undone = removed.length > 0 ? 'Put back' : 'Took out';
  const kind = added.length === 0 ? 'removal' : removed.length === 0 ? 'addition' : 'edit';
  const verb = options.skip ? `Kept the ${kind} of` : undone;
  if (!change.renames) return report(context.output, verb, change.removed[0] ?? change.added[0], options);
  const rename = change.renames.removed[0] ?? change.renames.added[0];
  reportRename(context.output, data, `${verb} the rename of`, rename, options);
}
