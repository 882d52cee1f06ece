import { appendFileSync, existsSync, statSync } from 'node:fs';
import { errorCode, Failure, fileFailure } from '../../core/failure.js';
import { pause, PRIVATE_FILE, readIfPresent, writeDraft, type Change, type NewFileMode } from '../files.js';
import { withLock, type Lock } from '../lock.js';
import type { Notices } from '../notices.js';
import { rejoinLinks, replaceWithDraft, type Displaced } from './replace.js';

const MOST_ATTEMPTS = 40;
const NOTHING = Buffer.alloc(0);

/** For a file of lines that other programs append to and replace, without taking our lock. */
export interface OtherWriters {
  /** One of them can be seen to be replacing the file now. */
  areBusy(): boolean;
  /** Waits for those who opened the file just before we replaced it. */
  letFinish(): void;
}

export interface EditOptions {
  notices: Notices;
  others?: OtherWriters;
  newMode?: NewFileMode;
}

/** What was appended, or undefined if the file has changed in another way. */
function appendedTo(before: Buffer, after: Buffer): Buffer | undefined {
  return after.subarray(0, before.length).equals(before) ? after.subarray(before.length) : undefined;
}

/** Gives the files that were displaced, or undefined if the change must be made again. */
function attemptChange(
  path: string,
  lock: Lock,
  change: Change,
  { notices, others, newMode = PRIVATE_FILE }: EditOptions,
): Displaced[] | undefined {
  const onDisk = <T>(step: () => T): T | undefined => {
    try {
      return step();
    } catch (error) {
      // The draft is gone if the lock was taken over, and the file if another program is replacing it.
      if (errorCode(error) === 'ENOENT') return undefined;
      throw fileFailure('write', path, error);
    }
  };
  onDisk(() => rejoinLinks(lock, notices));
  const original = onDisk(() => statSync(lock.target));
  const before = readIfPresent(lock.target);
  if (others?.areBusy() || !original !== !before) return undefined;
  // A file that was missing may have been in mid-replacement, which ended before that could be seen.
  if (!before && existsSync(lock.target)) return undefined;
  const content = change(before);
  if (content === undefined) return [];
  return onDisk(() => {
    writeDraft(lock.draft, content, original, newMode);
    if (others?.areBusy()) return undefined;
    const known = readIfPresent(lock.target) ?? NOTHING;
    const appended = appendedTo(before ?? NOTHING, known);
    if (!appended || (appended.length > 0 && !others)) return undefined;
    // New lines are carried over, since starting again could go on for as long as they keep coming.
    if (appended.length > 0) appendFileSync(lock.draft, appended);
    return replaceWithDraft(lock, original, known, notices);
  });
}

/** Brings over what others wrote to a file as it lost its name. False if that has put our change aside. */
function takeInLateWrites(path: string, displaced: Displaced[], notices: Notices): boolean {
  let isChangeKept = true;
  for (const { known, bytes } of displaced.map((file) => ({ known: file.known, bytes: file.close() }))) {
    const appended = appendedTo(known, bytes);
    if (appended?.length) appendFileSync(path, appended);
    // An empty file is a save that has only begun.
    if (appended || bytes.length === 0) continue;
    changeEditedFile(path, () => bytes, { notices });
    isChangeKept = false;
  }
  return isChangeKept;
}

/**
 * `changeFile` for a file that editors and other programs write too, without taking our lock. If it changes
 * meanwhile, `change` runs again on the new bytes. Its hard links and its owner are kept. Throws a Failure.
 */
export function changeEditedFile(path: string, change: Change, options: EditOptions): void {
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const displaced = withLock(path, (lock) => attemptChange(path, lock, change, options), attempt);
    if (displaced?.length) options.others?.letFinish();
    try {
      if (displaced && takeInLateWrites(path, displaced, options.notices)) return;
    } catch (error) {
      throw fileFailure('write', path, error);
    }
    pause(attempt * 2);
  }
  throw new Failure(`Cannot write ${path}: another program keeps changing it.`);
}
