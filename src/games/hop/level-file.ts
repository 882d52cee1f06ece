import { basename, extname } from 'node:path';
import { textWidth } from '../../graphics/text.js';
import { Failure } from '../../core/failure.js';
import { readStart } from '../../storage/files.js';
import { printable } from '../../terminal/printable.js';
import type { Level } from './rules/level.js';
import { readLevel, type LevelReading } from './rules/levels/read.js';
import { LIMITS, type Problem, splitLines } from './rules/levels/source.js';

export type LevelFile = LevelReading & { path: string; lines: string[] };

/** Characters shown on each side of a mistake, since a level's lines are wider than any window. */
const EXCERPT = 36;

/** Throws a Failure only if the file cannot be read. A level with no name takes the file's. */
export function readLevelFile(path: string): LevelFile {
  const bytes = readStart(path, LIMITS.bytes + 1);
  if (bytes.length > LIMITS.bytes)
    return {
      path,
      lines: [],
      level: null,
      problems: [{ line: 1, column: 1, message: 'A level file can be at most 1 MB.' }],
    };
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(encoding).decode(bytes);
  const reading = readLevel(text);
  if (reading.level) reading.level.name = printable(reading.level.name || basename(path, extname(path)));
  return { ...reading, path, lines: splitLines(text) };
}

/** `file:line:column: message`, then the line, then a caret under the place. */
export function describeProblem({ path, lines }: LevelFile, { line, column, message }: Problem): string[] {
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
export function loadLevel(path: string): Level {
  const file = readLevelFile(path);
  if (file.level) return file.level;
  throw new Failure(file.problems.flatMap((problem) => describeProblem(file, problem)).join('\n'));
}
