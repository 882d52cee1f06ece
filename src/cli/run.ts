import { Command, CommanderError } from 'commander';
import { causeOf, UsageFailure } from '../core/failure.js';
import { showNoticesWith } from '../storage/notices.js';
import { print, printProblem, watchOutput } from './output.js';

/** The program before it has commands, which inherit these settings. */
export function emptyProgram(): Command {
  return new Command('teabreak')
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ writeOut: print })
    .exitOverride();
}

/** Runs the command line, and turns whatever goes wrong into a message and an exit status. */
export function run(program: Command): void {
  showNoticesWith(printProblem);
  watchOutput();
  program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof CommanderError)) {
      printProblem(causeOf(error));
      process.exitCode = error instanceof UsageFailure ? 2 : 1;
    } else if (error.exitCode !== 0) process.exitCode = 2;
  });
}
