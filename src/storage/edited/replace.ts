import {
  closeSync,
  existsSync,
  ftruncateSync,
  fstatSync,
  fsyncSync,
  linkSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { causeOf } from '../../core/failure.js';
import { pause, readIfPresent, renamePatiently, writeAtomically } from '../files.js';
import type { Lock } from '../lock.js';
import type { Notices } from '../notices.js';

/** Time for a program that had just opened the original to finish its write. */
const WRITER_GRACE_MS = 2;

/** A file that has lost its name. A program that had it open may still write to it. */
export interface Displaced {
  /** What it held when we last looked. */
  known: Buffer;
  /** What it holds now. Call this once: it lets go of the file. */
  close(): Buffer;
}

export const spareName = (target: string): string => `${target}.teabreak-original`;
const inodeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;

/** Renames `from` over `target`, unless another file than `inode` has come to stand there. */
function displace(
  from: string,
  target: string,
  inode: number | undefined,
  known: Buffer,
): Displaced | undefined {
  // Windows replaces no file that is open, so there nobody can write to a displaced one.
  const descriptor = inode === undefined || process.platform === 'win32' ? undefined : openSync(target, 'r');
  const close = (): Buffer => {
    if (descriptor === undefined) return known;
    try {
      return readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  };
  try {
    if (inodeOf(target) === inode) {
      renamePatiently(from, target);
      return { known, close };
    }
  } catch (error) {
    close();
    throw error;
  }
  close();
  return undefined;
}

/** Fills the original with what its stand-in holds, and gives it its name back. */
function restoreOriginal({ target, isHeld }: Lock): Displaced | undefined {
  const standIn = inodeOf(target);
  const bytes = readFileSync(target);
  const descriptor = openSync(spareName(target), 'r+');
  try {
    if (!isHeld()) return undefined;
    // One write covers all the old text, so a kill before the cut leaves only blank lines at the end.
    const padding = Buffer.alloc(Math.max(0, fstatSync(descriptor).size - bytes.length), '\n');
    writeFileSync(descriptor, Buffer.concat([bytes, padding]));
    ftruncateSync(descriptor, bytes.length);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  return isHeld() ? displace(spareName(target), target, standIn, bytes) : undefined;
}

/** Finishes the work of a writer that was stopped while a stand-in had the file's name. */
export function rejoinLinks(lock: Lock, notices: Notices): void {
  const { target } = lock;
  const spare = spareName(target);
  const original = readIfPresent(spare);
  if (!original || !existsSync(target)) return;
  if (inodeOf(spare) === inodeOf(target)) return rmSync(spare);
  if (!original.equals(readFileSync(target))) {
    // It may have been edited under its other name since.
    const aside = `${target}.interrupted-${Date.now()}`;
    writeAtomically(aside, original, statSync(target).mode);
    notices.report(`A write to ${target} was interrupted. What its other names held is kept as ${aside}`);
  }
  restoreOriginal(lock)?.close();
}

/** A new file would lose the original's other names, or an owner that we may not give it. */
function mustKeep(original: Stats, draft: Stats): boolean {
  return original.nlink > 1 || original.uid !== draft.uid || original.gid !== draft.gid;
}

/**
 * Puts the lock's draft in the place of the file that held `known`; undefined if another file is there by now.
 * An original that must be kept is rewritten under a spare name while the draft stands in for it,
 * so the file's own name never shows a part.
 */
export function replaceWithDraft(
  lock: Lock,
  original: Stats | undefined,
  known: Buffer,
  notices: Notices,
): Displaced[] | undefined {
  const { target, draft } = lock;
  const keepsOriginal = original !== undefined && mustKeep(original, statSync(draft));
  if (keepsOriginal) linkSync(target, spareName(target));
  const displaced = displace(draft, target, original?.ino, known);
  if (!displaced && keepsOriginal) rmSync(spareName(target), { force: true });
  if (!displaced || !keepsOriginal) return displaced && [displaced];
  pause(WRITER_GRACE_MS);
  const last = displaced.close();
  const all = [{ known, close: () => last }];
  try {
    const standIn = restoreOriginal(lock);
    if (standIn) all.push(standIn);
  } catch (error) {
    if (lock.isHeld())
      notices.report(
        `${target} is saved, but its other names follow only at the next change (${causeOf(error)}).`,
      );
  }
  return all;
}
