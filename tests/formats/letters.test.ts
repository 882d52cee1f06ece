import { expect, test } from 'vitest';
import { LANGUAGE_FORMAT } from '../../src/games/letters/language.js';
import { learningFormat } from '../../src/games/letters/learning.js';
import { openPairs } from '../../src/games/letters/rules/knowledge.js';
import { installSamples } from '../support/offline-game.js';
import { testStorage } from '../support/storage.js';
import { ENGLISH } from '../games/letters/support.js';

test('what was learned, format 1', () => {
  installSamples('letters-learning');
  const { letters } = testStorage().open(learningFormat('en')).read();
  expect([letters.rounds, letters.symbols.S.step, letters.symbols.O.wasMissed]).toEqual([1, 2, true]);
  expect(openPairs(ENGLISH, letters)[0]).toEqual({ pair: 'mo', times: 2, owed: 4 });
});

test("a player's language, format 1", () => {
  installSamples('letters-language');
  expect(testStorage().open(LANGUAGE_FORMAT).read()).toEqual({
    language: 'ru',
    file: '/home/robin/polski.txt',
  });
});
