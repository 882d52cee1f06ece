import { existsSync } from 'node:fs';
import { levelIn, MOST_BYTES } from '../../arcade/level-file.js';
import { GameData } from '../../arcade/stores/game-data.js';
import { findCodes, looksLikeCode } from '../../core/code.js';
import { Failure } from '../../core/failure.js';
import { finished } from '../../core/sliced.js';
import { loadLevel, readLevelFile } from '../../games/hop/level-file.js';
import {
  deleteLevel,
  findOwnLevel,
  levelPath,
  levelsFolder,
  listOwnLevels,
  modeOfFile,
  type OwnLevel,
} from '../../games/hop/own-levels.js';
import { HopProgress } from '../../games/hop/progress.js';
import {
  addLevels,
  describeFinish,
  levelsInCode,
  type SharedLevel,
  textToShare,
  writeLevelCode,
} from '../../games/hop/shelf/level-code.js';
import { type Finish, finishOf, isFinished } from '../../games/hop/shelf/rules/finish.js';
import { headerOf } from '../../games/hop/shelf/rules/shared-text.js';
import { padEnd, textWidth, truncate } from '../../graphics/text.js';
import { readStart } from '../../storage/files.js';
import type { Storage } from '../../storage/storage.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';

/** A longer name is printed whole, so that it can be given to a command, but does not widen the column. */
const NAME_COLS = 30;

function readPlayable(path: string): SharedLevel {
  const file = readLevelFile(path);
  return { text: file.lines.join('\n'), level: levelIn(file) };
}

/** The levels of a pack share the work that one level may take. */
const finishesOf = (levels: readonly SharedLevel[]): Finish[] =>
  levels.map(({ text, level }) => finished(finishOf(text, level, 1 / levels.length)));

export function shareLevels({ output, storage }: Context, words: string[]): void {
  const gameData = new GameData(storage);
  const progress = new HopProgress({ store: (format) => gameData.open(format) });
  const levels = words.map((word): SharedLevel => {
    const path = levelPath(storage, word);
    const own = readPlayable(path);
    const run = progress.ghost(modeOfFile(storage, path), own.level);
    return { ...own, text: textToShare(own, gameData.player.name, run) };
  });
  output.lines(writeLevelCode(levels.map(({ text }) => text)));
  finishesOf(levels).forEach((finish, place) => {
    if (!isFinished(finish)) output.problem(`${levels[place].level.name}: ${describeFinish(finish, '')}`);
  });
}

function inCode(text: string): SharedLevel[] {
  const first = findCodes(text).find(({ kind }) => kind !== 'round');
  return levelsInCode(first?.kind === 'pack' ? 'pack' : 'level', text);
}

/** A code that was wrapped and then pasted without quotes arrives as several words. A file may hold a code too. */
function levelsIn(storage: Storage, words: string[]): SharedLevel[] {
  const given = words.join(' ');
  if (!existsSync(given) && looksLikeCode(given)) return inCode(given);
  const path = levelPath(storage, given);
  if (!existsSync(path))
    throw new Failure(
      `"${truncate(given, 40)}" is neither a file nor a whole code, which begins with "tealevel" or "teapack".`,
    );
  const content = readStart(path, MOST_BYTES).toString('latin1');
  if (looksLikeCode(content) && !readLevelFile(path).level) return inCode(content);
  const own = readPlayable(path);
  return [{ ...own, text: textToShare(own, '') }];
}

export function addLevel({ output, storage }: Context, words: string[]): void {
  const levels = levelsIn(storage, words);
  const added = addLevels(levelsFolder(storage), levels);
  const finishes = finishesOf(levels);
  const lines = added.map(({ path, isNew }, place) => {
    const { text, level } = levels[place];
    const author = headerOf(text, 'author');
    const title = `${level.name}${author && ` by ${author}`}`;
    return isNew
      ? `Added ${title} as ${path}. ${describeFinish(finishes[place], author)}`
      : `You already have ${title}, as ${path}.`;
  });
  output.lines(lines.map(printable).join('\n'));
}

export function removeLevel({ output, storage }: Context, name: string): void {
  const level = findOwnLevel(levelsFolder(storage), name);
  if (!level)
    throw new Failure(`You have no level named "${truncate(name, 40)}". "teabreak level list" shows yours.`);
  const kept = deleteLevel(level);
  output.lines(printable(`Removed ${level.name}. To bring it back: teabreak level add "${kept}"`));
}

interface Entry {
  file: string;
  name: string | null;
  author: string | null;
  world: number | null;
  columns: number | null;
  /** Why it cannot be played. */
  problem: string | null;
}

function entryOf({ path: file, author }: OwnLevel): Entry {
  const known = { file, name: null, author: author || null, world: null, columns: null, problem: null };
  try {
    const { name, world, width, scale } = loadLevel(file);
    return { ...known, name, world, columns: width / scale };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...known, problem: error.message.split('\n')[0] };
  }
}

export function listLevels({ output, storage }: Context, { json }: { json?: boolean }): void {
  const folder = levelsFolder(storage);
  const levels = listOwnLevels(folder);
  const entries = levels.map(entryOf);
  if (json) return output.json(entries);
  if (entries.length === 0)
    return output.lines(printable(`No levels in ${folder} yet. "teabreak level add" puts one there.`));
  const cols = Math.min(NAME_COLS, Math.max(...levels.map(({ name }) => textWidth(name))));
  const lines = entries.map(({ file, problem }, at) => {
    const { name } = levels[at];
    const shown = textWidth(name) > cols ? name : padEnd(name, cols);
    return printable(`${shown}  ${problem ? `cannot be played: ${problem}` : file}`);
  });
  output.lines(lines.join('\n'));
}
