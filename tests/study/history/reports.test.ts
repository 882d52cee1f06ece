import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { roundedSpans, wholeSeconds } from '../../../src/study/history/rules/rounding.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import { HOUR, MINUTE, offlineStudyData } from '../support.js';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const said = async (line: string) => (await teabreak(line.split(' '))).stdout;
const log = (...entries: [start: number, ms: number, task: string | null][]) =>
  offlineStudyData().history.log(
    entries.map(([start, ms, task]) => ({ stretches: [[start, start + ms]], finished: true, task })),
  );
const TUESDAY = Date.parse('2025-12-02T00:00Z');

/** The first time on each line of the text. */
const minutesIn = (text: string) =>
  [...text.matchAll(/^.*?(?<![\d:])(?:(\d+) h(?: (\d\d))?|(\d+) min)\b/gm)].map(
    ([, hours = 0, minutes = 0, only = 0]) => 60 * +hours + +minutes + +only,
  );
const section = (text: string, title: string) => text.split(`${title}\n`)[1].split('\n\n')[0];

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  return () => vi.unstubAllEnvs();
});

test('rounded rows add up to their total, and none moves by a whole unit', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(3 * HOUR), fc.nat(20_000))), (values) => {
      const unit = sum(values) < MINUTE ? 1000 : MINUTE;
      const spans = roundedSpans(values);
      expect(sum(spans)).toBe(sum(values) - (sum(values) % unit));
      expect(spans.every((ms, index) => ms % unit === 0 && Math.abs(ms - values[index]) < unit)).toBe(true);
      expect(sum(wholeSeconds(values))).toBe(Math.round(sum(values) / 1000));
    }),
  );
});

test('fourteen entries of 25:59 add up to 6 h 03 in every table', async () => {
  const tasks = Array.from({ length: 14 }, (_, index) => (index ? `t${index} +p${index % 11} +p0` : null));
  log(...tasks.map((task, index) => [TUESDAY + index * 5 * HOUR, 26 * MINUTE - 1400, task]));
  const entries = await said('log');
  const all = await said('stats');
  const week = await said('stats --week --from 2025-12-02');
  const days = entries.match(/^\w{3} 2025.*/gm).join('\n');
  const tables = [
    entries.match(/^In all.*/m)[0],
    days,
    entries.match(/^ .*/gm).join('\n'),
    ...['By task', 'By project'].flatMap((title) => [section(all, title), section(week, title)]),
  ];
  expect(tables.map((table) => sum(minutesIn(table)))).toEqual(tables.map(() => 363));
  expect(minutesIn(section(week, 'By day'))).toEqual(minutesIn(days));
  const [rows, { total, days: dated }] = [await teabreakJson('log'), await teabreakJson('stats')];
  expect([rows, dated].map((list) => sum(list.map((row) => row.focusSeconds)))).toEqual([21_820, 21_820]);
  expect(total.focusSeconds).toBe(21_820);
});

test('an entry that crosses midnight has a row in each day, as in stats', async () => {
  const { id } = await teabreakJson('log', 'add', '3h', '--at', '2025-12-02T23:00', '--task', 'Essay');
  expect((await said('log')).split('\n')).toEqual([
    'Tue 2025-12-02  1 h, 0 focuses',
    `  ${id}  23:00-00:00      1 h  Essay (part of 3 h)`,
    'Wed 2025-12-03  2 h, 1 focus',
    `  ${id}  00:00-02:00      2 h  Essay (part of 3 h)`,
    'In all  3 h, 1 focus',
    '',
  ]);
  expect((await teabreakJson('stats')).days.map(({ focusSeconds }) => focusSeconds)).toEqual([3600, 7200]);
});

test('capitals make no other project, in past months and in exports too', async () => {
  log(
    [TUESDAY - 48 * HOUR, HOUR, 'Call +acme'],
    [TUESDAY, HOUR, 'Call +Acme'],
    [TUESDAY + HOUR, HOUR, 'Bill +ACME +Acme'],
  );
  const one = [{ project: 'Acme', sessions: 3, focusSeconds: 10_800 }];
  expect((await teabreakJson('stats')).projects).toEqual(one);
  expect((await teabreakJson('stats', '--from', '2025-11-01')).projects).toEqual(one);
  for (const line of ['stats', 'stats --from 2025-11-01'])
    expect(section(await said(line), 'By project').trim()).toMatch(/^3 h .* Acme$/);
  expect((await said('stats --csv')).match(/,Acme$/gm)).toHaveLength(3);
  expect(JSON.parse(await said('log --timew'))[0].tags).toEqual(['Acme', 'Call +acme']);
});

test('time for two projects is one row for people, and counts for each in JSON', async () => {
  log(
    [TUESDAY, HOUR, 'Call +a +b'],
    [TUESDAY + HOUR, HOUR, 'Mail +b +a'],
    [TUESDAY + 2 * HOUR, HOUR, 'Bill +a'],
  );
  expect(section(await said('stats'), 'By project')).toMatch(/^ +2 h .* b & a\n +1 h .* a\n$/);
  expect((await teabreakJson('stats')).projects).toMatchObject([
    { project: 'a', focusSeconds: 10_800 },
    { project: 'b', focusSeconds: 7200 },
  ]);
});

test('every report names the time under way, and scripts get that on stderr', async () => {
  await said('timer start 90 --ago 80m');
  await said('timer pause');
  const note = expect.stringMatching(/1 h 2\d under way \(paused\)/);
  for (const line of ['log', 'stats', 'stats --from yesterday'])
    expect(await teabreak(line.split(' '))).toEqual({ status: 0, stdout: note, stderr: '' });
  for (const line of ['log --json', 'log --timew', 'stats --json', 'stats --csv']) {
    const stdout = expect.not.stringContaining('under way');
    expect(await teabreak(line.split(' '))).toEqual({ status: 0, stdout, stderr: note });
  }
  expect(await said('log --to 2025-12-01')).toBe('Nothing is logged (up to 2025-12-01).\n');
});
