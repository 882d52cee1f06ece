import { InvalidArgumentError, Option, type Command } from 'commander';
import { GAMES } from '../games/list.js';
import { asReport, asScreen, withExamples } from './define.js';
import { extendHopCommand } from './define-hop.js';

const MAX_SEED_LENGTH = 100;

function parseSeed(text: string): string {
  if (text === '' || text.length > MAX_SEED_LENGTH)
    throw new InvalidArgumentError(`A seed is 1 to ${MAX_SEED_LENGTH} characters.`);
  return text;
}

export function defineGameCommands(program: Command): void {
  for (const info of GAMES) {
    const command = asScreen(
      program.command(info.id).description(info.tagline.replace(/^./, (first) => first.toLowerCase())),
    )
      .option('--seed <text>', 'play the game that this seed deals', parseSeed)
      .addOption(
        new Option('--daily', "play today's game, the same for everyone").conflicts(['seed', 'mode']),
      )
      .addOption(new Option('--break', 'go straight to the saved game').hideHelp())
      .action(async (options) => (await import('./commands/game.js')).runGame(info, options));
    if (info.modes.length > 1) {
      command.addOption(
        new Option('--mode <name>', 'the mode to start in').choices(info.modes.map(({ id }) => id)),
      );
    }
    if (info.id === 'hop') extendHopCommand(command, info);
    else
      withExamples(
        command,
        info.id,
        `${info.id} --daily`,
        `${info.id} --seed mint-1234 --mode ${info.modes.at(-1)!.id}`,
      );
  }
  withExamples(asReport(program.command('scores')), 'scores', 'scores --json')
    .description('print the best scores')
    .action(async (options) => (await import('./commands/scores.js')).printScores(options));
}
