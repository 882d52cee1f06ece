import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  added,
  findAgain,
  listContent,
  moved,
  readList,
  removed,
  restored,
  tasksOf,
} from '../../../src/study/todo/rules/list.js';
import { lacksChange, mergedLine } from '../../../src/study/todo/rules/merge.js';
import {
  contextsOf,
  projectsOf,
  readTask,
  tagsOf,
  tickedLine,
  untickedLine,
} from '../../../src/study/todo/rules/task.js';

test.each([
  ['(A) 2026-01-02 Call home', { priority: 'A', created: '2026-01-02', text: 'Call home', done: false }],
  ['(a) lower case', { priority: null, text: '(a) lower case' }],
  ['(B)->no space', { priority: null }],
  ['Later (A) in the line', { priority: null }],
  ['xylophone lesson', { done: false }],
  ['X 2026-01-02 capital', { done: false }],
  ['x no date', { done: true, completed: null, text: 'no date' }],
  [
    'x 2026-01-03 2026-01-02 Essay pri:B',
    { completed: '2026-01-03', created: '2026-01-02', priority: 'B', text: 'Essay' },
  ],
  ['x (A) 2026-01-03 2026-01-02 Essay', { completed: '2026-01-03', priority: 'A', text: 'Essay' }],
  ['x 2026-01-03 (C) Essay', { priority: 'C', text: 'Essay' }],
])('reads %j', (line, expected) => {
  expect(readTask(line, 1)).toMatchObject(expected);
});

test('finds projects, contexts and tags', () => {
  const text = '+bio 2+2 me@example.org @lab due:2026-02-01 https://example.org +bio + @';
  expect([projectsOf(text), contextsOf(text), tagsOf(text)]).toEqual([
    ['bio'],
    ['lab'],
    { due: '2026-02-01' },
  ]);
});

test('ticking keeps the priority in a tag', () => {
  expect(tickedLine('(A) 2026-01-02 Essay', '2026-01-03')).toBe('x 2026-01-03 2026-01-02 Essay pri:A');
});

test('a pri: tag of an open task is not taken for its priority', () => {
  expect(tickedLine('sweep pri:D', '2026-01-03')).toBe('x 2026-01-03 sweep pri:D pri:-');
  expect(untickedLine('x 2026-01-03 sweep pri:D pri:-')).toBe('sweep pri:D');
});

const pieces = [
  'x ',
  '(A) ',
  '(b) ',
  '2026-01-02 ',
  ' ',
  '\t',
  'tea',
  '茶',
  '🍅',
  '+p',
  '@c',
  'k:v',
  ' pri:C',
  ' pri:-',
  '\u2028',
];
const line = fc.stringOf(fc.constantFrom(...pieces));
const content = fc.stringOf(
  fc.oneof(fc.constantFrom(...pieces, '\n', '\r\n', '\r', '\ufeff'), fc.fullUnicode()),
  { maxLength: 40, size: 'max' },
);

test('unticking undoes ticking, and the text stays the same throughout', () => {
  fc.assert(
    fc.property(
      line.filter((text) => !text.startsWith('x ')),
      (open) => {
        const done = tickedLine(open, '2026-03-04');
        expect(untickedLine(done)).toBe(open);
        expect(readTask(done, 1)).toMatchObject({ done: true, text: readTask(open, 1).text });
      },
    ),
    { numRuns: 2000 },
  );
});

test('any content is written back as it was, and a change touches no other line', () => {
  fc.assert(
    fc.property(content, fc.nat(), (text, choice) => {
      const list = readList(text);
      expect(listContent(list)).toBe(text);
      const longer = listContent(added(list, ['new']));
      expect(longer.startsWith(text)).toBe(true);
      expect(tasksOf(readList(longer)).at(-1)).toMatchObject({ id: list.lines.length + 1, text: 'new' });
      const tasks = tasksOf(list);
      if (tasks.length === 0) return;
      const task = tasks[choice % tasks.length];
      expect(tasksOf(removed(list, task.id))).toEqual(tasks.filter((other) => other !== task));
      expect(restored(removed(list, task.id), task).lines).toEqual(list.lines);
    }),
    { numRuns: 2000 },
  );
});

test('a task is found again after its line has moved or changed its marks', () => {
  const [, essay] = tasksOf(readList('maths\nessay\n'));
  expect(findAgain(readList('new\nmaths\nessay\n'), essay)?.id).toBe(3);
  expect(findAgain(readList('(A) essay\nmaths\n'), essay)?.id).toBe(1);
  expect(findAgain(readList('maths\nsomething else\n'), essay)).toBeUndefined();
});

test('undo never writes over another task, and reordering leaves line endings in place', () => {
  const list = readList('one\r\n\ntwo');
  const [one] = tasksOf(list);
  expect(listContent(restored(readList('other\n'), one))).toBe('one\nother\n');
  expect(listContent(moved(list, one, 1).list)).toBe('two\r\n\none');
});

test.each([
  ['essay', 'long essay', '(A) essay', '(A) long essay'],
  ['(B) essay', '(B) long essay', 'essay', 'long essay'],
  ['essay', '(C) essay', 'essay +english', '(C) essay +english'],
  ['(B) essay', '(B) long essay', 'x 2026-01-03 essay', 'x 2026-01-03 long essay'],
  ['essay', '(A) essay', '(A) essay', '(A) essay'],
  ['essay', '(C) essay', '(A) essay', undefined],
  ['essay', 'long essay', 'essay +english', undefined],
])('%j, edited to %j here and to %j elsewhere, becomes %j', (base, mine, theirs, merged) => {
  expect(mergedLine(readTask(base, 1), mine, readTask(theirs, 1))).toBe(merged);
});

test.each([
  ['an add', 'a,b,c,new', '(A) a,b,c,new,late', '(A) a,b,c,late'],
  ['an add of a twin', 'a,b,c,b', 'b,c,b', 'b,c'],
  ['a tick', 'a,x b,c', 'x b,c', '(A) b,c'],
  ['a deletion', 'a,,c', '(A) a,c', '(A) a,b,c'],
  ['a move', 'a,c,b', '(A) a,c,b', '(A) a,b,c'],
])('a list made without %s is told from one made with it', (_, ...texts) => {
  const [before, after, withIt, without] = ['a,b,c', ...texts].map((text) =>
    readList(text.replaceAll(',', '\n')),
  );
  expect([lacksChange(withIt, before, after), lacksChange(without, before, after)]).toEqual([false, true]);
});
