import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { hasTmux, inTmux } from '../../support/tmux.js';
import { inHome } from '../support.js';

/** The command takes no socket, so its default one is moved into this test's folder. */
function defaultServer(config = '') {
  const TMUX_TMPDIR = inHome('sockets');
  mkdirSync(TMUX_TMPDIR);
  writeFileSync(`${TMUX_TMPDIR}/.tmux.conf`, config);
  const env = { TMUX_TMPDIR, HOME: TMUX_TMPDIR, XDG_CONFIG_HOME: '', SHELL: '/bin/sh', LANG: 'C.UTF-8' };
  const tmux = (...args: string[]) =>
    spawnSync('tmux', args, { encoding: 'utf8', env: { ...process.env, ...env } }).stdout.trim();
  const socket = `${TMUX_TMPDIR}/tmux-${process.getuid!()}/default`;
  onTestFinished(() => void spawnSync('tmux', ['-S', socket, 'kill-server']));
  const isInPane = () => tmux('display-message', '-p', '-t', '=teabreak:', '#{@teabreak-study}') !== '';
  return { env, tmux, isInPane };
}

describe.skipIf(!hasTmux)('the session that teabreak creates', () => {
  test('starts in the pane, gives the keyboard to the shell with the focus, and names the way back', async () => {
    const { env, isInPane } = defaultServer();
    const client = launch(['tmux', '--mute'], { env });
    await client.waitFor('Ctrl+b, o other pane  P pause  A add  F focus  G games  T hide/show  d leave');
    await client.waitFor('enter start');
    expect(isInPane()).toBe(true);
    client.press('ctrl+b', 'P');
    await client.waitFor('Ctrl+b, o comes back');
    expect(isInPane()).toBe(false);
    await client.waitFor(/\[teabreak\].*Focus 2\d:\d\d/);
    client.click(60, 10);
    await client.until(isInPane);
    client.press('ctrl+b', 'd');
    expect(await client.exited).toBe(0);
  });

  test('gets a new shell beside the pane, if its own was left', async () => {
    const { env, tmux } = defaultServer();
    const panes = () => tmux('list-panes', '-s', '-t', '=teabreak:', '-F', '#{window_active}').split('\n');
    const first = launch(['tmux', '--mute'], { env });
    await first.waitFor('enter start');
    tmux('kill-pane', '-t', '%0');
    tmux('detach-client', '-s', 'teabreak');
    await first.exited;
    await launch(['tmux', '--mute'], { env }).waitFor('enter start');
    expect(panes()).toEqual(['1', '1']);
  });

  test('leaves the keyboard in the shell while a focus runs, and gives a strip its rows', async () => {
    const { env, tmux, isInPane } = defaultServer();
    const client = launch(['tmux', '25', '--mute', '--below'], { env });
    await client.waitFor(/Focus 1 of 4[^]*\[teabreak\]/);
    expect(isInPane()).toBe(false);
    expect(tmux('list-panes', '-F', '#{pane_height}')).toBe('18\n3');
  });

  test("changes nothing in the server's other sessions, and keeps the user's own keys", async () => {
    // Keys that come as fast as a test's would be taken for a paste.
    const config = [
      'set -g assume-paste-time 0',
      'set -g prefix C-a',
      'unbind o',
      'bind A set -g @pressed 1',
    ];
    const { env, tmux } = defaultServer(`${config.join('\n')}\n`);
    tmux('new-session', '-d', '-s', 'work');
    const options = () => [['-g'], ['-s'], ['-gw'], ['-t', 'work:']].map((scope) => tmux('show', ...scope));
    const before = options();
    const client = launch(['tmux', '--mute'], { env });
    await client.waitFor('Ctrl+a, ; other pane  P pause  F focus');
    expect(options()).toEqual(before);

    const work = launch(['attach', '-t', 'work'], { command: 'tmux', env });
    await work.waitFor('[work]');
    work.press('ctrl+a', 'P', 'ctrl+a', 'A');
    await work.until(() => tmux('show', '-gv', '@pressed'));
    client.press('ctrl+a', 'F');
    await client.waitFor('Pick a task');
    expect((await teabreakJson('timer', 'status')).state).toBe('idle');
  });

  test("a session of the user's with the same name keeps its options", async () => {
    const { env, tmux } = defaultServer();
    tmux('new-session', '-d', '-s', 'teabreak');
    await launch(['tmux', '--mute'], { env }).waitFor('enter start');
    expect(tmux('show', '-t', 'teabreak:')).toBe('');
  });

  test('a terminal that only inherited TMUX gets a session, and the pane that it came from stays whole', async () => {
    const { env, tmux } = await inTmux(80, 24);
    await launch(['tmux', '--mute'], { env }).waitFor('[teabreak]');
    expect(tmux('display-message', '-p', '-t', '%0', '#{window_panes}')).toBe('1');
  });
});
