import { appendFileSync, readdirSync, truncateSync } from 'node:fs';
import { errorCode, fileFailure } from '../../../core/failure.js';
import { makeFolderFor, PRIVATE_FILE, readIfPresent } from '../../../storage/files.js';
import type { Notices } from '../../../storage/notices.js';
import type { Version } from '../rules/versions.js';
import { RENAMES } from './file-names.js';
import { isRename, isStoredEntry, isText, isTextList } from './values.js';

const FORMAT_VERSION = 2;

/** Closes a line that a kill or a power cut left unfinished, so that it is not taken for damage. */
const CUT_MARK = '#cut';

export interface FileContent<T> {
  values: T[];
  isDamaged: boolean;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Sorted. Undefined if the folder is missing. Throws a Failure. */
export function namesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw fileFailure('read', folder, error);
  }
}

/**
 * Where files were joined by hand, a line may follow a BOM, or a last line that had no end. No text can hold the
 * start of a line, since JSON escapes its quotes.
 */
const linesIn = (bytes: Buffer | undefined): string[] =>
  new TextDecoder()
    .decode(bytes)
    .replaceAll('{"version":', '\n$&')
    .split(/[\r\n]/);

/** A bad line costs only itself, and is reported. */
function valuesIn<T>(
  path: string,
  allLines: string[],
  isValid: (value: unknown) => value is T,
  notices: Notices,
): FileContent<T> {
  const lines = allLines.filter((line) => line.trim() !== '');
  // A whole file parses at once unless a line is damaged.
  const values = ((parsed(`[${lines.join()}]`) as unknown[] | undefined) ?? lines.map(parsed)).filter(
    isValid,
  );
  const isDamaged = values.length < lines.length;
  if (isDamaged)
    notices.report(
      `${path} has a line that is damaged or from a newer teabreak. It is kept, but not counted.`,
    );
  return { values, isDamaged };
}

/** Throws a Failure. */
export const readLines = <T>(
  path: string,
  isValid: (value: unknown) => value is T,
  notices: Notices,
): FileContent<T> => valuesIn(path, linesIn(readIfPresent(path)), isValid, notices);

function isVersion(line: unknown, isValue: (value: unknown) => boolean): boolean {
  const { version, id, origin, rev, at, by, replaces, value } = (line ?? {}) as Record<string, unknown>;
  return (
    version === FORMAT_VERSION &&
    isText(id) &&
    isText(rev) &&
    typeof at === 'number' &&
    Math.abs(at) < 1e14 &&
    (origin === undefined || isText(origin)) &&
    (by === undefined || isText(by)) &&
    (replaces === undefined || isTextList(replaces)) &&
    (value === null || isValue(value))
  );
}

/** An unfinished last line is no damage: the rest of it is on its way. Throws a Failure. */
export function readVersions(path: string, shard: string, notices: Notices): FileContent<Version> {
  const lines = linesIn(readIfPresent(path)).filter((line) => !line.trimEnd().endsWith(CUT_MARK));
  if (parsed(lines[lines.length - 1] ?? '') === undefined) lines.pop();
  const isValue = shard === RENAMES ? isRename : isStoredEntry;
  return valuesIn(path, lines, (line): line is Version => isVersion(line, isValue), notices);
}

function closingOf(bytes: Buffer | undefined): string {
  const unfinished = linesIn(bytes?.subarray(bytes.lastIndexOf('\n') + 1)).at(-1)!;
  if (unfinished === '') return '';
  return parsed(unfinished) === undefined ? `${CUT_MARK}\n` : '\n';
}

function truncateQuietly(path: string, size: number): void {
  try {
    truncateSync(path, size);
  } catch {
    // A file that cannot be cut back could not be added to either.
  }
}

/** Adds lines to each file, by its path. If one cannot be written, all are left as they were. Throws a Failure. */
export function appendVersions(files: Iterable<[path: string, versions: Version[]]>): void {
  const sizes = new Map<string, number>();
  for (const [path, versions] of files) {
    try {
      const bytes = readIfPresent(path);
      const lines = versions.map((version) => `${JSON.stringify({ version: FORMAT_VERSION, ...version })}\n`);
      makeFolderFor(path);
      sizes.set(path, bytes?.length ?? 0);
      appendFileSync(path, closingOf(bytes) + lines.join(''), { mode: PRIVATE_FILE, flush: true });
    } catch (error) {
      sizes.forEach((size, written) => truncateQuietly(written, size));
      throw fileFailure('write', path, error);
    }
  }
}
