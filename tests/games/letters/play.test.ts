import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deal } from '../../../src/games/letters/rules/round.js';
import { ALPHABET } from '../../../src/games/letters/rules/symbols.js';
import { home, spawnTeabreak as teabreak, spawnTeabreakJson as teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { clickLetters } from './support.js';

const { heap } = deal('test', 'capitals');

async function start(...args: string[]) {
  const game = launch(['letters', '--seed', 'test', '--mute', ...args]);
  await game.clickOn('Start');
  await game.waitFor('Letters found');
  return game;
}

const click = (game, letters: string) => clickLetters(game, heap, letters);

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
  await game.waitFor('That is Z');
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

test('a new player learns by keys alone, and finds the stickers after a restart', async () => {
  const level = 'pAAB pBAB';
  const rounds = [
    { rulesVersion: 1, setup: { mode: 'learn', seed: 'a', level }, log: [], time: 0, hasBegun: true },
  ];
  writeFileSync(join(home(), 'save-letters.json'), JSON.stringify({ version: 2, rounds }));
  const first = launch(['letters', '--mute']);
  await first.waitFor('Continue Learn');
  first.press('enter', 'right', 'enter');
  await first.waitFor('A is for apple');
  await first.waitForGone('A is for apple');
  first.press('right', 'right', 'enter');
  await first.waitFor('Play again');
  await first.stop();
  const second = launch(['letters', '--mute']);
  await second.clickOn('Sticker book');
  await second.clickOn('For grown-ups');
  await second.waitFor('Known: A B');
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
