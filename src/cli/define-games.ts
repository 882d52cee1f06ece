import { InvalidArgumentError, Option, type Command } from 'commander';
import type { GameInfo } from '../arcade/game.js';
import { causeOf } from '../core/failure.js';
import { GAMES } from '../games/list.js';
import type { Context } from './context.js';
import { parsePlayer, withJsonOption, withPlayerOptions, withExamples, type Definitions } from './define.js';

const MAX_SEED_LENGTH = 100;

export function parseSeed(text: string): string {
  if (text === '' || text.length > MAX_SEED_LENGTH)
    throw new InvalidArgumentError(`A seed is 1 to ${MAX_SEED_LENGTH} characters.`);
  return text;
}

function parseRival(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('The second player needs a name.');
  return parsePlayer(text);
}

/** Has commander report what a game's own parser refuses. */
const asParser =
  (parse: (text: string) => unknown) =>
  (text: string): unknown => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(causeOf(error));
    }
  };

function defineGame(context: Context, command: Command, info: GameInfo): void {
  const { id, tagline, file } = info;
  const modes = info.modes.map((mode) => mode.id);
  withPlayerOptions(command)
    .description(tagline.replace(/^./, (first) => first.toLowerCase()))
    .option('--seed <text>', 'play the game that this seed deals', parseSeed)
    .addOption(new Option('--daily', "play today's game, the same for everyone").conflicts(['seed', 'mode']))
    .addOption(
      new Option('--versus <name>', 'play against this player at one keyboard, who is added if new')
        .argParser(parseRival)
        .conflicts(['daily', 'mode']),
    )
    .addOption(new Option('--break', 'go straight to the saved game').hideHelp())
    .action(async (): Promise<void> =>
      (await import('./commands/game.js')).runGame(context, info, command.args[0], command.opts()),
    );
  if (modes.length > 1) command.addOption(new Option('--mode <name>', 'the mode to start in').choices(modes));
  if (info.language) command.option('--language <code>', info.language.about);
  if (file) command.argument('[file]', file.about);
  for (const { flags, about, parse } of file?.options ?? [])
    command.addOption(parse ? new Option(flags, about).argParser(asParser(parse)) : new Option(flags, about));
  const examples = file?.examples ?? [`--seed mint-1234${modes.length > 1 ? ` --mode ${modes.at(-1)}` : ''}`];
  withExamples(command, id, ...['--daily', '--versus Ana', ...examples].map((example) => `${id} ${example}`));
}

function defineScores(context: Context, scores: Command): void {
  withExamples(withJsonOption(scores), 'scores', 'scores --json')
    .description('print the best scores')
    .action(async (options) => (await import('./commands/scores.js')).printScores(context, options));
}

function defineReplay(context: Context, replay: Command): void {
  withExamples(
    withJsonOption(withPlayerOptions(replay)),
    'replay tearound1eNq…',
    'replay round.txt --check --json',
  )
    .description("watch a friend's round, or take it as a challenge")
    .argument('<code...>', 'the code that an end screen copied, or a file that holds it')
    .option('--check', 'play it with no screen, and print its score')
    .action(async (words, options) =>
      (await import('./commands/replay.js')).runReplay(context, words, options),
    );
}

export const GAME_COMMANDS: Definitions = {
  ...Object.fromEntries(
    GAMES.map((info) => [
      info.id,
      (context: Context, command: Command) => defineGame(context, command, info),
    ]),
  ),
  scores: defineScores,
  replay: defineReplay,
};
