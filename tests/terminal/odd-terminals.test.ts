import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { home, PROGRAM, teabreak, teabreakJson } from '../support/command.js';
import { launch } from '../support/launch.js';

const hasScreen = spawnSync('screen', ['-v']).error === undefined;
if (!hasScreen) console.warn('GNU screen is not installed, so its test is skipped.');

test('an arrow that a link cuts in two moves the caret, and what follows is still text', async () => {
  await teabreak(['todo', 'add', 'one']);
  const study = launch(['study', '25', '--mute']);
  await study.waitFor('one');
  study.press('a', ...'tea!');
  await study.waitFor('tea!');
  study.send('\x1b');
  await sleep(80);
  study.send('[Dsod\r');
  await study.until(async () => (await teabreakJson('todo', 'list')).length === 2);
  expect((await teabreakJson('todo', 'list')).map(({ text }) => text)).toEqual(['one', 'teasod!']);
});

test('Ctrl+C gets out of a paste that never ends', async () => {
  const menu = launch(['--mute']);
  await menu.waitFor('Letters');
  menu.send('\x1b[200~never\x03');
  await menu.until(() => !menu.running);
  expect(await menu.exited).toBe(0);
  expect(menu.isRestored()).toBe(true);
});

test.each([
  [1, /key releases +not reported/],
  [31, /key releases +reported/],
])('doctor believes a terminal that grants the flags %i', async (keyboardFlags, verdict) => {
  const doctor = launch(['doctor'], { keyboardFlags, rows: 60 });
  await doctor.exited;
  expect(doctor.text()).toMatch(verdict);
  expect(doctor.isRestored()).toBe(true);
});

test.each([
  [1, 'stop'],
  [31, 'hold for higher'],
])('Hop believes a terminal that grants the flags %i', async (keyboardFlags, hint) => {
  const hop = launch(['hop', join(PROGRAM, '../../levels/1-1.txt'), '--mute'], { keyboardFlags });
  await hop.until(() => hop.output.includes('\x1b[>31u'));
  await hop.waitFor('shoot');
  hop.press('m');
  await hop.waitFor('Sound on');
  await hop.waitFor(hint);
});

test.each([[[]], [['study', '25']], [['dots']], [['hop']]])(
  'on the Linux console, %j draws only what its fonts have',
  async (args) => {
    const screen = launch([...args, '--mute'], { env: { TERM: 'linux', COLORTERM: '' } });
    await screen.waitFor('help');
    screen.press('ctrl+c');
    await screen.exited;
    expect(screen.output.match(/[\u0080-\uffff]/g)).toBeNull();
  },
);

test.skipIf(!hasScreen)(
  'GNU screen shows the colours that were meant, and no picture after we quit',
  async () => {
    const env = { SCREENDIR: home(), PS1: 'ready> ' };
    const screen = launch(['-U', '-c', '/dev/null', 'sh'], { command: 'screen', env });
    onTestFinished(() => void spawnSync('screen', ['-X', 'quit'], { env: { ...process.env, ...env } }));
    const direct = launch(['--mute'], { env: { COLORTERM: '' } });
    await Promise.all([screen.waitFor('ready>'), direct.waitFor('Letters')]);
    screen.send(`'${process.execPath}' '${PROGRAM}' --mute; echo left-$?\r`);
    await screen.waitFor('Letters');
    await screen.until(() => screen.cell(0, 23).bg === direct.cell(0, 23).bg && screen.shows('help'));
    screen.press('q');
    await screen.waitFor(/left-0\s+ready>/);
    expect(screen.text().replace(/\s+/g, ' ').trim()).toBe('left-0 ready>');
  },
);
