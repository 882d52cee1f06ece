import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { changed } from '../../../src/study/history/rules/entries.js';
import { statsOf } from '../../../src/study/history/rules/stats.js';
import { CALENDAR, HOUR, inHome, offlineStudyData, textOf } from '../support.js';

const NOW = Date.parse('2026-04-01T12:00Z');
const readStats = (now: number) => offlineStudyData().totals.stats(now, CALENDAR);
const log = (...starts: string[]) =>
  offlineStudyData().history.log(
    starts
      .map(Date.parse)
      .map((from) => ({ stretches: [[from, from + HOUR]], finished: true, task: 'a +p' })),
  );

function expectSameAsUncached() {
  const uncached = statsOf(offlineStudyData().history.since(0), NOW, CALENDAR);
  expect([readStats(NOW), readStats(NOW)]).toEqual([uncached, uncached]);
}

afterEach(() => vi.unstubAllEnvs());

test('cached totals follow changes of a past month and of the time zone', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  log('2026-02-10T22:30Z', '2026-03-31T22:30Z', '2026-04-01T08:00Z');
  expectSameAsUncached();
  expect(existsSync(inHome('cache', 'history-totals.json'))).toBe(true);
  log('2026-02-11T10:00Z');
  expectSameAsUncached();
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expectSameAsUncached();
});

test('cached totals follow an entry that is moved into a past month, and out of one', () => {
  log('2026-02-10T10:00Z', '2026-04-01T08:00Z');
  const { history } = offlineStudyData();
  const [february, april] = history.since(0);
  for (const [entry, start] of [
    [april, '2026-03-05T08:00Z'],
    [april, '2026-03-31T23:30Z'],
    [february, '2026-04-01T09:00Z'],
  ]) {
    expectSameAsUncached();
    history.replace({ removed: [entry], added: [changed(entry, { start: Date.parse(start) })] });
  }
  expectSameAsUncached();
});

test('time that overlaps counts once, also across the start of this month', () => {
  log('2026-02-10T10:00Z', '2026-02-10T10:30Z', '2026-03-31T23:30Z', '2026-04-01T00:00Z');
  const totals = [readStats(NOW).total, readStats(NOW).total];
  expect(totals).toEqual([0, 1].map(() => ({ focuses: 4, focusMs: 3 * HOUR })));
});

test('stats need no cache', () => {
  writeFileSync(inHome('cache'), 'in the way');
  log('2026-02-10T10:00Z', '2026-04-01T08:00Z');
  expect(readStats(NOW).total.focuses).toBe(2);
});

test('a doubled line counts once, in this month and in a past one', () => {
  log('2026-02-10T10:00Z', '2026-04-01T08:00Z');
  for (const name of readdirSync(inHome('history'))) {
    const path = inHome('history', name);
    writeFileSync(path, textOf(path).replace('\n', '\r\n') + textOf(path));
  }
  expect(readStats(NOW).total).toEqual({ focuses: 2, focusMs: 2 * HOUR });
});

test('a cache of an earlier release is made again', () => {
  log('2026-02-10T10:00Z', '2026-04-01T08:00Z');
  readStats(NOW);
  const path = inHome('cache', 'history-totals.json');
  const { source, days } = JSON.parse(textOf(path));
  const tasks = { keys: ['Buy milk'], sessions: [1], focusMs: [HOUR] };
  writeFileSync(path, JSON.stringify({ version: 1, source, days, tasks, projects: tasks }));
  expectSameAsUncached();
  expect(textOf(path)).not.toContain('milk');
});
