import { Option, type Command } from 'commander';
import type { Context } from './context.js';
import { withJsonOption, withScreenOptions, subcommand, withExamples, type Definitions } from './define.js';
import { defineLog, defineReport, defineStats } from './define-record.js';
import { defineTodo } from './define-todo.js';
import type * as Timer from './commands/timer.js';

const DURATION = 'the length of focus: 25 (minutes), 25m, 90s or 1h30m';

function defineTimer(context: Context, timer: Command): void {
  timer.description('control the study timer from scripts');
  withExamples(timer, 'timer start 50', 'timer pause', 'timer status --json');
  const load = (): Promise<typeof Timer> => import('./commands/timer.js');

  withJsonOption(
    subcommand(
      timer,
      'start',
      'begin the next phase, or a focus of this length',
      '',
      '1h30m',
      '--ago 10m',
      '--open --task "Call +globex"',
    ),
  )
    .argument('[duration]', DURATION)
    .option('--open', 'begin a stopwatch: a focus that counts up until it is stopped')
    .option('--task <text>', 'make this the current task, and focus on it')
    .option('--ago <duration>', 'the focus began this long ago')
    .action(async (duration, options) => (await load()).start(context, duration, options));
  for (const [name, description] of [
    ['pause', 'pause the timer'],
    ['resume', 'go on after a pause'],
    ['toggle', 'pause if the timer runs, and start it if not'],
    ['skip', 'end this phase now'],
    ['stop', 'end the session; the minutes studied still count'],
  ] as const) {
    const command = withJsonOption(subcommand(timer, name, description, ''));
    if (name === 'pause' || name === 'stop') command.option('--ago <duration>', 'you left off this long ago');
    command.action(async (options) => (await load()).control(context, name, options));
  }
  withJsonOption(
    subcommand(timer, 'assign', 'give the last minutes of this focus to another task', '15m "Call +globex"'),
  )
    .argument('<duration>', 'how far back')
    .argument('<task...>', 'what that time was for; the current task stays current')
    .action(async (duration, words, options) => (await load()).assign(context, duration, words, options));
  withJsonOption(
    subcommand(timer, 'cancel', 'end the session, and drop the focus under way unlogged', ''),
  ).action(async (options) => (await load()).cancel(context, options));
  withJsonOption(
    subcommand(timer, 'undo', 'bring back the phase that was last cancelled, stopped or skipped', ''),
  ).action(async (options) => (await load()).undo(context, options));
  withJsonOption(subcommand(timer, 'add', 'make this phase longer', '', '10'))
    .argument('[duration]', 'how much longer', '5m')
    .action(async (duration, options) => (await load()).add(context, duration, options));
  const fields =
    '{remaining} {minutes} {seconds} {percent} {state} {phase} {next} {round} {ends} {task} {today} {goal} {week}';
  withJsonOption(
    subcommand(timer, 'status', 'show the timer', '', '--json', "--format '{phase} {remaining}'"),
  )
    .addOption(new Option('--format <text>', `print this, filling in ${fields}`).conflicts('json'))
    .addOption(new Option('--tmux', "print for tmux's status line").conflicts('json'))
    .option('--watch', 'go on, and print a line at every change')
    .action(async (options) => (await import('./commands/timer-status-watch.js')).status(context, options));
}

function defineStudy(context: Context, study: Command): void {
  withExamples(withScreenOptions(study), 'study', 'study 50', 'study 1h30m --mute')
    .description('open the study timer and the todo list')
    .argument('[duration]', DURATION)
    .action(async (duration, options) =>
      (await import('./commands/study.js')).study(context, duration, options),
    );
}

function defineCafe(context: Context, cafe: Command): void {
  withExamples(withJsonOption(cafe), 'cafe', 'cafe --json')
    .description('show what your focus has earned for the cafe')
    .action(async (options) => (await import('./commands/cafe.js')).cafe(context, options));
}

function defineTaskPopup(context: Context, popup: Command, purpose: 'add' | 'pick'): void {
  withExamples(withScreenOptions(popup), popup.name())
    .description(`${purpose} a task in a small window, such as a tmux popup`)
    .action(async (options) =>
      (await import('./commands/task-popup.js')).taskPopup(context, purpose, options),
    );
}

function defineGamePopup(context: Context, popup: Command): void {
  withExamples(withScreenOptions(popup), popup.name())
    .description('open the menu with only the games, as for a tmux popup')
    .action(async (options) =>
      (await import('./commands/menu.js')).runMenu(context, { ...options, gamesOnly: true }),
    );
}

function defineTmux(context: Context, tmux: Command): void {
  withExamples(withScreenOptions(tmux), 'tmux', 'tmux 50 --below', 'tmux --config >> ~/.tmux.conf')
    .description('open the study pane beside the current one')
    .argument('[duration]', DURATION)
    .option('--below', 'open a strip below instead')
    .option('--size <cells>', 'the width of the pane, or the height of the strip')
    .addOption(new Option('--toggle', 'hide the pane if it is in this window').conflicts('popup'))
    .addOption(new Option('--popup <what>', 'open a popup instead').choices(['add', 'pick', 'play']))
    .option('--config', 'print lines for .tmux.conf')
    .action(async (duration, options) =>
      (await import('./commands/tmux.js')).tmux(context, duration, options),
    );
}

function defineWatcher(context: Context, watcher: Command): void {
  withExamples(watcher, 'timer start')
    .description('watch the running timer; teabreak starts this by itself')
    .argument('[terminal]', 'where to ring the bell')
    .action(async (terminal) => (await import('./commands/watcher.js')).runWatcher(context, terminal));
}

export const STUDY_COMMANDS: Definitions = {
  study: defineStudy,
  timer: defineTimer,
  todo: defineTodo,
  log: defineLog,
  stats: defineStats,
  report: defineReport,
  cafe: defineCafe,
  tmux: defineTmux,
};

/** teabreak starts these itself. */
export const INTERNAL_STUDY_COMMANDS: Definitions = {
  'add-task': (context, command) => defineTaskPopup(context, command, 'add'),
  'pick-task': (context, command) => defineTaskPopup(context, command, 'pick'),
  'pick-game': defineGamePopup,
  'watch-timer': defineWatcher,
};
