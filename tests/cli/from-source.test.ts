import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { watcherPid } from '../study/support.js';
import { teabreak } from '../support/command.js';

test('under npm run dev, the watcher runs from source too', async () => {
  execFileSync('sh', ['-c', `${manifest.scripts.dev} timer start 25`]);
  const commandLine = execFileSync('ps', ['-ww', '-o', 'args=', '-p', `${watcherPid()}`], {
    encoding: 'utf8',
  });
  await teabreak(['timer', 'stop']);
  expect(commandLine).toContain('src/cli/main.ts watch-timer');
});
