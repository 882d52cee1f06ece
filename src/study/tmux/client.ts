import { execFile } from 'node:child_process';
import { errorCode, Failure } from '../../core/failure.js';

const TIMEOUT_MS = 10_000;

export { insideTmux } from '../../terminal/inside-tmux.js';

/** Aims a command at the pane that we run in, and not at the one that has the focus. */
export const ownPane = (): string[] => (process.env.TMUX_PANE ? ['-t', process.env.TMUX_PANE] : []);

export const missingText = (platform: NodeJS.Platform): string =>
  platform === 'win32'
    ? 'Windows has no tmux. Run "teabreak study" in a pane of your terminal instead.'
    : 'tmux is not installed. Install it, or run "teabreak study" in any terminal.';

function run(args: string[], timeout: number): Promise<string> {
  // tmux takes a semicolon at the end of an argument for the end of the command.
  const literal = args.map((arg) => arg.replace(/;$/, '\\;'));
  return new Promise((resolve, reject) => {
    execFile('tmux', literal, { timeout }, (error, stdout, stderr) => {
      if (!error) resolve(stdout.trimEnd());
      else if (errorCode(error) === 'ENOENT') {
        reject(new Failure(missingText(process.platform)));
      } else reject(new Failure(`tmux ${args[0]} failed: ${stderr.trim() || 'it gave no reason'}.`));
    });
  });
}

/** Runs one tmux command and gives what it printed. Rejects with a Failure. */
export const tmux = (...args: string[]): Promise<string> => run(args, TIMEOUT_MS);

/** Expands a format such as `#{window_id}` for a pane, by default our own. */
export const paneFormat = (format: string, target = ownPane()): Promise<string> =>
  tmux('display-message', '-p', ...target, format);

/** For a command that lasts as long as the user likes, such as a popup. */
export const tmuxUntilDone = (...args: string[]): Promise<string> => run(args, 0);
