import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { focusFor, pause, resume, stop } from '../../../src/study/timer/rules/actions.js';
import { assignLast, backdated, pickTaskSince } from '../../../src/study/timer/rules/backdating.js';
import { idleTimer } from '../../../src/study/timer/rules/timer.js';
import { NO_WATCHER, teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { openPane } from '../screens/pane.js';
import { eventually, HOUR, inHome, linesOf, MINUTE, offlineStudyData, writeSettings } from '../support.js';

const NINE = new Date('2027-01-05T09:00').getTime();
let clock: ReturnType<typeof testClock>;
beforeEach(() => void (clock = testClock(NINE)));

const run = (...args: string[]) => teabreak(args, { clock });
const timer = async (...args: string[]) => JSON.parse((await run('timer', ...args, '--json')).stdout);
const pass = (minutes: number) => void (clock.ms += minutes * MINUTE);
/** Each entry as its task, its minutes, and whether it is a finished focus. */
const logged = async () =>
  JSON.parse((await run('log', '--json')).stdout).map((entry) => [
    entry.task,
    entry.focusSeconds / 60,
    entry.finished,
  ]);

describe('the stopwatch', () => {
  test('counts up, pauses, and is logged when it is stopped', async () => {
    writeSettings({ overtime: true });
    await timer('start', '--open', '--task', 'call +globex');
    pass(40);
    expect(await timer('toggle')).toMatchObject({ state: 'paused', stopwatchSeconds: 2400 });
    pass(5);
    await timer('start');
    pass(2);
    expect(await timer('status')).toMatchObject({
      state: 'running',
      phase: 'focus',
      stopwatchSeconds: 2520,
      overtimeSeconds: null,
      remainingSeconds: 0,
      endsAt: null,
    });
    expect((await run('timer', 'status')).stdout).toBe(
      'Stopwatch: +42:00, counting up. Task: call +globex\n',
    );
    expect((await run('timer', 'status', '--tmux')).stdout).toContain(' Stopwatch +42:00 call');
    expect(await run('timer', 'stop')).toMatchObject({ stdout: 'Stopped.\n', stderr: '' });
    expect(await logged()).toEqual([['call +globex', 42, true]]);
    await timer('undo');
    expect([(await timer('status')).stopwatchSeconds, await logged()]).toEqual([2520, []]);
  });

  test('under ten minutes adds time, but no finished focus', async () => {
    await timer('start', '--open');
    pass(9);
    await timer('skip');
    expect(await logged()).toEqual([[null, 9, false]]);
  });

  test('pauses when the machine sleeps', async () => {
    await timer('start', '--open');
    const sign = { at: NINE + 20 * MINUTE, watcher: 'alive' as const };
    const watcher = { ...NO_WATCHER, observe: (now: number) => ({ ...NO_WATCHER.observe(now), sign }) };
    pass(300);
    const { stdout } = await teabreak(['timer', 'status'], { clock, watcher });
    expect(stdout).toBe('Stopwatch: +20:00, paused for sleep.\n');
  });

  test('that nobody ends stops after 12 hours, and the next command says how to shorten it', async () => {
    await timer('start', '--open');
    pass(13 * 60);
    expect((await run('timer', 'stop')).stderr).toContain('All 12 h of stopwatch time is logged');
    expect(await logged()).toEqual([[null, 720, true]]);
  });

  test('is ordered like a drink, becomes the usual, and never starts by itself', async () => {
    writeSettings({ autoStartFocus: true });
    const pane = await openPane(['study'], { clock });
    pane.press('enter', 'enter', 'down', 'right', 'enter');
    pass(50);
    pane.poll();
    expect(pane.text()).toContain('Stopwatch · counting up');
    pane.press('s', 'right', 'enter');
    expect(await pane.status()).toMatchObject({ phase: 'break', lengthSeconds: 600 });
    pass(10);
    expect(await pane.status()).toMatchObject({ state: 'finished' });
    await pane.run('timer', 'stop');
    pane.poll();
    expect(pane.text()).toContain('Endless tea, stopwatch');
    pane.press('enter');
    expect(await pane.status()).toMatchObject({ stopwatchSeconds: 0 });
    writeSettings({ focusMinutes: 40 });
    await pane.run('timer', 'stop');
    expect(await timer('start')).toMatchObject({ stopwatchSeconds: null, lengthSeconds: 2400 });
  });
});

describe('in a focus on an essay that has run for 40 of 50 minutes', () => {
  beforeEach(async () => {
    await timer('start', '50', '--task', 'Essay');
    pass(40);
  });

  test('assign gives the last minutes to a call, and the essay goes on', async () => {
    expect((await run('timer', 'assign', '15m', 'call', '+globex')).stdout).toMatch(
      /^Gave 15 min to "call \+globex"\.\nFocus 1 of 4: 10:00 left.* Task: Essay\n$/,
    );
    pass(10);
    expect(await logged()).toEqual([
      ['Essay', 25, false],
      ['call +globex', 15, false],
      ['Essay', 10, true],
    ]);
  });

  test.each([
    ['todo', 'pick', '1', '--ago', '15m'],
    ['timer', 'start', '--task', 'call', '--ago', '15m'],
  ])('%s %s with --ago changes the task as of then', async (...args) => {
    await run('todo', 'add', 'call');
    await run(...args);
    pass(5);
    await timer('stop');
    expect(await logged()).toEqual([
      ['Essay', 25, false],
      ['call', 20, false],
    ]);
  });

  test('a stopwatch with a task takes the last minutes over, and undo gives them back', async () => {
    const { stdout } = await run('timer', 'start', '--open', '--task', 'call', '--ago', '15m');
    expect(stdout).toContain('A stopwatch replaces the focus under way. The 25 min so far still count.');
    expect([(await timer('status')).stopwatchSeconds, await logged()]).toEqual([900, [['Essay', 25, false]]]);
    expect(await timer('undo')).toMatchObject({ task: 'Essay', remainingSeconds: 600 });
    expect(await logged()).toEqual([]);
  });

  test('pause --ago gives the time back, and tells the hook when', async () => {
    writeSettings({ hookCommand: `echo "$TEABREAK_EVENT $TEABREAK_TIME" >> '${inHome('hook.log')}'` });
    expect(await timer('pause', '--ago', '15m')).toMatchObject({ state: 'paused', remainingSeconds: 1500 });
    await timer('stop', '--ago', '20m');
    expect(await logged()).toEqual([['Essay', 20, false]]);
    const at = (minutes: number) => new Date(NINE + minutes * MINUTE).toISOString().replace('.000', '');
    await eventually(() =>
      expect(linesOf(inHome('hook.log')).sort()).toEqual([`pause ${at(25)}`, `stop ${at(20)}`]),
    );
  });

  test('stop --ago drops a task that was picked since, and undo brings all back', async () => {
    await timer('start', '--task', 'Mail');
    pass(5);
    await timer('stop', '--ago', '15m');
    expect(await logged()).toEqual([['Essay', 30, false]]);
    expect(await timer('undo')).toMatchObject({ task: 'Mail', remainingSeconds: 300 });
  });

  test.each([
    ['timer pause --ago 41m', 1, 'This focus began only 40 min ago'],
    ['timer stop --ago 2h', 1, 'This focus began only 40 min ago'],
    ['timer assign 1h call', 1, 'This focus began only 40 min ago'],
    ['todo pick --ago 1h', 1, 'This focus began only 40 min ago'],
    ['timer start --open --ago 5m', 1, 'would overlap the focus under way'],
    ['timer stop --ago soon', 2, '"soon" is not a duration'],
    ['timer start 25 --open', 2, 'A stopwatch has no length'],
    ['timer start --task=', 2, 'A task needs some text'],
  ])('%s is refused, and changes nothing', async (line, status, message) => {
    const before = await timer('status');
    expect(await run(...line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect([await timer('status'), await logged()]).toEqual([before, []]);
  });

  test('a length that is rounded up past the start means the start', async () => {
    pass(0.5);
    await timer('assign', '41', 'call');
    await timer('stop');
    expect(await logged()).toEqual([['call', 40.5, false]]);
  });

  test('in the pane, one dialog takes the minutes and the task, and u takes that back', async () => {
    const pane = await openPane(['study'], { clock });
    const shares = () => offlineStudyData(clock).timer.read().earlierTasks;
    pane.clickOn('was…');
    expect(pane.text()).toContain('What were the last');
    pane.press('escape', 'w');
    expect(pane.text()).toContain('What were the last 15 min for?');
    pane.press(...'90 call', 'enter');
    expect(pane.text()).toContain('This focus began only 40 min ago');
    pane.press('ctrl+u', ...'20 call +globex');
    expect(pane.text()).toContain('What were the last 20 min for?');
    pane.press('enter');
    expect(shares()).toMatchObject([{ task: 'Essay' }, { task: 'call +globex', ms: 20 * MINUTE }]);
    expect((await pane.status()).task).toBe('Essay');
    pane.press('u');
    expect(shares()).toEqual([]);
  });
});

test('however time is given to other tasks, none is lost or doubled', () => {
  const config = offlineStudyData(clock).timer.config();
  const minutes = fc.integer({ min: 1, max: 20 }).map((count) => count * MINUTE);
  const kinds = fc.constantFrom('pause', 'resume', 'assign', 'pick', 'pause ago');
  fc.assert(
    fc.property(fc.array(fc.tuple(kinds, minutes, minutes, fc.constantFrom('a', 'b', null))), (steps) => {
      let [timer, now] = [focusFor('open')(idleTimer(), NINE, config), NINE];
      // The task of each minute that counts, by its first instant.
      const expected = new Map<number, string | null>();
      for (const [kind, waitMs, wantedMs, task] of steps) {
        for (const end = now + waitMs; now < end; now += MINUTE)
          if (timer.current.state === 'running') expected.set(now, timer.task);
        const agoMs = Math.min(wantedMs, now - (expected.keys().next().value ?? now));
        const last = [...expected.keys()].filter((at) => at >= now - agoMs);
        if (kind === 'pause' || kind === 'resume') timer = { pause, resume }[kind](timer, now, config);
        else if (last.length === 0) continue;
        else if (kind === 'pause ago') {
          timer = backdated(pause, agoMs)(timer, now, config);
          for (const at of last) expected.delete(at);
        } else {
          timer = (kind === 'pick' ? pickTaskSince(task, agoMs) : assignLast(agoMs, task))(
            timer,
            now,
            config,
          );
          for (const at of last) expected.set(at, task);
        }
      }
      const counted = stop(timer, now, config).unlogged.flatMap(({ task, stretches }) =>
        stretches.flatMap(([from, to]) =>
          Array.from({ length: (to - from) / MINUTE }, (_, index) => [from + index * MINUTE, task]),
        ),
      );
      expect(counted).toEqual([...expected]);
    }),
  );
});

describe('a break', () => {
  const breakAfter = async (minutes: number) => {
    await timer('start', `${minutes}`);
    pass(minutes);
    return (await timer('status')).lengthSeconds / 60;
  };

  test.each([
    [10, 5, 15],
    [25, 5, 15],
    [50, 10, 20],
    [90, 18, 28],
    [240, 30, 40],
  ])('after %i minutes lasts %i, or %i if it is long', async (focus, short, long) => {
    // This writes the file with every other default in it.
    offlineStudyData(clock).settings.change({ focusesPerCycle: 2 });
    expect([await breakAfter(focus), await breakAfter(focus)]).toEqual([short, long]);
  });

  test('keeps a length that is set, even five minutes', async () => {
    writeSettings({ breakMinutes: 5, longBreakMinutes: 15, focusesPerCycle: 2 });
    expect([await breakAfter(90), await breakAfter(90)]).toEqual([5, 15]);
  });

  test('goes by the time that was focused, with overtime', async () => {
    writeSettings({ overtime: true });
    await timer('start', '90');
    pass(3);
    expect((await timer('skip')).lengthSeconds).toBe(300);
    await timer('start', '40');
    clock.ms += HOUR;
    expect((await timer('start')).lengthSeconds).toBe(720);
  });
});
