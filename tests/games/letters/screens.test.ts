import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replayed } from '../../../src/arcade/rules/match.js';
import { achievementsOf } from '../../../src/games/letters/achievements.js';
import { info } from '../../../src/games/letters/info.js';
import { learningFormat } from '../../../src/games/letters/learning.js';
import { currentQuestion, lessonRules } from '../../../src/games/letters/rules/lesson.js';
import { VERSE_MS } from '../../../src/games/letters/story/story-animation.js';
import { openApp } from '../../support/app.js';
import { home } from '../../support/command.js';
import { offlineGame } from '../../support/offline-game.js';
import { ENGLISH, finishLesson } from './support.js';

const shows = (game, text: string) => vi.waitUntil(() => (game.wait(0), game.text().includes(text)), 20_000);

async function playing(setup, options = {}) {
  const game = await offlineGame(info, { speech: true, ...options });
  game.host.play({ seed: 'a', ...setup });
  game.wait(0);
  return game;
}

test('for a new player the cover tells the story aloud, and then stands still', async () => {
  const game = await offlineGame(info, { speech: true });
  for (const verse of ENGLISH.story) {
    await shows(game, verse[1]);
    game.wait(VERSE_MS);
  }
  expect(game.said).toEqual(
    ENGLISH.story.map((verse) => verse.join(' ').replace('Tickletree', 'Tickle-tree')),
  );
  expect(game.text()).toContain('The day Old Tickletree');
  expect(game.stage.top!.nextFrameIn!()).toBeUndefined();
});

test('any key skips the story, on the cover and from its button', async () => {
  const game = await offlineGame(info);
  await shows(game, ENGLISH.story[0][1]);
  game.press('x');
  await shows(game, 'The day Old Tickletree');
  game.press('t');
  await shows(game, 'any key skip');
  game.press('z');
  await shows(game, 'My name');
});

test.each([
  [{}, 'learn'],
  [{ seed: 'mint' }, 'capitals'],
  [{ daily: true }, 'capitals'],
])('for a new player, Enter with %j plays %s', async (open, mode) => {
  const game = await offlineGame(info, { open });
  game.press('enter');
  expect(game.host.round!.setup.mode).toBe(mode);
});

test('a find is named with its picture, and so is a wrong pick', async () => {
  const game = await playing({ mode: 'typing' });
  game.press('d');
  game.wait(400);
  expect(game.text()).toContain('That is D');
  game.press('a');
  game.wait(400);
  expect(game.text()).toContain('A is for apple');
  expect(game.said).toEqual([
    'Find the letter A.',
    'That is D. Find the letter A.',
    'A, is for apple. Find the letter B.',
  ]);
});

test('a click on the sign asks again, and so do ten quiet seconds, three times', async () => {
  const game = await playing({ mode: 'learn', level: 'pBABC' });
  game.mouse('press', { col: 7, row: 16 });
  game.wait(9999);
  expect(game.said).toEqual(Array(2).fill('ball. Which letter does ball start with?'));
  expect(game.heard).toEqual([]);
  for (let second = 0; second < 90; second++) game.skip(1000);
  expect([game.said.length, game.heard]).toEqual([5, ['hint', 'hint', 'hint']]);
  expect(game.host.round!.nextFrameIn()).toBeUndefined();
});

test('a letter asked by its name is not shown, unless the voice has gone', async () => {
  const signOf = async (speech: boolean) => {
    const game = await playing({ mode: 'learn', level: 'nggxk' }, { speech, ascii: true });
    return game
      .text()
      .split('\n')
      .slice(10, 20)
      .map((line) => line.slice(0, 16))
      .join('');
  };
  expect(await signOf(true)).not.toMatch(/g/i);
  expect(await signOf(false)).toContain('G');
});

test('Learn shows no clock, stores no score, and fills the sticker book and the page for grown-ups', async () => {
  const game = await playing({ mode: 'learn', level: 'pAABC pBBCA tbbd' });
  game.press('a');
  game.skip(3000);
  game.press('b');
  game.skip(3000);
  game.press('d');
  finishLesson(game);
  expect(game.text()).toContain('★ A  ★ B');
  expect(game.text()).not.toMatch(/\d:\d\d|Scores/);
  expect(game.gameData.scores.of(info)).toEqual([]);
  expect(achievementsOf(game.host).stickers.map(({ name }) => name)).toEqual(['apple', 'ball']);
  game.press('b');
  await shows(game, '2 of 36 stickers');
  game.press('enter');
  await shows(game, 'A is for apple');
  game.press('g');
  await shows(game, 'Known: A B');
  expect(game.text()).toContain('Mixed up: b/d (1×)');
});

test('a lesson goes on after a save, and replays whatever has been learned since', async () => {
  const game = await playing({ mode: 'learn' });
  game.press(currentQuestion(game.host.round!.state)!.wanted.toLowerCase());
  game.reopen();
  game.skip(3000);
  expect(finishLesson(game)).toHaveLength(9);
  const { match, setup, state } = game.host.round!;
  expect(game.host.store(learningFormat('en')).read().letters.rounds).toBe(1);
  expect(replayed(lessonRules(ENGLISH), match.recording(setup)).state).toEqual(state);
});

test("My name spells the player's name", async () => {
  writeFileSync(join(home(), 'settings.json'), '{"player":"Anna"}');
  const game = await playing({ mode: 'name' });
  expect(finishLesson(game)).toBe('Anna');
  expect(game.text()).toMatch(/That spells Anna[^]*A n n a/);
});

test('Numbers keeps its own progress', async () => {
  const game = await playing({ mode: 'digits' });
  expect(finishLesson(game)).toMatch(/^\d{10}$/);
  const { letters, digits } = game.host.store(learningFormat('en')).read();
  expect([letters.rounds, Object.keys(digits.symbols).length]).toEqual([0, 5]);
});

test.each(info.modes.map(({ id }) => id))('%s outlasts a window of any size', async (mode) => {
  const game = await openApp(['letters', '--mode', mode, '--player', 'Zoë'], { speech: true });
  game.press('enter');
  for (const [cols, rows] of [
    [1, 1],
    [8, 2],
    [19, 39],
    [400, 1],
  ]) {
    game.resize(cols, rows);
    game.wait(20_000);
  }
  game.resize(80, 24);
  expect(game.text()).toContain('Paused');
});
