import { Argument, Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Context } from './context.js';
import {
  withJsonOption,
  withPlayerOptions,
  withScreenOptions,
  withExamples,
  type Definitions,
} from './define.js';
import { AUDIO_COMMANDS } from './define-audio.js';
import { GAME_COMMANDS } from './define-games.js';
import { defineLevel } from './define-level.js';
import { STUDY_COMMANDS, INTERNAL_STUDY_COMMANDS } from './define-study.js';

function defineMenu(context: Context, program: Command): void {
  // With an action of its own, commander would call a mistyped command "too many arguments".
  withPlayerOptions(program).allowExcessArguments().usage('[options] [command | code]').helpCommand(true);
  program.action(async (options) => {
    const [unknown] = program.args;
    if (unknown === undefined) return (await import('./commands/menu.js')).runMenu(context, options);
    // A code that was wrapped, or copied with other words, arrives as several.
    const { runCode } = await import('./commands/code.js');
    if (!(await runCode(context, program.args.join(' '), options)))
      program.error(`error: unknown command '${unknown}'`);
  });
  // `teabreak --mute dots` means what `teabreak dots --mute` does.
  program.hook('preAction', (_, command) =>
    Object.entries(program.opts()).forEach(([name, value]) => command.setOptionValue(name, value)),
  );
  withExamples(program, '', 'study 25', 'tmux', 'dots --daily', 'tearound1eNq…');
}

function defineSettings(context: Context, settings: Command): void {
  withExamples(withScreenOptions(settings), 'settings', 'settings --try-pixels')
    .description('change the settings')
    .option('--try-pixels', 'try sharper pictures in this terminal')
    .action(async (options) => (await import('./commands/settings.js')).runSettings(context, options));
}

function defineDoctor(context: Context, doctor: Command): void {
  withExamples(withJsonOption(doctor), 'doctor', 'doctor --sound')
    .description('report what this terminal and system support')
    .option('--sound', 'play a test sound')
    .action(async (options) => (await import('./commands/doctor.js')).runDoctor(context, options));
}

function defineCompletions(context: Context, completions: Command): void {
  withExamples(completions, 'completions bash >> ~/.bashrc', 'completions fish | source')
    .description('print tab completions for a shell')
    .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .action(async (shell) =>
      (await import('./commands/completions.js')).printCompletions(context, createProgram(context), shell),
    );
}

const HIDDEN: Definitions = { ...INTERNAL_STUDY_COMMANDS, ...AUDIO_COMMANDS };
const COMMANDS: Definitions = {
  ...STUDY_COMMANDS,
  ...GAME_COMMANDS,
  level: defineLevel,
  settings: defineSettings,
  doctor: defineDoctor,
  completions: defineCompletions,
  ...HIDDEN,
};

/** Only definitions live here and in the `define-` files. Each action imports its code when it runs. */
export function createProgram(context: Context, names = Object.keys(COMMANDS)): Command {
  const program = new Command('teabreak')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({
      writeOut: (text) => context.output.write(text),
      writeErr: (text) => context.output.stderr.write(text),
    })
    .exitOverride();
  for (const name of names) COMMANDS[name](context, program.command(name, { hidden: name in HIDDEN }));
  // Last, so that the commands do not inherit its `allowExcessArguments`.
  defineMenu(context, program);
  return program;
}

export async function runProgram(context: Context, words: string[]): Promise<void> {
  // Defining every command takes several milliseconds, so only the one that is named is defined.
  const names = Object.hasOwn(COMMANDS, words[0]) ? [words[0]] : undefined;
  try {
    await createProgram(context, names).parseAsync(words, { from: 'user' });
  } catch (error) {
    // commander has printed the help or the mistake already.
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) context.exitStatus = 2;
  }
}
