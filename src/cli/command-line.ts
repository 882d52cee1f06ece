import { Command, CommanderError } from 'commander';
import { print } from './output.js';

/** The program before it has commands, which inherit these settings. */
export function emptyProgram(): Command {
  return new Command('teabreak')
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ writeOut: print })
    .exitOverride();
}

export async function obeyCommandLine(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    // commander has printed the help or the mistake already.
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = 2;
  }
}
