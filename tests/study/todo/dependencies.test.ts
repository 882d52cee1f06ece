import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dependenciesOf } from '../../../src/study/todo/rules/dependencies.js';
import { readList, tasksOf } from '../../../src/study/todo/rules/list.js';
import { outlineOf } from '../../../src/study/todo/rules/outline.js';
import { home } from '../../support/command.js';
import { inHome, linesOf } from '../support.js';
import { isInstalled, peersIn } from './peers.js';

/** Each row as its first word, with a dash for each level and a `!` if it waits. */
function drawn(...lines: string[]) {
  const all = tasksOf(readList(lines.join('\n')));
  const { parents, waiting } = dependenciesOf(all);
  const { tasks, nesting } = outlineOf(all, ({ id }) => parents.get(id));
  return tasks.map(
    ({ id, text }) => '-'.repeat(nesting[id]?.depth ?? 0) + text.split(' ')[0] + (waiting.has(id) ? '!' : ''),
  );
}

test.each([
  [['draft p:1', 'other', 'essay id:1', 'notes p:1'], 'other essay! -draft -notes'],
  [['essay id:1', 'x draft p:1'], 'essay -draft'],
  [['essay id:1', 'x draft p:1 id:2', 'notes p:2'], 'essay! -draft notes'],
  [['essay id:a', 'talk id:b', 'read p:b p:a'], 'essay! talk! -read'],
  [['x old id:1', 'step p:1', 'new id:1'], 'old new! -step'],
  [['read p:45', 'bug id:7', 'self id:3 p:3'], 'read bug self'],
  [['a id:1 p:2', 'b id:2 p:1', 'c p:2'], 'a! -b! --c'],
  [['c p:2', 'a id:1 p:2', 'b id:2 p:1'], 'c a! -b!'],
])('%j is shown as %s', (lines, rows) => expect(drawn(...lines).join(' ')).toBe(rows));

test('every task has one row, however the tags point', () => {
  const links = fc.array(fc.tuple(fc.boolean(), fc.nat(5), fc.array(fc.nat(5), { maxLength: 2 })));
  const property = fc.property(links, (all) => {
    const lines = all.map(
      ([done, id, parents], at) =>
        `${done ? 'x ' : ''}${at} id:${id} ${parents.map((p) => `p:${p}`).join(' ')}`,
    );
    const shown = drawn(...lines).map((row) => Number(row.replace(/\D/g, '')));
    expect(shown.sort((a, b) => a - b)).toEqual([...all.keys()]);
  });
  fc.assert(property, { seed: 1 });
});

test('a chain of 10,000 steps is laid out', () => {
  const rows = drawn(...Array.from({ length: 10_000 }, (_, at) => `step id:${at + 1} p:${at}`));
  expect(rows.at(-1)).toBe(`${'-'.repeat(9999)}step`);
});

describe.skipIf(!isInstalled('topydo'))('against topydo', () => {
  const ready = (lines: string[]) => {
    const open = lines.filter((line) => !line.startsWith('x ')).map((line) => line.split(' ')[0]);
    return open.filter((name) => !drawn(...lines).some((row) => row.endsWith(`${name}!`))).sort();
  };
  const readyInTopydo = () => peersIn(home()).topydo('ls', '-F', '%s').trim().split('\n').sort();

  test('the task that it says depends on another is the one that waits', () => {
    writeFileSync(inHome('todo.txt'), 'draft\nessay\n');
    peersIn(home()).topydo('dep', 'add', '1', 'before', '2');
    const lines = linesOf(inHome('todo.txt'));
    expect(lines).toEqual(['draft p:1', 'essay id:1']);
    expect(drawn(...lines)).toEqual(['essay!', '-draft']);
    expect(readyInTopydo()).toEqual(['draft']);
  });

  test('it hides just the tasks that wait', () => {
    const lines = [
      ...['essay id:1', 'x 2027-01-01 draft p:1 id:2', 'notes p:2'],
      ...['talk id:3', 'x 2027-01-01 slides p:3'],
      ...['exam id:4', 'quiz id:5', 'revise p:4 p:5', 'page p:45'],
    ];
    writeFileSync(inHome('todo.txt'), `${lines.join('\n')}\n`);
    expect(ready(lines)).toEqual(['notes', 'page', 'revise', 'talk']);
    expect(readyInTopydo()).toEqual(ready(lines));
  });
});
