import { type Command, InvalidArgumentError } from 'commander';
import { asReport, withExamples } from './define.js';

const LARGEST_BUDGET = 10_000_000;

function parseBudget(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= LARGEST_BUDGET) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LARGEST_BUDGET}.`);
}

export function defineLevelCommands(program: Command): void {
  const level = program.command('level').description('make and check level files for Hop');
  withExamples(level, 'level new cave.txt', 'level check cave.txt');

  const check = level
    .command('check')
    .description('list mistakes, and search for a way to finish a level of Hop or Dots')
    .argument('<file...>', 'level files')
    .option('--budget <moves>', 'moves to try before giving up as undecided', parseBudget)
    .action(async (files, options) =>
      (await import('./commands/level-check.js')).checkLevels(files, options),
    );
  withExamples(asReport(check), 'level check cave.txt', 'level check --json levels/*.txt');

  const create = level
    .command('new')
    .description('write a small level to start from, with the legend in its comments')
    .argument('<file>', 'where to write it')
    .action(async (file) => (await import('./commands/level-new.js')).newLevel(file));
  withExamples(create, 'level new cave.txt');
}
