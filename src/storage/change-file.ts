import { existsSync, statSync } from 'node:fs';
import { errorCode, fileFailure } from '../core/failure.js';
import { changeEditedFile } from './edited/change-edited-file.js';
import { spareName } from './edited/replace.js';
import { PRIVATE_FILE, readIfPresent, renamePatiently, writeDraft, type Change } from './files.js';
import { withLock, type Lock } from './lock.js';
import type { Notices } from './notices.js';

/** The user has linked it elsewhere or given it to another, which a plain rename would undo. */
function isLinkedOrGivenAway({ target }: Lock): boolean {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) return false;
  return stats.nlink > 1 || stats.uid !== (process.getuid?.() ?? stats.uid) || existsSync(spareName(target));
}

function attempt(lock: Lock, change: Change): 'done' | 'lock-lost' {
  const content = change(readIfPresent(lock.target));
  if (content === undefined) return 'done';
  try {
    writeDraft(lock.draft, content, statSync(lock.target, { throwIfNoEntry: false }), PRIVATE_FILE);
    renamePatiently(lock.draft, lock.target);
    return 'done';
  } catch (error) {
    if (errorCode(error) === 'ENOENT' && !lock.isHeld()) return 'lock-lost';
    throw fileFailure('write', lock.target, error);
  }
}

/**
 * Changes one of our own files: takes its lock, writes a draft, and renames that over the file. So a kill
 * leaves the old file or the new one. If the lock is taken from us, `change` runs again. Throws a Failure.
 */
export function changeFile(path: string, change: Change, notices: Notices): void {
  for (let number = 1; ; number++) {
    const result = withLock(
      path,
      (lock) => (isLinkedOrGivenAway(lock) ? 'edited' : attempt(lock, change)),
      number,
    );
    if (result === 'done') return;
    if (result === 'edited') return changeEditedFile(path, change, { notices });
  }
}
