import { InvalidArgumentError, Option, type Command } from 'commander';
import type { GameInfo } from '../arcade/game.js';
import { causeOf } from '../core/failure.js';
import { GAMES } from '../games/list.js';
import { asReport, asScreen, withExamples } from './define.js';

const MAX_SEED_LENGTH = 100;

function parseSeed(text: string): string {
  if (text === '' || text.length > MAX_SEED_LENGTH)
    throw new InvalidArgumentError(`A seed is 1 to ${MAX_SEED_LENGTH} characters.`);
  return text;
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

function defineGame(program: Command, info: GameInfo): void {
  const { id, tagline, file } = info;
  const modes = info.modes.map((mode) => mode.id);
  const command = asScreen(
    program.command(id).description(tagline.replace(/^./, (first) => first.toLowerCase())),
  )
    .option('--seed <text>', 'play the game that this seed deals', parseSeed)
    .addOption(new Option('--daily', "play today's game, the same for everyone").conflicts(['seed', 'mode']))
    .addOption(new Option('--break', 'go straight to the saved game').hideHelp())
    .action(async (): Promise<void> =>
      (await import('./commands/game.js')).runGame(info, command.args[0], command.opts()),
    );
  if (modes.length > 1) command.addOption(new Option('--mode <name>', 'the mode to start in').choices(modes));
  if (file) command.argument('[file]', file.about);
  for (const { flags, about, parse } of file?.options ?? [])
    command.addOption(parse ? new Option(flags, about).argParser(asParser(parse)) : new Option(flags, about));
  const examples = file?.examples ?? [`--seed mint-1234${modes.length > 1 ? ` --mode ${modes.at(-1)}` : ''}`];
  withExamples(command, id, ...['--daily', ...examples].map((example) => `${id} ${example}`));
}

export function defineGameCommands(program: Command): void {
  for (const info of GAMES) defineGame(program, info);
  withExamples(asReport(program.command('scores')), 'scores', 'scores --json')
    .description('print the best scores')
    .action(async (options) => (await import('./commands/scores.js')).printScores(options));
}
