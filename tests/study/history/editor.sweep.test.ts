import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Failure } from '../../../src/core/failure.js';
import { HistoryEditor } from '../../../src/study/history/history-editor.js';
import { csvLines } from '../../../src/study/history/rules/csv.js';
import { endOf, idOf, startOf } from '../../../src/study/history/rules/entries.js';
import { readTime } from '../../../src/study/history/rules/local-time.js';
import { daysOf, periodAround, within } from '../../../src/study/history/rules/period.js';
import { reviewOf } from '../../../src/study/history/rules/review.js';
import { chartBarsOf } from '../../../src/study/history/rules/chart-bars.js';
import { tallyOf } from '../../../src/study/history/rules/stats.js';
import * as actions from '../../../src/study/timer/rules/actions.js';
import { totalMs } from '../../../src/study/timer/rules/timer.js';
import { startAction } from '../../../src/study/timer/start-action.js';
import { CALENDAR, HOUR, inHome, MINUTE, offlineStudyData, textOf } from '../support.js';
import { runs } from '../../support/soak.js';

const { startNext, pause, resume, skip, stop, pickTask } = actions;
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function desk(start = '2026-01-05T12:00:00Z') {
  let now = Date.parse(start);
  const data = offlineStudyData({ now: () => now, elapsed: () => 0 });
  const entries = () => data.history.since(0);
  return {
    ...data,
    historyEditor: new HistoryEditor(data),
    entries,
    wait: (ms: number) => void (now += ms),
    logged: () => entries().map((entry) => [entry.task, totalMs(entry.stretches) / 1000, entry.finished]),
  };
}

test('time follows the task, and the focus counts once, for the task that had most of it', () => {
  const { timer, wait, logged, entries } = desk();
  timer.act(pickTask('A'));
  timer.act(actions.focusFor(20_000));
  wait(15_400);
  timer.act(pickTask('B'));
  wait(MINUTE);
  timer.sync();
  expect(logged()).toEqual([
    ['A', 15, true],
    ['B', 5, false],
  ]);
  expect(csvLines(entries())).toHaveLength(3);
});

test.each([
  [1, [['A', 600, false]]],
  [
    4,
    [
      [null, 240, false],
      ['A', 360, false],
    ],
  ],
])('a first task picked after %i min', (minutes, expected) => {
  const { timer, wait, logged } = desk();
  timer.act(startNext);
  wait(minutes * MINUTE);
  timer.act(pickTask('A'));
  wait((10 - minutes) * MINUTE);
  timer.act(stop);
  expect(logged()).toEqual(expected);
});

test('an undone pick gives its time back, and an undone stop keeps the parts', () => {
  const { timer, wait, logged } = desk();
  const after = (minutes, action) => (wait(minutes * MINUTE), timer.act(action));
  after(0, pickTask('A'));
  after(0, startNext);
  after(5, pickTask('B'));
  const slip = after(5, pickTask('C'));
  wait(MINUTE);
  timer.undo(slip);
  timer.undo(after(1, stop));
  expect(logged()).toEqual([]);
  after(30, stop);
  expect(logged()).toEqual([
    ['A', 300, false],
    ['B', 1200, true],
  ]);
});

test('overlaps and the future are refused by name, and a pause has room', () => {
  vi.stubEnv('TZ', 'UTC');
  const { timer, historyEditor, clock, wait, entries } = desk();
  const noon = clock.now();
  for (const action of [startNext, pause, resume, stop, startNext]) {
    timer.act(action);
    wait(10 * MINUTE);
  }
  const [id] = entries().map(idOf);
  expect(() => historyEditor.add(noon + 5 * MINUTE, 10 * MINUTE, null)).toThrow(
    `12:05-12:15 would overlap ${id} (2026-01-05 12:00-12:30, 20 min)`,
  );
  expect(() => historyEditor.add(noon + 30 * MINUTE - 7000, MINUTE, null)).toThrow('which ends at 12:30:00');
  expect(() => historyEditor.edit(id, { lengthMs: 35 * MINUTE })).toThrow(
    'the focus under way, which began at 12:40',
  );
  expect(() => historyEditor.add(noon + HOUR, MINUTE, null)).toThrow(
    'would end in the future. It is 12:50 now',
  );
  const { history } = offlineStudyData();
  const since = (agoMs: number, length?: number) => startAction(history, { agoMs, length });
  expect(() => timer.act(since(5 * MINUTE))).toThrow('the focus under way');
  timer.act(actions.cancel);
  expect(() => timer.act(since(21 * MINUTE))).toThrow(`overlap ${id}`);
  expect(() => timer.act(since(15 * MINUTE, 15 * MINUTE))).toThrow('is over');
  expect(timer.act(since(20 * MINUTE)).status.remainingMs).toBe(5 * MINUTE);
  historyEditor.add(noon + 10 * MINUTE, 10 * MINUTE, 'in the pause');
  expect(entries()).toHaveLength(2);
});

test('an entry keeps its id when it moves to another month, and its old place gives a new one', () => {
  const { historyEditor, clock, entries } = desk();
  const start = clock.now() - HOUR;
  const id = idOf(historyEditor.add(start, MINUTE, 'a').added[0]);
  historyEditor.edit(id, { start: start - 240 * HOUR });
  historyEditor.add(start, MINUTE, 'b');
  expect(entries().map((entry) => [idOf(entry) === id, entry.task])).toEqual([
    [true, 'a'],
    [false, 'b'],
  ]);
});

test('undo passes over a move that was killed before it was written, and a failed change leaves nothing to undo', () => {
  const { historyEditor, clock, entries } = desk();
  const { added } = historyEditor.add(clock.now() - HOUR, MINUTE, 'a');
  const [before, january] = [entries(), inHome('history', readdirSync(inHome('history'))[0])];
  const bytes = textOf(january);
  historyEditor.edit(idOf(added[0]), { start: clock.now() - 240 * HOUR });
  writeFileSync(january, bytes);
  historyEditor.undo();
  expect(entries()).toEqual(before);
  // A link that leads nowhere reads as missing, and cannot be written.
  renameSync(january, january.replace('.jsonl', ' copy.jsonl'));
  symlinkSync(inHome('no', 'where'), january);
  expect(() => historyEditor.remove(idOf(added[0]))).toThrow('Cannot write');
  rmSync(january);
  expect(historyEditor.undo().added).toEqual(added);
});

test.each([
  ['Europe/Berlin', '2026-03-29T02:30', 'There was no 02:30 on 2026-03-29'],
  ['Europe/Berlin', '2026-10-25T02:30', '2026-10-25T02:30+02:00 for the first or 2026-10-25T02:30+01:00'],
  ['Australia/Lord_Howe', '2026-04-05 01:45', 'T01:45+11:00 for the first or 2026-04-05T01:45+10:30'],
  ['America/Santiago', '2026-09-06T00:00', 'There was no 00:00'],
  ['UTC', '2026-02-30T10:00', 'not a date'],
  ['UTC', '25:00', 'not a time'],
  ['UTC', '930', 'not a time'],
])('in %s, %s is refused', (zone, text, message) => {
  vi.stubEnv('TZ', zone);
  expect(() => readTime(text, 1e12, 1e12, CALENDAR)).toThrow(message);
});

test.each([
  ['9:30', '2026-01-05T08:30:00.000Z'],
  ['Yesterday 23:00', '2026-06-30T21:00:00.000Z'],
  ['2026-10-25T02:30+01:00', '2026-10-25T01:30:00.000Z'],
  ['2026-10-25T03:00', '2026-10-25T02:00:00.000Z'],
  ['2026-01-05T09:00:07.250Z', '2026-01-05T09:00:07.250Z'],
])('%s is read', (text, instant) => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(readTime(text, Date.parse('2026-01-05T12:00Z'), Date.parse('2026-07-01T12:00Z'), CALENDAR)).toBe(
    Date.parse(instant),
  );
});

test('parts always sum to the time focused, through any picks, edits, midnights and zones', () => {
  const zones = fc.constantFrom(
    'UTC',
    'Europe/Berlin',
    'America/Santiago',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
  );
  // Each is shortly before a midnight, the end of a month, or a change of the clocks in one of the zones.
  const starts = fc.constantFrom(
    '2026-01-31T22:40Z',
    '2026-10-25T00:20Z',
    '2026-09-06T03:30Z',
    '2026-04-05T02:30Z',
    '2026-04-04T14:30Z',
    '2026-03-31T18:00Z',
  );
  const tasks = fc.constantFrom('a +p', 'b +p', 'c +q', null);
  const timerStep = fc.oneof(fc.constantFrom(startNext, startNext, pause, skip, stop), tasks.map(pickTask));
  const length = fc.integer({ min: 1000, max: 20 * MINUTE });
  const editStep = fc.tuple(
    fc.constantFrom('add', 'task', 'move', 'length', 'remove', 'undo'),
    fc.nat(),
    length,
    fc.integer({ min: -30 * HOUR, max: 3 * HOUR }),
    tasks,
  );
  fc.assert(
    fc.property(
      zones,
      zones,
      starts,
      fc.array(fc.tuple(timerStep, length), { minLength: 6 }),
      fc.array(editStep, { minLength: 3, maxLength: 8 }),
      (zone, laterZone, start, script, edits) => {
        vi.stubEnv('TZ', zone);
        for (const name of ['history', 'machines', 'log-undo.json'])
          rmSync(inHome(name), { recursive: true, force: true });
        mkdirSync(inHome('history'));
        const { timer, historyEditor, totals, clock, wait, entries } = desk(start);
        let focusedMs = 0;
        let ranOut = 0;
        for (const [action, ms] of [[startNext, MINUTE], ...script]) {
          const { state, phase, remainingMs } = timer.act(action).status;
          const isFocusing = state === 'running' && phase === 'focus';
          focusedMs += isFocusing ? Math.min(ms, remainingMs) : 0;
          ranOut += Number(isFocusing && ms >= remainingMs);
          wait(ms);
        }
        timer.act(stop);
        expect(tallyOf(entries())).toEqual({ focusMs: focusedMs, focuses: ranOut });

        const earlier = [];
        for (const [kind, index, ms, byMs, task] of edits) {
          const before = entries();
          const entry = before[index % before.length];
          try {
            if (kind === 'undo') {
              historyEditor.undo();
              const [record, recordMs] = earlier.pop();
              expect(entries()).toEqual(record);
              focusedMs = recordMs;
              continue;
            }
            if (kind === 'add' || !entry) historyEditor.add(clock.now() + byMs, ms, task);
            else if (kind === 'remove') historyEditor.remove(idOf(entry));
            else
              historyEditor.edit(
                idOf(entry),
                { task: { task }, move: { start: startOf(entry) + byMs }, length: { lengthMs: ms } }[kind],
              );
            earlier.push([before, focusedMs]);
            focusedMs +=
              kind === 'add' || !entry
                ? ms
                : ({ remove: 0, length: ms }[kind] ?? totalMs(entry.stretches)) - totalMs(entry.stretches);
          } catch (error) {
            if (!(error instanceof Failure)) throw error;
            expect(entries()).toEqual(before);
          }
        }

        vi.stubEnv('TZ', laterZone);
        const all = entries();
        const stretches = all.flatMap((entry) => entry.stretches).sort((a, b) => a[0] - b[0]);
        expect(stretches.every(([from], index) => from >= (stretches[index - 1]?.[1] ?? 0))).toBe(true);
        expect(all.every((entry) => endOf(entry) <= clock.now())).toBe(true);
        const weeks = [-2, -1, 0].map((later) => periodAround('week', clock.now(), CALENDAR, later));
        const days = weeks
          .flatMap((week) => daysOf(week, CALENDAR))
          .map((day) => periodAround('day', day, CALENDAR));
        const reviews = weeks.map((week) => reviewOf(all, [], week, CALENDAR));
        const waysToAdd = [
          [totals.stats(clock.now(), CALENDAR).total],
          days.map((day) => tallyOf(within(all, day))),
          ...['days', 'tasks', 'projects'].map((way) => reviews.flatMap((review) => review[way])),
          reviews.flatMap(({ hoursMs }) => hoursMs.map((focusMs) => ({ focusMs }))),
          days.flatMap((day) => chartBarsOf(all, 'day', day, CALENDAR)),
        ];
        expect(waysToAdd.map((parts) => sum(parts.map(({ focusMs }) => focusMs)))).toEqual(
          waysToAdd.map(() => focusedMs),
        );
        expect(sum(days.map((day) => tallyOf(within(all, day)).focuses))).toBe(tallyOf(all).focuses);
      },
    ),
    { numRuns: runs(30) },
  );
});
