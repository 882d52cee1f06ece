import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { endsView, viewCommands } from './tmux-view.js';

const PAUSE = [';', 'run-shell', '-d', '0.25', ';'];
/** A tmux command line holds 16 kB. */
const LOOKS_A_CLIENT = 36;

/**
 * tmux tells a pane nothing when it is hidden, shown or attached to, so this looks four times a second, and
 * reports each change. One client takes many looks, since starting it is what costs. Returns what stops it.
 */
export function watchTmux(pane: string, report: (lines: string[]) => void): () => void {
  const commands = Array.from({ length: LOOKS_A_CLIENT }, () => [...viewCommands(pane), ...PAUSE]).flat();
  let stop = (): void => {};
  let last = '';
  const start = (): void => {
    const client = spawn('tmux', commands, { stdio: ['ignore', 'pipe', 'ignore'] });
    const reader = createInterface(client.stdout);
    const lines: string[] = [];
    reader.on('line', (line) => {
      lines.push(line);
      if (!endsView(line)) return;
      const view = lines.splice(0);
      if (view.join() !== last) report(view);
      last = view.join();
    });
    // Without tmux, or with one too old to pause, an empty report means blocks.
    client.on('error', () => {}).on('close', (status) => (status === 0 ? start() : report([])));
    stop = () => {
      reader.close();
      client.removeAllListeners('close').kill();
    };
  };
  start();
  return () => stop();
}
