import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, fileFailure } from '../../core/failure.js';
import { fileStamp, readIfPresent, writeAtomically } from '../../storage/files.js';
import { reportNotice } from '../../storage/notices.js';
import { storedPath } from '../../storage/paths.js';
import { LONGEST_PHASE_MS, type Session } from '../timer/rules/timer.js';
import { projectsOf } from '../todo/rules/task.js';
import type { LoggedSession } from './rules/stats.js';

// A file a month and a line a session: today's total reads little, and a damaged line costs no other.
const VERSION = 1;
const MONTH_FILE = /^\d{4}-\d\d\.jsonl$/;

const folder = (): string => storedPath('data', 'history');
const monthFile = (instant: number): string => `${new Date(instant).toISOString().slice(0, 7)}.jsonl`;
const linesOf = (path: string): string[] =>
  new TextDecoder()
    .decode(readIfPresent(path))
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

export function readMonth(path: string): LoggedSession[] {
  const lines = linesOf(path);
  // A whole month parses at once unless a line is damaged.
  const values = (parsed(`[${lines.join()}]`) as unknown[] | undefined) ?? lines.map(parsed);
  const sessions = values.filter(isSession);
  if (sessions.length < lines.length) {
    reportNotice(`${path} has a line that is damaged or from a newer teabreak. It is kept, but not counted.`);
  }
  return sessions;
}

/** Logging a session again replaces it. Call it under the timer's lock. Throws a Failure. */
export function logSessions(sessions: readonly Session[]): void {
  for (const session of sessions) {
    const { stretches, task } = session;
    const path = join(folder(), monthFile(stretches[stretches.length - 1][1]));
    const others = linesOf(path).filter((line) => {
      const logged = parsed(line);
      return !isSession(logged) || logged.stretches[0][0] !== stretches[0][0];
    });
    const line = JSON.stringify({ version: VERSION, ...session, projects: projectsOf(task ?? '') });
    writeAtomically(path, `${[...others, line].join('\n')}\n`);
  }
}

/** Oldest first. Throws a Failure. */
export function monthPaths(): string[] {
  try {
    return readdirSync(folder())
      .filter((name) => MONTH_FILE.test(name))
      .sort()
      .map((name) => join(folder(), name));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileFailure('read', folder(), error);
  }
}

/** Every session that ended at `since` or later, and perhaps some earlier ones. Throws a Failure. */
export function readHistory(since = 0): LoggedSession[] {
  const first = join(folder(), monthFile(since));
  return monthPaths()
    .filter((path) => path >= first)
    .flatMap(readMonth);
}

/** Changes whenever a session is logged, since that renames a file in the folder. */
export const historyStamp = (): string => fileStamp(folder());
