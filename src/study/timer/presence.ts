import { stat } from 'node:fs/promises';
import { insideTmux, tmux } from '../tmux/client.js';

/** When a key was last pressed in any client of our tmux, or else in this terminal. 0 if that cannot be told. */
export async function lastInputAt(terminal: string | undefined): Promise<number> {
  try {
    if (!insideTmux()) return terminal ? (await stat(terminal)).atimeMs : 0;
    const seconds = await tmux('list-clients', '-F', '#{client_activity}');
    return 1000 * Math.max(...seconds.split('\n').map(Number));
  } catch {
    return 0;
  }
}
