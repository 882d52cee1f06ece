import { Argument, Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { asReport, asScreen, withExamples } from './define.js';
import { defineAudioCommands } from './define-audio.js';
import { defineGameCommands } from './define-games.js';
import { defineLevelCommands } from './define-level.js';
import { defineStudyCommands } from './define-study.js';
import { print } from './output.js';

function defineMenu(program: Command): void {
  // With an action of its own, commander would call a mistyped command "too many arguments".
  asScreen(program).allowExcessArguments().usage('[options] [command]').helpCommand(true);
  program.action(async (options) => {
    const [unknown] = program.args;
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
    await (await import('./commands/menu.js')).runMenu(options);
  });
  // `teabreak --mute dots` means what `teabreak dots --mute` does.
  program.hook('preAction', (_, command) =>
    Object.entries(program.opts()).forEach(([name, value]) => command.setOptionValue(name, value)),
  );
  withExamples(program, '', 'study 25', 'tmux', 'dots --daily');
}

function defineHousekeeping(program: Command): void {
  withExamples(asScreen(program.command('settings')), 'settings')
    .description('change the settings')
    .action(async (options) => (await import('./commands/settings.js')).runSettings(options));
  withExamples(asReport(program.command('doctor')), 'doctor', 'doctor --sound')
    .description('report what this terminal and system support')
    .option('--sound', 'play a test sound')
    .action(async (options) => (await import('./commands/doctor.js')).runDoctor(options));
  withExamples(program.command('completions'), 'completions bash >> ~/.bashrc', 'completions fish | source')
    .description('print tab completions for a shell')
    .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .action(async (shell) => (await import('./commands/completions.js')).printCompletions(program, shell));
}

/** Only definitions live here and in the `define-` files. Each action imports its code when it runs. */
export function createProgram(): Command {
  const program = new Command('teabreak')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ writeOut: print })
    .exitOverride();
  defineStudyCommands(program);
  defineGameCommands(program);
  defineLevelCommands(program);
  defineAudioCommands(program);
  defineHousekeeping(program);
  // Last, so that the commands do not inherit its leniency.
  defineMenu(program);
  return program;
}

export async function runProgram(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    // commander has printed the help or the mistake already.
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = 2;
  }
}
