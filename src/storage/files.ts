import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { errorCode, fileFailure } from '../core/failure.js';

export type Content = string | Uint8Array;

/** Is given a file's bytes, or undefined if it is missing. Gives the new content, or undefined to write nothing. */
export type Change = (bytes: Buffer | undefined) => Content | undefined;

/** The permissions of a file that does not exist yet. `umask` is for one that is meant to be shared. */
export type NewFileMode = number | 'umask';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320];

/** Writing is synchronous, so that it also works as the process ends. So are its short waits. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** The file's bytes, or undefined if there is none. */
export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw fileFailure('read', path, error);
  }
}

/** Reads no more than `most` bytes, so that a huge file or an endless device is refused at once. */
export function readStart(path: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  let length = 0;
  try {
    const file = openSync(path, 'r');
    try {
      for (let read = 1; read > 0 && length < most; length += read)
        read = readSync(file, bytes, length, most - length, null);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw fileFailure('read', path, error);
  }
  return bytes.subarray(0, length);
}

/** Changes whenever the file does, at the cost of one `stat`. */
export function fileStamp(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : 'ENOENT';
  } catch (error) {
    return errorCode(error) ?? 'unreadable';
  }
}

/** The file behind any symlinks, even if it is yet to be made. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    // Asking first would not do, since another program may take the file away at any moment.
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** Windows refuses a rename for as long as a virus scanner, an indexer or a reader has the file open. */
export function renamePatiently(from: string, to: string): void {
  if (process.platform !== 'win32') return renameSync(from, to);
  for (const ms of RENAME_PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!IN_USE.includes(errorCode(error) ?? '')) throw error;
      pause(ms);
    }
  }
  // The same codes stand for a read-only file, for which this throws.
  if (existsSync(to)) accessSync(to, constants.W_OK);
  throw Object.assign(new Error('in use'), { code: 'EBUSY' });
}

/** Makes the folders that a new file needs. Those that exist keep their permissions. */
export function makeFolderFor(path: string, mode: NewFileMode = PRIVATE_FILE): void {
  mkdirSync(dirname(path), { recursive: true, mode: mode === 'umask' ? undefined : PRIVATE_FOLDER });
}

/** Writes a file that is to replace `original`, with its permissions and, where that is allowed, its owner. */
export function writeDraft(
  draft: string,
  content: Content,
  original: Stats | undefined,
  newMode: NewFileMode,
): void {
  const mode = original?.mode ?? (newMode === 'umask' ? undefined : newMode);
  writeFileSync(draft, content, { flush: true, mode });
  try {
    if (original) chownSync(draft, original.uid, original.gid);
  } catch {
    // Only root may give a file away.
  }
  // The umask may have taken some of a wider mode away.
  if (mode !== undefined && mode !== PRIVATE_FILE) chmodSync(draft, mode);
}

/**
 * Leaves the old file or the new one, never a part. For a file that others may be writing, see `changeFile`.
 * Not write-file-atomic: that ignores a short write, so a full disk would put a cut file in place.
 */
export function writeAtomically(path: string, content: Content, newMode: NewFileMode = PRIVATE_FILE): void {
  let draft: string | undefined;
  try {
    const target = followLinks(path);
    draft = `${target}.${process.pid}.tmp`;
    makeFolderFor(target, newMode);
    writeDraft(draft, content, statSync(target, { throwIfNoEntry: false }), newMode);
    renamePatiently(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw fileFailure('write', path, error);
  }
}
