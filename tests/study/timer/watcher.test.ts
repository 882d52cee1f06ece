import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { openStudyData } from '../../../src/cli/study-data.js';
import { focusFor, stop } from '../../../src/study/timer/rules/actions.js';
import { totalMs } from '../../../src/study/timer/rules/timer.js';
import { WatcherProcess } from '../../../src/study/timer/watcher-process.js';
import { watchTimer } from '../../../src/study/timer/watcher.js';
import { fakePrograms } from '../../audio/fake-programs.js';
import { testClock } from '../../support/stage.js';
import { testContext, testStorage } from '../../support/storage.js';
import { eventually, hasWatcher, HOUR, inHome, inMachine, textOf, writeSettings } from '../support.js';

const NINE = new Date('2027-01-05T09:00').getTime();

/** A focus that begins at nine, with this process as its watcher. The bell rings into a file. */
function watchedFocus(lengthMs: number, settings = {}) {
  writeSettings({ mute: true, autoStartBreaks: false, ...settings });
  writeFileSync(inHome('terminal'), '');
  const calls = fakePrograms({ 'notify-send': '', paplay: '' });
  const clock = testClock(NINE);
  const boot = { host: 'test', at: NINE - HOUR };
  const watcher = new (class extends WatcherProcess {
    override observe(now: number) {
      return { ...super.observe(now), boot: { ...boot } };
    }
    override start(now: number) {
      writeFileSync(inMachine('watcher.pid'), `${process.pid}\n`);
      this.giveSignOfLife(now);
    }
  })(testStorage());
  const data = openStudyData(testContext({ clock, watcher }));
  data.timer.act(focusFor(lengthMs));
  return {
    clock,
    boot,
    timer: data.timer,
    logged: () => data.history.since(0).map(({ stretches }) => totalMs(stretches)),
    played: () =>
      calls()
        .flatMap(({ name, file }) => (name === 'paplay' ? basename(file) : []))
        .sort(),
    notified: () => calls().map(({ args }) => args.slice(1).join('. ')),
    /** Runs the loop until it exits. `afterSleep` runs each time that the loop has let time pass. */
    watch: (afterSleep: () => unknown = () => {}) =>
      watchTimer(data, watcher, inHome('terminal'), async (ms) => {
        clock.ms += ms;
        if (clock.ms > 9 * HOUR) throw new Error('The watcher never exits.');
        afterSleep();
      }),
  };
}

test('it gives a sign of life every second, ends the focus on time, announces that, and exits', async () => {
  const { clock, watch, logged, notified } = watchedFocus(3500);
  const signs = new Map<number, number>();
  await watch(() => signs.set(clock.ms, Math.round(statSync(inMachine('watcher.pid')).mtimeMs) - NINE));
  expect(Object.fromEntries(signs)).toEqual({ 1000: 0, 2000: 1000, 3000: 2000, 3500: 3000, 3900: 3500 });
  expect([logged(), hasWatcher(), textOf(inHome('terminal'))]).toEqual([[3500], false, '\x07']);
  await eventually(() => expect(notified()).toEqual(['Focus done. Time for a break.']));
});

test('it stays silent if a pane announces the end first', async () => {
  const { timer, watch, logged } = watchedFocus(2000);
  await watch(() => logged().length > 0 && timer.claimAnnouncement());
  expect([logged(), textOf(inHome('terminal'))]).toEqual([[2000], '']);
});

test('after a sleep it pauses the focus at its last sign of life, and says so', async () => {
  const { clock, timer, watch, notified } = watchedFocus(60_000);
  await watch(() => clock.ms === 6000 && (clock.ms += 8 * HOUR));
  expect(timer.status()).toMatchObject({ state: 'paused', pausedBySleep: true, remainingMs: 55_000 });
  await eventually(() => expect(notified()).toEqual([expect.stringContaining('at 09:00, with 00:55 left')]));
});

test.each([2 * HOUR, -2 * HOUR])(
  'a clock that is set by %i ms takes no time from the focus',
  async (stepMs) => {
    const { clock, boot, watch, logged, notified } = watchedFocus(5000);
    await watch(() => {
      if (clock.ms !== 2000) return;
      clock.ms += stepMs;
      boot.at += stepMs;
    });
    expect([logged(), clock.ms - stepMs]).toEqual([[5000], 5400]);
    await eventually(() => expect(notified()).toEqual(['Focus done. Time for a break.']));
  },
);

test('an end that cannot be stored is announced once, and is logged when it can be', async () => {
  const { clock, watch, logged, notified } = watchedFocus(2000);
  // A file in the place of the lock's folder fails every write, as a full disk does.
  writeFileSync(inMachine('timer.json.lock'), '');
  await watch(() => clock.ms > 6000 && rmSync(inMachine('timer.json.lock'), { force: true }));
  expect([logged(), clock.ms > 6000]).toEqual([[2000], true]);
  await eventually(() => expect(notified()).toEqual(['Focus done. Time for a break.']));
});

test('it exits once the timer is stopped', async () => {
  const { clock, timer, watch } = watchedFocus(60_000);
  await watch(() => clock.ms === 2000 && timer.act(stop));
  expect([clock.ms, hasWatcher()]).toEqual([2000, false]);
});

test('it exits once another watcher has taken its place, and leaves that one named', async () => {
  const { clock, watch } = watchedFocus(60_000);
  await watch(() => writeFileSync(inMachine('watcher.pid'), `${process.ppid}\n`));
  expect([clock.ms, textOf(inMachine('watcher.pid'))]).toEqual([1000, `${process.ppid}\n`]);
});

test('with no pane open, it plays the one-minute warning once', async () => {
  const { clock, watch, played } = watchedFocus(65_000, { mute: false, minuteWarning: true });
  let warnedAt = 0;
  await watch(() => (warnedAt ||= existsSync(inHome('cache/last-warning')) ? clock.ms : 0));
  // It played at the tick before this one, with 58 seconds left.
  expect(warnedAt).toBe(8000);
  await eventually(() => expect(played()).toEqual(['chime.wav', 'last-minute.wav']));
});
