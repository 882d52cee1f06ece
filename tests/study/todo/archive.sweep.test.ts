import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { localDate } from '../../../src/core/local-date.js';
import { archive } from '../../../src/study/todo/archive.js';
import { DoneFile } from '../../../src/study/todo/done-file.js';
import { TodoListModel } from '../../../src/study/todo/list-model.js';
import { TodoFile } from '../../../src/study/todo/todo-file.js';
import { home, PROGRAM, teabreak } from '../../support/command.js';
import { soakTest } from '../../support/soak.js';
import { testStorage } from '../../support/storage.js';
import { inHome, linesOf, skipWaitsForOtherWriters, textOf } from '../support.js';

skipWaitsForOtherWriters();

// The archive already has a line that the list has twice, and none of the three is a double.
const LIST = 'one\nx 2026-01-01 water\n\nx 2026-01-01 water\ntwo\nx 2026-01-02 茶\n';
const DONE = 'x 2025-12-01 old\nx 2026-01-01 water\n';
const ARCHIVED = ['one\ntwo\n', `${DONE}x 2026-01-01 water\nx 2026-01-01 water\nx 2026-01-02 茶\n`];

const files = () => ['todo.txt', 'done.txt'].map((name) => textOf(inHome(name)));
const todoFile = () => new TodoFile(testStorage().notices, () => inHome('todo.txt'));

function reset() {
  for (const name of fs.readdirSync(home())) fs.rmSync(inHome(name), { recursive: true });
  fs.writeFileSync(inHome('todo.txt'), LIST);
  fs.writeFileSync(inHome('done.txt'), DONE);
}

soakTest('a kill at any step loses no task, and leaves none doubled once the list is next read', () => {
  const args = ['-r', resolve('tests/storage/kill-at-step.cjs'), PROGRAM, 'todo', 'archive'];
  const left = new Set<string>();
  for (let step = 1, signal: unknown = true; signal; step++) {
    reset();
    ({ signal } = spawnSync(process.execPath, args, { env: { ...process.env, KILL_AT_STEP: `${step}` } }));
    left.add(files().join('|'));
    todoFile().read();
    expect([[LIST, DONE], ARCHIVED]).toContainEqual(files());
    // A lock whose holder died before naming itself is taken over only after some seconds.
    for (const name of ['todo', 'done'])
      fs.rmSync(inHome(`${name}.txt.lock`), { recursive: true, force: true });
    archive(todoFile());
    expect(files()).toEqual(ARCHIVED);
  }
  expect([...left]).toEqual([`${LIST}|${DONE}`, `${LIST}|${ARCHIVED[1]}`, ARCHIVED.join('|')]);
  expect(fs.readdirSync(home())).toEqual(['done.txt', 'todo.txt']);
});

/** Runs `meanwhile` once, just after the tasks have been copied to the archive. */
function afterCopying(meanwhile: () => void) {
  const { change } = DoneFile.prototype;
  const spy = vi.spyOn(DoneFile.prototype, 'change').mockImplementation(function (this: DoneFile, how) {
    spy.mockRestore();
    change.call(this, how);
    meanwhile();
  });
}

test('an editor that saves in mid-archive keeps its change, and nothing is doubled', () => {
  reset();
  afterCopying(() => fs.writeFileSync(inHome('todo.txt'), LIST.replace('x 2026-01-02 茶', '茶 again')));
  archive(todoFile());
  expect(linesOf(inHome('todo.txt'))).toEqual(['one', 'two', '茶 again']);
  expect(textOf(inHome('done.txt')).match(/water/g)).toHaveLength(3);
});

test('nor is anything doubled if todo.sh archives at the same moment', () => {
  reset();
  afterCopying(() => {
    fs.appendFileSync(inHome('done.txt'), ARCHIVED[1].slice(DONE.length));
    fs.writeFileSync(inHome('todo.txt'), ARCHIVED[0]);
  });
  archive(todoFile());
  expect(files()).toEqual(ARCHIVED);
});

test('an undo gives both files back, and keeps what was added since', () => {
  reset();
  const list = new TodoListModel(todoFile(), () => localDate(Date.now()));
  const redo = list.revert(list.archive().undo);
  expect(files()).toEqual([LIST, DONE]);
  const undo = list.revert(redo);
  expect(files()).toEqual(ARCHIVED);
  list.add('three');
  list.revert(undo);
  expect(files()).toEqual([`${LIST}three\n`, DONE]);
});

test.each([0o600, 0o640, 0o664])('the archive and the note take the mode of a list, %d', (mode) => {
  fs.writeFileSync(inHome('todo.txt'), LIST);
  fs.chmodSync(inHome('todo.txt'), mode);
  const modeOf = (name: string) => fs.statSync(inHome(name)).mode & 0o777;
  const modes: number[] = [];
  afterCopying(() => modes.push(modeOf('todo.txt.archiving')));
  archive(todoFile());
  expect([...modes, modeOf('done.txt'), modeOf('todo.txt')]).toEqual([mode, mode, mode]);
});

test('a list that is too large can be archived, as its refusal advises', async () => {
  const finished = `x 2026-01-01 ${'tea '.repeat(2500)}\n`.repeat(1100);
  fs.writeFileSync(inHome('todo.txt'), `one\n${finished}`);
  expect((await teabreak(['todo', 'list'])).stderr).toContain('"teabreak todo archive"');
  expect(await teabreak(['todo', 'archive'])).toMatchObject({ status: 0, stderr: '' });
  expect([files()[0], files()[1] === finished]).toEqual(['one\n', true]);
});

test('one that is too large even for that is not told to try', async () => {
  fs.writeFileSync(inHome('todo.txt'), '');
  fs.truncateSync(inHome('todo.txt'), 101 * 1024 * 1024);
  for (const command of ['list', 'archive'])
    expect((await teabreak(['todo', command])).stderr).toMatch(/left alone\. Move some lines/);
});

test.each([
  ['a folder', 'it is a folder', (path: string) => fs.mkdirSync(path)],
  ['UTF-16', 'not UTF-8', (path: string) => fs.writeFileSync(path, Buffer.from(DONE, 'utf16le'))],
  ['the list itself', 'both the list and', (path: string) => fs.symlinkSync('todo.txt', path)],
])('an archive that is %s is refused, and the list still works', async (_, message, make) => {
  reset();
  make(inHome('odd.txt'));
  const result = await teabreak(['todo', 'archive'], { env: { DONE_FILE: 'odd.txt' } });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  await teabreak(['todo', 'add', 'three']);
  expect(files()).toEqual([`${LIST}three\n`, DONE]);
});
