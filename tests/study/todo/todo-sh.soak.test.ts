import { spawn } from 'node:child_process';
import { linkSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { localDate } from '../../../src/core/local-date.js';
import { TodoListModel, type ListChange } from '../../../src/study/todo/list-model.js';
import { TodoFile } from '../../../src/study/todo/todo-file.js';
import { home } from '../../support/command.js';
import { testStorage } from '../../support/storage.js';
import { inHome, linesOf, textOf } from '../support.js';
import { isInstalled } from './peers.js';

const hasTodoSh = isInstalled('todo-txt');

const COUNT = 500;
const path = () => inHome('todo.txt');
const numbered = (word: string, count: number) => Array.from({ length: count }, (_, at) => `${word}${at}`);
const ours = (list: TodoListModel) => list.tasks.filter(({ text }) => text.startsWith('ours'));

/** Each gives a change; every other round also undoes it. */
const CHANGES: Record<string, (list: TodoListModel, round: number) => unknown> = {
  add: (list, round) => list.add(`ours added ${round}`),
  tick: (list) => list.toggle(ours(list)[0]),
  edit: (list, round) => list.edit(ours(list)[0], `ours edited ${round}`),
  remove: (list) => list.remove(ours(list)[0]),
  rewrite: (list, round) => list.rewrite(ours(list)[0], (line) => `${line} est:${round}`),
  archive: (list) => (ours(list)[0].done || list.toggle(ours(list)[0]), list.archive()),
  move: (list) => list.move(ours(list)[0], 1),
};
const ALL = Object.keys(CHANGES);

async function race(todoShArgs: string, kinds: string[], { lines = 1000, linked = false } = {}) {
  writeFileSync(path(), `${[...numbered('theirs', 20), ...numbered('ours', lines)].join('\n')}\n`);
  if (linked) linkSync(path(), inHome('other.txt'));
  const config =
    'TODO_DIR=$PWD TODO_FILE=$PWD/todo.txt DONE_FILE=$PWD/done.txt REPORT_FILE=$PWD/report.txt\n';
  writeFileSync(inHome('config'), config);
  const loop = `for ((n = 0; n < ${COUNT}; n++)); do todo-txt -d ./config ${todoShArgs} || exit; done`;
  const todoSh = spawn('bash', ['-c', loop], { cwd: home(), stdio: 'ignore' });
  onTestFinished(() => void todoSh.kill());
  const list = new TodoListModel(new TodoFile(testStorage().notices, path), () => localDate(Date.now()));
  list.check();
  let made = 0;
  for (let round = 0; todoSh.exitCode === null; round++) {
    try {
      const { undo } = CHANGES[kinds[round % kinds.length]](list, round) as { undo: ListChange };
      if (round % 2 === 1) list.revert(undo);
      made++;
    } catch (error) {
      // On a slow disk no change fits between two of todo.sh's rewrites. A refusal must lose nothing either.
      expect(String(error)).toContain('another program keeps changing it');
    }
    const meant = ours(list).map(({ line }) => line);
    await setImmediate();
    // sed leaves no file for a moment.
    do list.check();
    while (list.tasks.length === 0);
    expect(ours(list).map(({ line }) => line)).toEqual(meant);
  }
  const all = [path(), inHome('done.txt')].flatMap(linesOf);
  expect(new Set(all).size).toBe(all.length);
  expect([todoSh.exitCode, made > kinds.length]).toEqual([0, true]);
  expect(
    textOf(path())
      .match(/mark\d+/g)
      ?.sort(),
  ).toEqual(numbered('mark', COUNT).sort());
}

const slow = { timeout: 1_200_000, skip: !hasTodoSh };

test.each(ALL)(`${COUNT} adds by todo.sh all outlast our %s and its undo`, slow, (kind) =>
  race('add mark$n', [kind]),
);

test('so they do in a list of 10,000 lines', slow, () => race('add mark$n', ALL, { lines: 10_000 }));

test('so they do in a hard-linked list', slow, async () => {
  await race('add mark$n', ALL, { linked: true });
  expect(textOf(inHome('other.txt'))).toBe(textOf(path()));
});

test(`${COUNT} edits by todo.sh and all of ours outlast each other`, slow, () =>
  race('append $((n % 20 + 1)) mark$n', ALL),
);
