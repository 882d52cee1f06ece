import { basename } from 'node:path';
import { localDate } from '../../core/local-date.js';
import { counted } from '../../core/words.js';
import { sumBy } from '../../core/sum.js';
import { HistoryEditor } from '../../study/history/history-editor.js';
import { readExport } from '../../study/history/import/read-export.js';
import type { ImportPlan } from '../../study/history/import/rules/plan.js';
import type { ExportedFile, Remark, SkipReason } from '../../study/history/import/rules/row.js';
import type { DateOrder } from '../../study/history/import/rules/sheet-times.js';
import { endOf, startOf } from '../../study/history/rules/entries.js';
import { tallyOf } from '../../study/history/rules/stats.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import { openStudyData } from '../study-data.js';

interface Options {
  json?: boolean;
  dryRun?: boolean;
  dates?: DateOrder;
  keepBoth?: boolean;
}

const SOURCES: Record<ExportedFile['format'], string> = {
  timewarrior: 'timewarrior',
  toggl: 'Toggl Track',
  teabreak: 'teabreak',
};

const REASONS: Record<SkipReason, string> = {
  overlap: 'whose time is counted already',
  unreadable: 'that cannot be read',
  running: 'still running',
  future: 'in the future',
  empty: 'with no length',
  deleted: 'that you deleted',
  moved: 'that may have been moved since the last import',
};

const byRow = (a: Remark, b: Remark): number => a.row - b.row;

const zoneText = (): string =>
  `The file's times are read in the time zone ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;

function summary({ added, present, skipped }: ImportPlan, source: string, isDryRun: boolean): string[] {
  const [take, leave] = isDryRun ? ['Would import', 'Would leave out'] : ['Imported', 'Left out'];
  const lines = [`${take} nothing from ${source}.`];
  if (added.length > 0) {
    const first = localDate(added.reduce((least, entry) => Math.min(least, startOf(entry)), Infinity));
    const last = localDate(added.reduce((most, entry) => Math.max(most, endOf(entry) - 1), 0));
    const days = first === last ? `on ${first}` : `${first} to ${last}`;
    const time = spanText(tallyOf(added).focusMs);
    lines[0] = `${take} ${counted(added.length, 'entry', 'entries')} from ${source}: ${time}, ${days}.`;
  }
  if (present > 0) lines.push(`The record has ${counted(present, 'row')} already.`);
  for (const [reason, text] of Object.entries(REASONS)) {
    const rows = skipped.filter((skip) => skip.reason === reason);
    const ms = sumBy(rows, (skip) => skip.ms ?? 0);
    if (rows.length > 0)
      lines.push(`${leave} ${ms > 0 ? `${spanText(ms)} in ` : ''}${counted(rows.length, 'row')} ${text}.`);
  }
  if (skipped.some(({ reason }) => reason === 'moved'))
    lines.push(
      'If so, delete the old entry with "teabreak log rm ID", and import again. If not, add --keep-both.',
    );
  return added.length === 0 || isDryRun ? lines : [...lines, '"teabreak log undo" takes the import back.'];
}

export function importFile(context: Context, path: string, options: Options): void {
  const { json, dryRun = false, dates, keepBoth } = options;
  const { output } = context;
  const data = openStudyData(context);
  const file = readExport(path, data.clock.now(), dates);
  const historyEditor = new HistoryEditor(data);
  const plan = dryRun
    ? historyEditor.planImport(file.rows, keepBoth)
    : historyEditor.import(file.rows, basename(path), keepBoth);
  const skipped = [...file.skipped, ...plan.skipped].sort(byRow);
  if (json) {
    return output.json({
      format: file.format,
      dryRun,
      entries: plan.added.length,
      focusSeconds: Math.round(tallyOf(plan.added).focusMs / 1000),
      present: plan.present,
      skipped: skipped.map(({ ms, ...skip }) => ({
        ...skip,
        seconds: ms === undefined ? null : Math.round(ms / 1000),
      })),
      warnings: plan.warnings.toSorted(byRow),
    });
  }
  // The summary comes last, where it stays in sight however many rows are named.
  const remarks = [...skipped, ...plan.warnings]
    .sort(byRow)
    .map(({ row, message }) => `Row ${row}: ${message}`);
  const zone = file.hasLocalTimes ? [zoneText()] : [];
  const lines = [...remarks, ...zone, ...summary({ ...plan, skipped }, SOURCES[file.format], dryRun)];
  output.lines(lines.map(printable).join('\n'));
}
