import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { teabreak, teabreakJson } from '../../../support/command.js';
import { launch } from '../../../support/launch.js';
import { flat, writeLevel } from './support.js';

const SHORT = `; name: Short Walk\n${flat('@ c c c  F')}`;

test.each([false, true])('a file is played to its flag and scored, with releases: %s', async (releases) => {
  const pty = launch(['hop', writeLevel('short.txt', SHORT), '--mute'], { releases });
  await pty.waitFor(releases ? 'hold for higher' : '↓ stop');
  if (releases) pty.keyDown('right');
  else pty.press('right');
  await pty.waitFor('Level clear!');
  expect(pty.text()).toContain('3 coins');
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'hop', score: expect.any(Number) }]);
  pty.press('ctrl+c');
  expect(await pty.exited).toBe(0);
  expect(pty.isRestored()).toBe(true);
});

test('title, map, level and Continue, in plain characters', async () => {
  const pty = launch(['hop', '--mute', '--ascii']);
  await pty.waitFor('Start');
  pty.press('k');
  await pty.waitFor('Short hop');
  pty.press('escape');
  await pty.clickOn('Start');
  await pty.waitFor('Blossom Meadow');
  await pty.still();
  await pty.clickOn('1-1');
  await pty.waitFor('lives 3');
  pty.press('q', 'y');
  await pty.waitFor('Blossom Meadow');
  pty.press('q');
  await pty.clickOn('Continue');
  await pty.waitFor('lives 3');
  expect(pty.output).not.toMatch(/[^\0-\x7f]/);
});

test('--demo plays the route, and says where one ends that cannot finish', async () => {
  await launch(['hop', writeLevel('short.txt', SHORT), '--demo', '--mute']).waitFor('Finishable');
  const gap = writeLevel('gap.txt', `@${' '.repeat(30)}F\n####${' '.repeat(25)}####`);
  await launch(['hop', gap, '--demo', '--mute']).waitFor('Unfinishable');
  expect(await teabreakJson('scores')).toEqual([]);
});

test('--at starts further in, and --watch keeps the hero there through a mistake', async () => {
  const row = (sign: string) => flat(`@${' '.repeat(84)}${sign}${' '.repeat(60)}F`);
  const path = writeLevel('long.txt', row('Q'));
  const pty = launch(['hop', path, '--watch', '--at', '80', '--mute', '--ascii']);
  await pty.waitFor('QQ');
  writeLevel('long.txt', row('Z'));
  await pty.waitFor(/1:86:\s+Unknown\s+character/);
  expect(pty.text()).toContain('QQ');
  // As editors do that save to a new file and rename it.
  renameSync(writeLevel('long.tmp', row('B')), path);
  // The message goes first, since the random name in its path may hold any letters.
  await pty.waitForGone('Unknown');
  await pty.waitFor('BB');
});

test('mistakes in the file and in the command are named before any screen', async () => {
  writeLevel('bad.txt', flat('@ Z F'));
  writeLevel('short.txt', SHORT);
  const cases: [string[], number, string][] = [
    [['bad.txt'], 1, 'bad.txt:1:3'],
    [['missing.txt', '--watch'], 1, 'no such file'],
    [['--demo'], 2, 'needs a level file'],
    [['short.txt', '--daily'], 2, 'cannot be used with'],
    [['short.txt', '--at', '0'], 2, 'whole number'],
    [['short.txt', '--at', '99'], 2, 'has 12 columns'],
  ];
  for (const [args, status, message] of cases)
    expect(await teabreak(['hop', ...args])).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
});

test.each([false, true])(
  'a drop, a pound and a dash each take one key, with releases: %s',
  async (releases) => {
    const shaft = ['  @', '#xxX#', ...Array(7).fill('#   #'), '# i #', '#BBB#'];
    const cellar = ['#   B', '#   B j      F', '#'.repeat(15)];
    const text = ['; moves: drop pound dash', '; sign: Now {pound}', ...shaft, ...cellar].join('\n');
    const pty = launch(['hop', writeLevel('moves.txt', text), '--mute'], { releases });
    await pty.waitFor('0:01');
    pty.press('b');
    await pty.waitFor('Now [v]');
    pty.press('v');
    await pty.waitFor('score 15');
    pty.press('c');
    await pty.waitFor('Key');
  },
);
