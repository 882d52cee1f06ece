import { mkdirSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { writeAtomically } from '../../../src/storage/files.js';
import { isAlive } from '../../../src/study/processes.js';
import { fakePrograms } from '../../audio/fake-programs.js';
import { spawnTeabreak, spawnTeabreakJson, teabreak, teabreakJson } from '../../support/command.js';
import {
  eventually,
  hasWatcher,
  inHome,
  inMachine,
  MINUTE,
  recordAnnouncements,
  textOf,
  watcherPid,
  withWatcher,
} from '../support.js';

const timer = async (...args: string[]) =>
  JSON.parse((await withWatcher(['timer', ...args, '--json'])).stdout);

/** Moves the running phase and the watcher's last sign of life into the past. */
function turnBack(phaseMs: number, silenceMs: number) {
  const stored = JSON.parse(textOf(inMachine('timer.json')));
  const now = Date.now();
  stored.current.since = now - phaseMs;
  utimesSync(inMachine('watcher.pid'), (now - silenceMs) / 1000, (now - silenceMs) / 1000);
  writeAtomically(inMachine('timer.json'), JSON.stringify(stored));
}

test('with no pane, the watcher logs and announces once on every channel, then exits', async () => {
  const announced = recordAnnouncements({ autoStartBreaks: false, mute: false });
  const calls = fakePrograms({ 'notify-send': '', tmux: '', 'pw-play': '' });
  const told = (program: string, text: string) =>
    calls().filter(({ name, file }) => name === program && file.includes(text));
  const env = { TMUX: inHome('no-socket') };
  await teabreak(['todo', 'add', '$(touch hacked) +maths']);
  await teabreak(['todo', 'pick', '1']);
  await spawnTeabreak(['timer', 'start', '1s'], { env });
  await eventually(() => {
    expect(hasWatcher()).toBe(false);
    expect(announced()).toEqual(['focus>break $(touch hacked) +maths']);
    expect(told('notify-send', 'Time for a break')).toHaveLength(1);
    expect(told('tmux', 'Focus done')).toHaveLength(1);
    expect(told('pw-play', 'chime')).toHaveLength(1);
  });
  expect(await teabreakJson('stats')).toMatchObject({
    total: { sessions: 1, focusSeconds: 1 },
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
  const statuses = await Promise.all(Array.from({ length: 4 }, () => spawnTeabreakJson('timer', 'status')));
  expect(statuses.map((status) => status.state)).toEqual(Array(4).fill('finished'));
  await eventually(() => expect([announced().length, hasWatcher()]).toEqual([1, false]));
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

test('no process is started for a watcher that cannot be named', async () => {
  const calls = fakePrograms({ tty: '' });
  mkdirSync(inMachine('watcher.pid'));
  expect(await withWatcher(['timer', 'start'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('watcher.pid'),
  });
  expect(calls()).toEqual([]);
});
