import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { home } from './command.js';
import { launch } from './launch.js';
import type { PixelOptions } from './pixel-terminal.js';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) console.warn('tmux is not installed, so its tests are skipped.');

/** A tmux server of this test's own, with a client in a pty. The server knows nothing of our home. */
export async function inTmux(cols: number, rows: number, pixels?: PixelOptions, name = 'socket') {
  const socket = join(home(), name);
  const tmux = (...args: string[]) =>
    spawnSync('tmux', ['-S', socket, ...args], { encoding: 'utf8' }).stdout.trim();
  const client = launch(['-u', '-S', socket, '-f', '/dev/null', 'new-session', 'sh'], {
    command: 'tmux',
    cols,
    rows,
    pixels,
    env: { TEABREAK_HOME: join(home(), 'wrong') },
  });
  onTestFinished(() => void tmux('kill-server'));
  await client.until(() => tmux('list-clients'));
  const env = { TMUX: `${socket},0,0`, TMUX_PANE: '%0', LANG: 'C.UTF-8', LC_ALL: '' };
  const panes = () => tmux('list-panes', '-F', '#{pane_active} #{pane_width}x#{pane_height}').split('\n');
  return { tmux, client, env, panes };
}
