import type { Script } from '../../../arcade/rules/rules.js';
import { readCode, writeCode } from '../../../core/code.js';
import { Failure, orElse } from '../../../core/failure.js';
import { finished } from '../../../core/sliced.js';
import { printable } from '../../../terminal/printable.js';
import { listOwnLevels, saveOwnLevel } from '../own-levels.js';
import type { Level } from '../rules/level.js';
import { formatTicks } from '../view/status.js';
import { type Finish, provenRun, wins, withoutRun, withRun } from './rules/finish.js';
import { headerOf, readSharedLevels, sharedText, withHeader } from './rules/shared-text.js';

/** A level's code holds its text. A pack's holds several, with a character between them that no level can have. */
const BETWEEN_LEVELS = '\0';
const UNNAMED = 'A level with no name';

export type LevelCodeKind = 'level' | 'pack';

/** A playable level with its text. */
export interface SharedLevel {
  text: string;
  level: Level;
}

/** A level that is named only by its file's name gets a header with that name. */
const named = (text: string, name: string): string =>
  headerOf(text, 'name') ? text : withHeader(text, 'name', name);

/** What two copies of one level have in common, and all that a round's code needs of it. */
export const bareText = (text: string, name: string): string => withoutRun(named(sharedText(text), name));

/** A level's text for its code. It keeps a winning run that came with it, and else takes this player's. */
export function textToShare({ text, level }: SharedLevel, player: string, run?: Script): string {
  if (finished(provenRun(text, level))) return named(sharedText(text), level.name);
  const bare = bareText(text, level.name);
  return run && finished(wins(level, run)) ? withRun(bare, run, player) : bare;
}

/** One level's code, or a pack's. Throws a Failure for what the other side would refuse. */
export function writeLevelCode(texts: readonly string[]): string {
  orElse(
    () => readSharedLevels(texts),
    ({ message }) => {
      throw new Failure(`That cannot be shared. ${message}`);
    },
  );
  return writeCode(texts.length > 1 ? 'pack' : 'level', Buffer.from(texts.join(BETWEEN_LEVELS)));
}

/** The levels in a stranger's code. Whatever is wrong with it comes as a Failure. */
export function levelsInCode(kind: LevelCodeKind, code: string): SharedLevel[] {
  const content = readCode(kind, code).toString();
  const texts = kind === 'pack' ? content.split(BETWEEN_LEVELS) : [content];
  const levels = orElse(
    () => readSharedLevels(texts),
    ({ message }) => {
      throw new Failure(`That code's ${kind} cannot be played. ${message}`);
    },
  );
  return levels.map((level, place) => ({
    text: named(texts[place], UNNAMED),
    level: { ...level, name: printable(level.name.trim() || UNNAMED) },
  }));
}

/** For each level, the file among the player's own that already holds it, under whatever file name. */
export function findCopies(folder: string, levels: readonly SharedLevel[]): (string | undefined)[] {
  const own = new Map(listOwnLevels(folder).map(({ text, name, path }) => [bareText(text, name), path]));
  return levels.map(({ text, level }) => own.get(bareText(text, level.name)));
}

/** Adds those that the player does not have yet. */
export function addLevels(
  folder: string,
  levels: readonly SharedLevel[],
): { path: string; isNew: boolean }[] {
  const copies = findCopies(folder, levels);
  const added = new Set<string>();
  return levels.map(({ text, level }, place) => {
    const path = copies[place] ?? saveOwnLevel(folder, level.name, text);
    const isNew = !copies[place] && !added.has(path);
    added.add(path);
    return { path, isNew };
  });
}

/** One sentence that says who has finished a level, if anyone has. */
export function describeFinish({ run, verdict }: Finish, author: string): string {
  if (run) {
    const who = run.by === '' ? 'its sender' : run.by === author ? 'its author' : printable(run.by);
    return `Finished by ${who} in ${formatTicks(run.ticks, 1)}${verdict === 'finishable' ? ', and by the checker' : ''}.`;
  }
  if (verdict === 'finishable') return 'Finished by the checker.';
  return verdict === 'unfinishable'
    ? 'Nobody has finished it: the checker found no way to the flag.'
    : 'Nobody has finished it, and the checker gave up.';
}
