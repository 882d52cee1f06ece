import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, teabreak } from '../support/command.js';
import { launch } from '../support/launch.js';
import { hasTmux, inTmux } from '../support/tmux.js';

test.skipIf(!hasTmux)("the installed tmux takes doctor's advice, and doctor is then content", async () => {
  const { tmux, client, env } = await inTmux(80, 24);
  const advised = async () =>
    JSON.parse((await teabreak(['doctor', '--json'], { env })).stdout).flatMap(
      ({ advice }) => advice?.split('.tmux.conf: ')[1] ?? [],
    );
  const lines = await advised();
  expect(lines).toContain('set -g mouse on');
  writeFileSync(join(home(), 'tmux.conf'), `${lines.join('\n')}\n`);
  tmux('source-file', join(home(), 'tmux.conf'));
  // tmux decides what a terminal can do as it attaches.
  tmux('detach-client');
  await client.exited;
  const next = launch(['-u', '-S', env.TMUX.split(',')[0], 'attach'], {
    command: 'tmux',
    env: { COLORTERM: '' },
  });
  await next.until(() => tmux('list-clients'));
  expect(await advised()).toEqual([]);
});
