import { writeFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openApp } from '../../support/app.js';
import { teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { inHome, MINUTE, offlineStudyData } from '../support.js';

const at = (local: string) => new Date(local).getTime();
const clock = () => testClock(at('2027-01-07T18:00'));
const run = (line: string) => teabreak(line.split(' '), { clock: clock() });
const json = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout);
const entry = (local: string, minutes: number, task: string | null, more = {}) => ({
  stretches: [[at(local), at(local) + minutes * MINUTE]],
  finished: true,
  task,
  ...more,
});

beforeEach(() => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  offlineStudyData().history.log([
    entry('2026-12-31T23:30', 60, 'Design +acme plan:2026-12-31'),
    entry('2027-01-05T09:00', 95, '(A) Design +acme est:3'),
    entry('2027-01-05T11:00', 20, 'Call +acme +beta', { note: 'About the logo' }),
    entry('2027-01-06T09:00', 50, '=Design, "new" +acme-labs', { tags: ['On site'] }),
    entry('2027-01-06T11:00', 10, 'est:2'),
  ]);
});
afterEach(() => vi.unstubAllEnvs());

test("a client's month is a table that adds up, without our tags", async () => {
  expect((await run('report +acme --month 2027-01 --by task --round 15 --rate 80')).stdout).toBe(
    `+acme, 2027-01-01 to 2027-01-31, rounded up to 15 min, at 80 an hour

Task              Hours  Amount
Design +acme       2.25  180.00
Call +acme +beta   0.50   40.00
Total              2.75  220.00
`,
  );
});

test('the tags that link steps stay out of a bill and of stats, and a page number stays in', async () => {
  writeFileSync(inHome('todo.txt'), 'Site +zeta id:1\nRead p:45 +zeta\n');
  writeFileSync(inHome('done.txt'), 'x 2027-01-04 Draft p:1 +zeta\n');
  offlineStudyData().history.log([
    entry('2027-01-04T09:00', 30, 'Draft +zeta'),
    entry('2027-01-04T10:00', 30, 'Draft p:1 +zeta'),
    entry('2027-01-04T11:00', 20, 'Site +zeta id:1'),
    entry('2027-01-04T12:00', 10, 'Read p:45 +zeta'),
  ]);
  expect((await json('report +zeta --by task')).rows).toMatchObject([
    { key: 'Draft +zeta', seconds: 3600 },
    { key: 'Site +zeta' },
    { key: 'Read p:45 +zeta' },
  ]);
  for (const line of ['stats +zeta', 'stats +zeta --week'])
    expect((await run(line)).stdout.match(/\b(id|p):\d+/g)).toEqual(['p:45']);
});

test('an amount is the hours as they are printed times the rate', async () => {
  expect(await json('report --month +ACME --rate 92.50')).toEqual({
    rows: [
      { key: '2027-01-01', seconds: 1800, hours: 0.5, amount: 46.25 },
      { key: '2027-01-05', seconds: 6900, hours: 1.92, amount: 177.6 },
    ],
    total: { seconds: 8700, hours: 2.42, amount: 223.85 },
  });
});

test('an entry of two projects counts once', async () => {
  const { rows, total } = await json('report --by project');
  expect(rows.map(({ key, seconds }) => [key, seconds / 60])).toEqual([
    ['acme', 155],
    ['acme-labs', 50],
    ['acme & beta', 20],
    [null, 10],
  ]);
  expect(total).toEqual({ seconds: 235 * 60, hours: 3.91, amount: null });
});

test('the CSV keeps text as text', async () => {
  expect((await run('report --by task --from yesterday --csv')).stdout).toBe(
    `task,seconds,hours,amount\n"'=Design, ""new"" +acme-labs",3000,0.83,\nno task,600,0.17,\n`,
  );
});

test.each([
  ['+acme', 175],
  ['acme', 225],
  ['+acme call', 20],
  ['site', 50],
  ['+acme --month 2026-12', 30],
  ['design --month --from 2027-01-20', 175],
  ['+ac', 0],
])('log, stats and report agree on %s', async (words, minutes) => {
  expect([
    (await json(`log ${words}`)).reduce((sum, { focusSeconds }) => sum + focusSeconds, 0),
    (await json(`stats ${words}`)).total.focusSeconds,
    (await json(`report ${words}`)).total.seconds,
  ]).toEqual(Array(3).fill(minutes * 60));
});

test('notes and tags are in the log and the exports, and not in a bill', async () => {
  expect((await run('log call')).stdout).toMatch(/Call \+acme \+beta\n +About the logo\n/);
  expect((await run('stats --csv')).stdout).toMatch(/,note,tags\n[^]*,About the logo,\n.*,,On site\n/);
  expect((await run('report --by task')).stdout).not.toContain('logo');
});

test.each([
  ['--month 2027-13', '"2027-13" is not a month'],
  ['--month acme', 'put any words before --month'],
  ['--month 2027-01 --from today', 'not both'],
  ['--month --week', 'cannot be used with'],
  ['--rate 92,50', 'such as 80 or 92.50'],
  ['--rate -1', '--rate'],
  ['--round 0', '--round takes minutes'],
  ['--by client', 'day, task, project'],
])('report %s is refused', async (flags, message) => {
  expect(await run(`report ${flags}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('only the focus under way that holds the words is named, and not in the table', async () => {
  await teabreak(['timer', 'start', '25', '--ago', '10m'], { clock: clock() });
  expect((await run('report')).stderr).toContain('Not counted yet: 10 min');
  expect((await run('report +acme --month 2026-11')).stdout).toBe(
    'Nothing is logged for "+acme" (2026-11-01 to 2026-11-30).\n',
  );
  expect(await run('report +none')).toMatchObject({ stdout: 'Nothing is logged for "+none".\n', stderr: '' });
});

test('a period is compared only with one that has time', async () => {
  expect((await run('stats +acme --week')).stdout).toMatch(/2026-12-28 to 2027-01-03 {2}1 h[^]*\+35 min/);
  expect((await run('stats +beta --week')).stdout).not.toMatch(/2026-12-28|\+20 min/);
});

test('the review narrows to a project or to words, and widens again', async () => {
  const app = await openApp(['study', '--ascii'], { clock: clock(), cols: 100, rows: 40 });
  const narrow = (words: string) => (app.send('/'), app.type(words), app.send('enter'), app.text());
  app.send('t');
  expect(narrow('+acme')).toMatch(/1 h 55 . 2 focuses . \+acme +\+55 min against/);
  expect(app.text()).not.toContain('acme-labs');
  expect(narrow('call')).toMatch(/20 min . 1 focus . call/);
  expect(app.text()).not.toMatch(/against|\+20 min/);
  expect(narrow('')).toMatch(/2 h 55 . 4 focuses/);
});
