import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { home, teabreak } from '../support/command.js';

test('under npm run dev, the watcher runs from source too', async () => {
  execFileSync('sh', ['-c', `${manifest.scripts.dev} timer start 25`]);
  const post = () => readFileSync(join(home(), 'watcher.pid'), 'utf8');
  const commandLine = execFileSync('ps', ['-ww', '-o', 'args=', '-p', `${parseInt(post())}`], {
    encoding: 'utf8',
  });
  await teabreak(['timer', 'stop']);
  expect(commandLine).toContain('src/cli/main.ts watch-timer');
});
