import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { csvLines } from '../../../src/study/history/rules/csv.js';
import { localDate } from '../../../src/core/local-date.js';
import { heatMapWeeks, heatOf, ranked, statsOf } from '../../../src/study/history/rules/stats.js';
import { CALENDAR, HOUR, MINUTE } from '../support.js';

const at = (local: string) => new Date(local).getTime();
const entry = (local: string, minutes: number, more = {}) => ({
  stretches: [[at(local), at(local) + minutes * MINUTE]],
  finished: true,
  task: null,
  projects: [],
  ...more,
});
const byDay = (stats) =>
  [...stats.days.values()].map((day) => [localDate(day.start), day.focusMs / MINUTE, day.focuses]);

beforeEach(() => void vi.stubEnv('TZ', 'Europe/Berlin'));
afterEach(() => vi.unstubAllEnvs());

test('time is split at local midnight, and the entry counts where it ended', () => {
  const entries = [entry('2026-01-05T23:50', 25), entry('2026-01-06T23:35', 25)];
  expect(byDay(statsOf(entries, at('2026-01-07T09:00'), CALENDAR))).toEqual([
    ['2026-01-05', 10, 0],
    ['2026-01-06', 40, 2],
  ]);
});

test.each([
  ['Europe/Berlin', '2026-03-28', '2026-03-29', '2026-03-30'],
  ['Europe/Berlin', '2026-10-24', '2026-10-25', '2026-10-26'],
  ['America/Santiago', '2026-09-05', '2026-09-06', '2026-09-07'],
  ['America/Santiago', '2026-04-03', '2026-04-04', '2026-04-05'],
])('a change of daylight-saving time in %s after %s keeps days and the streak', (zone, ...dates) => {
  vi.stubEnv('TZ', zone);
  const entries = dates.flatMap((date) => [entry(`${date}T01:30`, 60), entry(`${date}T23:30`, 25)]);
  const stats = statsOf(entries, at(`${dates[2]}T23:59`), CALENDAR);
  expect(byDay(stats)).toEqual(dates.map((date) => [date, 85, 2]));
  expect(stats.week.slice(-3).map((day) => day.focuses)).toEqual([2, 2, 2]);
  expect(stats.streak).toBe(3);
});

test('a streak lasts until a whole day is missed', () => {
  const entries = ['01', '02', '03', '05', '06'].map((day) => entry(`2026-02-${day}T10:00`, 25));
  expect(statsOf(entries, at('2026-02-07T23:00'), CALENDAR)).toMatchObject({ streak: 2, longestStreak: 3 });
  expect(statsOf(entries, at('2026-02-08T00:01'), CALENDAR).streak).toBe(0);
});

test('tasks and projects are ranked by time, and a focus cut short adds minutes only', () => {
  const { tasks, projects } = statsOf(
    [
      entry('2026-02-01T10:00', 25, { task: 'a +p', projects: ['p'] }),
      entry('2026-02-01T11:00', 35, { task: 'b +p', projects: ['p'], finished: false }),
    ],
    0,
    CALENDAR,
  );
  expect(ranked(tasks).map(([, { text, focuses }]) => [text, focuses])).toEqual([
    ['b +p', 0],
    ['a +p', 1],
  ]);
  expect(projects.get('p')).toEqual({ text: 'p', focuses: 1, focusMs: HOUR });
});

test('the calendar runs in weeks from Monday up to today', () => {
  const weeks = heatMapWeeks(
    statsOf([entry('2026-02-03T10:00', 130)], at('2026-02-11T12:00'), CALENDAR),
    2,
    CALENDAR,
  );
  expect(localDate(weeks[0][0].start)).toBe('2026-02-02');
  expect(weeks.map((week) => week.map(heatOf).join(''))).toEqual(['0300000', '000']);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+bio read', "'+bio read"],
  ['\t@home', "' @home"],
  ['say "hi", then go', '"say ""hi"", then go"'],
])('%j stays text in CSV', (task, cell) => {
  expect(csvLines([entry('2026-02-01T10:00', 25, { task })])[1]).toBe(
    `2026-02-01 10:00:00,2026-02-01 10:25:00,1500,true,${cell},`,
  );
});
