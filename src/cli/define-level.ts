import { type Command, InvalidArgumentError } from 'commander';
import type { Context } from './context.js';
import { parseSeed } from './define-games.js';
import { withJsonOption, withScreenOptions, withExamples } from './define.js';

const LARGEST_BUDGET = 10_000_000;

function parseBudget(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= LARGEST_BUDGET) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LARGEST_BUDGET}.`);
}

export function defineLevel(context: Context, level: Command): void {
  level.description('make, check and share level files for Hop');
  withExamples(level, 'level edit cave.txt', 'level check cave.txt', 'level share cave.txt');

  const edit = level
    .command('edit')
    .description('paint a level, play it and have it checked as you go')
    .argument('<file>', 'a file, or a name from "level list"; a new one starts small')
    .action(async (file, options) =>
      (await import('./commands/level-edit.js')).editLevel(context, file, options),
    );
  withExamples(withScreenOptions(edit), 'level edit cave.txt');

  const check = level
    .command('check')
    .description('list mistakes, and search for a way to finish a level of Hop or Dots')
    .argument('<file...>', 'alphabets of Letters, level files, or names from "level list"')
    .option('--budget <moves>', 'moves to try before giving up as undecided', parseBudget)
    .action(async (files, options) =>
      (await import('./commands/level-check.js')).checkLevels(context, files, options),
    );
  withExamples(withJsonOption(check), 'level check cave.txt', 'level check --json levels/*.txt');

  const create = level
    .command('new')
    .description('write a small level to start from, with the legend in its comments')
    .argument('<file>', 'where to write it')
    .option('--dots', 'write a generated level of Dots instead')
    .option('--seed <text>', 'with --dots: the level that this seed gives', parseSeed)
    .action(async (file, options) =>
      (await import('./commands/level-new.js')).newLevel(context, file, options),
    );
  withExamples(create, 'level new cave.txt', 'level new pond.txt --dots --seed mint-1234');

  const share = level
    .command('share')
    .description('print a level as a one-line code, or several as one pack')
    .argument('<file...>', 'level files, or names from "level list"')
    .action(async (files) => (await import('./commands/level-own.js')).shareLevels(context, files));
  withExamples(share, 'level share cave.txt', 'level share Cave "Long leap"');

  const add = level
    .command('add')
    .description('add a level to your own, without replacing any')
    .argument('<file...>', 'a code, a level file, or a file that holds a code')
    .action(async (words) => (await import('./commands/level-own.js')).addLevel(context, words));
  withExamples(add, 'level add tealevel1eNp…', 'level add cave.txt');

  const list = level
    .command('list')
    .description('list your own levels')
    .action(async (options) => (await import('./commands/level-own.js')).listLevels(context, options));
  withExamples(withJsonOption(list), 'level list', 'level list --json');

  const remove = level
    .command('rm')
    .description('remove one of your own levels; it can be brought back')
    .argument('<name>', 'a name from "level list"')
    .action(async (name) => (await import('./commands/level-own.js')).removeLevel(context, name));
  withExamples(remove, 'level rm Cave', 'level rm "Long leap"');
}
