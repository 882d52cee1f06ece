import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { todoShAnswers } from '../../../src/study/todo/todo-sh-archive.js';
import { runTodoShConfig } from '../../../src/study/todo/todo-sh-config.js';
import { teabreak } from '../../support/command.js';
import { testStorage } from '../../support/storage.js';
import { offlineStudy } from '../screens/offline-study.js';
import { inHome, skipWaitsForOtherWriters, textOf, writeSettings } from '../support.js';
import { isInstalled } from './peers.js';

skipWaitsForOtherWriters();

/** `@` stands for the test's folder. */
function configure(script: string, name = 'config') {
  mkdirSync(inHome('t'), { recursive: true });
  writeFileSync(inHome(name), script.replaceAll('@', inHome()));
  process.env.TODOTXT_CFG_FILE = inHome('config');
  return inHome('config');
}

const REST = '\nDONE_FILE=@/t/old.txt REPORT_FILE=@/t/report.txt';
const CONFIGS = [
  ['defaults', ': ${TODO_DIR:="@/t"}\n: ${TODO_FILE:="$TODO_DIR/todo.txt"}', 'todo.txt'],
  ['a second file', 'TODO_DIR=@/t\n. @/second', 'second.txt'],
  [
    'if and else',
    'TODO_DIR=@/t\nif [[ -d @/t ]]; then\nTODO_FILE=@/t/a.txt\nelse\nTODO_FILE=@/t/b.txt\nfi',
    'a.txt',
  ],
  ['output', 'echo hello\nTODO_DIR=@/t\nTODO_FILE="$(echo @/t)/my list.txt"', 'my list.txt'],
];
const hasTodoSh = isInstalled('todo-txt');

test.each(CONFIGS)('a configuration with %s gives the list that todo.sh adds to', (_, script, name) => {
  configure('TODO_FILE=@/t/second.txt', 'second');
  const files = runTodoShConfig(testStorage(), configure(script + REST));
  expect(files).toEqual({ list: inHome('t', name), done: inHome('t', 'old.txt') });
  if (!hasTodoSh) return;
  spawnSync('todo-txt', ['add', 'tea']);
  expect(textOf(files.list)).toBe('tea\n');
});

test('TODO_DIR alone is enough, and a configuration that names nothing is refused', () => {
  expect(runTodoShConfig(testStorage(), configure('export TODO_DIR=@/t'))).toEqual({
    list: inHome('t', 'todo.txt'),
    done: inHome('t', 'done.txt'),
  });
  for (const script of ['', 'exit 1'])
    expect(() => runTodoShConfig(testStorage(), configure(script))).toThrow('sets neither');
});

const CUSTOM = 'touch @/ran\nTODO_FILE=@/t/mine.txt\nDONE_FILE=@/t/gone.txt\n';
const hasRun = () => existsSync(inHome('ran'));
const archive = (...flags: string[]) => teabreak(['todo', 'archive', ...flags]);

function useList(name: string) {
  writeFileSync(inHome('t', name), 'Essay\nx old\n');
  writeSettings({ todoFile: inHome('t', name) });
}

test('the pane runs the configuration only after a yes, and then uses its list and archive', () => {
  configure(CUSTOM);
  writeFileSync(inHome('t', 'mine.txt'), 'Essay\nx old\n');
  const { press, data } = offlineStudy();
  press('l', 'i', 'enter');
  expect([hasRun(), data.todo.path]).toEqual([false, inHome('todo.txt')]);
  press('i', 'right', 'enter');
  expect(data.todo.path).toBe(inHome('t', 'mine.txt'));
  press('r', 'right', 'enter');
  expect(textOf(inHome('t', 'gone.txt'))).toBe('x old\n');
  press('u', 'u');
  expect([data.todo.path, textOf(inHome('t', 'mine.txt'))]).toEqual([inHome('todo.txt'), 'Essay\nx old\n']);
});

test('the pane asks before it archives a list that was set by hand', () => {
  configure(CUSTOM);
  useList('mine.txt');
  const { press } = offlineStudy();
  press('l', 'r');
  expect(hasRun()).toBe(false);
  press('right', 'enter', 'right', 'enter');
  expect(textOf(inHome('t', 'gone.txt'))).toBe('x old\n');
});

test('the command refuses until it has an answer, and then follows the configuration', async () => {
  configure(CUSTOM);
  useList('mine.txt');
  expect(await archive()).toMatchObject({ status: 1, stderr: expect.stringContaining('--todo-sh') });
  await teabreak(['stats']);
  expect([hasRun(), textOf(inHome('t', 'mine.txt'))]).toEqual([false, 'Essay\nx old\n']);
  await archive('--todo-sh');
  configure(CUSTOM.replace('gone', 'moved'));
  for (const list of ['mine.txt', 'other.txt']) {
    useList(list);
    await archive();
  }
  for (const name of ['gone.txt', 'moved.txt', 'done.txt']) expect(textOf(inHome('t', name))).toBe('x old\n');
});

test('a no is remembered too', async () => {
  configure(CUSTOM);
  for (const flags of [['--no-todo-sh'], []]) {
    useList('mine.txt');
    await archive(...flags);
  }
  expect([hasRun(), textOf(inHome('t', 'done.txt'))]).toEqual([false, 'x old\nx old\n']);
});

test.each([
  'export TODO_FILE="$TODO_DIR/todo.txt"\nexport DONE_FILE="$TODO_DIR/done.txt"',
  '# DONE_FILE=old\n: ${TODO_FILE:="$TODO_DIR/todo.txt"}\n: ${DONE_FILE:="$TODO_DIR/done.txt"}',
])('stock lines raise no question: %j', async (lines) => {
  configure(`touch @/ran\nexport TODO_DIR=@/t\n${lines}\n`);
  useList('todo.txt');
  await archive();
  expect([hasRun(), textOf(inHome('t', 'done.txt'))]).toEqual([false, 'x old\n']);
});

test('the answers, format 1', () => {
  copyFileSync('tests/formats/samples/todo-sh-1.json', inHome('todo-sh.json'));
  expect(todoShAnswers(testStorage()).read().configs).toEqual({
    '/home/ann/.todo/config': { list: '/home/ann/work.txt', done: '/home/ann/work-done.txt' },
    '/etc/todo/config': null,
  });
});
