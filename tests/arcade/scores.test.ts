import { expect, test } from 'vitest';
import { dailySetup, streak } from '../../src/arcade/daily.js';
import { recordScore } from '../../src/arcade/round-saver.js';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { formatScore } from '../../src/arcade/stores/scores.js';
import { info as letters } from '../../src/games/letters/info.js';
import { textWidth } from '../../src/graphics/text.js';
import { teabreak } from '../support/command.js';
import { testStorage } from '../support/storage.js';

const finish = (score: number, player: string, setup = { mode: 'capitals', seed: 's' }) =>
  recordScore(
    new GameData(testStorage(), player),
    letters,
    setup,
    { score },
    { at: new Date(0).toISOString() },
  );

test('the best time is the lowest, and siblings race each other', () => {
  finish(50, 'Ana');
  expect(finish(70, 'Bo').standing).toBe('Best 0:50.0 by Ana');
  expect(finish(60, 'Bo').standing).toBe('Your own best! Best 0:50.0 by Ana');
  expect(finish(40, 'Bo').standing).toContain('A new best');
  expect(new GameData(testStorage()).scores.of(letters, 'lower')).toEqual([]);
});

test("one player's many scores never push out another's", () => {
  finish(500, 'Bo');
  for (let score = 55; score > 0; score--) finish(score, 'Ana');
  expect(new GameData(testStorage()).scores.of(letters).map(({ score }) => score)).toEqual([
    ...Array.from({ length: 50 }, (_, i) => i + 1),
    500,
  ]);
});

test('times are shown to a tenth', () =>
  expect([5, 59.96, 754.3].map((time) => formatScore(letters, time))).toEqual([
    '0:05.0',
    '1:00.0',
    '12:34.3',
  ]));

test('daily games build a streak and a line to paste', () => {
  finish(80, '', dailySetup(letters, '2028-02-29'));
  expect(finish(61.5, '', dailySetup(letters, '2028-03-01')).share).toBe(
    'teabreak Letters 2028-03-01: 1:01.5, streak 2',
  );
});

test('a streak lasts through today, and ends with a missed day', () => {
  const dates = ['2026-12-28', '2026-12-30', '2026-12-31'];
  expect(['2026-12-31', '2027-01-01', '2027-01-02'].map((today) => streak(dates, today))).toEqual([2, 2, 0]);
});

test('the printed table keeps its columns beside a long name in wide characters', async () => {
  finish(50, 'Bo');
  finish(60, '山'.repeat(16));
  const rows = (await teabreak(['scores'])).stdout.trim().split('\n').slice(1);
  expect(rows.map(textWidth)).toEqual([textWidth(rows[1]), textWidth(rows[1])]);
});
