import { Option, type Command } from 'commander';
import type * as Log from './commands/log.js';
import type { Context } from './context.js';
import { withJsonOption, subcommand, withExamples } from './define.js';

const AT = 'when it began: 09:30, or 2027-01-05T09:30';
const ID = 'its id, as "log" shows it';

/** Adds the words and the flags that pick out a part of the record. */
function withSelection(command: Command): Command {
  return command
    .argument('[words...]', 'only tasks that hold all of these, such as +acme')
    .option('--from <date>', 'the first day: 2027-01-05, today or yesterday')
    .option('--to <date>', 'the last day')
    .addOption(new Option('--week', 'this week, or the week of --from').conflicts('to'))
    .addOption(new Option('--month [yyyy-mm]', 'this month, or that one').conflicts(['to', 'week']));
}

export function defineLog(context: Context, log: Command): void {
  const load = (): Promise<typeof Log> => import('./commands/log.js');
  withSelection(withJsonOption(log))
    .description('show and mend the time record')
    .addOption(new Option('--timew', 'print JSON as "timew export" does').conflicts('json'))
    .action(async (words, options) => (await import('./commands/log-list.js')).list(context, words, options));
  // `log --json add` means what `log add --json` does.
  log.hook('preAction', (_, command) => void (log.opts().json && command.setOptionValue('json', true)));
  withExamples(log, 'log --week', 'log add 25 --at 09:30 --task "Read +biology"', 'log --timew');

  withJsonOption(
    subcommand(log, 'add', 'record a focus that was not timed', '25', '1h --at 09:30 --task Essay'),
  )
    .argument('<duration>', 'its length: 25 (minutes), 90s or 1h30m')
    .option('--at <time>', `${AT}; without this it ended now`)
    .option('--task <text>', 'what it was for')
    .option('--note <text>', 'a remark to keep with it')
    .action(async (duration, options) => (await load()).add(context, duration, options));
  withJsonOption(subcommand(log, 'edit', 'change an entry', 'tm3k9c --length 20', 'tm3k9c --task Essay'))
    .argument('<id>', ID)
    .option('--task <text>', 'give it to this task, or to none if empty')
    .option('--at <time>', AT)
    .option('--length <duration>', 'the time focused')
    .option('--note <text>', 'a remark to keep with it, or none if empty')
    .action(async (id, options) => (await load()).edit(context, id, options));
  withJsonOption(subcommand(log, 'split', 'make two entries of one', 'tm3k9c --at 09:45 --task "Call +acme"'))
    .argument('<id>', ID)
    .requiredOption('--at <time>', 'when the second begins: 09:45, or 2027-01-05T09:45')
    .option('--task <text>', 'give the second to this task')
    .action(async (id, options) => (await import('./commands/log-split.js')).split(context, id, options));
  withJsonOption(subcommand(log, 'rm', 'delete an entry', 'tm3k9c'))
    .argument('<id>', ID)
    .action(async (id, options) => (await load()).remove(context, id, options));
  withJsonOption(
    subcommand(
      log,
      'rename',
      "count a task's time under another wording, or change a project",
      '"Essay" "Essay on Kant"',
      '+acem +acme',
      '--list',
      '--forget "Essay"',
    ),
  )
    .argument('[old]', 'the task as it was logged, or a +project')
    .argument('[new]', 'the task that its time counts for, or the right +project')
    .addOption(new Option('--list', 'show the renames in force').conflicts('forget'))
    .option('--forget', 'drop the newest rename of OLD, or that of OLD to NEW')
    .action(async (from, to, options) =>
      (await import('./commands/log-rename.js')).rename(context, from, to, options),
    );
  withJsonOption(
    subcommand(log, 'import', 'bring in time from another program', 'timew.json', 'toggl.csv --dry-run'),
  )
    .argument('<file>', 'what "timew export" printed, a detailed CSV of Toggl Track, or our own JSON or CSV')
    .option('--dry-run', 'say what would be taken, and change nothing')
    .option('--keep-both', 'take a row even if it looks like an imported one that has been moved')
    .addOption(
      new Option('--dates <order>', 'how to read a date such as 03/02/2027').choices(['dmy', 'mdy', 'ymd']),
    )
    .action(async (file, options) =>
      (await import('./commands/log-import.js')).importFile(context, file, options),
    );
  withJsonOption(subcommand(log, 'undo', 'take back the last change of the record', '', '--skip'))
    .option('--skip', 'let the last change stand, so that the next undo takes back the one before')
    .action(async (options) => (await load()).undo(context, options));
  withJsonOption(
    subcommand(log, 'conflicts', 'show the entries that two machines changed', '', '--keep tm3k9c'),
  )
    .option('--keep <id>', 'keep the version that stands, and drop the others')
    .action(async (options) => (await import('./commands/log-conflicts.js')).conflicts(context, options));
  withJsonOption(subcommand(log, 'restore', "bring back another machine's version of an entry", 'tm3k9c'))
    .argument('<id>', 'its id, as "log conflicts" shows it')
    .argument('[number]', 'which version, if there are several')
    .action(async (id, number, options) =>
      (await import('./commands/log-conflicts.js')).restore(context, id, number, options),
    );
}

export function defineStats(context: Context, stats: Command): void {
  withExamples(withSelection(withJsonOption(stats)), 'stats', 'stats --week', 'stats --csv > study.csv')
    .description('show your study history')
    .addOption(new Option('--csv', 'print a row for each entry of the log').conflicts('json'))
    .option('--ascii', 'draw with plain characters only')
    .action(async (words, options) => (await import('./commands/stats.js')).stats(context, words, options));
}

export function defineReport(context: Context, report: Command): void {
  withExamples(
    withSelection(withJsonOption(report)),
    'report +acme --month',
    'report +acme --month 2027-01 --by task --round 15 --rate 80',
  )
    .description('print a table of hours for a bill')
    .addOption(
      new Option('--by <what>', 'what each row is').choices(['day', 'task', 'project']).default('day'),
    )
    .option('--round <minutes>', 'round each row up to a multiple of this')
    .option('--rate <price>', 'the price of an hour')
    .addOption(new Option('--csv', 'print the rows as CSV').conflicts('json'))
    .action(async (words, options) => (await import('./commands/report.js')).report(context, words, options));
}
