import { HistoryEditor } from '../../study/history/history-editor.js';
import { calendarOf } from '../../study/history/rules/days.js';
import { endOf, entryText, idOf, startOf, taskTyped } from '../../study/history/rules/entries.js';
import { readTime } from '../../study/history/rules/local-time.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import { openStudyData } from '../study-data.js';
import { entryJson } from './log-list.js';

interface Options {
  json?: boolean;
  at: string;
  task?: string;
}

export function split(context: Context, id: string, { json, at, task }: Options): void {
  const data = openStudyData(context);
  const historyEditor = new HistoryEditor(data);
  const entry = historyEditor.find(id);
  const onDayOf = (instant: number): number =>
    readTime(at, instant, data.clock.now(), calendarOf(data.settings.read()));
  // In an entry from 23:00 to 02:00, 01:00 lies on the day of its end.
  const onFirstDay = onDayOf(startOf(entry));
  const instant = onFirstDay > startOf(entry) ? onFirstDay : onDayOf(endOf(entry));
  const { added } = historyEditor.split(id, instant, task === undefined ? undefined : taskTyped(task));
  if (json) return context.output.json(added.map((part) => entryJson(part)));
  context.output.lines(
    'Split into',
    ...added.map((part) => `  ${idOf(part)}: ${printable(entryText(part))}`),
  );
}
