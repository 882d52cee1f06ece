import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { levelIn, MOST_BYTES } from '../../arcade/level-file.js';
import { looksLikeCode, readCode, writeCode } from '../../core/code.js';
import { Failure } from '../../core/failure.js';
import { readLevelFile } from '../../games/hop/level-file.js';
import { levelsFolder, listOwnLevels, saveOwnLevel } from '../../games/hop/own-levels.js';
import { readLevel } from '../../games/hop/rules/levels/read.js';
import { padEnd, textWidth, truncate } from '../../graphics/text.js';
import { readStart } from '../../storage/files.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';

/** The text of a playable level. A level that is named only by its file's name gets a header with that name. */
function portableText(path: string): string {
  const file = readLevelFile(path);
  const { name } = levelIn(file);
  const text = `${file.lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd()}\n`;
  return readLevel(text).level?.name ? text : `; name: ${name}\n${text}`;
}

export function shareLevel({ output }: Context, path: string): void {
  output.lines(writeCode('level', Buffer.from(portableText(path))));
}

/** A code that was wrapped and then pasted without quotes arrives as several words. A file may hold a code too. */
function textIn(words: string[]): string {
  const given = words.join(' ');
  const decoded = (code: string): string => readCode('level', code).toString();
  if (!existsSync(given)) {
    if (looksLikeCode(given)) return decoded(given);
    throw new Failure(
      `"${truncate(given, 40)}" is neither a file nor a whole code, which begins with "tealevel".`,
    );
  }
  const content = readStart(given, MOST_BYTES).toString('latin1');
  return looksLikeCode(content) && !readLevelFile(given).level ? decoded(content) : portableText(given);
}

export function addLevel({ output, storage }: Context, words: string[]): void {
  const text = textIn(words);
  const { level, problems } = readLevel(text);
  if (!level)
    throw new Failure(`That code's level cannot be played. Line ${problems[0].line}: ${problems[0].message}`);
  const path = saveOwnLevel(levelsFolder(storage), level.name, text);
  output.lines(printable(`Added ${path}. It is on Hop's map, to the left of the first world.`));
}

interface Entry {
  file: string;
  name: string | null;
  world: number | null;
  columns: number | null;
  /** Why it cannot be played. */
  problem: string | null;
}

function entryOf(file: string): Entry {
  try {
    const { name, world, width, scale } = levelIn(readLevelFile(file));
    return { file, name, world, columns: width / scale, problem: null };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { file, name: null, world: null, columns: null, problem: error.message.split('\n')[0] };
  }
}

export function listLevels({ output, storage }: Context, { json }: { json?: boolean }): void {
  const folder = levelsFolder(storage);
  const entries = listOwnLevels(folder).map((name) => entryOf(join(folder, name)));
  if (json) return output.json(entries);
  if (entries.length === 0)
    return output.lines(printable(`No levels in ${folder} yet. "teabreak level add" puts one there.`));
  const names = entries.map(({ name }) => truncate(name ?? '(cannot be played)', 30));
  const cols = Math.max(...names.map(textWidth));
  const lines = entries.map(({ file, problem }, at) =>
    printable(`${padEnd(names[at], cols)}  ${problem ?? file}`),
  );
  output.lines(lines.join('\n'));
}
