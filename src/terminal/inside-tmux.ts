import { spawnSync } from 'node:child_process';
import { fstatSync, statSync } from 'node:fs';
import { isatty } from 'node:tty';

const TIMEOUT_MS = 2000;

/**
 * Whether we run inside tmux. `TMUX` alone does not say so: a terminal or an editor that was started from a
 * pane inherits it, and hands it to its own shells. So our terminal must be the one that tmux made for the
 * pane. A job with no terminal, such as a key binding's, and a popup, which has no pane, go by `TMUX`.
 *
 * The comparison starts a tmux client, so keep the answer where it is needed often.
 */
export function insideTmux({ TMUX, TMUX_PANE }: NodeJS.ProcessEnv = process.env): boolean {
  if (!TMUX) return false;
  const terminal = [0, 1, 2].find((descriptor) => isatty(descriptor));
  if (!TMUX_PANE || terminal === undefined) return true;
  const { stdout } = spawnSync('tmux', ['display-message', '-p', '-t', TMUX_PANE, '#{pane_tty}'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: TIMEOUT_MS,
  });
  const path = stdout?.trim();
  return Boolean(path) && statSync(path, { throwIfNoEntry: false })?.rdev === fstatSync(terminal).rdev;
}
