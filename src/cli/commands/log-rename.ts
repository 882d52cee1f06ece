import { UsageFailure } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import { counted } from '../../core/words.js';
import { HistoryEditor } from '../../study/history/history-editor.js';
import { allEntries, openTexts } from '../../study/history/rename-task.js';
import { taskTyped } from '../../study/history/rules/entries.js';
import {
  projectNamed,
  withProjectRenamed,
  type ProjectRename,
} from '../../study/history/rules/project-rename.js';
import { effectsOf, type Rename, type RenameEffect } from '../../study/history/rules/renames.js';
import { tallyOf } from '../../study/history/rules/stats.js';
import type { StudyData } from '../../study/study-data.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';

interface Options {
  json?: boolean;
  list?: boolean;
  forget?: boolean;
}

const asJson = ({ oldText, to, at, focusMs, source }: RenameEffect): object => ({
  from: oldText,
  to,
  at: new Date(at).toISOString(),
  focusSeconds: Math.round(focusMs / 1000),
  source,
});

const namesText = ({ oldText, to }: RenameEffect): string => printable(`"${oldText}" to "${to}"`);

/** Prints a rename with the time that it moves, or that it moved if it is no longer in force. */
export function reportRename(
  output: Output,
  data: StudyData,
  verb: string,
  rename: Rename,
  { json }: Options,
): void {
  const earlier = data.renames.read().filter(({ at }) => at < rename.at);
  const effect = effectsOf([...earlier, rename], allEntries(data)).at(-1)!;
  if (json) output.json(asJson(effect));
  else output.lines(`${verb} ${namesText(effect)} (${spanText(effect.focusMs)}).`);
}

function list(output: Output, data: StudyData, { json }: Options): void {
  const effects = effectsOf(data.renames.read(), allEntries(data));
  if (json) return output.json(effects.map(asJson));
  if (effects.length === 0) return output.lines('No rename is in force.');
  const isUnsure = ({ source }: Rename): boolean => source === 'unknown';
  const rows = effects.map(
    (effect) =>
      `${output.paint.dim(localDate(effect.at))}  ${spanText(effect.focusMs).padStart(7)}  ${namesText(effect)}${isUnsure(effect) ? ' *' : ''}`,
  );
  output.lines(rows.join('\n'));
  if (effects.some(isUnsure))
    output.lines(
      '',
      '* An earlier teabreak may have guessed this. "teabreak log rename --forget OLD" drops it.',
    );
}

function renameProject(output: Output, data: StudyData, names: ProjectRename, { json }: Options): void {
  const { added } = new HistoryEditor(data).renameProject(names);
  const [from, to] = names.map((name) => `+${name}`);
  const { focusMs } = tallyOf(added);
  if (json) return output.json({ from, to, entries: added.length, focusSeconds: Math.round(focusMs / 1000) });
  const entries = counted(added.length, 'entry', 'entries');
  output.lines(printable(`Changed ${from} to ${to} in ${entries} (${spanText(focusMs)}).`));
  const listed = openTexts(data).filter((text) => withProjectRenamed(text, names) !== text).length;
  if (listed > 0) output.lines(printable(`The list still has ${from} in ${counted(listed, 'open task')}.`));
}

export function rename(
  context: Context,
  from: string | undefined,
  to: string | undefined,
  options: Options,
): void {
  const [oldText, newText] = [taskTyped(from ?? ''), taskTyped(to ?? '')];
  const { output } = context;
  const data = openStudyData(context);
  const historyEditor = new HistoryEditor(data);
  if (options.list) {
    if (from !== undefined) throw new UsageFailure('--list takes no task.');
    return list(output, data, options);
  }
  if (options.forget) {
    if (oldText === null) throw new UsageFailure('Say which rename to forget, by its old words.');
    const forgotten = historyEditor.forgetRename(oldText, newText ?? undefined);
    return reportRename(output, data, 'Forgot the rename of', forgotten, options);
  }
  if (oldText === null || newText === null)
    throw new UsageFailure('Give the old words and the new, each in quotes, or --list.');
  const [oldProject, newProject] = [oldText, newText].map(projectNamed);
  if (oldProject && newProject) return renameProject(output, data, [oldProject, newProject], options);
  reportRename(output, data, 'Renamed', historyEditor.rename(oldText, newText), options);
}
