import { Failure, orElse } from '../../../../core/failure.js';
import type { FocusEntry } from '../../../timer/rules/timer.js';
import { asOneLine } from '../../../todo/rules/task.js';
import { identityOf } from '../../rules/identity.js';

/** One interval of an exported file. It may be longer than an entry can be, and may overlap others. */
export interface Row extends Pick<FocusEntry, 'stretches' | 'task' | 'note' | 'tags'> {
  /** From 1, as a spreadsheet counts the rows of a CSV file. */
  number: number;
  /** The time worked. It is less than the stretches hold if the file does not say when the pauses were. */
  lengthMs: number;
  /** How much later than its last stretch it may really have ended, since the file's times were rounded down. */
  slackMs?: number;
  /** It is from teabreak's own JSON or CSV. */
  isOwn?: boolean;
  /** Something odd about it, which does not stop it from being taken. */
  warning?: string;
}

export const hasSameTask = (row: Row, entry: FocusEntry): boolean =>
  identityOf(row.task ?? '') === identityOf(entry.task ?? '');

export type SkipReason = 'unreadable' | 'running' | 'future' | 'empty' | 'overlap' | 'deleted' | 'moved';

export interface Remark {
  row: number;
  message: string;
}

/** A row, or a part of one, that is not taken. */
export interface Skip extends Remark {
  reason: SkipReason;
  /** The time left out, if that is known. */
  ms?: number;
}

export interface Rows {
  rows: Row[];
  skipped: Skip[];
}

export interface ExportedFile extends Rows {
  format: 'timewarrior' | 'toggl' | 'teabreak';
  /** The format names no time zone, so its times were read as local. */
  hasLocalTimes?: boolean;
}

export class StillRunning extends Failure {
  constructor(since: string) {
    super(`It is still running, since ${since}. Stop it, and export and import again.`);
  }
}

export const quoted = (value: unknown): string => JSON.stringify(value ?? '').replace(/(?<=^.{60}).+/, '...');

/** The text of a row, with the fields that are empty left out. */
export function rowText(
  task: string,
  note: string,
  tags: readonly string[],
): Pick<Row, 'task' | 'note' | 'tags'> {
  const kept = [...new Set(tags.map(asOneLine))].filter(Boolean);
  return {
    task: asOneLine(task) || null,
    ...(asOneLine(note) !== '' && { note: asOneLine(note) }),
    ...(kept.length > 0 && { tags: kept }),
  };
}

/** Reads each item, or gives undefined to pass it over. An item for which `read` throws a Failure costs only itself. */
export function readRows<T>(
  items: readonly T[],
  read: (item: T, index: number) => Omit<Row, 'number'> | undefined,
): Rows {
  const result: Rows = { rows: [], skipped: [] };
  items.forEach((item, index) => {
    const row = orElse(
      () => read(item, index),
      (failure) => {
        const reason = failure instanceof StillRunning ? 'running' : 'unreadable';
        result.skipped.push({ row: index + 1, reason, message: failure.message });
      },
    );
    if (row) result.rows.push({ ...row, number: index + 1 });
  });
  return result;
}
