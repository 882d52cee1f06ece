import { expect, test } from 'vitest';
import { dailyLevel } from '../../../../src/games/hop/rules/levels/daily.js';
import { checkLevel } from '../../../../src/games/hop/rules/routes/check.js';
import { finished } from '../../../../src/core/sliced.js';
import { levelOf } from './support.js';

const DATES = ['2027-01-01', '2027-01-02', '2027-01-03', '2027-01-04'];
const textFor = (date: string) => finished(dailyLevel(date));

test.each(DATES)('%s has its treasure in reach, and can be won among its enemies', (date) => {
  const level = levelOf(textFor(date));
  expect(finished(checkLevel(level, { treasure: true })).missed).toEqual([]);
  expect(finished(checkLevel(level, { alive: true })).verdict).toBe('finishable');
});

test('a date gives the same level every time', () => {
  expect(textFor('2027-03-01')).toBe(textFor('2027-03-01'));
});
