import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, fileFailure } from '../../storage/failure.js';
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

/** Checked without a schema, which would take longer than all the rest over years of sessions. */
function readSession(line: string): LoggedSession | undefined {
  try {
    const session = JSON.parse(line) as LoggedSession & { version: number };
    const { version, stretches, finished, task, projects } = session;
    const whole =
      version === VERSION &&
      stretches.length > 0 &&
      stretches.every(isStretch) &&
      typeof finished === 'boolean' &&
      (task === null || typeof task === 'string') &&
      projects.every((project) => typeof project === 'string');
    return whole ? session : undefined;
  } catch {
    return undefined;
  }
}

/** Logging a session again replaces it. Call it under the timer's lock. Throws a Failure. */
export function logSessions(sessions: readonly Session[]): void {
  for (const session of sessions) {
    const { stretches, task } = session;
    const path = join(folder(), monthFile(stretches[stretches.length - 1][1]));
    const others = linesOf(path).filter((line) => readSession(line)?.stretches[0][0] !== stretches[0][0]);
    const line = JSON.stringify({ version: VERSION, ...session, projects: projectsOf(task ?? '') });
    writeAtomically(path, `${[...others, line].join('\n')}\n`);
  }
}

function monthFiles(): string[] {
  try {
    return readdirSync(folder())
      .filter((name) => MONTH_FILE.test(name))
      .sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileFailure('read', folder(), error);
  }
}

/** Every session that ended at `since` or later, and perhaps some earlier ones. Throws a Failure. */
export function readHistory(since = 0): LoggedSession[] {
  const sessions: LoggedSession[] = [];
  for (const name of monthFiles().filter((name) => name >= monthFile(since))) {
    const path = join(folder(), name);
    for (const line of linesOf(path)) {
      const session = readSession(line);
      if (session) sessions.push(session);
      else
        reportNotice(
          `${path} has a line that is damaged or from a newer teabreak. It is kept, but not counted.`,
        );
    }
  }
  return sessions;
}

/** Changes whenever a session is logged, since that renames a file in the folder. */
export const historyStamp = (): string => fileStamp(folder());
