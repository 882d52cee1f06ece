import { expect, test } from 'vitest';
import { BEFORE_LOOPS, JOURNEY } from '../../../src/games/dots/journey.js';
import { shippedLevel } from '../../../src/games/dots/levels.js';
import { resultsOf, starsFrom, winsIn } from '../../../src/games/dots/rules/journey/measure.js';
import { beginner, searcher } from '../../../src/games/dots/rules/journey/strategies.js';

test.each(JOURNEY)('the search wins %s on 40 of 50 seeds, and its results are the star limits', (id) => {
  const level = shippedLevel(id);
  const results = resultsOf(level, searcher, 50);
  expect(winsIn(results)).toBeGreaterThanOrEqual(40);
  expect(level.stars).toEqual(
    starsFrom(id === BEFORE_LOOPS ? resultsOf(level, beginner, 50) : results, level),
  );
});
