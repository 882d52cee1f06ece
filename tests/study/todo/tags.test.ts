import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identityOf } from '../../../src/study/history/rules/identity.js';
import { isFinished } from '../../../src/study/todo/rules/archive.js';
import { withPriority } from '../../../src/study/todo/rules/edits.js';
import { findAgain, readList } from '../../../src/study/todo/rules/list.js';
import { refusalOf } from '../../../src/study/todo/rules/tag-advice.js';
import { ignoredTags, titleOf, withDatesSpelt } from '../../../src/study/todo/rules/tags.js';
import { readTask, tickedLine, untickedLine } from '../../../src/study/todo/rules/task.js';
import { teabreak } from '../../support/command.js';
import { offlineStudy } from '../screens/offline-study.js';
import { inHome, skipWaitsForOtherWriters, textOf } from '../support.js';

skipWaitsForOtherWriters();

test.each([
  ['due:jan15', 'due:2027-01-15'],
  ['t:2027-1-5', 't:2027-01-05'],
  ['rec:weekly', 'rec:1w'],
  ['rec:+Monthly', 'rec:+1m'],
  ['rec:w h:30cm plan: later', 'rec:w h:30cm plan: later'],
])('%s is entered as %s', (typed, line) => {
  expect([withDatesSpelt(typed, '2026-12-31'), refusalOf(line)]).toEqual([line, undefined]);
});

test.each([
  ['due:1/8', 'Try 2027-01-15, jan15, fri'],
  ['due:2027-02-30', 'is no date'],
  ['t:2027-01-05T10:00', 'is no date'],
  ['rec:sometimes', 'Try rec:1w'],
  ['rec:2weekly', 'is no period'],
  ['est:2h', 'Try est:2'],
  ['due:fri due:mon', 'a second due:'],
])('%s is refused by every command that takes text', async (tags, advice) => {
  writeFileSync(inHome('todo.txt'), 'One\n');
  for (const command of [['add'], ['append', '1'], ['replace', '1']])
    expect(await teabreak(['todo', ...command, `Essay ${tags}`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(advice),
    });
  expect(textOf(inHome('todo.txt'))).toBe('One\n');
});

test('a tag in the file that has no effect stays in the title, and is no part of the identity', () => {
  const text = 'Essay due:jan15 est:2 rec:weekly est:3';
  expect(titleOf(text)).toBe('Essay due:jan15 rec:weekly est:3');
  expect(ignoredTags(text).map(({ word }) => word)).toEqual(['due:jan15', 'rec:weekly', 'est:3']);
  expect(identityOf(text)).toBe('essay');
  expect(refusalOf(`Long ${text}`, text)).toBeUndefined();
});

test('the pane marks such a tag, refuses a new one, and keeps what was typed', async () => {
  const list = 'One\nRent due:1/8 rec:+1m\nWater rec:weekly\n';
  writeFileSync(inHome('todo.txt'), list);
  const { press, text } = offlineStudy();
  press('l');
  expect(await text()).toMatch(/Rent due:1\/8 +due\?[^]*Water rec:weekly +rec\?/);
  press('j', 'x');
  expect(await text()).toContain('Not ticked');
  press('j', 'e', 'enter', 'a', ...'t:1/8', 'enter');
  expect(await text()).toMatch(/"t:1\/8" is no date[^]*\+ t:1\/8/);
  expect(textOf(inHome('todo.txt'))).toBe(list.replace('weekly', '1w'));
});

test('an appended tag drops the one that would have gone on counting', async () => {
  writeFileSync(inHome('todo.txt'), 'Essay due:2027-01-01 est:1 +p\n');
  await teabreak(['todo', 'append', '1', 'due:2027-02-02']);
  expect(textOf(inHome('todo.txt'))).toBe('Essay est:1 +p due:2027-02-02\n');
});

test('no-break spaces are read as spaces', () => {
  const words = ['x', '(A)', '2026-01-02', '2026-01-01', 'tea', '+p', 'due:2027-01-31', 'pri:D'];
  const read = (line: string) => ({ ...readTask(line, 1), line: '' });
  const readings = (line: string) => [
    isFinished(line),
    ...[line, tickedLine(line, '2027-01-01'), untickedLine(line), withPriority(line, 'B')].map(read),
    findAgain(readList(`\n${line}`), readTask(line, 1))?.id,
  ];
  const property = fc.property(
    fc.subarray(words, { minLength: 1 }),
    fc.constantFrom('\u00a0', '\u202f'),
    (line, space) => void expect(readings(line.join(space))).toEqual(readings(line.join(' '))),
  );
  fc.assert(property, { numRuns: 300 });
});
