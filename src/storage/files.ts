import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type * as Lockfile from 'proper-lockfile';
import { errorCode, fileFailure } from '../core/failure.js';

// The lock library loads on the first write, so that reading stays quick.
const load = createRequire(import.meta.url);

const LOCK_STALE_MS = 5_000;
const LOCK_PATIENCE_MS = 20_000;

/** The file's bytes, or undefined if there is none. */
export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw fileFailure('read', path, error);
  }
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

/**
 * Leaves the old file or the new one, never a part. Keeps permissions and follows a symlink.
 * Not write-file-atomic: that ignores a short write, so a full disk would put a cut file in place.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    writeFileSync(draft, content, { flush: true, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileFailure('write', path, error);
  }
}

function acquire(path: string): () => void {
  const { lockSync } = load('proper-lockfile') as typeof Lockfile;
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      return lockSync(path, { realpath: false, stale: LOCK_STALE_MS });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || performance.now() > deadline)
        throw fileFailure('write', path, error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 20);
    }
  }
}

/** Runs `work` while no other teabreak can. Synchronous, so that it also works as the process ends. */
export function withLock<T>(path: string, work: () => T): T {
  const release = acquire(path);
  try {
    return work();
  } finally {
    release();
  }
}
