import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGE_FORMAT } from '../../src/games/letters/language.js';
import { info } from '../../src/games/letters/info.js';
import { allStickers, chosenLetters, learningFormat } from '../../src/games/letters/learning.js';
import { isKnown, isMastered, isRead, openPairs } from '../../src/games/letters/rules/knowledge.js';
import { SITTING_FORMAT } from '../../src/games/letters/sitting-timer.js';
import { home } from '../support/command.js';
import { installSamples, offlineGame } from '../support/offline-game.js';
import { testStorage } from '../support/storage.js';
import { ENGLISH } from '../games/letters/support.js';

test('what was learned, format 1', () => {
  installSamples('letters-learning');
  const { letters } = testStorage().open(learningFormat('en')).read();
  expect([letters.rounds, letters.symbols.S.step, letters.symbols.O.wasMissed]).toEqual([1, 2, true]);
  expect(openPairs(ENGLISH, letters)[0]).toEqual({ pair: 'mo', times: 2, owed: 4 });
});

test('letters that were known in format 1 stay known and keep their stickers, and are mastered on later days', () => {
  const known = { step: 4, due: 9, wasMissed: false, reviews: 3, hasSticker: true };
  const knowledge = { rounds: 8, isFluent: false, mixUps: {} };
  const file = {
    version: 1,
    letters: { ...knowledge, symbols: { A: known } },
    digits: { ...knowledge, symbols: { 3: known } },
  };
  writeFileSync(join(home(), 'letters-learning.json'), JSON.stringify(file));
  const learning = testStorage().open(learningFormat('en')).read();
  expect([isKnown(learning.letters, 'A'), isMastered(learning.letters, 'A')]).toEqual([true, false]);
  expect(allStickers(ENGLISH, learning)).toEqual(['A', '3']);
});

test('what was learned, format 2', () => {
  installSamples('letters-learning-2');
  const learning = testStorage().open(learningFormat('en')).read();
  expect([isMastered(learning.letters, 'A'), isRead(learning.letters, 'cat'), learning.roundsTraced]).toEqual(
    [true, true, 2],
  );
  expect(['2027-01-10', '2027-01-11'].map((day) => chosenLetters(ENGLISH, learning, day))).toEqual([
    'SK',
    '',
  ]);
  expect(learning.picture).toEqual([{ symbol: 'A', across: 0.25, down: 0.5 }]);
});

test('the sitting, format 1', () => {
  installSamples('letters-sitting');
  expect(testStorage().open(SITTING_FORMAT).read()).toEqual({
    minutes: 10,
    played: 240_000,
    lastAt: 1_798_800_000_000,
  });
});

test('a save with sounds, words and other pictures', async () => {
  copyFileSync(
    new URL('samples/save-letters-2-words.json', import.meta.url),
    join(home(), 'save-letters.json'),
  );
  const game = await offlineGame(info);
  game.press('c');
  game.wait(0);
  expect(game.host.round!.state).toMatchObject({ answers: { length: 3 }, picks: [{ index: 2 }] });
});

test("a player's language, format 1", () => {
  installSamples('letters-language');
  expect(testStorage().open(LANGUAGE_FORMAT).read()).toEqual({
    language: 'ru',
    file: '/home/robin/polski.txt',
  });
});
