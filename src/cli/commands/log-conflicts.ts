import { Failure, UsageFailure } from '../../core/failure.js';
import { counted } from '../../core/words.js';
import { authorText, conflictsIn, restoration, versionText } from '../../study/history/conflicts.js';
import { HistoryEditor } from '../../study/history/history-editor.js';
import type { Conflict, EntryVersion, History } from '../../study/history/history.js';
import { endOf, startOf } from '../../study/history/rules/entries.js';
import type { Period } from '../../study/history/rules/period.js';
import { secondsOfEach } from '../../study/history/rules/rounding.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';

const isoText = (instant: number): string => new Date(instant).toISOString();

const versionAsJson = ({ entry, machine, at }: EntryVersion): object => ({
  machine: machine ?? null,
  at: at === undefined ? null : isoText(at),
  entry: entry && {
    start: isoText(startOf(entry)),
    end: isoText(endOf(entry)),
    focusSeconds: secondsOfEach([entry])[0],
    task: entry.task,
    note: entry.note ?? null,
    finished: entry.finished,
  },
});

const asJson = ({ id, standing, others }: Conflict): object => ({
  id,
  standing: versionAsJson(standing),
  others: others.map(versionAsJson),
});

function asText({ paint }: Output, { id, standing, others }: Conflict): string[] {
  const row = (label: string, version: EntryVersion): string =>
    `  ${label.padEnd(8)}${printable(versionText(version))}\n${' '.repeat(10)}${paint.dim(printable(authorText(version)))}`;
  return [
    paint.bold(id),
    row('stands', standing),
    ...others.map((other, index) => row(`${index + 1}`, other)),
  ];
}

function conflictOf(history: History, id: string): Conflict {
  const conflict = history.conflicts().find((own) => own.id === id.trim().toLowerCase());
  if (conflict) return conflict;
  throw new Failure(
    `No entry "${id.slice(0, 40)}" has another version. "teabreak log conflicts" shows those that do.`,
  );
}

function reportStanding(
  output: Output,
  verb: string,
  id: string,
  version: EntryVersion,
  json?: boolean,
): void {
  if (json) output.json({ id, ...versionAsJson(version) });
  else output.lines(`${verb} ${id}: ${printable(versionText(version))}`);
}

export function conflicts(context: Context, { json, keep }: { json?: boolean; keep?: string }): void {
  const { output } = context;
  const { history, timer } = openStudyData(context);
  if (keep !== undefined) {
    return timer.locked(() => {
      const { id, standing } = conflictOf(history, keep);
      history.keepStanding(id);
      reportStanding(output, 'Kept', id, standing, json);
    });
  }
  const all = history.conflicts();
  if (json) output.json(all.map(asJson));
  else if (all.length === 0) output.lines('No entry has two versions.');
  else {
    output.lines(
      ...all.flatMap((conflict) => asText(output, conflict)),
      '',
      '"teabreak log restore ID [NUMBER]" brings back another version.',
      '"teabreak log conflicts --keep ID" keeps the one that stands.',
    );
  }
}

export function restore(
  context: Context,
  id: string,
  number: string | undefined,
  { json }: { json?: boolean },
): void {
  const data = openStudyData(context);
  const conflict = conflictOf(data.history, id);
  const { others } = conflict;
  const other = number === undefined && others.length === 1 ? others[0] : others[Number(number) - 1];
  if (!other) {
    throw new UsageFailure(
      `${conflict.id} has ${counted(others.length, 'other version')}. Give a number that "teabreak log conflicts" shows.`,
    );
  }
  new HistoryEditor(data).redo(restoration(conflict, other));
  reportStanding(context.output, 'Restored', conflict.id, other, json);
}

/** Says on stderr if entries of the range have another version. */
export function tellConflicts({ storage }: Context, history: History, range: Period): void {
  const count = conflictsIn(history, range).length;
  if (count === 0) return;
  const subject = count === 1 ? 'One entry was' : `${count} entries were`;
  storage.notices.report(`${subject} changed on two machines. "teabreak log conflicts" shows both versions.`);
}
