import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { decodeLevel, MOST_BYTES } from '../../arcade/level-file.js';
import { errorCode, Failure, fileFailure, orElse } from '../../core/failure.js';
import { folded } from '../../core/words.js';
import { readIfPresent, readStart, renamePatiently, writeAtomically } from '../../storage/files.js';
import type { Storage } from '../../storage/storage.js';
import { printable } from '../../terminal/printable.js';
import { headerOf } from './shelf/rules/shared-text.js';

/** A file in the levels folder. Only its headers have been read, so it may have mistakes. */
export interface OwnLevel {
  path: string;
  /** The file's name, which is also the level's mode. */
  file: string;
  name: string;
  author: string;
  text: string;
}

/** Room enough for a seed, and far below any file system's limit. */
const LONGEST_STEM = 100;
/** Deleted levels are moved to this folder within the levels folder, each as `NUMBER-FILE`. */
const DELETED = '.deleted';

/** Numbers count as numbers, so that 2 comes before 10. */
const inOrder = (one: string, other: string): number => one.localeCompare(other, 'en', { numeric: true });
/** `3-cave.txt`, among the deleted levels, was `cave.txt`. */
const formerFile = (deleted: string): string => deleted.replace(/^\d+-/, '');

export function levelsFolder(storage: Storage): string {
  const chosen = storage.settings.read().levelsFolder.trim();
  return chosen ? storage.settingPath(chosen) : storage.path('data', 'levels');
}

/** The mode under which a file is played: its name if it is in the levels folder, and else its whole path. */
export function modeOfFile(storage: Storage, file: string): string {
  const path = resolve(file);
  return dirname(path) === levelsFolder(storage) && /\.txt$/i.test(path) ? basename(path) : path;
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => /^[^.].*\.txt$/i.test(entry.name) && (entry.isFile() || entry.isSymbolicLink()))
      .map(({ name }) => name);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileFailure('read the levels in', folder, error);
  }
}

/** A file that cannot be read has no text. */
export function readOwnLevel(path: string, file = basename(path)): OwnLevel {
  const text = orElse(() => decodeLevel(readStart(path, MOST_BYTES))) ?? '';
  const name = printable(headerOf(text, 'name') || parse(file).name);
  return { path, file, name, author: printable(headerOf(text, 'author')), text };
}

/** In the order of their names. */
export function listOwnLevels(folder: string): OwnLevel[] {
  return filesIn(folder)
    .map((file) => readOwnLevel(join(folder, file)))
    .sort((one, other) => inOrder(one.name, other.name) || inOrder(one.file, other.file));
}

/** The level that has this name, or else this file. Throws a Failure if several have. */
export function findOwnLevel(folder: string, wanted: string): OwnLevel | undefined {
  const levels = listOwnLevels(folder);
  const tests: ((level: OwnLevel) => boolean)[] = [
    ({ name }) => name === wanted,
    ({ name }) => folded(name.trim()) === folded(wanted.trim()),
    ({ file, path }) => file === wanted || parse(file).name === wanted || path === resolve(wanted),
  ];
  const found = tests.map((test) => levels.filter(test)).find(({ length }) => length > 0) ?? [];
  if (found.length < 2) return found[0];
  const paths = found.map(({ path }) => `  ${path}`);
  throw new Failure(
    [`${found.length} levels are named "${wanted}". Give the file of one:`, ...paths].join('\n'),
  );
}

/** What a command line means by a word: a file if there is one, and else one of the player's own levels. */
export function levelPath(storage: Storage, word: string): string {
  const isFile = existsSync(word) && !statSync(word).isDirectory();
  return isFile ? word : (findOwnLevel(levelsFolder(storage), word)?.path ?? word);
}

/** The first of `make(1)`, `make(2)` and so on that is free. */
function firstFree(make: (number: number) => string, isTaken: (made: string) => boolean): string {
  for (let number = 1; ; number++) if (!isTaken(make(number))) return make(number);
}

/**
 * The file of this name, and the deleted ones that had it. Scores go by a file's name, so a new level must not take
 * that of one which may yet be restored.
 */
function holdersOf(path: string): string[] {
  const folder = dirname(path);
  const deleted = deletedFiles(folder).filter((file) => formerFile(file) === basename(path));
  return [path, ...deleted.map((file) => join(folder, DELETED, file))].filter((holder) => existsSync(holder));
}

/** A file and a name for a level that is yet to be made. */
export function unusedLevel(folder: string): Pick<OwnLevel, 'path' | 'name'> {
  const names = listOwnLevels(folder).map(({ name }) => name);
  return {
    path: firstFree(
      (number) => join(folder, `my-level-${number}.txt`),
      (path) => holdersOf(path).length > 0,
    ),
    name: firstFree(
      (number) => `My level ${number}`,
      (name) => names.includes(name),
    ),
  };
}

/** Such as `Cave copy`, or `Cave copy 2` if that is taken. */
export function nameForCopy(folder: string, original: string): string {
  const names = listOwnLevels(folder).map(({ name }) => name);
  const stem = `${original.replace(/ copy( \d+)?$/, '')} copy`;
  return firstFree(
    (number) => (number > 1 ? `${stem} ${number}` : stem),
    (name) => names.includes(name),
  );
}

/** A path made of a title's letters and digits, so that a stranger's title cannot lead out of the folder. */
export function unusedPath(
  folder: string,
  title: string,
  isTaken: (path: string) => boolean = existsSync,
): string {
  const stem =
    title
      .replace(/[^\w-]+/g, '-')
      .slice(0, LONGEST_STEM)
      .replace(/^-+|-+$/g, '') || 'level';
  return firstFree((copy) => join(folder, `${stem}${copy > 1 ? `-${copy}` : ''}.txt`), isTaken);
}

/** Returns the file's path. A file that holds something else is never replaced. */
export function saveOwnLevel(folder: string, title: string, text: string): string {
  const path = unusedPath(folder, title, (other) =>
    holdersOf(other).some((holder) => readIfPresent(holder)?.toString() !== text),
  );
  if (!existsSync(path)) writeAtomically(path, text, 'umask');
  return path;
}

function move(from: string, to: string): string {
  try {
    mkdirSync(dirname(to), { recursive: true });
    renamePatiently(from, to);
    return to;
  } catch (error) {
    throw fileFailure('move', from, error);
  }
}

const deletedFiles = (folder: string): string[] =>
  filesIn(join(folder, DELETED))
    .filter((file) => /^\d+-/.test(file))
    .sort(inOrder);

/** The level that was deleted last, with the file name that it had. */
export function lastDeleted(folder: string): OwnLevel | undefined {
  const last = deletedFiles(folder).at(-1);
  return last === undefined ? undefined : readOwnLevel(join(folder, DELETED, last), formerFile(last));
}

/** Returns where the level is kept, from which `restoreLevel` brings it back. */
export function deleteLevel({ path, file }: OwnLevel): string {
  const folder = dirname(path);
  const number = parseInt(deletedFiles(folder).at(-1) ?? '0') + 1;
  return move(path, join(folder, DELETED, `${number}-${file}`));
}

/** Returns the level's path, which is a new one if another level has taken the old. */
export function restoreLevel(folder: string, { path, file }: OwnLevel): string {
  const old = join(folder, file);
  return move(path, existsSync(old) ? unusedPath(folder, parse(file).name) : old);
}
