import { accessSync, constants, statSync } from 'node:fs';
import { errorCode, Failure, fileFailure } from '../../core/failure.js';
import { followLinks, PRIVATE_FILE } from '../../storage/files.js';
import { listContent, readList, type TodoList } from './rules/list.js';

/** How large a list may be. */
export interface Limits {
  megabytes: number;
  millionLines: number;
}

export const LIST_LIMITS: Limits = { megabytes: 10, millionLines: 1 };
/** Archiving is the way to shrink a list that has passed its limits, so it takes a larger one. */
export const ARCHIVING_LIMITS: Limits = { megabytes: 100, millionLines: 5 };

const MEGABYTE = 1024 * 1024;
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

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The mode of a new file that holds the list's tasks, so that it is no less private than they are. */
export const modeOf = (listPath: string): number =>
  statSync(listPath, { throwIfNoEntry: false })?.mode ?? PRIVATE_FILE;

export const isSameFile = (one: string, other: string): boolean =>
  one === other || (isFile(one) && isFile(other) && followLinks(one) === followLinks(other));

function tooLarge(problem: string, canArchive: boolean): Failure {
  const advice = canArchive
    ? '"teabreak todo archive" moves its finished tasks out. If too few are finished, move'
    : 'Move';
  return new Failure(`${problem}, so it is left alone. ${advice} some lines to another file with an editor.`);
}

export function checkSize(size: number, path: string, { megabytes }: Limits): void {
  if (size > megabytes * MEGABYTE)
    throw tooLarge(`${path} is larger than ${megabytes} MB`, size <= ARCHIVING_LIMITS.megabytes * MEGABYTE);
}

/** Counts as `readList` splits, but in the bytes, so that a refusal costs no memory. */
function checkLineCount(bytes: Buffer, path: string, { millionLines }: Limits): void {
  const ending = bytes.includes(LF) ? LF : CR;
  let count = 0;
  for (let start = 0; start < bytes.length; count++) start = bytes.indexOf(ending, start) + 1 || bytes.length;
  if (count <= millionLines * 1e6) return;
  throw tooLarge(
    `${path} cannot have more than ${millionLines === 1 ? 'a' : millionLines} million lines`,
    count <= ARCHIVING_LIMITS.millionLines * 1e6,
  );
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
export function decodeList(bytes: Buffer | undefined, path: string, limits: Limits): TodoList {
  if (!bytes) return readList('');
  checkLineCount(bytes, path, limits);
  return readList(decodeText(bytes, path));
}

/** Throws a Failure for a list that could not be read back. */
export function encodeList(list: TodoList, path: string, limits: Limits): Buffer {
  const bytes = Buffer.from(listContent(list));
  checkLineCount(bytes, path, limits);
  if (bytes.length > limits.megabytes * MEGABYTE)
    throw tooLarge(`${path} would pass ${limits.megabytes} MB`, limits !== ARCHIVING_LIMITS);
  return bytes;
}
