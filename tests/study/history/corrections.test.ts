import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { teabreak } from '../../support/command.js';
import { HOUR, inHome, offlineStudyData } from '../support.js';

const options = {
  env: { TZ: 'UTC' },
  clock: { now: () => Date.parse('2026-06-01T10:00Z'), elapsed: () => 0 },
};
const run = (...args: string[]) => teabreak(args, options);
const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);
const add = async (at: string, task: string, ...rest: string[]) =>
  (await json('log', 'add', '2h', '--at', `2026-01-05T${at}`, '--task', task, ...rest)).id;
const each = async (field: string) => (await json('log')).map((entry) => entry[field]);

test('a note is added, shown, kept through edits, removed and put back', async () => {
  const id = await add('09:00', 'Call', '--note', 'Agreed\non \x1b[2Jthe price');
  await run('log', 'edit', id, '--at', '10:00', '--task', 'Talk');
  expect((await run('log')).stdout).toContain('Agreed on ?[2Jthe price');
  expect((await run('log', 'edit', id, '--note', 'Paid')).stdout).toContain('Paid');
  expect((await run('stats', '--csv')).stdout).toContain('Paid');
  await run('log', 'edit', id, '--note', '');
  expect(await each('note')).toEqual([null]);
  await run('log', 'undo');
  expect(await each('note')).toEqual(['Paid']);
});

test('an entry is split after midnight, counts as one focus still, and is joined by an undo', async () => {
  const id = await add('23:00', 'Essay', '--note', 'Draft');
  const before = await json('log');
  const parts = await json('log', 'split', id, '--at', '00:45', '--task', 'Call +globex');
  expect(parts).toMatchObject([
    { id, focusSeconds: 6300, task: 'Essay', finished: true, note: 'Draft' },
    { start: '2026-01-06T00:45:00.000Z', focusSeconds: 900, task: 'Call +globex', finished: false },
  ]);
  expect(await each('id')).toEqual([id, parts[1].id]);
  expect((await run('log', 'undo')).stdout).toMatch(/^Put back .*23:00-01:00/);
  expect(await json('log')).toEqual(before);
});

test.each(['09:00', '11:00', '08:00', '12:00'])(
  'an entry from 09:00 to 11:00 is not split at %s',
  async (at) => {
    expect(await run('log', 'split', await add('09:00', 'Essay'), '--at', at)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('only between 09:00:00 and 11:00:00'),
    });
  },
);

test('a project is changed in all its entries and renames, and one undo takes that back', async () => {
  await add('01:00', 'Draft +acem');
  await add('03:00', '+Acem Call +acme');
  await add('05:00', 'Mail +acemx a+acem');
  await run('log', 'rename', 'Draft +acem', 'Essay +acem');
  writeFileSync(inHome('todo.txt'), 'Bill +acem\n');
  const state = async () => [await json('log'), await json('stats'), await json('log', 'rename', '--list')];
  const before = await state();
  expect((await run('log', 'rename', '+acem', '+acme')).stdout).toBe(
    'Changed +acem to +acme in 2 entries (4 h).\nThe list still has +acem in 1 open task.\n',
  );
  expect(await each('task')).toEqual(['Draft +acme', '+acme Call', 'Mail +acemx a+acem']);
  expect((await json('stats')).tasks.map(({ task }) => task)).toContain('Essay +acme');
  expect((await run('log', 'rename', '+acem', '+acme')).stderr).toContain('No entry has +acem');
  expect((await run('log', 'undo')).stdout).toBe('Took back the change of +acem to +acme: 2 entries, 4 h.\n');
  expect(await state()).toEqual(before);
});

test('undoing the change of a project leaves alone an entry that was edited since', async () => {
  await add('01:00', 'A +acem');
  const id = await add('03:00', 'B +acem');
  await run('log', 'rename', '+acem', '+acme');
  await run('log', 'edit', id, '--task', 'C');
  await run('log', 'undo', '--skip');
  expect(await json('log', 'undo')).toMatchObject({ entries: 1 });
  expect(await each('task')).toEqual(['A +acem', 'C']);
});

test("timewarrior's tags follow their task", async () => {
  const interval = { start: '20260105T090000Z', end: '20260105T100000Z', tags: ['Fix it', 'acem'] };
  writeFileSync(inHome('timew.json'), JSON.stringify([interval]));
  const tags = async () => JSON.parse((await run('log', '--timew')).stdout)[0].tags;
  await run('log', 'import', 'timew.json');
  await run('log', 'rename', '+acem', '+acme');
  expect(await tags()).toEqual(['Fix it', 'acme']);
  await run('log', 'edit', (await each('id'))[0], '--task', 'Read');
  expect(await tags()).toEqual(['Read']);
});

test('an undo brings back an overlap that was there before, but overwrites no later edit', async () => {
  const id = await add('09:00', 'A');
  const ten = Date.parse('2026-01-05T10:00Z');
  offlineStudyData(options.clock).history.log([
    { stretches: [[ten, ten + 2 * HOUR]], finished: true, task: 'B' },
  ]);
  await run('log', 'rm', id);
  await run('log', 'undo');
  expect(await each('task')).toEqual(['A', 'B']);
  await run('log', 'edit', id, '--task', 'C');
  await run('log', 'edit', id, '--task', 'D');
  await run('log', 'undo', '--skip');
  expect((await run('log', 'undo')).stderr).toContain('has been changed since');
  expect(await each('task')).toEqual(['D', 'B']);
});
