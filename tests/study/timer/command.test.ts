import { mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openStudyData } from '../../../src/cli/study-data.js';
import { writeAtomically } from '../../../src/storage/files.js';
import { orderFor } from '../../../src/study/cafe/order.js';
import { isAlive } from '../../../src/study/processes.js';
import { idleTimer } from '../../../src/study/timer/rules/timer.js';
import { gameTimer } from '../../../src/study/timer/game-timer.js';
import { fakePrograms } from '../../audio/fake-programs.js';
import { spawnTeabreak as teabreak, spawnTeabreakJson as teabreakJson } from '../../support/command.js';
import { testContext } from '../../support/storage.js';
import {
  eventually,
  inHome,
  MINUTE,
  recordAnnouncements,
  textOf,
  watcherPid,
  writeSettings,
} from '../support.js';

const timer = (...args: string[]) => teabreakJson('timer', ...args);
const today = async () => (await teabreakJson('stats')).today;

/** Moves the running phase and the watcher's last sign of life into the past. */
function turnBack(phaseMs: number, silenceMs: number) {
  const stored = JSON.parse(textOf(inHome('timer.json')));
  const now = Date.now();
  stored.current.since = now - phaseMs;
  utimesSync(inHome('watcher.pid'), (now - silenceMs) / 1000, (now - silenceMs) / 1000);
  writeAtomically(inHome('timer.json'), JSON.stringify(stored));
}

test('the commands walk through the cycle', async () => {
  expect(await timer('status')).toMatchObject({ state: 'idle', phase: null, remainingSeconds: 0 });
  expect(await timer('start')).toMatchObject({ state: 'running', phase: 'focus', remainingSeconds: 1500 });
  const paused = await timer('pause');
  expect(await timer('pause')).toEqual({ ...paused, state: 'paused' });
  expect((await timer('add')).remainingSeconds).toBe(paused.remainingSeconds + 300);
  expect((await timer('resume')).state).toBe('running');
  expect(await timer('skip')).toMatchObject({ state: 'running', phase: 'break', remainingSeconds: 300 });
  expect(await timer('skip')).toMatchObject({ state: 'finished', phase: 'break' });
  expect(await timer('toggle')).toMatchObject({ state: 'running', phase: 'focus', round: 1 });
  expect((await timer('stop')).state).toBe('idle');
  await eventually(() => expect(watcherPid()).toBe(0));
});

test.each([
  [['start', 'soon'], 2, 'not a duration'],
  [['status', '--format', '{time}'], 2, '{remaining}'],
  [['status', '--json', '--tmux'], 2, 'cannot be used with'],
  [['pause'], 1, 'No timer is running'],
])('timer %j is refused', async (args, status, message) => {
  expect(await teabreak(['timer', ...args])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a start without a length orders the usual, until the setting is changed', async () => {
  const { usual } = openStudyData(testContext());
  usual.remember(orderFor(50 * MINUTE, usual));
  expect((await timer('toggle')).lengthSeconds).toBe(3000);
  await timer('stop');
  writeSettings({ focusMinutes: 40 });
  expect((await timer('start')).lengthSeconds).toBe(2400);
});

test('replacing a focus is said, with what becomes of its minutes', async () => {
  expect((await teabreak(['timer', 'start', '25'])).stdout).not.toContain('replaces');
  turnBack(10 * MINUTE, 0);
  expect((await teabreak(['timer', 'start', '15'])).stdout).toContain(
    'A focus of 15 min replaces the one under way. The 10 min so far still count.',
  );
});

test('a task stays text in the status', async () => {
  await teabreak(['todo', 'add', '#S {state} \x1b[2J#(id)']);
  await teabreak(['todo', 'pick', '1']);
  await timer('start');
  const printed = async (...args) => (await teabreak(['timer', 'status', ...args])).stdout;
  expect(await printed('--tmux')).toMatch(
    /^#\[\S+\] Focus \d\d:\d\d ##S \{state\} \?\[2J##\(id\) #\[default\]\n$/,
  );
  expect(await printed('--format', '{phase} {task}')).toBe('focus #S {state} ?[2J#(id)\n');
  expect(await printed('--tmux', '--format', '#[bold]#{host} {task}')).toBe(
    '#[bold]#{host} ##S {state} ?[2J##(id)\n',
  );
});

test('with no pane, the watcher logs and announces once on every channel, then exits', async () => {
  const announced = recordAnnouncements({ autoStartBreaks: false, mute: false });
  const calls = fakePrograms({ 'notify-send': '', tmux: '', 'pw-play': '' });
  const told = (program: string, text: string) =>
    calls().filter(({ name, file }) => name === program && file.includes(text));
  const env = { TMUX: inHome('no-socket') };
  await teabreak(['todo', 'add', '$(touch hacked) +maths']);
  await teabreak(['todo', 'pick', '1']);
  await teabreak(['timer', 'start', '2s'], { env });
  const watcher = watcherPid();
  expect(watcher).toBeGreaterThan(0);
  await eventually(() => expect(isAlive(watcher)).toBe(false));
  await eventually(() => {
    expect(announced()).toEqual(['focus>break $(touch hacked) +maths']);
    expect(told('notify-send', 'Time for a break')).toHaveLength(1);
  });
  expect(told('tmux', 'Focus done')).toHaveLength(1);
  expect(told('pw-play', 'chime')).toHaveLength(1);
  expect(await teabreakJson('stats')).toMatchObject({
    total: { sessions: 1, focusSeconds: 2 },
    projects: [{ project: 'maths', sessions: 1 }],
  });
});

test('after kill -9, the phase still ends once, however many notice it together', async () => {
  const announced = recordAnnouncements({ autoStartBreaks: false });
  await timer('start', '60s');
  const watcher = watcherPid();
  process.kill(watcher, 'SIGKILL');
  await eventually(() => expect(isAlive(watcher)).toBe(false));
  turnBack(2 * MINUTE, 90_000);
  const statuses = await Promise.all(Array.from({ length: 6 }, () => timer('status')));
  expect(statuses.map((status) => status.state)).toEqual(Array(6).fill('finished'));
  await eventually(() => expect([announced().length, watcherPid()]).toEqual([1, 0]));
  expect((await teabreakJson('stats')).total).toEqual({ sessions: 1, focusSeconds: 60 });
});

test.each([
  ['SIGSTOP', { state: 'paused', pausedBySleep: true, remainingSeconds: 900 }],
  ['SIGKILL', { state: 'running', pausedBySleep: false }],
])('silence from a watcher after %s gives %j', async (signal, expected) => {
  await timer('start');
  const watcher = watcherPid();
  process.kill(watcher, signal);
  if (signal === 'SIGSTOP') onTestFinished(() => void process.kill(watcher, 'SIGKILL'));
  else await eventually(() => expect(isAlive(watcher)).toBe(false));
  turnBack(10 * MINUTE + 12_000, 12_000);
  expect(await timer('status')).toMatchObject(expected);
});

test('a kill between logging a session and storing the timer does not log it twice', async () => {
  recordAnnouncements({ autoStartBreaks: false });
  const current = {
    state: 'running',
    phase: 'focus',
    lengthMs: 1000,
    stretches: [],
    since: Date.now() - 2000,
    automatic: false,
  };
  const stored = { version: 1, ...idleTimer(), current };
  for (let attempt = 0; attempt < 2; attempt++) {
    writeFileSync(inHome('timer.json'), JSON.stringify(stored));
    expect((await teabreakJson('stats')).total.sessions).toBe(1);
    await eventually(() => expect(watcherPid()).toBe(0));
  }
});

test('a session that history cannot take is kept until it can', async () => {
  recordAnnouncements({ autoStartBreaks: false });
  writeFileSync(inHome('history'), 'in the way');
  await timer('start', '1s');
  await eventually(async () =>
    expect((await teabreak(['timer', 'status'])).stderr).toContain('The focus is kept'),
  );
  rmSync(inHome('history'));
  expect((await today()).sessions).toBe(1);
  await eventually(() => expect(watcherPid()).toBe(0));
});

test('a phase that cannot be stored is still announced, and only once', async () => {
  const announced = recordAnnouncements({ autoStartBreaks: false });
  await timer('start', '60s');
  // A link to nowhere in the place of the watcher's draft fails its writes, as a full disk does.
  symlinkSync('no/such/file', inHome(`timer.json.${watcherPid()}.tmp`));
  const stored = JSON.parse(textOf(inHome('timer.json')));
  stored.current.since = Date.now() - 58_000;
  writeAtomically(inHome('timer.json'), JSON.stringify(stored));
  await eventually(() => expect(announced()).toHaveLength(1));
  expect(await timer('status')).toMatchObject({ state: 'finished' });
  await eventually(() => expect(watcherPid()).toBe(0));
  expect([announced().length, (await teabreakJson('stats')).total.sessions]).toEqual([1, 1]);
});

test('no process is started for a watcher that cannot be named', async () => {
  const calls = fakePrograms({ tty: '' });
  mkdirSync(inHome('watcher.pid'));
  expect(await teabreak(['timer', 'start'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('watcher.pid'),
  });
  expect(calls()).toEqual([]);
});

test('the games see and move the same timer', async () => {
  await timer('start');
  await timer('skip');
  await timer('skip');
  const sharedTimer = gameTimer(openStudyData(testContext()).timer);
  expect(sharedTimer.status()).toMatchObject({ state: 'finished', phase: 'break', remainingMs: 0 });
  sharedTimer.extendBreak(MINUTE);
  expect(await timer('status')).toMatchObject({ state: 'running', phase: 'break', lengthSeconds: 60 });
  sharedTimer.startFocus();
  sharedTimer.pause();
  expect(await timer('status')).toMatchObject({ state: 'paused', phase: 'focus', round: 1 });
});
