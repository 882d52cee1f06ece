import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REWARD_MS } from '../../../src/games/letters/rules/lesson.js';
import { deal } from '../../../src/games/letters/rules/round.js';
import { openApp } from '../../support/app.js';
import { home, teabreak, teabreakJson } from '../../support/command.js';
import { clickLetters, ENGLISH } from './support.js';

const { heap } = deal(ENGLISH, 'test', 'capitals');

async function start(...args: string[]) {
  const game = await openApp(['letters', '--seed', 'test', ...args]);
  game.clickOn('Start');
  expect(game.text()).toContain('Letters found');
  return game;
}

const click = (game, letters: string) => clickLetters(game, heap, letters);

test('a round is won by mouse, under a name, and the time is in the scores', async () => {
  const game = await openApp(['letters', '--seed', 'test']);
  game.clickOn('More');
  game.clickOn('Players');
  await game.loaded();
  game.clickOn('Rename Guest');
  expect(game.text()).toContain('A name for');
  game.type('{bold}q日');
  game.press('enter');
  game.clickOn('✓ {bold}q日');
  expect(game.text()).toMatch(/{bold}q日.* is playing/);
  game.clickOn('Start');
  expect(game.text()).toContain('Letters found');
  click(game, 'ZZZ');
  expect(game.text()).toContain('That is Z');
  click(game, ENGLISH.capitals);
  game.wait(REWARD_MS);
  expect(game.text()).toContain('Play again');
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
  const first = await openApp(['letters']);
  expect(first.text()).toContain('c continue');
  first.press('c', 'right', 'enter');
  expect(first.text()).toContain('A is for apple');
  first.wait(REWARD_MS);
  expect(first.text()).not.toContain('A is for apple');
  first.press('right', 'right', 'enter');
  first.wait(REWARD_MS);
  expect(first.text()).toContain('Play again');

  const second = await openApp(['letters']);
  second.press('b');

  second.clickOn('For grown-ups');
  expect(second.text()).toContain('Known: A B');
});

test('in typing, p and q are letters like any other', async () => {
  const game = await start('--mode', 'typing');
  game.press(...'qp1', ...ENGLISH.capitals.toLowerCase());
  game.wait(REWARD_MS);
  expect(game.text()).toContain('Play again');
  expect(await teabreakJson('scores')).toMatchObject([{ mode: 'typing' }]);
});

test('stray keys end nothing, a small window pauses, and a resize loses nothing', async () => {
  const game = await start();
  game.press(...'qpmx');
  click(game, 'AB');
  expect(game.text()).toContain('Letters found  A B');
  game.resize(50, 12);
  expect(game.text()).toContain('72×20');
  game.resize(120, 40);
  game.clickOn('Resume');
  expect(game.text()).not.toContain('Paused');
  click(game, 'C');
  expect(game.text()).toMatch(/Letters found +A +B +C/);
});

test('leaving saves, and the title then offers Continue', async () => {
  const first = await start();
  click(first, 'ABC');
  expect(first.text()).toContain('A B C');
  first.press('escape', 'q');
  const second = await openApp(['letters']);
  second.clickOn('Race');
  second.clickOn('Continue');
  expect(second.text()).toContain('Letters found  A B C ·');
});

test('the letter is spoken, and right and wrong picks have their own sounds', async () => {
  const game = await openApp(['letters', '--seed', 'test'], { speech: true });
  game.clickOn('Start');
  game.wait(0);
  expect(game.said.at(-1)).toBe('Find the letter A.');
  click(game, 'B');
  expect(game.heard.at(-1)).toBe('letter-wrong');
  click(game, 'A');
  expect(game.heard.at(-1)).toBe('letter-right');
  game.wait(1000);
  expect(game.said.at(-1)).toContain('Find the letter B.');
});

test('a home that cannot be written still lets you play, and says so', async () => {
  writeFileSync(join(home(), 'file'), '');
  const game = await openApp(['letters', '--mode', 'typing'], {
    env: { TEABREAK_HOME: join(home(), 'file', 'home') },
  });
  game.clickOn('Start');
  game.press(...ENGLISH.capitals);
  game.wait(REWARD_MS);
  expect(game.text()).toContain('Play again');
  expect(game.text()).toContain('Cannot write');
});
