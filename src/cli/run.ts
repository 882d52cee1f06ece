import { causeOf, UsageFailure } from '../core/failure.js';
import { showNoticesWith } from '../storage/notices.js';
import { printProblem, watchOutput } from './output.js';

/** Runs a command, and turns whatever goes wrong into a message and an exit status. */
export async function run(command: () => unknown): Promise<void> {
  showNoticesWith(printProblem);
  watchOutput();
  try {
    await command();
  } catch (error) {
    printProblem(causeOf(error));
    process.exitCode = error instanceof UsageFailure ? 2 : 1;
  }
}
