import { causeOf, UsageFailure } from '../core/failure.js';
import { showNoticesWith } from '../storage/notices.js';
import { printProblem, watchOutput } from './output.js';

async function run(words: string[]): Promise<void> {
  // Status lines ask this every second, so it does not wait for commander to load.
  if (!/^timer\0status(\0--json|\0--tmux)?$/.test(words.join('\0')))
    return (await import('./program.js')).runProgram();
  (await import('./commands/timer-status.js')).plainStatus({
    json: words[2] === '--json',
    tmux: words[2] === '--tmux',
  });
}

showNoticesWith(printProblem);
watchOutput();
run(process.argv.slice(2)).catch((error: unknown) => {
  printProblem(causeOf(error));
  process.exitCode = error instanceof UsageFailure ? 2 : 1;
});
