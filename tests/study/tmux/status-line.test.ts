import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commandLineOf, isAlive } from '../../../src/study/processes.js';
import { home, PROGRAM, teabreak, teabreakJson } from '../../support/command.js';
import { hasTmux } from '../../support/tmux.js';
import { eventually, inHome, writeSettings } from '../support.js';
import { tmuxServer } from './server.js';

/** The status line as commit 7ef32c1 printed it. */
const earlierConfig = () => {
  const program = `env TEABREAK_HOME=${home()} ${process.execPath} ${PROGRAM}`;
  return [
    `set -ga status-right "#(${program} timer status --tmux)"`,
    'set -g status-right-length 150',
    'set -g status-interval 1',
    `bind-key P run-shell -b "TMUX_PANE=#{pane_id} ${program} timer toggle >/dev/null"`,
  ].join('\n');
};

const doctor = async () => (await teabreakJson('doctor')).find(({ check }) => check === 'tmux status line');

/** The processes that print this test's status line. */
const statusJobs = () =>
  readdirSync('/proc')
    .map(Number)
    .filter((pid) => isAlive(pid) && commandLineOf(pid).includes('\0status\0--tmux'))
    .filter((pid) => readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`=${home()}\0`));

describe.skipIf(!hasTmux)('the status line', () => {
  test('doctor notices a theme that has removed the timer, and its advice brings it back', async () => {
    const { client, source, config } = await tmuxServer();
    expect(await doctor()).toMatchObject({ ok: false, found: 'has no timer' });
    source(config);
    expect(await doctor()).toMatchObject({ ok: true });
    source('set -g status-right "#{E:@theme-right}"\nset -g @theme-right plain');
    const { found, advice } = await doctor();
    expect(found).toContain('has lost the timer');
    source(`set -g @theme-right "<${/#\{\S+\}/.exec(advice)[0]}>"`);
    expect(await doctor()).toMatchObject({ ok: true });
    await teabreak(['timer', 'start']);
    await client.waitFor(/< Focus 2\d:\d\d >/);
  });

  test("an earlier release's lines still work, show the timer once beside ours, and are named as costly", async () => {
    const { tmux, client, source, config } = await tmuxServer();
    source(earlierConfig());
    client.press('ctrl+b', 'P');
    await client.waitFor(/Focus 2\d:\d\d/);
    const earlier = tmux('show', '-gv', 'status-right');
    source('set -g status-right theme');
    expect((await doctor()).found).toContain('has lost the timer');
    tmux('set', '-g', 'status-right', earlier);
    source(config);
    expect(tmux('show', '-gv', 'status-right')).toBe(earlier);
    expect(await doctor()).toMatchObject({ ok: false, found: 'starts Node at every refresh' });
  });

  test('the printed lines work at the end of a file whose last line has no end', async () => {
    const { source, config } = await tmuxServer();
    source(`set -g mouse on${config}`);
    expect(await doctor()).toMatchObject({ ok: true });
  });

  test('a task with runs of # shows as it is, and does not crash tmux 3.3a', async () => {
    const { client, source, config } = await tmuxServer();
    source(config);
    for (const task of ['## Notes ##', '## Read chapt', 'a#b ##c ###d']) {
      await teabreak(['timer', 'start', '25', '--task', task]);
      await client.waitFor(`${task} `);
    }
  });

  test('a format that needs unreadable settings points to doctor, and recovers once they are mended', async () => {
    const { client, source } = await tmuxServer();
    writeFileSync(inHome('settings.json'), '{"dailyGoal": 3,}');
    const job = `env TEABREAK_HOME=${home()} ${process.execPath} ${PROGRAM} timer status --tmux --watch`;
    source(`set -g status-right "#(exec ${job} --format '{state} {goal}')"`);
    await client.waitFor('see "teabreak doctor"');
    writeSettings({ dailyGoal: 3 });
    await client.waitFor('idle 0/3');
  });

  describe.skipIf(process.platform !== 'linux')('has one process', () => {
    test('which shows every change, though tmux never refreshes by itself', async () => {
      const { client, source, config } = await tmuxServer();
      source(`${config}set -g status-interval 0`);
      await teabreak(['timer', 'start']);
      await client.waitFor(/Focus 2\d:\d\d/);
      const jobs = statusJobs();
      await teabreak(['timer', 'pause']);
      await client.waitFor('(paused)');
      await teabreak(['timer', 'stop']);
      await client.waitForGone('Focus');
      expect([jobs.length, statusJobs()]).toEqual([1, jobs]);
    });

    test.each([
      ['its client leaves', (tmux) => tmux('detach-client')],
      ['the server ends', (tmux) => tmux('kill-server')],
      ['the server is killed', (tmux) => process.kill(Number(tmux('display', '-p', '#{pid}')), 'SIGKILL')],
    ])('which ends when %s', async (_, end) => {
      const { tmux, client, source, config } = await tmuxServer();
      await teabreak(['timer', 'start']);
      await teabreak(['timer', 'pause']);
      source(config);
      await client.waitFor('(paused)');
      const [job] = statusJobs();
      expect(isAlive(job)).toBe(true);
      end(tmux);
      await eventually(() => expect(isAlive(job)).toBe(false));
    });
  });
});
