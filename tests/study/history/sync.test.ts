import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakePrograms } from '../../audio/fake-programs.js';
import { notices } from '../../support/storage.js';
import { HOUR, inHome, textOf } from '../support.js';
import { filesIn, machine, NOON, sync } from './machines.js';

const pair = (recordFolder = 'shared') =>
  ['laptop', 'desktop'].map((host) => machine(host, { recordFolder }));

async function pairWithEntry() {
  const [laptop, desktop] = pair();
  const id = await laptop.add('09:00', 'Essay');
  sync(laptop, desktop);
  desktop.clock.ms += HOUR;
  return { laptop, desktop, id };
}

test('two hours on a laptop and three on a desktop are five on both', async () => {
  const [laptop, desktop] = pair();
  await laptop.add('01:00', 'Essay', '2h');
  await desktop.add('04:00', 'Call', '3h');
  sync(laptop, desktop);
  for (const own of [laptop, desktop]) {
    expect((await own.json('stats')).total.focusSeconds).toBe(5 * 3600);
    expect(own.open().history.since(0)).toMatchObject([{ machine: 'laptop' }, { machine: 'desktop' }]);
  }
});

test('entries of the same second keep the ids that they were given', async () => {
  const [laptop, desktop] = pair();
  const ids = [await laptop.add('09:00', 'Essay'), await desktop.add('09:00', 'Call')];
  sync(laptop, desktop);
  expect((await desktop.json('log')).map(({ id }) => id).sort()).toEqual(ids.sort());
});

test('machines that chose one id before they met keep both entries, and can edit each', async () => {
  const [laptop, desktop] = pair('');
  desktop.clock.ms += HOUR;
  const id = await laptop.add('09:00', 'Essay');
  expect(await desktop.add('09:00', 'Call')).toBe(id);
  sync(laptop, desktop);
  const [first, second] = await laptop.json('log');
  expect([first.id, first.task, second.task]).toEqual([id, 'Essay', 'Call']);
  await laptop.json('log', 'edit', second.id, '--task', 'Long call');
  await desktop.json('log', 'rm', id);
  sync(laptop, desktop);
  expect(await desktop.json('log')).toMatchObject([{ id: second.id, task: 'Long call' }]);
});

test('the same entry, made on both, is one', async () => {
  const [laptop, desktop] = pair();
  for (const own of [laptop, desktop]) await own.add('09:00', 'Essay');
  sync(laptop, desktop);
  expect([await laptop.tasks(), await laptop.json('log', 'conflicts')]).toEqual([['Essay'], []]);
});

test('of two edits the later stands, and the other can be seen, restored and taken back', async () => {
  const { laptop, desktop, id } = await pairWithEntry();
  await laptop.run('log', 'edit', id, '--length', '20');
  await desktop.run('log', 'edit', id, '--task', 'Thesis');
  sync(laptop, desktop);
  expect((await laptop.run('log')).stderr).toContain('One entry was changed on two machines');
  expect((await laptop.run('log', '--to', 'yesterday')).stderr).toBe('');
  expect((await laptop.run('log', 'conflicts')).stdout.split('\n').slice(0, 5)).toEqual([
    id,
    '  stands  2026-03-10 09:00-10:00, 1 h, Thesis',
    '          by desktop, 2026-03-10 13:01',
    '  1       2026-03-10 09:00-09:20, 20 min, Essay',
    '          by laptop, 2026-03-10 12:02',
  ]);
  await laptop.json('log', 'restore', id);
  sync(laptop, desktop);
  expect(await desktop.json('log')).toMatchObject([{ id, task: 'Essay', focusSeconds: 1200 }]);
  expect(await desktop.json('log', 'conflicts')).toEqual([]);
  await laptop.json('log', 'undo');
  expect(await laptop.tasks()).toEqual(['Thesis']);
});

test('an edit that lost to a deletion can be restored', async () => {
  const { laptop, desktop, id } = await pairWithEntry();
  await laptop.run('log', 'edit', id, '--task', 'Thesis');
  await desktop.run('log', 'rm', id);
  sync(laptop, desktop);
  expect(await laptop.json('log', 'conflicts')).toMatchObject([
    { id, standing: { machine: 'desktop', entry: null }, others: [{ entry: { task: 'Thesis' } }] },
  ]);
  expect((await laptop.run('log', 'restore', id, '2')).status).toBe(2);
  await laptop.json('log', 'restore', id);
  expect(await laptop.json('log')).toMatchObject([{ id, task: 'Thesis' }]);
  expect((await laptop.run('log', 'restore', id)).stderr).toContain('has another version');
});

test('the other version outlasts a further edit, until the standing one is kept', async () => {
  const { laptop, desktop, id } = await pairWithEntry();
  await laptop.run('log', 'rm', id);
  await desktop.run('log', 'edit', id, '--task', 'Thesis');
  sync(laptop, desktop);
  await laptop.run('log', 'edit', id, '--length', '20');
  expect(await laptop.json('log', 'conflicts')).toMatchObject([{ others: [{ entry: null }] }]);
  await laptop.json('log', 'conflicts', '--keep', id);
  sync(laptop, desktop);
  expect([await desktop.json('log', 'conflicts'), await desktop.tasks()]).toEqual([[], ['Thesis']]);
});

test('a change that was made after seeing another stands, although its clock is behind', async () => {
  const { laptop, desktop, id } = await pairWithEntry();
  await desktop.run('log', 'edit', id, '--task', 'Thesis');
  sync(laptop, desktop);
  await laptop.run('log', 'edit', id, '--task', 'Book');
  sync(laptop, desktop);
  expect([await desktop.tasks(), await desktop.json('log', 'conflicts')]).toEqual([['Book'], []]);
});

test('an undo does not overwrite what another machine has changed since', async () => {
  const { laptop, desktop, id } = await pairWithEntry();
  await laptop.run('log', 'edit', id, '--task', 'Thesis');
  sync(laptop, desktop);
  await desktop.run('log', 'edit', id, '--task', 'Book', '--at', '07:00');
  sync(laptop, desktop);
  expect((await laptop.run('log', 'undo')).stderr).toContain('changed since');
  expect(await laptop.tasks()).toEqual(['Book']);
});

test('a month that is read alone follows an entry that was moved in and out of it', async () => {
  const [laptop, desktop] = pair();
  const id = await laptop.add('2026-01-05T09:00', 'Essay');
  sync(laptop, desktop);
  desktop.clock.ms += HOUR;
  await laptop.run('log', 'edit', id, '--at', '2026-03-05T09:00');
  expect(await laptop.json('log', '--from', '2026-03-01')).toMatchObject([{ id }]);
  await desktop.run('log', 'edit', id, '--task', 'Thesis');
  sync(laptop, desktop);
  expect(await laptop.json('log', '--from', '2026-03-01')).toEqual([]);
});

test('renames, and dropping them, reach the other machine', async () => {
  const { laptop, desktop } = await pairWithEntry();
  const totalled = async (own) => (await own.json('stats')).tasks.map(({ task }) => task);
  await laptop.json('log', 'rename', 'Essay', 'Thesis');
  sync(laptop, desktop);
  expect(await totalled(desktop)).toEqual(['Thesis']);
  await desktop.json('log', 'rename', '--forget', 'Essay');
  sync(laptop, desktop);
  expect(await totalled(laptop)).toEqual(['Essay']);
});

test('a file that is cut at any byte gives its whole lines, and no message', async () => {
  const [laptop, desktop] = pair();
  await laptop.add('07:00', 'Café');
  await laptop.add('09:00', 'Essay');
  sync(laptop, desktop);
  const path = join(desktop.folder, filesIn(desktop.folder)[0]);
  const [bytes, { history }] = [readFileSync(path), desktop.open()];
  for (let length = 0; length <= bytes.length; length++) {
    writeFileSync(path, bytes.subarray(0, length));
    const whole = Number(length >= bytes.indexOf('\n')) + Number(length >= bytes.length - 1);
    expect(history.since(0)).toHaveLength(whole);
  }
  expect(notices).toEqual([]);
});

test.each([
  ['in a line', 20, ['Call']],
  ['before the end of the line', 1, ['Essay', 'Call']],
])('a machine whose write was cut %s goes on', async (_, lost, tasks) => {
  const laptop = machine('laptop');
  await laptop.add('07:00', 'Essay');
  const path = join(laptop.folder, filesIn(laptop.folder)[0]);
  writeFileSync(path, textOf(path).slice(0, -lost));
  await laptop.add('09:00', 'Call');
  expect([await laptop.tasks(), (await laptop.run('log')).stderr]).toEqual([tasks, '']);
});

test.each([
  ['a last line with no end', (first: string) => first.trimEnd(), 0],
  ['a BOM', (first: string) => `${first}\ufeff`, 0],
  ['a line that was cut', (first: string) => first + first.slice(0, 40), 1],
])('files that were joined by hand lose no whole line after %s', async (_, before, damaged) => {
  const laptop = machine('laptop');
  await laptop.add('05:00', 'Essay {"version":2}');
  await laptop.add('07:00', 'Call');
  const path = join(laptop.folder, filesIn(laptop.folder)[0]);
  const [first, second] = textOf(path).split('\n');
  writeFileSync(path, before(`${first}\n`) + second);
  expect(await laptop.tasks()).toEqual(['Essay {"version":2}', 'Call']);
  await laptop.add('09:00', 'Mail');
  expect(await laptop.tasks()).toEqual(['Essay {"version":2}', 'Call', 'Mail']);
  expect((await laptop.run('log')).stderr.match(/damaged/g) ?? []).toHaveLength(damaged);
});

test('a damaged line is reported, and costs only itself', async () => {
  const laptop = machine('laptop');
  await laptop.add('07:00', 'Essay');
  await laptop.add('09:00', 'Call');
  const path = join(laptop.folder, filesIn(laptop.folder)[0]);
  writeFileSync(path, `\ufeff${textOf(path).replace('"Essay"', 'Essay').replaceAll('\n', '\r\n')}`);
  expect(await laptop.tasks()).toEqual(['Call']);
  expect((await laptop.run('log')).stderr).toContain(`${path} has a line that is damaged`);
});

test('a change that cannot be written in full leaves every file as it was', async () => {
  const laptop = machine('laptop');
  await laptop.add('2026-01-05T09:00', 'Essay');
  const [january] = filesIn(laptop.folder);
  const before = textOf(join(laptop.folder, january));
  const { history } = laptop.open();
  const entry = (day: string) => ({
    stretches: [[Date.parse(day), Date.parse(day) + HOUR]],
    finished: true,
    task: null,
  });
  // A link that leads nowhere reads as missing, and cannot be written.
  symlinkSync(inHome('no', 'where'), join(laptop.folder, january.replace('2026-01', '2026-02')));
  expect(() => history.log([entry('2026-01-06'), entry('2026-02-06')])).toThrow('Cannot write');
  expect(textOf(join(laptop.folder, january))).toBe(before);
});

test('the stamp changes when another machine adds to the file of an old month', async () => {
  const [laptop, desktop] = ['laptop', 'desktop'].map((host) => machine(host, { home: inHome('shared') }));
  for (let month = 1; month < 10; month++) await desktop.add(`2025-0${month}-05T07:00`, 'Essay');
  const { history } = laptop.open();
  const before = history.stamp();
  await desktop.add('2025-01-05T09:00', 'Call');
  expect(history.stamp()).not.toBe(before);
});

test('undoing the end of a focus leaves the entries of other machines', async () => {
  const { laptop, desktop } = await pairWithEntry();
  desktop.open().history.removeWithin([[NOON - 4 * HOUR, NOON]]);
  expect(await desktop.tasks()).toEqual(['Essay']);
  laptop.open().history.removeWithin([[NOON - 4 * HOUR, NOON]]);
  expect(await laptop.tasks()).toEqual([]);
});

test('a copied data folder writes files of its own, and doctor tells it from the first', async () => {
  fakePrograms({});
  const first = machine('laptop');
  await first.add('07:00', 'Essay');
  cpSync(first.home, inHome('copy'), { recursive: true });
  const copy = machine('laptop', { home: inHome('copy') });
  await copy.add('09:00', 'Call');
  expect(filesIn(copy.folder)).toHaveLength(2);
  const { found } = (await copy.json('doctor')).find(({ check }) => check === 'machines');
  const [own, other] = [copy, first].map((one) => one.open().storage.machine.id.slice(0, 4));
  expect(found.split('\n').sort()).toEqual(
    [
      `laptop-${own} (this one), last change 2026-03-10 12:01`,
      `laptop-${other}, last change 2026-03-10 12:01`,
    ].sort(),
  );
});

test('the record follows recordFolder from place to place, and back', async () => {
  const [laptop, desktop] = [machine('laptop'), machine('desktop')];
  const id = await laptop.add('01:00', 'Essay');
  await laptop.json('log', 'rename', 'Essay', 'Thesis');
  for (const own of [laptop, desktop]) own.choose(inHome('first'));
  await desktop.add('03:00', 'Call');
  await laptop.json('log', 'edit', id, '--length', '20');
  const whole = await laptop.json('log');
  expect([whole.length, await desktop.json('log')]).toEqual([2, whole]);
  for (const [next, last] of [
    [inHome('second'), inHome('first')],
    ['', inHome('second')],
  ]) {
    laptop.choose(next);
    await laptop.run('stats');
    rmSync(last, { recursive: true });
    expect(await laptop.json('log')).toEqual(whole);
    expect(await laptop.json('log', 'rename', '--list')).toMatchObject([{ to: 'Thesis' }]);
    expect(laptop.open().history.since(0)[1].machine).toBe('desktop');
  }
});

test('a folder that has gone is not made again, and a focus waits for it', async () => {
  const laptop = machine('laptop', { recordFolder: 'disk' });
  await laptop.add('07:00', 'Essay');
  renameSync(laptop.folder, inHome('away'));
  await laptop.run('timer', 'start');
  expect((await laptop.run('timer', 'stop')).stderr).toContain('The focus is kept');
  expect(await laptop.run('log')).toMatchObject({ status: 1, stderr: expect.stringContaining('is missing') });
  renameSync(inHome('away'), laptop.folder);
  expect(await laptop.tasks()).toEqual(['Essay', null]);
});

test('nothing is written to an empty mount point', async () => {
  const laptop = machine('laptop', { recordFolder: 'disk' });
  await laptop.add('07:00', 'Essay');
  renameSync(laptop.folder, inHome('away'));
  mkdirSync(laptop.folder);
  await expect(laptop.add('09:00', 'Call')).rejects.toThrow('is empty');
  writeFileSync(join(laptop.folder, 'any'), '');
  await laptop.add('09:00', 'Call');
  expect(await laptop.tasks()).toEqual(['Call']);
});

test('a folder that was away when the setting changed is brought along once it is back', async () => {
  const laptop = machine('laptop', { recordFolder: 'disk' });
  await laptop.add('07:00', 'Essay');
  renameSync(laptop.folder, inHome('away'));
  mkdirSync(inHome('new'));
  laptop.choose(inHome('new'));
  expect(await laptop.tasks()).toEqual([]);
  renameSync(inHome('away'), laptop.folder);
  expect(await laptop.tasks()).toEqual(['Essay']);
});

test.each([
  ['deleted', ['rm'], []],
  ['edited', ['edit', '--task', 'Call'], ['Call']],
])('an edit is not undone once another machine has %s the entry', async (_, [verb, ...flags], tasks) => {
  const { laptop, desktop, id } = await pairWithEntry();
  await laptop.run('log', 'edit', id, '--note', 'first draft');
  sync(laptop, desktop);
  await desktop.run('log', verb, id, ...flags);
  sync(laptop, desktop);
  expect(await laptop.run('log', 'undo')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('changed since'),
  });
  expect(await laptop.tasks()).toEqual(tasks);
});

test('an undo says so when it leaves what another machine has edited', async () => {
  const [laptop, desktop] = pair();
  const id = await laptop.add('09:00', 'Call +acem');
  await laptop.run('log', 'rename', '+acem', '+acme');
  sync(laptop, desktop);
  await desktop.run('log', 'edit', id, '--length', '30');
  sync(laptop, desktop);
  expect((await laptop.run('log', 'undo')).stdout).toContain('Left as edited since: 1 entry.');
  expect(await laptop.run('log', 'undo')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('changed since'),
  });
});

test('an import on one machine brings back nothing that was deleted on another', async () => {
  const [laptop, desktop] = pair();
  writeFileSync(inHome('timew.json'), '[{"start": "20260309T090000Z", "end": "20260309T110000Z"}]');
  await laptop.run('log', 'import', 'timew.json');
  await laptop.run('log', 'rm', (await laptop.json('log'))[0].id);
  sync(laptop, desktop);
  expect(await desktop.json('log', 'import', 'timew.json')).toMatchObject({
    entries: 0,
    skipped: [{ reason: 'deleted' }],
  });
});

test('a split is not undone once another machine has deleted a half', async () => {
  const { laptop, desktop, id } = await pairWithEntry();
  await laptop.run('log', 'split', id, '--at', '09:20');
  sync(laptop, desktop);
  await desktop.run('log', 'rm', (await desktop.json('log'))[1].id);
  sync(laptop, desktop);
  expect((await laptop.run('log', 'undo')).status).toBe(1);
  expect(await laptop.json('log')).toMatchObject([{ focusSeconds: 1200 }]);
});
