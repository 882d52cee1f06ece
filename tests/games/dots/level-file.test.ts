import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { sharedRules } from '../../../src/games/dots/levels.js';
import { HEADER_NAMES } from '../../../src/games/dots/rules/journey/headers.js';
import { GOALS } from '../../../src/games/dots/rules/journey/level.js';
import { LEGEND, readLevel } from '../../../src/games/dots/rules/journey/read.js';
import { home, teabreak } from '../../support/command.js';

const POND = ['; game: dots', '; moves: 20', '; goal: 12 red', '. w . .', '. . .2 .', 'r . . #', '. . . .'];
const withLine = (line, text) => POND.with(line - 1, text).join('\n');

test.each([
  [1, '; name: Pond', 1, 1, 'not a level for Dots'],
  [2, '', 1, 1, 'needs a limit'],
  [2, '; moves: lots', 2, 10, 'from 1 to 99'],
  [3, '; goal: 12 red, 4 pink', 3, 19, 'The goals are'],
  [3, '; goal: red 12', 3, 9, 'such as 20 red'],
  [3, '; goal: 12 purple', 3, 9, 'Add purple'],
  [3, '; goal: 3 fire', 3, 9, 'at least one f'],
  [3, '; goal: 1 red 1 blue 1 green', 3, 22, 'at most 4 goals'],
  [3, '; stars: 30 10', 3, 10, 'only 20 moves'],
  [3, '; colours: red blue', 3, 12, 'at least three'],
  [3, '; show: a1 a3', 3, 12, 'not beside'],
  [3, '; show: a1 z9', 3, 12, 'no cell'],
  [5, '. . x .', 5, 5, 'not in the legend'],
  [5, '. . .4 .', 5, 6, '1, 2 or 3'],
  [5, '. . 2 .', 5, 5, 'such as .2'],
  [5, '. . .', 5, 5, 'has 3 cells'],
  [5, '.'.repeat(100_000), 5, 9, 'at most 8 columns'],
  [7, '. . # .', 7, 7, 'no neighbour'],
  [7, 'w . . .', 7, 1, 'bottom already'],
])('a mistake in line %i is told by line and column: %#', (changed, text, line, column, words) => {
  expect(readLevel(withLine(changed, text))).toEqual({
    level: null,
    problems: [{ line, column, message: expect.stringContaining(words) }],
  });
});

test('a level reads the same however it was saved or typed', () => {
  const { level } = readLevel(POND.join('\n'));
  expect(level.goals).toMatchObject({ red: 12, weights: 1, ice: 1 });
  const typed = [
    `\uFEFF${POND.join('\r\n\r\n')}`,
    POND.join('\n').toUpperCase(),
    POND.join(' \n').replaceAll('. ', '.\t'),
  ];
  for (const text of typed) expect(readLevel(text).level).toEqual(level);
});

test("level check tells a level of Dots from one of Hop's", async () => {
  const [good, bad] = ['good.txt', 'bad.txt'].map((name) => join(home(), name));
  writeFileSync(good, POND.join('\n'));
  writeFileSync(bad, withLine(5, '. . x .'));
  const { stdout } = await teabreak([
    'level',
    'check',
    '--json',
    good,
    bad,
    resolve('levels/1-1.txt'),
    '--budget',
    '1',
  ]);
  const [won, wrong, hop] = JSON.parse(stdout);
  expect(won).toMatchObject({ game: 'dots', verdict: 'finishable' });
  expect(wrong).toMatchObject({ verdict: 'invalid', problems: [{ line: 5, column: 5 }] });
  expect(hop.coins).toBeGreaterThan(0);
  expect(await teabreak(['dots', bad])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.txt:5:5'),
  });
});

test("a stranger's setup cannot name a file", () => {
  for (const setup of [{ mode: 'levels/dots/level-1.txt' }, { mode: 'journey', twist: '../level-1' }])
    expect(() => sharedRules({ ...setup, seed: 'a' })).toThrow('not one that this teabreak has');
});

test('the manual has the whole legend, and an example that reads', () => {
  const manual = readFileSync('docs/dots-levels.md', 'utf8');
  for (const word of [...Object.keys(LEGEND), ...HEADER_NAMES]) expect(manual).toContain(`\`${word}\``);
  for (const goal of GOALS) expect(manual).toContain(goal);
  expect(readLevel(/```text\n(.*?)```/s.exec(manual)[1]).problems).toEqual([]);
});
