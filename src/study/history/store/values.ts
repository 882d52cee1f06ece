import * as v from 'valibot';
import { LONGEST_PHASE_MS, type FocusEntry } from '../../timer/rules/timer.js';
import { projectsOf } from '../../todo/rules/task.js';
import { RENAME_SOURCES, type Rename } from '../rules/renames.js';
import type { LoggedEntry } from '../rules/stats.js';
import { digestOf } from '../rules/versions.js';

export type StoredEntry = Omit<LoggedEntry, 'id' | 'machine'>;

function isStretch(value: unknown): boolean {
  if (!Array.isArray(value) || !Number.isInteger(value[0]) || !Number.isInteger(value[1])) return false;
  return value[0] >= 0 && value[0] < value[1] && value[1] < 1e14 && value[1] - value[0] <= LONGEST_PHASE_MS;
}

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

/** Checked without a schema, which would take longer than all the rest over years of entries. */
export function isEntry(value: unknown): value is FocusEntry {
  const { stretches, finished, task, id, note, tags } = (value ?? {}) as Record<string, unknown>;
  return (
    Array.isArray(stretches) &&
    stretches.length > 0 &&
    stretches.every(isStretch) &&
    typeof finished === 'boolean' &&
    (task === null || isText(task)) &&
    (id === undefined || isText(id)) &&
    (note === undefined || isText(note)) &&
    (tags === undefined || isTextList(tags))
  );
}

export const isStoredEntry = (value: unknown): value is LoggedEntry =>
  isEntry(value) && isTextList((value as LoggedEntry).projects);

/** The fields are always in this order, since values are compared as text. */
export const storedEntry = (
  { stretches, finished, task, note, tags }: FocusEntry,
  projects = projectsOf(task ?? ''),
): StoredEntry => ({ stretches, finished, task, projects, note, tags });

export const RENAME = v.object({
  from: v.string(),
  to: v.string(),
  at: v.number(),
  since: v.optional(v.number()),
  source: v.optional(v.picklist(RENAME_SOURCES), 'unknown'),
});

export const isRename = (value: unknown): boolean => v.is(RENAME, value);
export const storedRename = ({ from, to, at, since, source }: Rename): Rename => ({
  from,
  to,
  at,
  since,
  source,
});
export const renameId = ({ from, to, at }: Rename): string => digestOf([from, to, at]);
