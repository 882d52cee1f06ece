import { spawn } from 'node:child_process';
import { cpSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStudyData } from '../../../src/cli/study-data.js';
import { writeAtomically } from '../../../src/storage/files.js';
import { commandLineOf, isAlive } from '../../../src/study/processes.js';
import { idleTimer } from '../../../src/study/timer/rules/timer.js';
import { WatcherProcess } from '../../../src/study/timer/watcher-process.js';
import { fakePrograms } from '../../audio/fake-programs.js';
import {
  PROGRAM,
  spawnTeabreak as teabreak,
  spawnTeabreakJson as teabreakJson,
} from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { testStorage } from '../../support/storage.js';
import { testContext } from '../../support/storage.js';
import {
  eventually,
  hasWatcher,
  HOUR,
  inHome,
  inMachine,
  MINUTE,
  recordAnnouncements,
  textOf,
  watcherPid,
} from '../support.js';

const timer = (...args: string[]) => teabreakJson('timer', ...args);
const stored = () => JSON.parse(textOf(inMachine('timer.json')));
const setMachine = (state = {}) =>
  writeAtomically(inHome('machine.json'), JSON.stringify({ clockMs: 0, uptimeMs: 0, ...state }));
const passed = (ms: number) => ({ clockMs: ms, uptimeMs: ms });

/** A focus of 25 minutes, whose watcher is at work. */
async function focusBegunAgo(ms: number) {
  await timer('start');
  const file = stored();
  file.current.since -= ms;
  writeAtomically(inMachine('timer.json'), JSON.stringify(file));
  const seenAt = () => statSync(inMachine('watcher.pid')).mtimeMs;
  const first = seenAt();
  await eventually(() => expect(seenAt()).toBeGreaterThan(first));
}

function endFocusAt(instant: number) {
  const file = stored();
  file.current.lengthMs = instant - file.current.since;
  writeAtomically(inMachine('timer.json'), JSON.stringify(file));
}

async function killWatcher() {
  const watcher = watcherPid();
  process.kill(watcher, 'SIGKILL');
  await eventually(() => expect(isAlive(watcher)).toBe(false));
}

function expectMinutesLeft(status, minutes: number) {
  expect(status.remainingSeconds).toBeLessThanOrEqual(minutes * 60);
  expect(status.remainingSeconds).toBeGreaterThan((minutes - 1) * 60);
}

describe('on a machine whose clock or disk misbehaves', () => {
  beforeEach(() => {
    setMachine();
    vi.stubEnv('NODE_OPTIONS', `--require "${fileURLToPath(new URL('odd-machine.cjs', import.meta.url))}"`);
  });
  afterEach(() => void vi.unstubAllEnvs());

  test('a disk that turns read-only neither pauses the focus nor hides its end', async () => {
    const announced = recordAnnouncements({ autoStartBreaks: false });
    await focusBegunAgo(0);
    const watcher = watcherPid();
    // In steps that are no sleep, past the ten seconds of silence that would be one.
    for (const ms of [6000, 12_000]) {
      const sign = commandLineOf(watcher);
      setMachine({ ...passed(ms), disk: 'EROFS' });
      await eventually(() => expect(commandLineOf(watcher)).not.toBe(sign));
    }
    expect([isAlive(watcher), (await timer('status')).state]).toEqual([true, 'running']);
    endFocusAt(Date.now() + 13_000);
    await eventually(() => expect(announced()).toHaveLength(1));
    setMachine(passed(12_000));
    await eventually(() => expect(isAlive(watcher)).toBe(false));
    expect([announced().length, (await teabreakJson('stats')).total.sessions]).toEqual([1, 1]);
  });

  test.each([undefined, 'ENOSPC'])(
    'sleep pauses the focus and says so, with the disk giving %s',
    async (disk) => {
      const announced = recordAnnouncements();
      const calls = fakePrograms({ 'notify-send': '' });
      const told = () => calls().map(({ args }) => args.join(' '));
      await focusBegunAgo(10 * MINUTE);
      setMachine({ ...passed(HOUR), disk });
      await eventually(() => expect(told()).toEqual([expect.stringMatching(/Focus paused.* slept .* left/)]));
      expect((await teabreak(['timer', 'status', '--tmux'])).stdout).toContain('(paused for sleep)');
      setMachine(passed(HOUR));
      await eventually(() => expect(hasWatcher()).toBe(false));
      expectMinutesLeft(await timer('status'), 15);
      expect([told().length, announced(), (await teabreakJson('stats')).total.focusSeconds]).toEqual([
        1,
        [],
        0,
      ]);
    },
  );

  test.each([
    [-HOUR, 'dead'],
    [15_000, 'alive'],
    [HOUR, 'alive'],
  ])(
    'the clock set by %i ms, with the watcher %s, leaves the countdown as it was',
    async (clockMs, watcher) => {
      await focusBegunAgo(10 * MINUTE);
      if (watcher === 'dead') await killWatcher();
      setMachine({ clockMs });
      const status = await timer('status');
      expect(status.state).toBe('running');
      expectMinutesLeft(status, 15);
      await timer('stop');
      expect(Math.floor((await teabreakJson('stats')).total.focusSeconds / 60)).toBe(10);
    },
  );

  test('the clock set back during a pause leaves a record that ends after it starts', async () => {
    await focusBegunAgo(10 * MINUTE);
    await timer('pause');
    setMachine({ clockMs: -HOUR });
    await timer('resume');
    await timer('stop');
    const [start, end] = (await teabreak(['stats', '--csv'])).stdout.split('\n')[1].split(',');
    expect(Math.floor((Date.parse(end) - Date.parse(start)) / MINUTE)).toBe(10);
  });

  test('a sleep is noticed although the watcher was killed before it', async () => {
    await focusBegunAgo(10 * MINUTE);
    await killWatcher();
    setMachine({ ...passed(480 * MINUTE), sleptMs: 475 * MINUTE });
    const { state, remainingSeconds } = await timer('status');
    expect([state, Math.ceil(remainingSeconds / 60)]).toEqual(['paused', 10]);
  });

  test("another program with the dead watcher's id is no sign of sleep", async () => {
    await focusBegunAgo(10 * MINUTE);
    await killWatcher();
    const other = spawn('sleep', ['600']);
    onTestFinished(() => void other.kill());
    writeFileSync(inMachine('watcher.pid'), `${other.pid}\n`);
    setMachine(passed(MINUTE));
    expect(await timer('status')).toMatchObject({ state: 'running', pausedBySleep: false });
    expect(watcherPid()).not.toBe(other.pid);
  });
});

test.each([
  ['win32', 'paused'],
  ['darwin', 'paused'],
  ['linux', 'finished'],
] as const)('on %s, a focus whose watcher went while the uptime ran on is %s', (platform, state) => {
  recordAnnouncements({ autoStartBreaks: false });
  const now = Date.now();
  const current = { state: 'running', phase: 'focus', lengthMs: 20_000, stretches: [], automatic: false };
  const file = { version: 1, ...idleTimer(), current: { ...current, since: now - 25_000 } };
  writeFileSync(inMachine('timer.json'), JSON.stringify(file));
  writeFileSync(inMachine('watcher.pid'), '99999999\n');
  utimesSync(inMachine('watcher.pid'), new Date(now - 15_000), new Date(now - 15_000));
  expect(
    openStudyData(testContext({ watcher: new WatcherProcess(testStorage(), platform) })).timer.status().state,
  ).toBe(state);
});

test.each([
  ['bin', 0, 'was removed'],
  ['dist', 1, 'watcher has failed'],
])(
  "with the install's %s removed, a pane tries %i watchers and still announces the end",
  async (part, tries, said) => {
    const announced = recordAnnouncements({ autoStartBreaks: false });
    const install = inHome('install');
    for (const name of ['bin', 'dist'])
      cpSync(join(PROGRAM, '../..', name), `${install}/${name}`, { recursive: true });
    symlinkSync(join(PROGRAM, '../../node_modules'), `${install}/node_modules`);
    await focusBegunAgo(0);
    const calls = fakePrograms({ tty: '' });
    const pane = launch([`${install}/bin/teabreak.js`, 'study'], { command: process.execPath });
    await pane.waitFor('Focus 1 of 4');
    // The pane has replaced the watcher of the other install.
    await eventually(() => expect(calls()).toHaveLength(1));
    rmSync(`${install}/${part}`, { recursive: true });
    await killWatcher();
    await pane.waitFor(said);
    endFocusAt(Date.now() + 2000);
    await eventually(() => expect(announced()).toHaveLength(1));
    expect(calls()).toHaveLength(1 + tries);
  },
);
