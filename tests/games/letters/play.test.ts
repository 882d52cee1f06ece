import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALPHABET, deal } from '../../../src/games/letters/rules/round.js';
import { layOut } from '../../../src/games/letters/view/layout.js';
import { home, teabreak, teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';

const { heap } = deal('test', 'capitals');

async function start(...args: string[]) {
  const game = launch(['letters', '--seed', 'test', '--mute', ...args]);
  await game.clickOn('Start');
  await game.waitFor('Letters found');
  return game;
}

function click(game, letters: string) {
  const { places } = layOut(heap, { cols: game.xterm.cols, rows: game.xterm.rows - 1 }, false);
  for (const character of letters) {
    const [x, y] = places.find(({ letter }) => letter.character === character)!.centre;
    game.click(Math.floor(x / 2), Math.floor(y / 4));
  }
}

test('a round is won by mouse, under a name, and the time is in the scores', async () => {
  const game = launch(['letters', '--seed', 'test', '--mute']);
  await game.clickOn('Players');
  await game.clickOn('Rename Guest');
  await game.waitFor('A name for');
  game.press(...'{bold}q日', 'enter');
  await game.clickOn('✓ {bold}q日');
  await game.waitFor('Player: {bold}q日');
  await game.clickOn('Start');
  await game.waitFor('Letters found');
  click(game, 'ZZZ');
  await game.waitFor('Look! A');
  click(game, ALPHABET);
  await game.waitFor('Play again');
  expect(game.text()).toContain('seed test');
  const scores = await teabreakJson('scores');
  expect(scores).toMatchObject([
    { game: 'letters', mode: 'capitals', player: '{bold}q日', at: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  expect(scores[0].score).toBeGreaterThan(0);
  expect((await teabreak(['scores'])).stdout).toMatch(/Letters: Capitals\n +1 +\d+:\d\d\.\d +\{bold\}q日/);
});

test('a round is won by arrows and Enter', async () => {
  const game = await start();
  const left = heap.map(({ character }) => character);
  let cursor = 0;
  game.press('right');
  for (const character of ALPHABET) {
    for (; left[cursor] !== character; cursor = (cursor + 1) % left.length) game.press('right');
    game.press('enter');
    left.splice(cursor, 1);
    cursor %= left.length;
  }
  await game.waitFor('Play again');
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'letters', mode: 'capitals', player: '' }]);
});

test('in typing, p and q are letters like any other', async () => {
  const game = await start('--mode', 'typing');
  game.press(...'qp1', ...ALPHABET.toLowerCase());
  await game.waitFor('Play again');
  expect(await teabreakJson('scores')).toMatchObject([{ mode: 'typing' }]);
});

test('stray keys end nothing, a small window pauses, and a resize loses nothing', async () => {
  const game = await start();
  game.press(...'qpmx');
  click(game, 'AB');
  await game.waitFor('Letters found  A B');
  game.resize(50, 12);
  await game.waitFor('72×20');
  game.resize(120, 40);
  await game.clickOn('Resume');
  await game.waitForGone('Paused');
  click(game, 'C');
  await game.waitFor(/Letters found +A +B +C/);
});

test('a closed terminal saves, and the title then offers Continue', async () => {
  const first = await start();
  click(first, 'ABC');
  await first.waitFor('A B C');
  await first.stop();
  const second = launch(['letters', '--mute']);
  await second.clickOn('Continue');
  await second.waitFor('Letters found  A B C ·');
});

test('the letter is spoken, and right and wrong picks have their own sounds', async () => {
  const [bin, log] = [join(home(), 'bin'), join(home(), 'log')];
  mkdirSync(bin);
  writeFileSync(log, '');
  for (const name of ['espeak-ng', 'paplay']) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho "$@" >> '${log}'\n`);
    chmodSync(join(bin, name), 0o755);
  }
  const game = launch(['letters', '--seed', 'test'], { env: { PATH: bin } });
  const heard = (text: string) => game.until(() => readFileSync(log, 'utf8').includes(text), text);
  await game.clickOn('Start');
  await heard('Find the letter A');
  click(game, 'B');
  await heard('letter-wrong.wav');
  expect(readFileSync(log, 'utf8')).not.toContain('letter-right.wav');
  click(game, 'A');
  await heard('letter-right.wav');
  await heard('Find the letter B');
});

test('a home that cannot be written still lets you play, and says so', async () => {
  writeFileSync(join(home(), 'file'), '');
  const game = launch(['letters', '--mode', 'typing', '--mute'], {
    env: { TEABREAK_HOME: join(home(), 'file', 'home') },
  });
  await game.clickOn('Start');
  game.press(...ALPHABET);
  await game.waitFor('Play again');
  await game.waitFor('Cannot write');
});
