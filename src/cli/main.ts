import { causeOf, UsageFailure } from '../core/failure.js';
import { showNoticesWith } from '../storage/notices.js';
import { makeFilesPrivate } from '../storage/privacy.js';
import { printProblem, watchOutput } from './output.js';

/** The commonest calls have nothing to parse, so they do not wait for commander to load. */
async function run(words: string[]): Promise<void> {
  if (/^timer\0status(\0--json|\0--tmux)?$/.test(words.join('\0')))
    return (await import('./commands/timer-status.js')).plainStatus({
      json: words[2] === '--json',
      tmux: words[2] === '--tmux',
    });
  if (words.length === 0) return (await import('./commands/menu.js')).runMenu({});
  if (words.length === 1 && words[0] === 'study')
    return (await import('./commands/study.js')).study(undefined, {});
  const game =
    words.length === 1 && (await import('../games/list.js')).GAMES.find(({ id }) => id === words[0]);
  if (game) return (await import('./commands/game.js')).playGame(game, {});
  return (await import('./program.js')).runProgram(words);
}

showNoticesWith(printProblem);
watchOutput();
makeFilesPrivate();
run(process.argv.slice(2)).catch((error: unknown) => {
  printProblem(causeOf(error));
  process.exitCode = error instanceof UsageFailure ? 2 : 1;
});
