import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { idleTimer } from '../../../src/study/timer/rules/timer.js';
import { NO_WATCHER, teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { eventually, HOUR, inHome, linesOf, MINUTE, textOf, writeSettings } from '../support.js';

const NINE = new Date('2027-01-05T09:00').getTime();
let clock: ReturnType<typeof testClock>;
let watchersStartedOn: string[];
beforeEach(() => void ([clock, watchersStartedOn] = [testClock(NINE), []]));

function machine(host: string, folder = 'shared') {
  const env = { TEABREAK_HOST: host, TEABREAK_HOME: inHome(folder) };
  const watcher = { ...NO_WATCHER, canStart: () => true, start: () => void watchersStartedOn.push(host) };
  const run = (line: string) => teabreak(line.split(' '), { clock, env, watcher });
  return { run, json: async (line: string) => JSON.parse((await run(`${line} --json`)).stdout) };
}

const earlierTimer = (host: string) =>
  JSON.stringify({
    version: 1,
    ...idleTimer(),
    current: {
      state: 'running',
      phase: 'focus',
      lengthMs: HOUR,
      stretches: [],
      since: NINE,
      automatic: false,
    },
    boot: { host, at: 0 },
  });

test('in a shared folder, a second host neither sees the timer, nor watches it, nor runs its hook', async () => {
  writeSettings({ hookCommand: `echo "$TEABREAK_EVENT $TEABREAK_HOST" >> '${inHome('hook.log')}'` });
  const [laptop, desktop] = [machine('laptop', ''), machine('desktop', '')];
  await laptop.run('timer start 25');
  clock.ms += 26 * MINUTE;
  expect([(await desktop.json('timer status')).state, await desktop.json('log')]).toEqual(['idle', []]);
  expect((await laptop.json('timer status')).phase).toBe('break');
  expect(watchersStartedOn).not.toContain('desktop');
  await eventually(() => expect(linesOf(inHome('hook.log')).sort()).toEqual(['end laptop', 'start laptop']));
});

test.each(['desktop', 'laptop'])(
  'a copy of the folder on the %s logs nothing of a running focus',
  async (host) => {
    await machine('laptop').run('timer start 25');
    cpSync(inHome('shared'), inHome('copy'), { recursive: true });
    clock.ms += HOUR;
    const other = machine(host, 'copy');
    expect([(await other.json('timer status')).state, await other.json('log')]).toEqual(['idle', []]);
  },
);

test("undo brings back only a machine's own focus", async () => {
  const [laptop, desktop] = [machine('laptop'), machine('desktop')];
  await laptop.run('timer start 25');
  clock.ms += 10 * MINUTE;
  await laptop.run('timer cancel');
  expect((await desktop.run('timer undo')).stderr).toContain('There is no cancelled');
  expect(await laptop.json('timer undo')).toMatchObject({ state: 'running', remainingSeconds: 900 });
});

test('the timer of an earlier release goes on where it was stored, and nowhere else', async () => {
  const [laptop, desktop] = [machine('laptop', ''), machine('desktop', '')];
  writeFileSync(inHome('timer.json'), earlierTimer('laptop'));
  clock.ms += 10 * MINUTE;
  expect((await desktop.json('timer status')).state).toBe('idle');
  expect(textOf(inHome('timer.json'))).toBe(earlierTimer('laptop'));
  // Whichever command comes first, the focus is not left without a watcher.
  await laptop.run('log');
  expect([...new Set(watchersStartedOn)]).toEqual(['laptop']);
  expect(await laptop.json('timer status')).toMatchObject({ state: 'running', remainingSeconds: 3000 });
  expect(existsSync(inHome('timer.json'))).toBe(false);
});

test('an old timer.json that a sync tool brings back does not log a cancelled focus', async () => {
  const laptop = machine('laptop', '');
  writeFileSync(inHome('timer.json'), earlierTimer('laptop'));
  await laptop.run('timer cancel');
  writeFileSync(inHome('timer.json'), earlierTimer('laptop'));
  clock.ms += 2 * HOUR;
  expect([(await laptop.json('timer status')).state, await laptop.json('log')]).toEqual(['idle', []]);
});

test("the timer's steps in an earlier undo.json are left for the host that made them", async () => {
  writeFileSync(
    inHome('undo.json'),
    readFileSync(new URL('../../formats/samples/undo-1.json', import.meta.url)),
  );
  expect((await machine('desktop', '').run('timer undo')).stderr).toContain('There is no cancelled');
  expect(await machine('test', '').json('timer undo')).toMatchObject({
    state: 'paused',
    remainingSeconds: 900,
  });
  expect(existsSync(inHome('undo.json'))).toBe(false);
});
