import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, fileFailure } from '../../core/failure.js';
import { changeFile } from '../../storage/change-file.js';
import { fileStamp, readIfPresent } from '../../storage/files.js';
import type { Storage } from '../../storage/storage.js';
import { LONGEST_PHASE_MS, type FocusEntry, type Stretch } from '../timer/rules/timer.js';
import { beginsWithin } from '../timer/rules/undo.js';
import { projectsOf } from '../todo/rules/task.js';
import { endOf, startOf, type HistoryChange } from './rules/entries.js';
import type { LoggedEntry } from './rules/stats.js';

// There is a file for each month and a line for each entry. So today's total reads little, and a damaged line
// loses only one entry.
const VERSION = 1;
const MONTH_FILE = /^\d{4}-\d\d\.jsonl$/;

const linesIn = (bytes: Buffer | undefined): string[] =>
  new TextDecoder()
    .decode(bytes)
    .split('\n')
    .filter((line) => line.trim() !== '');

function isStretch(value: unknown): boolean {
  if (!Array.isArray(value) || !Number.isInteger(value[0]) || !Number.isInteger(value[1])) return false;
  return value[0] >= 0 && value[0] < value[1] && value[1] < 1e14 && value[1] - value[0] <= LONGEST_PHASE_MS;
}

const isText = (value: unknown): boolean => typeof value === 'string';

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
    (tags === undefined || (Array.isArray(tags) && tags.every(isText)))
  );
}

function isLoggedEntry(value: unknown): value is LoggedEntry {
  const { version, projects } = (value ?? {}) as Record<string, unknown>;
  return version === VERSION && isEntry(value) && Array.isArray(projects) && projects.every(isText);
}

const lineOf = ({ stretches, finished, task, id, note, tags }: FocusEntry): string =>
  JSON.stringify({
    version: VERSION,
    stretches,
    finished,
    task,
    projects: projectsOf(task ?? ''),
    id,
    note,
    tags,
  });

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The record of focuses. Changes are made under the timer's lock. Methods throw a Failure. */
export class History {
  private readonly folder: string;

  constructor(private readonly storage: Storage) {
    this.folder = storage.path('data', 'history');
  }

  /** Logging an entry again replaces it. */
  log(entries: readonly FocusEntry[]): void {
    this.replace({ removed: [], added: [...entries] });
  }

  /** Within a month this is one write. Across months the new lines come first, so that a kill loses nothing. */
  replace({ removed, added }: HistoryChange): void {
    const starts = new Set([...removed, ...added].map(startOf));
    if (starts.size === 0) return;
    const pathOf = (entry: FocusEntry): string => this.monthPath(endOf(entry));
    for (const path of new Set([...added.map(pathOf), ...this.pathsSince(Math.min(...starts))])) {
      const addedHere = added.filter((entry) => pathOf(entry) === path);
      this.rewriteMonth(path, (entry) => starts.has(startOf(entry)), addedHere);
    }
  }

  /** Removes the entries of a focus whose end was undone, since the timer holds that time again. */
  removeWithin(stretches: readonly Stretch[]): void {
    if (stretches.length === 0) return;
    for (const path of this.pathsSince(stretches[0][0]))
      this.rewriteMonth(path, (entry) => beginsWithin(entry, stretches), []);
  }

  /** Oldest first. */
  monthPaths(): string[] {
    try {
      return readdirSync(this.folder)
        .filter((name) => MONTH_FILE.test(name))
        .sort()
        .map((name) => join(this.folder, name));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return [];
      throw fileFailure('read', this.folder, error);
    }
  }

  /** Oldest first. Merging two copies of a file can leave two lines with the same start, and then the last counts. */
  readMonths(paths: readonly string[]): LoggedEntry[] {
    const byStart = new Map<number, LoggedEntry>();
    for (const path of paths) for (const entry of this.readMonth(path)) byStart.set(startOf(entry), entry);
    return [...byStart.values()].sort((a, b) => startOf(a) - startOf(b));
  }

  /** Every entry that ended at this instant or later, and perhaps some earlier ones. */
  since(instant: number): LoggedEntry[] {
    return this.readMonths(this.pathsSince(instant));
  }

  /** Like `since`, for screens: a failure becomes a notice and an empty list. */
  sinceOrNone(instant: number): LoggedEntry[] {
    return this.storage.notices.attempt(() => this.since(instant)) ?? [];
  }

  /** Changes whenever an entry is logged, since that renames a file in the folder. */
  stamp(): string {
    return fileStamp(this.folder);
  }

  private readMonth(path: string): LoggedEntry[] {
    const lines = linesIn(readIfPresent(path));
    // A whole month parses at once unless a line is damaged.
    const values = (parsed(`[${lines.join()}]`) as unknown[] | undefined) ?? lines.map(parsed);
    const entries = values.filter(isLoggedEntry);
    if (entries.length < lines.length) {
      this.storage.notices.report(
        `${path} has a line that is damaged or from a newer teabreak. It is kept, but not counted.`,
      );
    }
    return entries;
  }

  /** Takes out the entries that are gone, and adds the new ones. Damaged lines stay. */
  private rewriteMonth(
    path: string,
    isGone: (entry: FocusEntry) => boolean,
    added: readonly FocusEntry[],
  ): void {
    const rewrite = (bytes: Buffer | undefined): string | undefined => {
      const lines = linesIn(bytes);
      const others = lines.filter((line) => {
        const logged = parsed(line);
        return !isLoggedEntry(logged) || !isGone(logged);
      });
      if (added.length === 0 && others.length === lines.length) return undefined;
      return [...others, ...added.map(lineOf)].map((line) => `${line}\n`).join('');
    };
    changeFile(path, rewrite, this.storage.notices);
  }

  private monthPath(instant: number): string {
    return join(this.folder, `${new Date(instant).toISOString().slice(0, 7)}.jsonl`);
  }

  private pathsSince(instant: number): string[] {
    const first = this.monthPath(instant);
    return this.monthPaths().filter((path) => path >= first);
  }
}
