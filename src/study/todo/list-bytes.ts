import { accessSync, constants, statSync } from 'node:fs';
import { errorCode, Failure, fileFailure } from '../../core/failure.js';
import { listContent, readList, type TodoList } from './rules/list.js';

const LARGEST_MB = 10;
const LARGEST_BYTES = LARGEST_MB * 1024 * 1024;
const MOST_LINES = 1_000_000;
const [LF, CR] = [0x0a, 0x0d];

/** Gives the size of a file that may be used, or 0 for a missing one. Throws a Failure. */
export function checkFile(path: string, verb: 'read' | 'write'): number {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return 0;
    if (!stats.isFile())
      throw new Failure(`Cannot read ${path}: it is ${stats.isDirectory() ? 'a folder' : 'not a file'}.`);
    // Renaming over a read-only file would succeed.
    if (verb === 'write') accessSync(path, constants.W_OK);
    return stats.size;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return 0;
    throw fileFailure(verb, path, error);
  }
}

export function checkSize(size: number, path: string): void {
  if (size <= LARGEST_BYTES) return;
  throw new Failure(
    `${path} is larger than ${LARGEST_MB} MB, so it is left alone. Archive some of its tasks.`,
  );
}

/** Counts as `readList` splits, but in the bytes, so that a refusal costs no memory. */
function checkLineCount(bytes: Buffer, path: string): void {
  const ending = bytes.includes(LF) ? LF : CR;
  for (let start = 0, count = 1; start < bytes.length; count++) {
    if (count > MOST_LINES)
      throw new Failure(`${path} cannot have more than a million lines, so it is left alone.`);
    start = bytes.indexOf(ending, start) + 1 || bytes.length;
  }
}

export function decodeText(bytes: Buffer, path: string): string {
  const notText = (why: string): Failure =>
    new Failure(`${path} is not UTF-8 text${why}, so it is left alone. Save it as UTF-8.`);
  if (bytes.includes(0)) throw notText(' (it holds NUL bytes, as UTF-16 does)');
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw notText('');
  }
}

/** A missing file is an empty list. Throws a Failure that names `path`. */
export function decodeList(bytes: Buffer | undefined, path: string): TodoList {
  if (!bytes) return readList('');
  checkLineCount(bytes, path);
  return readList(decodeText(bytes, path));
}

/** Throws a Failure for a list that could not be read back. */
export function encodeList(list: TodoList, path: string): Buffer {
  const bytes = Buffer.from(listContent(list));
  checkLineCount(bytes, path);
  if (bytes.length > LARGEST_BYTES)
    throw new Failure(`${path} would pass ${LARGEST_MB} MB, so it is left alone.`);
  return bytes;
}
