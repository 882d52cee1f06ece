import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { countedOnce } from '../../../src/study/history/rules/overlaps.js';
import { teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { MINUTE, offlineStudyData } from '../support.js';

const at = (local: string) => new Date(local).getTime();
const run = (line: string) => teabreak(line.split(' '), { clock: testClock(at('2027-01-05T18:00')) });
const json = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout);
const entry = (local: string, minutes: number, task: string) => ({
  stretches: [[at(local), at(local) + minutes * MINUTE]],
  finished: true,
  task,
});

beforeEach(() => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  offlineStudyData().history.log([
    entry('2026-12-31T23:00', 180, 'Night +acme'),
    entry('2027-01-01T01:30', 60, 'Night +globex'),
    entry('2027-01-05T09:00', 120, 'Design +acme'),
    entry('2027-01-05T09:30', 15, 'Mail +globex'),
    entry('2027-01-05T10:00', 120, 'Call +globex'),
  ]);
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  ['--to today', 390],
  ['+acme', 300],
  ['+globex', 90],
  ['+globex --month', 90],
  ['--from today', 180],
  ['mail', 0],
])('no report of %s counts an overlap twice', async (words, minutes) => {
  const sum = (seconds: number[]) => seconds.reduce((sum, own) => sum + own, 0);
  const csvRows = (await run(`stats ${words} --csv`)).stdout.trim().split('\n').slice(1);
  expect([
    sum((await json(`log ${words}`)).map(({ focusSeconds }) => focusSeconds)),
    sum(csvRows.map((row) => Number(row.split(',')[2]))),
    (await json(`stats ${words}`)).total.focusSeconds,
    (await json(`report ${words}`)).total.seconds,
  ]).toEqual(Array(4).fill(minutes * 60));
});

test('nor do the totals of all time and of today', async () => {
  expect(await json('stats')).toMatchObject({
    total: { focusSeconds: 390 * 60 },
    today: { focusSeconds: 180 * 60 },
  });
  expect((await run('timer status --format {today}')).stdout).toBe('3 h\n');
});

test('the log shows each entry whole, and what it overlaps', async () => {
  const [design, , call] = await json('log --from today');
  expect(call).toMatchObject({ start: '2027-01-05T09:00:00.000Z', overlaps: [design.id] });
  const { stdout } = await run('log +globex --from today');
  expect(stdout).toMatch(/^Tue 2027-01-05 {2}1 h, 1 focus\n.*09:30-09:45 +0 min/);
  expect(stdout).toMatch(
    new RegExp(`10:00-12:00 +1 h  Call.*\\n +1 h overlaps ${design.id}.*not counted here`),
  );
  expect((await run('report +globex')).stderr).toContain('Logged twice: 1 h 45.');
  expect((await run('report +acme')).stderr).toBe('');
});

test('every instant that was logged counts exactly once, for the same entry in any order', () => {
  const edges = fc
    .uniqueArray(fc.nat(40), { minLength: 4, maxLength: 4 })
    .map((all) => all.sort((a, b) => a - b));
  const instantsOf = (entries) =>
    entries.flatMap(({ stretches }) =>
      stretches.flatMap(([from, to]) => Array.from({ length: to - from }, (_, index) => from + index)),
    );
  fc.assert(
    fc.property(fc.array(edges, { maxLength: 6 }), (all) => {
      const entries = all.map(([a, b, c, d], id) => ({
        stretches: [
          [a, b],
          [c, d],
        ],
        id: `${id}`,
      }));
      const counted = countedOnce(entries);
      expect(instantsOf(counted).sort()).toEqual([...new Set(instantsOf(entries))].sort());
      expect(countedOnce(entries.toReversed()).toReversed()).toEqual(counted);
    }),
    { seed: 1 },
  );
});
