import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkTmux } from '../../src/cli/doctor/tmux.js';
import { missingText } from '../../src/study/tmux/client.js';
import { until } from '../audio/fake-programs.js';
import { home, teabreakJson } from '../support/command.js';
import { launch } from '../support/launch.js';
import { hasTmux, inTmux } from '../support/tmux.js';

test.skipIf(!hasTmux)("the installed tmux takes doctor's advice, and doctor is then content", async () => {
  const { tmux, env } = await inTmux(80, 24);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  // tmux decides what a terminal can do as it attaches, and from 3.6 it believes COLORTERM.
  async function adviceOnAttaching() {
    tmux('detach-client');
    await until(() => expect(tmux('list-clients')).toBe(''));
    launch(['-u', '-S', env.TMUX.split(',')[0], 'attach'], { command: 'tmux', env: { COLORTERM: '' } });
    await until(() => expect(tmux('list-clients')).not.toBe(''));
    const findings = await teabreakJson('doctor');
    return findings.flatMap(({ advice }) => advice?.split('.tmux.conf: ')[1] ?? []).join('\n');
  }
  const advice = await adviceOnAttaching();
  expect(advice).toMatch(/mouse on[^]*terminal-/);
  writeFileSync(join(home(), 'tmux.conf'), `${advice}\n`);
  tmux('source-file', join(home(), 'tmux.conf'));
  expect(await adviceOnAttaching()).toBe('');
});

test('where there is no tmux, Windows gets no advice to install it', async () => {
  vi.stubEnv('PATH', home());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await checkTmux('linux')).toMatchObject([{ advice: expect.stringContaining('Install tmux') }]);
  expect(await checkTmux('win32')).toEqual([]);
  expect(missingText('win32')).not.toMatch(/install/i);
});
