import { writeFileSync } from 'node:fs';
import { vi } from 'vitest';
import { teabreak } from '../../support/command.js';
import { inTmux } from '../../support/tmux.js';
import { inHome } from '../support.js';

/** A private tmux server. For the rest of the test, commands in this process run as if in its first pane. */
export async function tmuxServer(cols = 120, rows = 24) {
  const server = await inTmux(cols, rows);
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  const source = (config: string) => {
    writeFileSync(inHome('tmux.conf'), config);
    server.tmux('source-file', inHome('tmux.conf'));
  };
  return { ...server, source, config: (await teabreak(['tmux', '--config'])).stdout };
}
