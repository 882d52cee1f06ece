import { renameSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TodoListModel, type TaskChange } from '../../../src/study/todo/list-model.js';
import { TodoFile } from '../../../src/study/todo/todo-file.js';
import { testStorage } from '../../support/storage.js';
import { inHome, skipWaitsForOtherWriters, textOf } from '../support.js';
import { runs } from '../../support/soak.js';

skipWaitsForOtherWriters();

const FOUR = 'one\ntwo\nthree\nfour\n';
const path = () => inHome('todo.txt');
const file = new TodoFile(testStorage().notices, path);

function open(content = FOUR, index = 2) {
  writeFileSync(path(), content);
  const list = new TodoListModel(file, () => '2027-01-05');
  list.check();
  list.select(index);
  return list;
}

function saveElsewhere(content: string | Buffer) {
  writeFileSync(inHome('saved'), content);
  renameSync(inHome('saved'), path());
}

/** Another program acts while teabreak waits for such writers. */
const duringNextWait = (act: () => void) =>
  vi.mocked(Atomics.wait).mockImplementationOnce(() => (act(), 'ok'));

test.each([
  ['missing', () => rmSync(path())],
  ['empty', () => saveElsewhere('')],
  ['half written', () => saveElsewhere('one\n')],
  ['unreadable', () => saveElsewhere(Buffer.from([0xff]))],
])('the selection outlasts a file that is %s', (_, spoil) => {
  const list = open();
  spoil();
  expect([list.check(), list.check()]).toEqual([true, false]);
  saveElsewhere(`zero\n${FOUR}`);
  list.check();
  list.remove(list.selected!);
  expect([textOf(path()), list.selected?.text]).toEqual(['zero\none\ntwo\n\nfour\n', 'four']);
});

test('an edit keeps a priority given elsewhere, and so does its undo', () => {
  const list = open();
  const seen = list.selected!;
  saveElsewhere('two\n(A) three\n');
  const { undo } = list.edit(seen, 'three pages') as TaskChange;
  expect(textOf(path())).toBe('two\n(A) three pages\n');
  saveElsewhere('two\n(B) three pages\n');
  list.revert(undo);
  expect(textOf(path())).toBe('two\n(B) three\n');
});

test.each([
  ['one\ntwo\nthree +work\nfour\n', 'three +work'],
  ['one\ntwo\nfour\n', undefined],
])('an edit that cannot be merged into %j writes nothing', (content, theirs) => {
  const list = open();
  const seen = list.selected!;
  saveElsewhere(content);
  const result = list.edit(seen, 'three pages');
  expect(['conflict' in result && result.theirs?.line, textOf(path())]).toEqual([theirs, content]);
});

test('a change of priority is not put on a line that only reads alike', () => {
  const list = open('Read chapter 5\n', 0);
  const seen = list.selected!;
  saveElsewhere('Read chapter 6\n');
  expect(list.edit(seen, '(A) Read chapter 5')).toMatchObject({ conflict: true });
  expect(textOf(path())).toBe('Read chapter 6\n');
});

test.each(['toggle', 'edit'])('the undo of %s leaves alone a line that only reads alike', (name) => {
  const list = open('Read the chapter 5\n', 0);
  const seen = list.selected!;
  const { undo } =
    name === 'toggle' ? list.toggle(seen) : (list.edit(seen, `(A) ${seen.line}`) as TaskChange);
  const theirs = textOf(path()).replace('chapter 5', 'chapter 6');
  saveElsewhere(theirs);
  expect(() => list.revert(undo)).toThrow('changed elsewhere');
  expect(textOf(path())).toBe(theirs);
});

test('the undo of an addition leaves a task that was given a priority since', () => {
  const list = open('one\n');
  const { undo } = list.add('two')!;
  saveElsewhere('one\n(A) two\n');
  expect(() => list.revert(undo)).toThrow('changed elsewhere');
  expect(textOf(path())).toBe('one\n(A) two\n');
});

test('an archiving is undone from its own lines, which go back to their places', () => {
  const list = open('x one\ntwo\n\nx three\nfour\n');
  const { undo } = list.archive();
  expect(JSON.stringify(undo)).not.toMatch(/two|four/);
  saveElsewhere('two\nfour\nfive\n');
  list.revert(undo);
  expect([textOf(path()), textOf(inHome('done.txt'))]).toEqual(['x one\ntwo\n\nx three\nfour\nfive\n', '']);
});

test('several lines become several tasks, in one change', () => {
  const list = open('one\r\n');
  expect(list.add(' \n\n')).toBeUndefined();
  const { undo } = list.add('tea\r\n\r\n milk \rbread')!;
  expect([textOf(path()), list.selected?.id]).toEqual(['one\r\ntea\r\nmilk\r\nbread\r\n', 4]);
  saveElsewhere(`${textOf(path())}theirs\r\n`);
  list.revert(undo);
  expect(list.tasks.map(({ id, text }) => `${id} ${text}`)).toEqual(['1 one', '5 theirs']);
});

const CHANGES: Record<string, (list: TodoListModel) => unknown> = {
  add: (list) => list.add('one\nmore'),
  toggle: (list) => list.toggle(list.selected!),
  edit: (list) => list.edit(list.selected!, '(C) other'),
  remove: (list) => list.remove(list.selected!),
  up: (list) => list.move(list.selected!, -2),
  down: (list) => list.move(list.selected!, 1),
};

test('any changes can be undone to the same bytes, and then redone', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(6)), { maxLength: 5 });
  fc.assert(
    fc.property(steps, (chosen) => {
      const first = '(A) one\n\nx 2020-01-01 two\nsweep pri:D\none\none\n';
      const list = open(first);
      const undos = chosen.flatMap(([name, index]) => {
        list.select(index);
        return (CHANGES[name](list) as TaskChange | undefined)?.undo ?? [];
      });
      const last = textOf(path());
      const redos = undos.reverse().map((undo) => list.revert(JSON.parse(JSON.stringify(undo))));
      expect(textOf(path())).toBe(first);
      redos.reverse().forEach((redo) => list.revert(redo));
      expect(textOf(path())).toBe(last);
    }),
    { numRuns: runs(40) },
  );
});

test.each(Object.keys(CHANGES))('%s is made again if sed puts back a list that it read earlier', (name) => {
  const theirs = FOUR.replace('two', '(A) two');
  CHANGES[name](open(theirs));
  const expected = textOf(path());
  const list = open();
  duringNextWait(() => saveElsewhere(theirs));
  CHANGES[name](list);
  expect(textOf(path())).toBe(expected);
});

test.each([0, 10, -10])(
  'the list is not taken for missing while sed has moved it away, on a drive whose clock is %i minutes behind',
  (minutes) => {
    const list = open();
    renameSync(path(), inHome('sedAb12Cd'));
    duringNextWait(() => renameSync(inHome('sedAb12Cd'), path()));
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });
    list.toggle(list.selected!);
    vi.useRealTimers();
    expect(textOf(path())).toBe('one\ntwo\nx 2027-01-05 three\nfour\n');
  },
);
