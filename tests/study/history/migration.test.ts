import { mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR, inHome, textOf } from '../support.js';
import { filesIn, machine, sync } from './machines.js';

const COPY = '2026-01.sync-conflict-20260107-093000-ABCDEFG.jsonl';
const idAt = (start: string) => (Date.parse(`${start}Z`) / 1000).toString(36);

function line(start: string, task: string, id?: string) {
  const stretches = [[Date.parse(`${start}Z`), Date.parse(`${start}Z`) + HOUR]];
  return `${JSON.stringify({ version: 1, stretches, finished: true, task, projects: [], id })}\n`;
}

const renames = (...pairs: string[][]) =>
  JSON.stringify({
    version: 2,
    renames: pairs.map(([from, to]) => ({ from, to, at: 1.77e12, source: 'edit' })),
  });

/** A history that two machines of the last release had synced. One of them had moved the essay into February. */
function upgraded(host: string, options = {}) {
  const own = machine(host, options);
  mkdirSync(join(own.home, 'history'));
  for (const [name, content] of Object.entries({
    'history/2026-01.jsonl': line('2026-01-05T09:00', 'Read') + line('2026-01-06T09:00', 'Essay'),
    [`history/${COPY}`]: line('2026-01-05T09:00', 'Read') + line('2026-01-07T09:00', 'Call'),
    "history/2026-02 (Ann's conflicted copy 2026-02-03).jsonl": line(
      '2026-02-02T09:00',
      'Essay',
      idAt('2026-01-06T09:00'),
    ),
    'task-names.json': renames(['read', 'Read Kant']),
    'task-names.sync-conflict-20260107-093000-ABCDEFG.json': renames(
      ['read', 'Read Kant'],
      ['call', 'Call Bo'],
    ),
  }))
    writeFileSync(join(own.home, name), content);
  return own;
}

const WHOLE = [
  { id: idAt('2026-01-05T09:00'), task: 'Read' },
  { id: idAt('2026-01-07T09:00'), task: 'Call' },
  { id: idAt('2026-01-06T09:00'), task: 'Essay', start: '2026-02-02T09:00:00.000Z' },
];

const contentOf = (folder: string) => filesIn(folder).map((name) => [name, textOf(join(folder, name))]);
const newFilesIn = (folder: string) =>
  filesIn(folder).flatMap((name) => (name.includes('.laptop.') ? join(folder, name) : []));
const forgetProgress = (home: string) => rmSync(join(home, 'machines'), { recursive: true });

test.each(['', 'shared'])(
  'all of it is taken in, with its ids, with recordFolder "%s"',
  async (recordFolder) => {
    const laptop = upgraded('laptop', { recordFolder });
    const before = contentOf(join(laptop.home, 'history'));
    expect(await laptop.json('log')).toMatchObject(WHOLE);
    expect((await laptop.json('log', 'rename', '--list')).map(({ to }) => to).sort()).toEqual([
      'Call Bo',
      'Read Kant',
    ]);
    expect(await laptop.json('log', 'conflicts')).toMatchObject([
      { others: [{ machine: null, entry: { start: '2026-01-06T09:00:00.000Z' } }] },
    ]);
    expect(contentOf(join(laptop.home, 'history'))).toEqual(expect.arrayContaining(before));
  },
);

test('a second migration adds nothing, and brings back nothing that was removed', async () => {
  const laptop = upgraded('laptop');
  await laptop.json('log', 'rm', WHOLE[0].id);
  await laptop.json('log', 'rename', '--forget', 'Call');
  const before = contentOf(laptop.folder);
  forgetProgress(laptop.home);
  expect(await laptop.tasks()).toEqual(['Call', 'Essay']);
  expect(await laptop.json('log', 'rename', '--list')).toHaveLength(1);
  expect(contentOf(laptop.folder)).toEqual(before);
});

test('a migration that is killed anywhere in a write is finished by the next command', async () => {
  const laptop = upgraded('laptop');
  const whole = laptop.open().history.since(0);
  const written = newFilesIn(laptop.folder).map((path) => [path, readFileSync(path)] as const);
  for (const [cutPath, cutBytes] of written) {
    for (let length = 0; length < cutBytes.length; length += 37) {
      forgetProgress(laptop.home);
      for (const [path, bytes] of written)
        writeFileSync(path, path === cutPath ? bytes.subarray(0, length) : bytes);
      const { history, renames } = laptop.open();
      expect([history.since(0), renames.read().length]).toEqual([whole, 2]);
    }
  }
  expect((await laptop.run('stats')).stderr).toBe('');
});

test('two entries that began in the same second stay two', async () => {
  const laptop = upgraded('laptop');
  const start = Date.parse('2026-03-01T09:00Z');
  const blink = {
    version: 1,
    stretches: [[start, start + 400]],
    finished: false,
    task: 'Blink',
    projects: [],
  };
  const lines = `${JSON.stringify(blink)}\n${line('2026-03-01T09:00:00.400', 'Walk')}`;
  writeFileSync(join(laptop.folder, '2026-03.jsonl'), lines);
  expect((await laptop.tasks()).slice(-2)).toEqual(['Blink', 'Walk']);
});

test('reading a damaged month again does not look like a change', () => {
  const laptop = upgraded('laptop');
  writeFileSync(join(laptop.folder, '2026-03.jsonl'), `${line('2026-03-01T09:00', 'Walk')}{"vers`);
  const { history } = laptop.open();
  history.since(0);
  utimesSync(laptop.folder, 0, 0);
  const stamp = history.stamp();
  expect([history.since(0).length, history.stamp()]).toEqual([4, stamp]);
});

test('new files that are lost are made again', async () => {
  const laptop = upgraded('laptop');
  await laptop.run('log');
  for (const path of newFilesIn(laptop.folder)) rmSync(path);
  expect(await laptop.json('log')).toMatchObject(WHOLE);
});

test('two machines that migrate the same history have each entry once, and an edit outranks a later migration', async () => {
  const [laptop, desktop] = [upgraded('laptop'), upgraded('desktop')];
  await laptop.json('log', 'edit', WHOLE[0].id, '--task', 'Read more');
  await laptop.json('log', 'rename', '--forget', 'Call');
  desktop.clock.ms += HOUR;
  await desktop.run('log');
  sync(laptop, desktop);
  for (const own of [laptop, desktop]) {
    expect(await own.tasks()).toEqual(['Read more', 'Call', 'Essay']);
    expect(await own.json('log', 'rename', '--list')).toHaveLength(1);
    expect(await own.json('log', 'conflicts')).toHaveLength(1);
  }
});

test('what an earlier release goes on to write is taken in, and the month stands over its copy', async () => {
  const laptop = upgraded('laptop');
  await laptop.run('log');
  const lines = line('2026-01-05T09:00', 'Read more') + line('2026-01-08T09:00', 'Walk');
  writeFileSync(join(laptop.folder, '2026-01.jsonl'), lines);
  writeFileSync(join(laptop.folder, COPY), line('2026-01-08T09:00', 'Run'));
  expect(await laptop.tasks()).toEqual(['Read more', 'Call', 'Walk', 'Essay']);
});

test('a history that cannot be migrated is still read', async () => {
  const laptop = upgraded('laptop');
  const { id } = laptop.open().storage.machine;
  symlinkSync(inHome('no', 'where'), join(laptop.folder, `2026-01.laptop.${id}.jsonl`));
  expect(await laptop.json('log')).toMatchObject(WHOLE);
  expect((await laptop.run('log')).stderr).toContain('Cannot write');
});
