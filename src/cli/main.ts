import { CommanderError } from 'commander';
import { causeOf, errorCode, UsageFailure } from '../core/failure.js';
import { showNoticesWith } from '../storage/notices.js';
import { printProblem } from './output.js';
import { createProgram } from './program.js';

showNoticesWith(printProblem);
// A reader such as `head` may leave early; that is no failure of ours.
process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      printProblem(causeOf(error));
      process.exitCode = error instanceof UsageFailure ? 2 : 1;
    }
  });
