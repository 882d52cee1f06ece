import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../support/app.js';
import { home, PROGRAM, teabreak, teabreakJson } from '../support/command.js';
import { doctorIn, openInTerminal } from '../support/emulated-tty.js';
import { launch } from '../support/launch.js';

const hasScreen = spawnSync('screen', ['-v']).error === undefined;
if (!hasScreen) console.warn('GNU screen is not installed, so its test is skipped.');

test('an arrow that a link cuts in two moves the caret, and what follows is still text', async () => {
  await teabreak(['todo', 'add', 'one']);
  const { tty } = await openInTerminal(['study', '25']);
  tty.press('a', ...'tea!');
  tty.send('\x1b');
  await tty.wait(300);
  tty.send('[Dsod\r');
  await tty.wait(50);
  expect((await teabreakJson('todo', 'list')).map(({ text }) => text)).toEqual(['one', 'teasod!']);
});

test('Ctrl+C gets out of a paste that never ends', async () => {
  const { tty, keys } = await openInTerminal([]);
  tty.send('\x1b[200~never\x03');
  await tty.wait(300);
  expect(keys).toEqual([]);
  await tty.wait(100);
  expect(keys).toEqual(['ctrl+c']);
});

test.each([
  [1, /key releases +not reported/],
  [31, /key releases +reported/],
])('doctor believes a terminal that grants the flags %i', async (keyboardFlags, verdict) => {
  const { report, tty } = await doctorIn({ keyboardFlags });
  expect(report).toMatch(verdict);
  expect([tty.output.includes('\x1b[>31u'), tty.isRestored(), tty.isRaw]).toEqual([true, true, false]);
});

test.each([
  [1, 'stop'],
  [31, 'hold for higher'],
])('Hop believes a terminal that grants the flags %i', async (keyboardFlags, hint) => {
  const { tty } = await openInTerminal(['hop', join(PROGRAM, '../../levels/1-1.txt')], { keyboardFlags });
  expect(tty.text()).toContain(hint);
});

test.each([[[]], [['study', '25']], [['dots']], [['hop']]])(
  'on the Linux console, %j draws only what its fonts have',
  async (args) => {
    vi.stubEnv('TERM', 'linux');
    const screen = (await openApp(args)).text();
    expect(screen).toContain('help');
    expect(screen.match(/[\u0080-\uffff]/g)).toBeNull();
  },
);

test.each([
  ['tmux-256color', '48;5;', '48;2;'],
  ['screen-256color', '48;5;', '48;2;'],
  // Over ssh, TERM is all that arrives.
  ['alacritty', '48;2;', '48;5;'],
  ['foot-extra', '48;2;', '48;5;'],
  ['xterm-direct', '48;2;', '48;5;'],
])('TERM=%s alone gets colours by %s', async (TERM, used, unused) => {
  const { tty } = await openInTerminal([], { env: { TERM } });
  expect([tty.output.includes(used), tty.output.includes(unused)]).toEqual([true, false]);
});

test.skipIf(!hasScreen)('GNU screen shows the colours that were meant, and no picture after q', async () => {
  const { tty: direct } = await openInTerminal([], { env: { TERM: 'xterm-256color' } });
  vi.useRealTimers();
  const env = { SCREENDIR: home(), PS1: 'ready> ' };
  const screen = launch(['-U', '-c', '/dev/null', 'sh'], { command: 'screen', env });
  onTestFinished(() => void spawnSync('screen', ['-X', 'quit'], { env: { ...process.env, ...env } }));
  await screen.waitFor('ready>');
  screen.send(`'${process.execPath}' '${PROGRAM}' --mute; echo left-$?\r`);
  await screen.waitFor('Letters');
  await screen.until(() => screen.cell(0, 23).bg === direct.cell(0, 23).bg && screen.shows('help'));
  screen.press('q');
  await screen.waitFor(/left-0\s+ready>/);
  expect(screen.text().replace(/\s+/g, ' ').trim()).toBe('left-0 ready>');
});
