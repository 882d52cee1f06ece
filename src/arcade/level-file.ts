import { basename, extname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Failure } from '../core/failure.js';
import { textWidth } from '../graphics/text.js';
import { readStart } from '../storage/files.js';
import { printable } from '../terminal/printable.js';
import { type Problem, splitLines } from './rules/level-text.js';

export interface LevelText {
  path: string;
  lines: string[];
}

interface Reading<Level> {
  level: Level | null;
  problems: Problem[];
}

export type LevelFile<Level> = LevelText & Reading<Level>;

export const MOST_BYTES = 1024 * 1024;
/** Characters shown on each side of a mistake, since a level's lines may be wider than any window. */
const EXCERPT = 36;

/** Bytes are UTF-8 unless a BOM says that they are UTF-16. This is the "decode" of the WHATWG Encoding Standard. */
export const decodeLevel = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Reads any game's level. Throws a Failure only if the file cannot be read. A level with no name takes the file's. */
export function readFileWith<Level extends { name: string }>(
  path: string,
  read: (text: string) => Reading<Level>,
): LevelFile<Level> {
  const bytes = readStart(path, MOST_BYTES + 1);
  if (bytes.length > MOST_BYTES)
    return {
      path,
      lines: [],
      level: null,
      problems: [{ line: 1, column: 1, message: 'A level file can be at most 1 MB.' }],
    };
  const text = decodeLevel(bytes);
  const reading = read(text);
  if (reading.level) reading.level.name = printable(reading.level.name || basename(path, extname(path)));
  return { ...reading, path, lines: splitLines(text) };
}

/** `file:line:column: message`, then the line, then a caret under the place. */
export function describeProblem({ path, lines }: LevelText, { line, column, message }: Problem): string[] {
  const heading = printable(`${path}:${line}:${column}: ${message}`);
  const characters = [...(lines[line - 1] ?? '').slice(0, 2 * (column + EXCERPT))];
  if (characters.length === 0) return [heading];
  const show = (part: string[]): string[] => [...printable(part.join('').replaceAll('\t', '    '))];
  const before = show(characters.slice(Math.max(0, column - 1 - EXCERPT), column - 1))
    .slice(-EXCERPT)
    .join('');
  const after = show(characters.slice(column - 1, column + EXCERPT))
    .slice(0, EXCERPT)
    .join('');
  return [heading, `  ${before}${after}`.trimEnd(), `  ${' '.repeat(textWidth(before))}^`];
}

/** The level, or a Failure that lists all its mistakes. */
export function levelIn<Level>(file: LevelFile<Level>): Level {
  if (file.level) return file.level;
  throw new Failure(file.problems.flatMap((problem) => describeProblem(file, problem)).join('\n'));
}
