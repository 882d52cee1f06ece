import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { changeFile } from '../../src/storage/change-file.js';
import { changeEditedFile } from '../../src/storage/edited/change-edited-file.js';
import { writeAtomically } from '../../src/storage/files.js';
import { home, PROGRAM } from '../support/command.js';
import { soakTest } from '../support/soak.js';
import { testStorage } from '../support/storage.js';

const at = (name: string) => join(home(), name);
const path = () => at('todo.txt');
const text = (file = path()) => fs.readFileSync(file, 'utf8');
const shout = (bytes?: Buffer) => String(bytes ?? 'new').toUpperCase();
const isRoot = process.getuid?.() === 0;

/** Changes the file, and has `meddle` happen between our first reading and our writing. */
function shoutWhile(meddle: () => void, letFinish?: () => void) {
  fs.writeFileSync(path(), 'one\n');
  const change = vi.fn(shout).mockImplementationOnce((bytes) => (meddle(), shout(bytes)));
  changeEditedFile(path(), change, {
    notices: testStorage().notices,
    others: letFinish && { areBusy: () => false, letFinish },
  });
}

test.each([
  ['in place', () => fs.writeFileSync(path(), 'two\n')],
  ['by a rename', () => writeAtomically(path(), 'two\n')],
])("an editor's save %s is seen, and the change is redone on it", (_, save) => {
  shoutWhile(save);
  expect([text(), fs.readdirSync(home())]).toEqual(['TWO\n', ['todo.txt']]);
});

test('lines appended before the replacement, or after it to the old file, are kept', () => {
  let shell: number;
  shoutWhile(
    () => fs.writeSync((shell = fs.openSync(path(), 'a')), 'early\n'),
    () => fs.writeSync(shell, 'late\n'),
  );
  fs.closeSync(shell!);
  expect(text()).toBe('ONE\nearly\nlate\n');
});

test('a save that went to the old file is brought back, and the change is redone on it', () => {
  let editor: number;
  shoutWhile(
    () => (editor = fs.openSync(path(), 'r+')),
    vi.fn().mockImplementationOnce(() => fs.writeSync(editor, 'saved\n')),
  );
  fs.closeSync(editor!);
  expect(text()).toBe('SAVED\n');
});

test('a writer whose lock was taken over puts nothing in place until it has it again', () => {
  let whenRedone: string | undefined;
  const change = vi
    .fn((bytes?: Buffer) => ((whenRedone = String(bytes)), 'second'))
    .mockImplementationOnce(() => {
      fs.utimesSync(`${path()}.lock`, 0, 0);
      changeFile(path(), () => undefined, testStorage().notices);
      return 'outdated';
    });
  fs.writeFileSync(path(), 'one');
  changeFile(path(), change, testStorage().notices);
  expect([whenRedone, text()]).toEqual(['one', 'second']);
});

test.each([
  ['changeFile', () => changeFile(path(), shout, testStorage().notices)],
  ['writeAtomically', () => writeAtomically(path(), 'NEW')],
])('%s writes through a dangling symlink', (_, write) => {
  fs.symlinkSync('sync/real.txt', path());
  write();
  expect([fs.lstatSync(path()).isSymbolicLink(), text(at('sync/real.txt'))]).toEqual([true, 'NEW']);
});

test('one of our own files that the user has linked keeps its other name', () => {
  fs.writeFileSync(at('scores.json'), 'one');
  fs.linkSync(at('scores.json'), at('other.json'));
  changeFile(at('scores.json'), shout, testStorage().notices);
  expect(text(at('other.json'))).toBe('ONE');
});

test.runIf(isRoot)('a file written by root keeps its owner', () => {
  shoutWhile(() => {});
  fs.chownSync(path(), 1234, 5678);
  changeFile(path(), () => 'two', testStorage().notices);
  expect(fs.statSync(path())).toMatchObject({ uid: 1234, gid: 5678, size: 3 });
});

soakTest('hard links stay one file, and a kill at any step tears nothing', () => {
  const [old, changed] = ['one\ntwo\n', '\ntwo\n'];
  const preload = resolve('tests/storage/kill-at-step.cjs');
  let step = 0;
  let signal;
  do {
    for (const name of fs.readdirSync(home())) fs.rmSync(at(name), { recursive: true });
    fs.writeFileSync(path(), old);
    fs.linkSync(path(), at('other.txt'));
    const env = { ...process.env, KILL_AT_STEP: `${++step}` };
    ({ signal } = spawnSync(process.execPath, ['-r', preload, PROGRAM, 'todo', 'rm', '1'], { env }));
    const left = text();
    expect(signal ? [old, changed] : [changed]).toContain(left);
    expect([old, changed]).toContain(text(at('other.txt')).replace(/\n+$/, '\n'));
    if (signal) changeFile(path(), shout, testStorage().notices);
    expect([text(at('other.txt')), fs.statSync(path()).nlink]).toEqual([
      signal ? left.toUpperCase() : left,
      2,
    ]);
  } while (signal);
  expect(step).toBeGreaterThan(6);
  expect(fs.readdirSync(home())).toEqual(['other.txt', 'todo.txt']);
});

test('on Windows, a rename is tried again while the file is in use', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const rename = vi.spyOn(fs, 'renameSync');
  syncBuiltinESMExports();
  onTestFinished(() => (vi.restoreAllMocks(), syncBuiltinESMExports()));
  for (const code of ['EPERM', 'EACCES', 'EBUSY'])
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  shoutWhile(() => {});
  expect([text(), rename.mock.calls.length]).toEqual(['ONE\n', 4]);
});
