import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hoursInUse } from '../../../src/study/history/rules/chart-bars.js';
import { readTime } from '../../../src/study/history/rules/local-time.js';
import { daysOf, periodAround, SPANS } from '../../../src/study/history/rules/period.js';
import { openApp } from '../../support/app.js';
import { teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { inHome, textOf, writeSettings } from '../support.js';

const at = (local: string) => new Date(local).getTime();
const NIGHT = { dayStartMinutes: 180, firstWeekday: 6 };

beforeEach(() => void vi.stubEnv('TZ', 'Europe/Berlin'));
afterEach(() => vi.unstubAllEnvs());

/** Tuesday at 01:30, after an hour on Sunday evening and two hours around this midnight. */
async function nightWorker() {
  const clock = testClock(at('2027-01-05T01:30'));
  const run = async (...args: string[]) => (await teabreak(args, { clock })).stdout;
  writeSettings({ dayStartsAt: '3:00', weekStartsOn: 'Sunday' });
  await run('log', 'add', '1h', '--at', 'yesterday 20:00');
  await run('log', 'add', '2h', '--at', '23:00');
  return { clock, run };
}

test('totals, the streak and the week follow the settings, and follow them back', async () => {
  const { run } = await nightWorker();
  const stats = async () => JSON.parse(await run('stats', '--json'));
  expect(await stats()).toMatchObject({
    today: { focusSeconds: 7200 },
    streak: 2,
    days: [{ date: '2027-01-03' }, { date: '2027-01-04' }],
  });
  expect(await run('stats', '--week')).toContain('2027-01-03 to 2027-01-09  3 h');
  expect(await run('log', '--from', 'today')).toMatch(/^Mon 2027-01-04 {2}2 h.*\n.*23:00-01:00/);
  expect(await run('stats')).toMatch(/\nSun .*\nMon .*\nTue (.*\n){4}Sat .*\n +less/);
  expect(await run('timer', 'status', '--format', '{today}')).toBe('2 h\n');
  writeSettings({});
  expect(await stats()).toMatchObject({ today: { focusSeconds: 3600 }, streak: 3 });
});

test('the list, the menu and the review stay on the day before', async () => {
  const { run, clock } = await nightWorker();
  await run('todo', 'add', 'Tonight plan:today');
  await run('todo', 'add', 'Later due:2027-01-05');
  expect(await run('todo', 'list', '--today')).toMatch(/^1 .*Tonight plan:2027-01-04\n$/);
  await run('todo', 'do', '1');
  expect(textOf(inHome('todo.txt')) + textOf(inHome('done.txt'))).toContain('x 2027-01-04');
  const app = await openApp(['--ascii'], { clock });
  expect(app.text()).toContain('today 2 h');
  app.clickOn('Study');
  await app.loaded();
  app.send('t');
  expect(app.text()).toMatch(/3 Jan - 9 Jan[^]*Sun +Mon/);
  app.send('enter');
  expect(app.text()).toMatch(/Mon 4 Jan[^]*23:00-01:00/);
});

test.each(['25:00', '3', 3, '03:00 pm'])('a day that starts at %j gives no totals', async (value) => {
  writeSettings({ dayStartsAt: value });
  const stderr = expect.stringContaining('"dayStartsAt" must be a time of day');
  expect(await teabreak(['stats'])).toMatchObject({ status: 1, stdout: '', stderr });
});

test('nor is a bill made for a week whose first day is mistyped', async () => {
  writeSettings({ weekStartsOn: 'sundy' });
  const stderr = expect.stringContaining('"weekStartsOn" must be one of');
  expect(await teabreak(['report', '--week'])).toMatchObject({ status: 1, stdout: '', stderr });
});

test.each([
  ['01:00', '2027-01-05T01:00'],
  ['23:00', '2027-01-04T23:00'],
  ['yesterday 02:59', '2027-01-04T02:59'],
  ['yesterday 03:00', '2027-01-03T03:00'],
  ['2027-01-04T01:00', '2027-01-04T01:00'],
])('at 01:30 of a day that ends at 03:00, %s is %s', (typed, meant) => {
  const now = at('2027-01-05T01:30');
  expect(readTime(typed, now, now, NIGHT)).toBe(at(meant));
});

test('the hours of a chart are those of the clock, wherever the day starts', () => {
  const day = periodAround('day', at('2027-01-05T21:00'), { ...NIGHT, dayStartMinutes: 20 * 60 + 30 });
  expect(hoursInUse(day, [])).toEqual({ start: at('2027-01-05T20:00'), end: at('2027-01-06T05:00') });
});

test('periods hold their instant and leave no gap, also where daylight saving moves the start', () => {
  const near = fc.constantFrom(...['2026-03-29T02:00', '2026-10-25T02:00', '2027-01-01T00:00'].map(at));
  const calendars = fc.record({
    dayStartMinutes: fc.oneof(fc.constantFrom(0, 120, 150, 180), fc.nat(1439)),
    firstWeekday: fc.nat(6),
  });
  const minutes = fc.integer({ min: -2000, max: 2000 });
  fc.assert(
    fc.property(near, minutes, calendars, fc.constantFrom(...SPANS), (base, minute, calendar, span) => {
      const instant = base + minute * 60_000;
      const period = periodAround(span, instant, calendar);
      expect(period.start <= instant && instant < period.end).toBe(true);
      const days = daysOf(period, calendar).map((start) => periodAround('day', start, calendar));
      expect([...days.map(({ start }) => start), period.end]).toEqual([
        period.start,
        ...days.map(({ end }) => end),
      ]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
