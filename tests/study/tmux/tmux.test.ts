import { writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { ownCommand } from '../../../src/study/tmux/own-command.js';
import { home, PROGRAM, spawnTeabreak, teabreak, teabreakJson } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { testStorage } from '../../support/storage.js';
import { hasTmux } from '../../support/tmux.js';
import { eventually, goBackToWork, inHome, recordAnnouncements, writeSettings } from '../support.js';
import { tmuxServer } from './server.js';

test('outside tmux and without a terminal it says so', async () => {
  expect(await teabreak(['tmux'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/needs a terminal|not installed/),
  });
});

test('the status line has a colour for each phase, and leaves the style as it found it', async () => {
  const styles = [];
  for (const command of ['start', 'pause', 'skip']) {
    await teabreak(['timer', command]);
    const { stdout } = await teabreak(['timer', 'status', '--tmux'], { env: { NO_COLOR: '' } });
    styles.push(/^#\[fg=\w+,bg=(\w+)\] .* #\[default\]\n$/.exec(stdout)[1]);
  }
  expect(new Set(styles).size).toBe(3);
});

describe.skipIf(!hasTmux)('in tmux', () => {
  test('a short session runs in one pane that does not take the focus', async () => {
    const announced = recordAnnouncements({ autoStartBreaks: false });
    const { client, panes } = await tmuxServer(120, 41);
    const TODO_FILE = inHome("it's #S; $(a) list;");
    writeFileSync(TODO_FILE, 'Essay\n');
    const results = await Promise.all([1, 2, 3].map(() => spawnTeabreak(['tmux'], { env: { TODO_FILE } })));
    expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(Array(3).fill([0, '']));
    expect(panes()).toEqual([expect.stringMatching(/^1 /), expect.stringMatching(/^0 /)]);
    const clock = testClock(Date.now() - 2000);
    expect((await teabreak(['tmux', '2s'], { clock })).stdout).toContain('already open');
    await client.waitFor('teabreak: Focus done');
    await client.waitFor('Essay');
    await eventually(() => expect(announced()).toHaveLength(1));
    expect((await teabreakJson('stats')).total.sessions).toBe(1);
  });

  test('the printed configuration adds to the status line once, shows a task as text, and its keys work', async () => {
    const { tmux, client, source, panes } = await tmuxServer();
    const TEABREAK_HOME = inHome(`a "b" 'c' #S $d %H :) ((`);
    const run = (...args) => teabreak(args, { env: { TEABREAK_HOME } });
    await run('todo', 'add', '#S #[fg=red] 5%H ## ##[]');
    await run('todo', 'pick', '1');
    const config = (await run('tmux', '--config')).stdout;
    tmux('set', '-g', 'status-right', 'my own forty characters, to fill the room');
    source(config);
    const once = tmux('show', '-gv', 'status-right');
    source(config);
    expect(tmux('show', '-gv', 'status-right')).toBe(once);
    client.press('ctrl+b', 'P');
    await client.waitFor(/to fill the room Focus 2\d:\d\d #S #\[fg=red\] 5%H ## ##\[\]/);
    client.press('ctrl+b', 'T');
    await client.waitFor('Focus 1 of 4');
    expect(panes()).toEqual(['1 83x23', '0 36x23']);
  });

  test('one key brings the pane to any window or hides it, and it keeps its process and size', async () => {
    const { tmux, client, source, config, panes } = await tmuxServer();
    source(config);
    await teabreak(['tmux', '--size', '40', '--mute']);
    const pid = () => tmux('display-message', '-p', '-t', '%1', '#{pane_pid}');
    const first = pid();
    const toggle = async (expected: string[]) => {
      client.press('ctrl+b', 'T');
      await eventually(() => expect(panes()).toEqual(expected));
    };
    await toggle(['1 120x23']);
    await toggle(['1 79x23', '0 40x23']);
    tmux('new-window', 'sh');
    await toggle(['1 79x23', '0 40x23']);
    tmux('resize-pane', '-Z');
    await toggle(['1 79x23', '0 40x23']);
    expect([pid(), tmux('list-windows', '-F', '#{window_panes}')]).toEqual([first, '1\n2']);
  });

  test.each([
    ['a popup', 120],
    ['a window where a popup has no room', 50],
  ])('keys add and pick a task, and open the games, in %s', async (_, cols) => {
    writeSettings({ mute: true });
    const { client, source, config } = await tmuxServer(cols, 30);
    source(config);
    const isClosed = () => client.until(() => !client.shows(/┌|teabreak\*/));
    client.press('ctrl+b', 'A');
    await client.waitFor('enter add');
    client.send('Essay\r');
    await isClosed();
    client.press('ctrl+b', 'F');
    await client.waitFor('Essay');
    client.press('enter');
    await isClosed();
    expect((await teabreakJson('timer', 'status')).task).toBe('Essay');
    client.press('ctrl+b', 'G');
    await client.waitFor('Letters');
    expect(client.shows('Study')).toBe(false);
  });

  test('the pane gets our colours, and a length that replaces a focus says so', async () => {
    const { tmux } = await tmuxServer();
    await teabreak(['tmux', '25'], { env: { COLORTERM: '24bit' } });
    expect(tmux('display-message', '-p', '-t', '%1', '#{pane_start_command}')).toContain('COLORTERM=24bit');
    expect((await teabreak(['tmux', '25'])).stdout).not.toContain('replaces');
    expect((await teabreak(['tmux', '15'])).stdout).toContain('15 min replaces the one under way');
  });

  test.each([
    ['a popup', 120, 40, '0'],
    ['the zoomed pane', 73, 22, '1'],
  ])(
    'from a small pane a break game opens in %s, and work gets the keyboard back',
    async (_, cols, rows, zoomed) => {
      writeSettings({ mute: true });
      const { tmux, client } = await tmuxServer(cols, rows);
      const isZoomed = () => tmux('display-message', '-p', '#{window_zoomed_flag}');
      await teabreak(['tmux', '25']);
      await teabreak(['timer', 'skip']);
      await client.waitFor('g game');
      tmux('split-window', '-t', '%0', 'sh');
      tmux('select-pane', '-t', '%1');
      tmux('send-keys', '-t', '%1', 'g', 'Enter');
      await client.waitFor(/break \d:\d\d/);
      await eventually(() => expect(isZoomed()).toBe(zoomed));
      await client.waitForGone('This needs a window');
      await teabreak(['timer', 'skip']);
      await goBackToWork(client);
      await eventually(() => expect(isZoomed()).toBe('0'));
      await eventually(() => expect(tmux('display-message', '-p', '#{pane_id}')).toBe('%2'));
    },
  );

  test('Ctrl+C in a game that zoomed its pane gives the window back', async () => {
    writeSettings({ mute: true });
    const { tmux, client } = await tmuxServer(73, 22);
    const isZoomed = () => tmux('display-message', '-p', '#{window_zoomed_flag}');
    // A pane that runs a shell outlives teabreak, so tmux does not unzoom it by itself.
    tmux('split-window', '-h', '-l', '36', '-e', `TEABREAK_HOME=${home()}`, 'sh');
    tmux('send-keys', '-t', '%1', `'${process.execPath}' '${PROGRAM}' study 25`, 'Enter');
    await client.waitFor('Focus 1 of 4');
    await teabreak(['timer', 'skip']);
    await client.waitFor('g game');
    tmux('send-keys', '-t', '%1', 'g', 'Enter');
    await eventually(() => expect(isZoomed()).toBe('1'));
    tmux('send-keys', '-t', '%1', 'C-c');
    await eventually(() => expect(isZoomed()).toBe('0'));
    expect(tmux('list-panes', '-F', '#{pane_id}')).toBe('%0\n%1');
  });
});

test("the pane is told of the archive and of todo.sh's configuration, as of the list", () => {
  vi.stubEnv('DONE_FILE', '/lists/old.txt').stubEnv('TODOTXT_CFG_FILE', '/lists/todo.cfg');
  expect(ownCommand(testStorage(), 'study')).toEqual(
    expect.arrayContaining(['DONE_FILE=/lists/old.txt', 'TODOTXT_CFG_FILE=/lists/todo.cfg']),
  );
});
