import { expect, test } from 'vitest';
import { LEARNING_FORMAT } from '../../src/games/letters/learning.js';
import { openPairs } from '../../src/games/letters/rules/knowledge.js';
import { installSamples } from '../support/offline-game.js';
import { testStorage } from '../support/storage.js';

test('what was learned, format 1', () => {
  installSamples('letters-learning');
  const { letters } = testStorage().open(LEARNING_FORMAT).read();
  expect([letters.rounds, letters.symbols.S.step, letters.symbols.O.wasMissed]).toEqual([1, 2, true]);
  expect(openPairs(letters)[0]).toEqual({ pair: 'mo', times: 2, owed: 4 });
});
