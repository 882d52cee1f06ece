import { accessSync, constants, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Failure, fileFailure } from '../../core/failure.js';
import { readIfPresent, withLock, writeAtomically } from '../../storage/files.js';
import { listContent, readList, tasksOf, type TodoList } from './rules/list.js';
import { todoPath } from './todo-path.js';

const LARGEST_MB = 10;
const LARGEST_BYTES = LARGEST_MB * 1024 * 1024;
const MOST_LINES = 1_000_000;

function checkKindAndSize(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isFile())
    throw new Failure(`Cannot read ${path}: it is ${stats.isDirectory() ? 'a folder' : 'not a file'}.`);
  if (stats.size > LARGEST_BYTES) {
    throw new Failure(
      `${path} is larger than ${LARGEST_MB} MB, so it is left alone. Archive some of its tasks.`,
    );
  }
}

function decode(bytes: Buffer | undefined, path: string): string {
  const notText = (why: string): Failure =>
    new Failure(`${path} is not UTF-8 text${why}, so it is left alone. Save it as UTF-8.`);
  if (bytes?.includes(0)) throw notText(' (it holds NUL bytes, as UTF-16 does)');
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw notText('');
  }
}

function withinLineLimit(list: TodoList, path: string): TodoList {
  if (list.lines.length <= MOST_LINES) return list;
  throw new Failure(`${path} cannot have more than a million lines, so it is left alone.`);
}

/** The list as it is on the disk; a missing file is an empty list. Throws a Failure. */
export function readTodoList(path = todoPath()): TodoList {
  try {
    checkKindAndSize(path);
  } catch (error) {
    throw fileFailure('read', path, error);
  }
  return withinLineLimit(readList(decode(readIfPresent(path), path)), path);
}

/** The file behind any symlinks, even if it is yet to be made, so that all writers take the same lock. */
function writableTarget(path: string): string {
  if (existsSync(path)) {
    // Renaming over a read-only file would succeed.
    accessSync(path, constants.W_OK);
    return realpathSync(path);
  }
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? writableTarget(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** Reads, changes and writes the list under its lock. Returning the argument writes nothing. */
export function changeTodoList(change: (list: TodoList) => TodoList): TodoList {
  const path = todoPath();
  let target: string;
  try {
    checkKindAndSize(path);
    target = writableTarget(path);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
  return withLock(target, () => {
    const before = readTodoList(path);
    const after = change(before);
    if (after === before) return before;
    const bytes = Buffer.from(listContent(withinLineLimit(after, path)));
    if (bytes.length > LARGEST_BYTES)
      throw new Failure(`${path} would pass ${LARGEST_MB} MB, so it is left alone.`);
    writeAtomically(target, bytes);
    return after;
  });
}

/** False only if the list can be read and has no such task that is still to do. */
export function mayBeOpenTask(text: string): boolean {
  try {
    return tasksOf(readTodoList()).some((task) => !task.done && task.text === text);
  } catch {
    return true;
  }
}
