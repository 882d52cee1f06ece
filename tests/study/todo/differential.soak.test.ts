import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { localDate } from '../../../src/core/local-date.js';
import { daysAfter } from '../../../src/core/calendar.js';
import { withDatesSpelt } from '../../../src/study/todo/rules/tags.js';
import { readTask } from '../../../src/study/todo/rules/task.js';
import { successorOf } from '../../../src/study/todo/rules/recurrence.js';
import { teabreak } from '../../support/command.js';
import { inHome, linesOf, textOf } from '../support.js';
import { isInstalled, peersIn } from './peers.js';

const theirs = (name = 'todo.txt') => inHome('peer', name);
const undated = (line: string) => line.replace(/^(\(.\) )?\d{4}-\d\d-\d\d /, '$1');
const withoutRecday = (line: string) => line.replace(/ recday:\d\d$/, '');

function start(content: string) {
  const peers = peersIn(inHome('peer'));
  for (const path of [inHome('todo.txt'), theirs()]) writeFileSync(path, content);
  return peers;
}

describe.skipIf(!isInstalled('topydo'))('beside topydo', () => {
  const date = fc.oneof(
    fc.integer({ min: 0, max: 2000 }).map((days) => daysAfter('2024-01-01', days)),
    fc.constantFrom('2024-02-29', '2027-01-31', '2027-08-31', '2027-12-31', '2028-01-30'),
  );
  const tag = (key: string) => fc.option(date.map((value) => `${key}:${value}`));
  const rule = fc
    .tuple(fc.constantFrom('', '+'), fc.integer({ min: 0, max: 14 }), fc.constantFrom(...'dbwmyM'))
    .map((parts) => `rec:${parts.join('')}`);
  const task = fc.tuple(fc.constantFrom('', '(B)', '(A) 2023-05-05'), tag('t'), rule, tag('due'));
  const lines = fc
    .sample(task, 180)
    // topydo 0.14 gives a due date to a task that has only `t:`, and its later source does not.
    .filter(([, start, , due]) => due || !start)
    .map(([front, ...tags], index) => [front, `task${index} +home`, ...tags].filter(Boolean).join(' '));
  const numbers = lines.map((_, index) => String(index + 1));
  const open = (path: string) =>
    linesOf(path)
      .filter((line) => !line.startsWith('x '))
      .map(withoutRecday);

  test('ticking gives the same successors', async () => {
    start(`${lines.join('\n')}\n`).topydo('do', ...numbers);
    await teabreak(['todo', 'do', ...numbers]);
    expect(open(inHome('todo.txt'))).toHaveLength(lines.length);
    expect(open(inHome('todo.txt'))).toEqual(open(theirs()));
  });

  test.each(['2027-01-31', '2028-02-29', '2027-01-09'])('so it does on %s', (day) => {
    start(`${lines.join('\n')}\n`).topydo('do', '--date', day, ...numbers);
    expect(lines.map((line) => undated(withoutRecday(successorOf(readTask(line, 1), day)!)))).toEqual(
      open(theirs()).map(undated),
    );
  });

  test('words become the same dates', () => {
    const words = 'today tom Tomorrow yesterday mo tue wed thursday fri sat sun 3d 2w 1m 1y 6b -2b someday';
    const typed = words.split(' ').map((word) => `task due:${word} t:${word}`);
    writeFileSync(inHome('typed.txt'), typed.join('\n'));
    start('').topydo('add', '-f', inHome('typed.txt'));
    expect(typed.map((line) => withDatesSpelt(line, localDate(Date.now())))).toEqual(
      linesOf(theirs()).map(undated),
    );
  });
});

describe.skipIf(!isInstalled('todo-txt'))('beside todo.sh', () => {
  const LIST = [
    '(A) 2026-01-05 Essay +english @library',
    '',
    'x 2026-01-02 paid the rent',
    'Tea &  biscuits | 茶 due:2027-01-31',
    '2026-02-01 dated',
    '(C) sweep the stairs',
    'xylophone lesson',
    '',
  ].join('\n');

  async function filesAfter(...commands: string[][]) {
    const { todoSh } = start(LIST);
    for (const args of commands) {
      todoSh('-a', ...args);
      expect(await teabreak(['todo', ...args])).toMatchObject({ status: 0, stderr: '' });
    }
    const read = (at: (name: string) => string) => [textOf(at('todo.txt')), textOf(at('done.txt'))];
    return { ours: read(inHome), theirs: read(theirs) };
  }

  test.each(
    [
      [['do', '4', '5,7', '3']],
      [
        ['pri', '1', 'b'],
        ['pri', '5', 'Z'],
        ['depri', '6', '7'],
      ],
      [
        ['append', '4', 'a\\b & c|d'],
        ['append', '1', ', twice'],
        ['append', '3', '-', 'late'],
      ],
      [
        ['replace', '1', 'Poem'],
        ['replace', '5', '2026-03-03 redated'],
        ['replace', '4', '(B) $1 &'],
      ],
      [
        ['replace', '3', 'pay again'],
        ['del', '1', '+english'],
        ['del', '6', 'the'],
        ['del', '5'],
      ],
      [['archive'], ['do', '2'], ['del', '1'], ['archive'], ['archive']],
    ].map((commands) => [commands]),
  )('%j leaves the same files', async (commands) => {
    const { ours, theirs } = await filesAfter(...commands);
    expect(ours).toEqual(theirs);
    expect(ours[0]).not.toBe(LIST);
  });

  test('a ticked task differs only in keeping its priority as a tag', async () => {
    const { ours, theirs } = await filesAfter(['do', '1'], ['archive']);
    expect(ours).toEqual([theirs[0], theirs[1].replace('@library', '@library pri:A')]);
  });

  test('a priority in the new text takes the place of the old one', async () => {
    const { ours } = await filesAfter(['replace', '1', '(B) Poem']);
    expect(ours[0].split('\n')[0]).toBe('(B) 2026-01-05 Poem');
  });
});
