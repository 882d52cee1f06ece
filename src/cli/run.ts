import type { Clock } from '../core/clock.js';
import { causeOf, UsageFailure } from '../core/failure.js';
import { Notices } from '../storage/notices.js';
import { makeFilesPrivate } from '../storage/privacy.js';
import { Storage } from '../storage/storage.js';
import { plainStatus } from './commands/timer-status.js';
import type { Context, Overrides } from './context.js';
import { Output, type OutputStream } from './output.js';

export interface RunOptions extends Overrides {
  stdout: OutputStream;
  stderr: OutputStream;
  /** Says where our files are, and is passed to the user's hooks. tmux, sound and the terminal use `process.env`. */
  env: NodeJS.ProcessEnv;
  clock: Clock;
}

async function dispatch(context: Context, argv: string[]): Promise<void> {
  // Status bars run this every second, so it is part of the first file and does not load commander.
  if (/^timer\0status(\0--json|\0--tmux)?$/.test(argv.join('\0')))
    return plainStatus(context, { json: argv[2] === '--json', tmux: argv[2] === '--tmux' });
  return (await import('./program.js')).runProgram(context, argv);
}

/** Runs one command line, and gives its exit status. A command that opens a screen leaves it open. */
export async function run(argv: string[], { stdout, stderr, env, ...rest }: RunOptions): Promise<number> {
  const output = new Output(stdout, stderr, env);
  const storage = new Storage(env, new Notices((message) => output.problem(message)));
  const context: Context = { ...rest, storage, output, exitStatus: 0 };
  try {
    makeFilesPrivate(storage);
    await dispatch(context, argv);
  } catch (error) {
    output.problem(causeOf(error));
    context.exitStatus = error instanceof UsageFailure ? 2 : 1;
  }
  const isWritten = await output.finish();
  return context.exitStatus || (isWritten ? 0 : 1);
}
