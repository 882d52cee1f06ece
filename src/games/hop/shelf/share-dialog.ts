import type { GameContext } from '../../../arcade/game.js';
import { copyCode } from '../../../arcade/replay/friend.js';
import type { Sliced } from '../../../core/sliced.js';
import { counted } from '../../../core/words.js';
import { truncate } from '../../../graphics/text.js';
import { printable } from '../../../terminal/printable.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import type { Stage } from '../../../ui/stage.js';
import { HopProgress } from '../progress.js';
import { describeFinish, type SharedLevel, textToShare, writeLevelCode } from './level-code.js';
import { type Finish, finishOf, isFinished } from './rules/finish.js';
import { headerOf } from './rules/shared-text.js';

/** The longest message that the usual chat programs take. */
const CHAT_CHARACTERS = 2000;
const MOST_NAMED = 3;

/** A level with the mode under which the player's runs of it are kept. */
export interface LevelToShare extends SharedLevel {
  mode: string;
}

function* finishesOf(levels: readonly SharedLevel[]): Sliced<Finish[]> {
  const finishes = [];
  for (const { text, level } of levels) finishes.push(yield* finishOf(text, level));
  return finishes;
}

function describeFinishes(levels: readonly SharedLevel[], finishes: readonly Finish[]): string {
  if (levels.length === 1) return describeFinish(finishes[0], headerOf(levels[0].text, 'author'));
  const open = levels
    .filter((_, place) => !isFinished(finishes[place]))
    .map(({ level }) => truncate(level.name, 24));
  const more = open.length > MOST_NAMED ? ` and ${open.length - MOST_NAMED} more` : '';
  return open.length === 0
    ? 'Each has been finished, by a player or by the checker.'
    : `Nobody has finished ${open.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

/**
 * Says what a friend will be told of these levels, and offers their code. `play` plays a single level from its
 * start, so that its code can hold a finish. Throws a Failure if there can be no code.
 */
export function showShare(
  stage: Stage,
  context: GameContext,
  chosen: readonly LevelToShare[],
  play?: () => void,
): void {
  const progress = new HopProgress(context);
  const levels = chosen.map((own) => ({
    ...own,
    text: textToShare(own, context.player, progress.ghost(own.mode, own.level)),
  }));
  const code = writeLevelCode(levels.map(({ text }) => text));
  const length = `Its code has ${code.length} characters${code.length > CHAT_CHARACTERS ? ', which is too long for some chats' : ''}.`;
  let finishes: Finish[] | undefined;
  const stop = context.inSlices(finishesOf(levels), (found) => (finishes = found));
  const closing = (label: string, key: string | undefined, run?: () => void): DialogCommand => ({
    label,
    key,
    run() {
      stop();
      run?.();
    },
  });
  const isPlayed = levels.length > 1 || headerOf(levels[0].text, 'finished') !== '';
  stage.openDialog({
    title: `Share ${levels.length > 1 ? `a pack of ${counted(levels.length, 'level')}` : truncate(levels[0].level.name, 50)}`,
    lines: () => [
      finishes ? printable(describeFinishes(levels, finishes)) : 'Checking…',
      '',
      `${length} Send it to a friend, who pastes it into teabreak.`,
    ],
    actions: [
      closing('Copy code', 'c', () => copyCode(stage, code)),
      ...(play && !isPlayed ? [closing('Play it first', 'p', play)] : []),
      closing('Cancel', undefined),
    ],
    onCancel: stop,
  });
}
