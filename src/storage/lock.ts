import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, fileFailure } from '../core/failure.js';
import { followLinks, makeFolderFor, pause } from './files.js';
import { machineOf } from './machine.js';

const STALE_MS = 5_000;
const CLOCK_SLACK_MS = 1_000;
const COMMAND_PATIENCE_MS = 20_000;
const SCREEN_PATIENCE_MS = 100;
/** `PID-hostHOSTRANDOM`. Earlier releases wrote `PID-RANDOM`, and can clear only names of that shape. */
const HOLDER_NAME = /^\d+-[a-z0-9]+$/;

const hostOf = (holder: string): string | undefined => /-host(.{10})/.exec(holder)?.[1];

/**
 * The folder `FILE.lock`, with one folder in it that is named after its holder. The holder writes its draft
 * there, and whoever takes the lock over deletes that folder. So a holder that was only slow cannot put
 * an outdated draft in place, and nobody need wait long for one that is stuck.
 */
export interface Lock {
  /** The locked file, behind any symlinks. */
  target: string;
  draft: string;
  isHeld(): boolean;
}

/** False if the step failed only because another process got to the lock first. */
function succeeds(step: () => unknown): boolean {
  try {
    return step() !== false;
  } catch (error) {
    if (['EEXIST', 'ENOENT', 'ENOTEMPTY'].includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}

/** `holder` begins with a process id. */
export function hasDied(holder: string): boolean {
  try {
    process.kill(parseInt(holder), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

function evict(folder: string, holders: string[]): void {
  succeeds(() => {
    for (const holder of holders) rmSync(join(folder, holder), { recursive: true, force: true });
    rmdirSync(folder);
  });
}

function take(folder: string, holder: string): boolean {
  if (!succeeds(() => mkdirSync(folder))) return false;
  let isTaken = false;
  try {
    // By now the folder may have been taken over and made anew.
    isTaken =
      succeeds(() => mkdirSync(join(folder, holder))) &&
      succeeds(() => readdirSync(folder).join() === holder);
    return isTaken;
  } finally {
    if (!isTaken) evict(folder, [holder]);
  }
}

/**
 * In a shared folder the holder may be on another host. Its process id then means nothing here, and its clock may
 * differ from ours, so its lock is stale only once we have seen it for long enough ourselves. `seenSince` holds
 * when each holder was first seen.
 */
function evictIfStale(
  folder: string,
  host: string | undefined,
  seenSince: Map<string, number>,
  isOutOfPatience: boolean,
): void {
  succeeds(() => {
    // Nothing else is ever deleted, even if the folder turns out to be a link to another.
    const holders = readdirSync(folder).filter((name) => HOLDER_NAME.test(name));
    const age = Date.now() - statSync(folder).mtimeMs;
    const foreign = holders.find((holder) => (hostOf(holder) ?? host) !== host);
    if (foreign && !seenSince.has(foreign)) seenSince.set(foreign, performance.now());
    const isStale = foreign
      ? performance.now() - seenSince.get(foreign)! > STALE_MS
      : age > STALE_MS ||
        age < -CLOCK_SLACK_MS ||
        holders.some((holder) => hostOf(holder) === host && hasDied(holder));
    if (isStale || isOutOfPatience) evict(folder, holders);
  });
}

/** A screen has the keyboard in raw mode, where not even Ctrl+C gets through a wait. */
const patienceMs = (): number => (process.stdin.isRaw ? SCREEN_PATIENCE_MS : COMMAND_PATIENCE_MS);

function acquire(folder: string, holder: string, attempt: number): void {
  const began = performance.now();
  const seenSince = new Map<string, number>();
  makeFolderFor(folder);
  while (!take(folder, holder)) {
    const waited = performance.now() - began;
    if (waited > COMMAND_PATIENCE_MS + STALE_MS) throw new Error(`${folder} cannot be cleared`);
    // Patience grows, so that two screens on a slow disk do not take the lock from each other for ever.
    const isOutOfPatience = waited > Math.min(patienceMs() * attempt, COMMAND_PATIENCE_MS);
    evictIfStale(folder, hostOf(holder), seenSince, isOutOfPatience);
    pause(2 + Math.random() * 10);
  }
}

/** Runs `work` while other teabreaks wait. To write the file, use `changeFile`, which survives a takeover. */
export function withLock<T>(path: string, work: (lock: Lock) => T, attempt = 1): T {
  // The same root folder for every file leaves only the host in the id.
  const host = machineOf('/', process.env).id;
  const holder = `${process.pid}-host${host}${Math.random().toString(36).slice(2)}`;
  let target: string;
  try {
    target = followLinks(path);
    acquire(`${target}.lock`, holder, attempt);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
  const own = join(`${target}.lock`, holder);
  const isHeld = (): boolean => existsSync(own);
  try {
    return work({ target, draft: join(own, 'draft'), isHeld });
  } finally {
    try {
      if (isHeld()) evict(dirname(own), [holder]);
    } catch {
      // The work is done, and a lock that cannot be removed goes stale.
    }
  }
}
