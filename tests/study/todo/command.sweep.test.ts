import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { PROGRAM, home, spawnTeabreak, teabreak, teabreakJson } from '../../support/command.js';
import { soakTest } from '../../support/soak.js';
import { inHome, linesOf, skipWaitsForOtherWriters, textOf, writeSettings } from '../support.js';

skipWaitsForOtherWriters();

const file = () => inHome('todo.txt');
const todo = (...args: string[]) => teabreak(['todo', ...args]);

test('ids are line numbers, and other lines stay byte for byte', async () => {
  const before = '\ufeff(A) Essay +english\r\n\r\n  odd   spacing \t\nlast';
  fs.writeFileSync(file(), before);
  await todo('done', '1');
  expect(textOf(file())).toMatch(
    /^\ufeffx \d{4}-\d\d-\d\d Essay \+english pri:A\r\n\r\n {2}odd {3}spacing \t\nlast$/,
  );
  expect(await teabreakJson('todo', 'list')).toMatchObject([
    { id: 1, text: 'Essay +english', done: true, priority: 'A', projects: ['english'] },
    { id: 3, done: false, priority: null },
    { id: 4, text: 'last' },
  ]);
  await todo('undo', '1');
  expect(textOf(file())).toBe(before);
  await todo('rm', '4', '3');
  expect((await todo('add', 'two\nlines', '--and', 'more')).stdout).toBe('Added 5: two lines --and more\n');
  expect(textOf(file())).toBe('\ufeff(A) Essay +english\r\n\r\n\n\ntwo lines --and more\n');
});

test.each(['- buy milk', '--dry run', '-x'])('a task may begin with a dash: %s', async (text) => {
  await todo('add', text);
  await todo('add', ...text.split(' '));
  expect(linesOf(file())).toEqual([text, text]);
});

test('list filters, and prints no escape byte', async () => {
  fs.writeFileSync(file(), 'one +Bio \x1b[2J\ntwo\n');
  expect((await todo('list', '+bio')).stdout).toBe('1 one +Bio ?[2J\n');
});

test('list --today gives the open tasks of the day, most urgent first', async () => {
  for (const text of [
    'idle',
    'chosen plan:today',
    'due due:today',
    'soon due:1d',
    'late due:-2d',
    'done due:today',
  ])
    await todo('add', text);
  await todo('do', '6');
  expect((await teabreakJson('todo', 'list', '--today')).map(({ id }) => id)).toEqual([5, 3, 2]);
  expect((await todo('list', '--today', 'CHOSEN')).stdout).toMatch(/^2 chosen plan:\d{4}-\d\d-\d\d\n$/);
});

test('a successor is named, and goes again with the tick; a period that means nothing is told of', async () => {
  const before = 'rent rec:+1m due:2027-01-31\nodd rec:weekly\n';
  fs.writeFileSync(file(), before);
  expect(await todo('do', '1', '2')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/Added 3: \S+ rent rec:\+1m due:2027-02-28/),
    stderr: expect.stringContaining('"rec:weekly" is no period'),
  });
  expect((await todo('pri', '1', 'A')).stderr).toContain('Task 1 is done');
  await todo('undo', '1', '2', '3');
  expect(textOf(file())).toBe(before);
});

test('the current task stays current through append and replace, and CRLF stays at the end', async () => {
  fs.writeFileSync(file(), '\ufeff(A) one\r\n');
  await todo('pick', '1');
  await todo('replace', '1', 'essay');
  await todo('append', '1', 'est:2');
  expect((await teabreakJson('timer', 'status')).task).toBe('essay est:2');
  expect(textOf(file())).toBe('\ufeff(A) essay est:2\r\n');
});

test('TODO_FILE wins over the setting; symlinks and permissions are kept', async () => {
  writeSettings({ todoFile: 'set.txt' });
  fs.symlinkSync('real.txt', inHome('link.txt'));
  const env = { TODO_FILE: 'link.txt' };
  await teabreak(['todo', 'add', 'one'], { env });
  fs.chmodSync(inHome('real.txt'), 0o640);
  await teabreak(['todo', 'add', 'two'], { env });
  await todo('add', 'three');
  expect([textOf(inHome('real.txt')), textOf(inHome('set.txt'))]).toEqual(['one\ntwo\n', 'three\n']);
  expect(fs.lstatSync(inHome('link.txt')).isSymbolicLink()).toBe(true);
  expect(fs.statSync(inHome('real.txt')).mode & 0o777).toBe(0o640);
});

test.each([
  [['done', '1', '2'], 1, 'There is no task 2'],
  [['rm', '0'], 2, "not a task's number"],
  [['rm', '9'.repeat(23)], 2, "not a task's number"],
  [['undo', '1x'], 2, "not a task's number"],
  [['add', ' '], 2, 'needs some text'],
  [['replace', '1', ' '], 2, 'needs some text'],
  [['pri', '1', 'AA'], 2, 'not a priority'],
  [['depri', '1,2'], 1, 'There is no task 2'],
  [['del', '1', '3'], 1, 'does not hold "3"'],
])('todo %j changes nothing', async (args, status, message) => {
  fs.writeFileSync(file(), 'one\n\nthree\n');
  expect(await todo(...args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(textOf(file())).toBe('one\n\nthree\n');
});

test.each([
  ['Latin-1', Buffer.from('café\n', 'latin1'), 'not UTF-8'],
  ['UTF-16', Buffer.from('tea\n', 'utf16le'), 'not UTF-8'],
  ['endless', Buffer.from('a\n'.repeat(1_000_001)), 'a million lines'],
  ['huge', Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), 'larger than 10 MB'],
])('a %s file is refused and left alone', async (_, bytes, message) => {
  fs.writeFileSync(file(), bytes);
  for (const args of [['list'], ['add', 'more']]) {
    expect(await todo(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }
  expect(fs.readFileSync(file()).equals(bytes)).toBe(true);
});

soakTest('30 adds at once leave 30 tasks', async () => {
  const texts = Array.from({ length: 30 }, (_, index) => `task ${index}`);
  const results = await Promise.all(texts.map((text) => spawnTeabreak(['todo', 'add', text])));
  expect(results.map((result) => result.stderr).join('')).toBe('');
  expect(linesOf(file()).sort()).toEqual(texts.sort());
});

test('a writer that is killed leaves the old file or the new one', async () => {
  const old = `${'a long task '.repeat(100)}\n`.repeat(2000);
  // Each writer is killed one change of the folder later than the last: at its lock, its draft, its rename.
  for (let changes = 1; changes <= 6; changes++) {
    fs.writeFileSync(file(), old);
    fs.rmSync(`${file()}.lock`, { recursive: true, force: true });
    const writer = spawn(process.execPath, [PROGRAM, 'todo', 'add', 'new']);
    let seen = 0;
    const watcher = fs.watch(home(), () => ++seen === changes && writer.kill('SIGKILL'));
    await once(writer, 'close');
    watcher.close();
    expect([old, `${old}new\n`].includes(textOf(file()))).toBe(true);
  }
});

soakTest('a list is printed, and one past the limit refused, in little memory', async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=48' };
  fs.writeFileSync(file(), 'a +b @c\n'.repeat(150_000));
  expect(JSON.parse((await spawnTeabreak(['todo', 'list', '--json'], { env })).stdout)).toHaveLength(150_000);
  fs.writeFileSync(file(), Buffer.alloc(10_000_000, '\n'));
  expect((await spawnTeabreak(['todo', 'list'], { env })).stderr).toContain('a million lines');
});

test('a task that would be read as finished is refused, unless it has the date of its tick', async () => {
  expect(await teabreak(['todo', 'add', 'x ray results'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('capital X'),
  });
  for (const words of [
    ['add', 'X ray results'],
    ['add', 'x 2026-01-05 Sweep'],
    ['append', '1', 'x 2'],
  ])
    await teabreak(['todo', ...words]);
  expect((await teabreak(['todo', 'replace', '1', 'x ray'])).status).toBe(2);
  expect(textOf(file())).toBe('X ray results x 2\nx 2026-01-05 Sweep\n');
});
