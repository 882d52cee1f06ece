import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { teabreak, teabreakJson } from '../../../support/command.js';
import { launch } from '../../../support/launch.js';
import { flat, openHop, searched, writeLevel } from './support.js';

const SHORT = `; name: Short Walk\n${flat('@ c c c  F')}`;

test('a file is played to its flag in a terminal that reports releases, which is then restored', async () => {
  const pty = launch(['hop', writeLevel('short.txt', SHORT), '--mute'], { releases: true });
  await pty.waitFor('hold for higher');
  pty.keyDown('right');
  await pty.waitFor('Level clear!');
  expect(pty.text()).toContain('3 coins');
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'hop', score: expect.any(Number) }]);
  pty.press('ctrl+c');
  expect(await pty.exited).toBe(0);
  expect(pty.isRestored()).toBe(true);
});

test('a file is played to its flag and scored with no releases', async () => {
  const app = await openHop(['hop', writeLevel('short.txt', SHORT)]);
  expect(app.text()).toContain('↓ stop');
  app.keys('right');
  app.pass(3000);
  expect(app.text()).toMatch(/Level clear![^]*3 coins/);
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'hop', score: expect.any(Number) }]);
});

test('title, map, level and Continue, in plain characters', async () => {
  const app = await openHop(['hop', '--ascii']);
  const shows = (words: string) => {
    expect(app.text()).toContain(words);
    expect(app.text()).not.toMatch(/[^\0-\x7f]/);
  };
  app.keys('k');
  shows('Short hop');
  app.keys('escape');
  app.clickOn('Start');
  shows('Blossom Meadow');
  app.pass(1000);
  app.clickOn('1-1');
  shows('lives 3');
  app.keys('q', 'y');
  shows('Blossom Meadow');
  app.keys('q');
  app.pass(1000);
  app.clickOn('Continue');
  shows('lives 3');
});

test.each([
  ['Finishable', SHORT],
  ['Unfinishable', `@${' '.repeat(30)}F\n####${' '.repeat(25)}####`],
])('--demo plays the route, and then says: %s', async (verdict, text) => {
  const app = await openHop(['hop', writeLevel('demo.txt', text), '--demo']);
  await searched();
  app.pass(4000);
  expect(app.text()).toContain(verdict);
  expect(await teabreakJson('scores')).toEqual([]);
});

test('--at starts further in, and --watch keeps the hero there through a mistake', async () => {
  const row = (sign: string) => flat(`@${' '.repeat(84)}${sign}${' '.repeat(60)}F`);
  const path = writeLevel('long.txt', row('Q'));
  const app = await openHop(['hop', path, '--watch', '--at', '80', '--ascii']);
  expect(app.text()).toContain('QQ');
  writeLevel('long.txt', `${row('Z')}\n`);
  app.pass(200);
  expect(app.text()).toMatch(/1:86:\s+Unknown\s+character[^]*QQ/);
  // As editors do that save to a new file and rename it.
  renameSync(writeLevel('long.tmp', row('B')), path);
  app.pass(200);
  expect(app.text()).not.toContain('Unknown');
  expect(app.text()).toContain('BB');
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
    const app = await openHop(['hop', writeLevel('moves.txt', text)], { releases });
    app.pass(200);
    for (const [key, words] of [
      ['b', 'Now [v]'],
      ['v', 'score 15'],
      ['c', 'Key'],
    ]) {
      app.keys(key);
      app.pass(1000);
      expect(app.text()).toContain(words);
    }
  },
);
