import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home } from '../../../support/command.js';
import { flat, openHop, writeLevel } from '../screens/support.js';

const WALK = flat(' @      F');
const PAINTED = WALK.replace('@  ', '@ #');
const edit = (path: string) => openHop(['level', 'edit', path, '--ascii']);
const copies = () => readdirSync(join(home(), 'unsaved')).map((name) => join(home(), 'unsaved', name));

async function painting(path: string) {
  const app = await edit(path);
  app.keys('right', 'right', 'space');
  app.wait(300);
  return app;
}

test.each(['Discard', 'Save'])(
  "%s in a second window leaves the first one's recovery copy",
  async (answer) => {
    const path = writeLevel('walk.txt', WALK);
    await painting(path);
    const [first] = copies();
    const second = await edit(path);
    expect(second.text()).toContain("another window's unsaved work");
    second.keys('u', 'up', 'space');
    second.wait(300);
    second.keys('q', ...(answer === 'Discard' ? ['right', 'right'] : []), 'enter');
    expect(second.isClosed()).toBe(true);
    expect(copies()).toEqual([first]);
    expect(readFileSync(first, 'utf8')).toContain(PAINTED);
  },
);

test('the work of a window that was killed comes back, and Discard then removes it', async () => {
  const path = writeLevel('walk.txt', WALK);
  await painting(path);
  // No process has an id this large.
  renameSync(copies()[0], copies()[0].replace(`.${process.pid}-`, '.2000000000-'));
  const app = await edit(path);
  expect(app.text()).toContain('Your unsaved work is back');
  app.keys('q');
  app.clickOn('Discard');
  expect(copies()).toEqual([]);
});

test('a file that was deleted outside is asked about, and kept if the terminal closes', async () => {
  const path = writeLevel('walk.txt', WALK);
  const first = await edit(path);
  rmSync(path);
  first.keys('q');
  expect(first.text()).toContain('Its file has been deleted');
  first.stage.close();
  const second = await edit(path);
  expect(second.text()).toContain('Your unsaved work is back');
  second.keys('q', 'enter');
  expect(readFileSync(path, 'utf8')).toBe(WALK);
});

test('a file that another program deletes and writes anew is only read again', async () => {
  const path = writeLevel('walk.txt', WALK);
  const app = await edit(path);
  rmSync(path);
  app.wait(300);
  writeLevel('walk.txt', PAINTED);
  app.wait(300);
  expect(app.text()).toContain('was read again');
  app.keys('q');
  expect([app.isClosed(), copies()]).toEqual([true, []]);
});

test('a change that comes just as the terminal closes is neither undone nor overwritten unasked', async () => {
  const path = writeLevel('walk.txt', WALK);
  const reader = await edit(path);
  const writer = await painting(path);
  writeLevel('walk.txt', `; new\n${WALK}`);
  for (const { stage } of [reader, writer]) stage.close();
  expect(copies()).toHaveLength(1);
  expect((await edit(path)).text()).toContain('was changed elsewhere');
});

test('saving keeps hard links', async () => {
  const [path, other] = [writeLevel('walk.txt', WALK), join(home(), 'other.txt')];
  linkSync(path, other);
  (await painting(path)).keys('w');
  expect([readFileSync(other, 'utf8'), statSync(path).nlink]).toEqual([PAINTED, 2]);
});

test('unsaved work made through a symlink is found by the real name, even of a file that is yet to be made', async () => {
  const path = writeLevel('walk.txt', WALK);
  mkdirSync(join(home(), 'real'));
  symlinkSync(path, join(home(), 'link.txt'));
  symlinkSync(join(home(), 'real'), join(home(), 'folder'));
  for (const [link, real] of [
    ['link.txt', 'walk.txt'],
    ['folder/new.txt', 'real/new.txt'],
  ]) {
    (await painting(join(home(), link))).stage.close();
    expect((await edit(join(home(), real))).text()).toContain('Your unsaved work is back');
  }
});
