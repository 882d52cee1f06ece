import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, Failure, fileFailure } from '../../core/failure.js';
import { changeFile } from '../../storage/change-file.js';
import { fileStamp, readIfPresent } from '../../storage/files.js';
import { reportNotice } from '../../storage/notices.js';
import { storedPath } from '../../storage/paths.js';
import { LONGEST_PHASE_MS, type Session } from '../timer/rules/timer.js';
import { projectsOf } from '../todo/rules/task.js';
import type { LoggedSession } from './rules/stats.js';

// A file a month and a line a session: today's total reads little, and a damaged line costs no other.
const VERSION = 1;
const MONTH_FILE = /^\d{4}-\d\d\.jsonl$/;

const startOf = ({ stretches }: Session): number => stretches[0][0];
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

/** Checked without a schema, which would take longer than all the rest over years of sessions. */
function isSession(value: unknown): value is LoggedSession {
  const { version, stretches, finished, task, projects } = (value ?? {}) as Record<string, unknown>;
  return (
    version === VERSION &&
    Array.isArray(stretches) &&
    stretches.length > 0 &&
    stretches.every(isStretch) &&
    typeof finished === 'boolean' &&
    (task === null || isText(task)) &&
    Array.isArray(projects) &&
    projects.every(isText)
  );
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function readMonth(path: string): LoggedSession[] {
  const lines = linesIn(readIfPresent(path));
  // A whole month parses at once unless a line is damaged.
  const values = (parsed(`[${lines.join()}]`) as unknown[] | undefined) ?? lines.map(parsed);
  const sessions = values.filter(isSession);
  if (sessions.length < lines.length) {
    reportNotice(`${path} has a line that is damaged or from a newer teabreak. It is kept, but not counted.`);
  }
  return sessions;
}

/** Takes out the session that began at `start`, and adds the new lines. Damaged lines stay. */
function rewriteMonth(path: string, start: number, added: string[]): void {
  changeFile(path, (bytes) => {
    const lines = linesIn(bytes);
    const others = lines.filter((line) => {
      const logged = parsed(line);
      return !isSession(logged) || startOf(logged) !== start;
    });
    if (added.length === 0 && others.length === lines.length) return undefined;
    return [...others, ...added].map((line) => `${line}\n`).join('');
  });
}

/** The record of focuses. Changes are made under the timer's lock. Methods throw a Failure. */
export class History {
  private readonly folder = storedPath('data', 'history');

  /** Logging a session again replaces it. */
  log(sessions: readonly Session[]): void {
    for (const session of sessions) {
      const { stretches, task } = session;
      const [start, path] = [startOf(session), this.monthPath(stretches[stretches.length - 1][1])];
      const line = JSON.stringify({ version: VERSION, ...session, projects: projectsOf(task ?? '') });
      rewriteMonth(path, start, [line]);
      // A focus that was stopped and then taken up again may have ended in an earlier month the first time.
      if (this.monthPath(start) !== path) rewriteMonth(this.monthPath(start), start, []);
    }
  }

  /** Takes out the session that began at this instant, if there is one. */
  remove(start: number): void {
    this.pathsSince(start).forEach((path) => rewriteMonth(path, start, []));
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

  /** Of lines with the same start, as a merge of two copies of a file leaves them, the last counts. */
  readMonths(paths: readonly string[]): LoggedSession[] {
    const byStart = new Map<number, LoggedSession>();
    paths.flatMap(readMonth).forEach((session) => byStart.set(startOf(session), session));
    return [...byStart.values()];
  }

  /** Every session that ended at this instant or later, and perhaps some earlier ones. */
  since(instant: number): LoggedSession[] {
    return this.readMonths(this.pathsSince(instant));
  }

  /** For screens, where history that cannot be read is a notice and not the end. */
  sinceOrNone(instant: number): LoggedSession[] {
    try {
      return this.since(instant);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      reportNotice(error.message);
      return [];
    }
  }

  /** Changes whenever a session is logged, since that renames a file in the folder. */
  stamp(): string {
    return fileStamp(this.folder);
  }

  private monthPath(instant: number): string {
    return join(this.folder, `${new Date(instant).toISOString().slice(0, 7)}.jsonl`);
  }

  private pathsSince(instant: number): string[] {
    const first = this.monthPath(instant);
    return this.monthPaths().filter((path) => path >= first);
  }
}
