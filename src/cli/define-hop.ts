import { type Command, InvalidArgumentError } from 'commander';
import type { GameInfo } from '../arcade/game.js';
import { withExamples } from './define.js';

function parseColumn(text: string): number {
  if (!/^0*[1-9]\d*$/.test(text)) throw new InvalidArgumentError('A column is a whole number from 1 up.');
  return Number(text);
}

/** Adds what only `hop` takes to the command that every game gets. */
export function extendHopCommand(command: Command, info: GameInfo): void {
  command
    .argument('[file]', 'a level file to play at once')
    .option('--watch', 'reload the file whenever it is saved')
    .option('--demo', "play the checker's route through the file")
    .option('--at <column>', 'start at this column of the file', parseColumn)
    .action(async (file, options) => (await import('./commands/hop.js')).runHop(info, file, options));
  withExamples(command, 'hop', 'hop --daily', 'hop cave.txt --watch --at 120', 'hop cave.txt --demo');
}
