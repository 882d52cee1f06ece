import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openStudyData } from '../../../src/cli/study-data.js';
import * as actions from '../../../src/study/timer/rules/actions.js';
import { totalMs } from '../../../src/study/timer/rules/timer.js';
import { testContext } from '../../support/storage.js';
import { HOUR, inHome, inMachine, MINUTE, offlineStudyData, textOf } from '../support.js';
import { runs } from '../../support/soak.js';

const { startNext, pause, skip, stop, order, addTime, pickTask } = actions;

function table(start = '2026-01-05T09:00:00Z') {
  let now = Date.parse(start);
  const clock = { now: () => now, elapsed: () => 0 };
  const { timer, history } = offlineStudyData(clock);
  const wait = (minutes: number) => void (now += minutes * MINUTE);
  const logged = () => history.since(0).map((s) => [totalMs(s.stretches) / MINUTE, s.finished]);
  return { clock, timer, wait, logged };
}

test('reading writes nothing and starts nothing; keeping up does both', () => {
  const { clock, timer, wait, logged } = table();
  timer.act(startNext);
  wait(26);
  const before = textOf(inMachine('timer.json'));
  const start = vi.fn();
  const observe = (now) => ({ now, boot: { host: 'test', at: 0 }, sign: undefined });
  const reader = openStudyData(
    testContext({ clock, watcher: { observe, canStart: () => true, start } }),
  ).timer;
  expect(reader.status()).toMatchObject({ phase: 'break', remainingMs: 4 * MINUTE });
  expect([textOf(inMachine('timer.json')), existsSync(inHome('history')), start.mock.calls]).toEqual([
    before,
    false,
    [],
  ]);
  reader.sync();
  expect([logged(), start.mock.calls.length]).toEqual([[[25, true]], 1]);
});

test.each(
  Object.entries({ skip, stop, pause, add: addTime(5 * MINUTE), order: order(HOUR), pick: pickTask('b') }),
)('after %s is undone, redone and undone, the focus is as it was and is logged once', (_, action) => {
  const { timer, wait, logged } = table();
  timer.act(startNext);
  wait(10);
  const before = timer.status();
  const change = timer.act(action);
  const undone = timer.undo(change);
  expect([timer.status(), logged()]).toEqual([before, []]);
  const redone = timer.undo(undone);
  expect(timer.status()).toEqual(change.status);
  timer.undo(redone);
  wait(15);
  timer.sync();
  expect(logged()).toEqual([[25, true]]);
});

test('the focus that comes back takes over the minutes of the one that replaced it', () => {
  const { timer, wait, logged } = table();
  timer.act(startNext);
  wait(10);
  const change = timer.act(order(HOUR));
  wait(3);
  expect([timer.undo(change).status.remainingMs, logged()]).toEqual([12 * MINUTE, []]);
});

test.each([
  [1, []],
  [5, [[5, false]]],
])('a start that is undone after %i minutes leaves %j', (minutes, expected) => {
  const { timer, wait, logged } = table();
  const change = timer.act(startNext);
  wait(minutes);
  expect([timer.undo(change).status.state, logged()]).toEqual(['idle', expected]);
});

test('an undo comes too late once the next phase has ended', () => {
  const { timer, wait, logged } = table();
  timer.act(startNext);
  wait(10);
  const change = timer.act(skip);
  wait(6);
  expect(() => timer.undo(change)).toThrow('moved on');
  expect(logged()).toEqual([[10, false]]);
});

test('a stop stays if the clock has been set back to before it', () => {
  const { timer, wait, logged } = table();
  timer.act(startNext);
  wait(10);
  const change = timer.act(stop);
  wait(-60);
  expect(() => timer.undo(change)).toThrow('moved on');
  expect(logged()).toEqual([[10, false]]);
});

test('a stop that history could not take is not logged after its undo', () => {
  const { timer, wait } = table();
  writeFileSync(inHome('history'), 'in the way');
  timer.act(startNext);
  wait(10);
  expect(timer.undo(timer.act(stop)).after.unlogged).toEqual([]);
});

test('a kill in the middle of an undo doubles nothing, even across the end of a month', () => {
  const { timer, wait, logged } = table('2026-01-31T23:45:00Z');
  timer.act(startNext);
  wait(10);
  const change = timer.act(stop);
  const path = inHome('history', readdirSync(inHome('history'))[0]);
  const january = textOf(path);
  timer.undo(change);
  writeFileSync(path, january);
  wait(15);
  timer.sync();
  expect(logged()).toEqual([[25, true]]);
});

test('through any actions, undos and redos, history holds exactly the minutes that were focused', () => {
  const steps = [
    ...Object.values({ skip, stop, pause, startNext }),
    order(HOUR),
    addTime(5 * MINUTE),
    'undo',
    'undo',
    'redo',
  ];
  let day = 10;
  fc.assert(
    // Under two minutes, an undone start is dropped on purpose.
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...steps), fc.integer({ min: 2, max: 14 })), { minLength: 6 }),
      (script) => {
        const { timer, wait, logged } = table(`${2020 + day++}-01-05T09:00:00Z`);
        const loggedMinutes = () => logged().reduce((sum, [minutes]) => sum + Number(minutes), 0);
        let focused = loggedMinutes();
        const [done, undone] = [[timer.act(startNext)], []];
        for (const [step, minutes] of script) {
          const { state, phase, remainingMs } = timer.status();
          if (state === 'running' && phase === 'focus') focused += Math.min(minutes, remainingMs / MINUTE);
          wait(minutes);
          const [from, to] = step === 'undo' ? [done, undone] : [undone, done];
          try {
            if (typeof step === 'function') done.push(timer.act(step));
            else if (from.length > 0) to.push(timer.undo(from.pop()));
          } catch (error) {
            expect(error.message).toContain('moved on');
          }
        }
        timer.act(stop);
        expect(loggedMinutes()).toBe(focused);
      },
    ),
    { numRuns: runs(25) },
  );
});
