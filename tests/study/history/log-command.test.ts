import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { teabreak, teabreakJson } from '../../support/command.js';
import { inHome, MINUTE, offlineStudyData } from '../support.js';

const env = { TZ: 'Europe/Berlin' };
const run = (...args: string[]) => teabreak(args, { env });
const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);
const stretch = (utc: string, minutes: number) => [Date.parse(utc), Date.parse(utc) + minutes * MINUTE];

beforeEach(() => {
  vi.stubEnv('TZ', env.TZ);
  offlineStudyData().history.log([
    {
      stretches: [stretch('2025-01-05T22:50Z', 25)],
      finished: true,
      task: 'Night "owl" +acme due:2025-01-09',
    },
    {
      stretches: [stretch('2025-01-06T09:00Z', 10), stretch('2025-01-06T09:20Z', 5)],
      finished: false,
      task: null,
    },
  ]);
});

test('an entry is added, changed, deleted, and each is undone in turn', async () => {
  const before = await json('log');
  const { id } = await json('log', 'add', '25', '--at', '2025-01-06T14:00', '--task', 'Essay +kant');
  expect((await run('log', 'edit', id, '--at', '15:30', '--length', '1h', '--task', 'Talk')).stdout).toBe(
    `Changed ${id}: 2025-01-06 15:30-16:30, 1 h, Talk\n`,
  );
  expect((await json('log')).at(-1)).toMatchObject({
    id,
    start: '2025-01-06T14:30:00.000Z',
    end: '2025-01-06T15:30:00.000Z',
    focusSeconds: 3600,
    task: 'Talk',
  });
  await run('log', 'rm', id);
  expect(await json('log')).toEqual(before);
  expect([await json('log', 'undo'), await json('log', 'undo')].map(({ task }) => task)).toEqual([
    'Talk',
    'Essay +kant',
  ]);
  await run('log', 'undo');
  expect(await json('log')).toEqual(before);
});

test.each([
  ['log undo', 1, 'no change'],
  ['log undo --skip', 1, 'no change'],
  ['log rename Owl Lark', 1, 'No task in the record reads "Owl"'],
  ['log rename +owl lark', 1, 'write + before both names'],
  ['log rename Owl', 2, 'the old words and the new'],
  ['log rename --forget Owl', 1, 'no rename of "Owl"'],
  ['log rm nothing', 1, 'no entry "nothing"'],
  ['log edit nothing', 2, '--task, --at or --length'],
  ['log add 25 --at 2025-01-06T09:50', 1, 'would overlap'],
  ['log add 25 --at 2999-01-01T10:00', 1, 'future'],
  ['log add 25 --at 2025-10-26T02:30', 1, 'came twice'],
  ['log --from 2025-01-07 --to 2025-01-06', 2, 'is after'],
  ['stats --from 6.1.2025', 2, 'not a date'],
  ['timer cancel', 1, 'No timer'],
])('%s fails with %i', async (line, status, message) => {
  expect(await run(...line.split(' '))).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each(['x ray results', '(A) Essay', '2025-01-01 minutes', 'x 2025-01-01 done pri:A'])(
  'the task %j is logged as given',
  async (task) => {
    const { id } = await json('log', 'add', '5', '--task', task);
    expect((await json('log')).at(-1).task).toBe(task);
    expect((await json('log', 'edit', id, '--task', `${task}!`)).task).toBe(`${task}!`);
  },
);

test('a change that cannot be undone any more can be passed over', async () => {
  await run('log', 'add', '5', '--at', '2025-01-07T08:00', '--task', 'First');
  await run('log', 'rm', (await json('log'))[1].id);
  offlineStudyData().history.log([
    { stretches: [stretch('2025-01-06T09:05Z', 5)], finished: true, task: null },
  ]);
  expect(await run('log', 'undo')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/would overlap[^]*log undo --skip/),
  });
  expect((await run('log', 'undo', '--skip')).stdout).toMatch(/^Kept the removal of \w+: 2025-01-06 10:00/);
  expect((await run('log', 'undo')).stdout).toMatch(/^Took out .*First/);
});

test('a range is cut at local midnight, alike in the log, the totals and the CSV', async () => {
  const day = ['--from', '2025-01-06', '--to', '2025-01-06'];
  const [whole] = await json('log');
  expect(await json('log', ...day)).toMatchObject([
    { id: whole.id, start: '2025-01-05T23:00:00.000Z', focusSeconds: 900 },
    { focusSeconds: 900 },
  ]);
  expect(await json('stats', '--week', '--from', '2025-01-08')).toMatchObject({
    total: { sessions: 1, focusSeconds: 1800 },
    days: [{ date: '2025-01-06', focusSeconds: 1800 }],
    projects: [{ project: 'acme', focusSeconds: 900 }],
  });
  expect((await json('stats', '--to', '2025-01-05')).total).toEqual({ sessions: 0, focusSeconds: 600 });
  expect((await run('stats', '--csv', ...day)).stdout).toContain(
    '\n2025-01-06 00:00:00,2025-01-06 00:15:00,900,true,',
  );
  expect((await run('stats', ...day)).stdout).toMatch(
    /^2025-01-06 {2}30 min, 1 focus\n2025-01-05 {2}10 min[^]*15 min +\+5 min +1 focus +acme/,
  );
});

test('a focus can begin in the past, and be dropped', async () => {
  expect((await teabreakJson('timer', 'start', '50', '--ago', '10m')).remainingSeconds).toBe(2400);
  expect((await run('timer', 'cancel')).stdout).toBe('Cancelled. The 10 min so far are not logged.\n');
  expect([(await json('log')).length, (await json('timer', 'status')).state]).toEqual([2, 'idle']);
});

test.skipIf(spawnSync('timew', ['--version']).status !== 0)(
  'timewarrior exports the same time alike',
  async () => {
    mkdirSync(inHome('timew'));
    const timew = (...args: string[]) =>
      spawnSync('timew', args, { env: { ...process.env, TIMEWARRIORDB: inHome('timew') }, encoding: 'utf8' })
        .stdout;
    timew('track', '2025-01-05T23:50', '-', '2025-01-06T00:15', 'Night "owl" +acme', 'acme', ':yes');
    timew('track', '2025-01-06T10:00', '-', '2025-01-06T10:10');
    timew('track', '2025-01-06T10:20', '-', '2025-01-06T10:25');
    expect(JSON.parse((await run('log', '--timew')).stdout)).toEqual(JSON.parse(timew('export')));
  },
);
