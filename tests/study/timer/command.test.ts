import { rmSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { orderFor } from '../../../src/study/cafe/order.js';
import { idleTimer } from '../../../src/study/timer/rules/timer.js';
import { gameTimer } from '../../../src/study/timer/game-timer.js';
import { teabreak as run } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { inHome, inMachine, MINUTE, offlineStudyData, writeSettings } from '../support.js';

let clock: ReturnType<typeof testClock>;
beforeEach(() => void (clock = testClock(new Date('2027-01-05T09:00').getTime())));

const teabreak = (args: string[]) => run(args, { clock });
const teabreakJson = async (...args: string[]) => JSON.parse((await teabreak([...args, '--json'])).stdout);
const timer = (...args: string[]) => teabreakJson('timer', ...args);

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
  const { usual } = offlineStudyData(clock);
  usual.remember(orderFor(50 * MINUTE, usual));
  expect((await timer('toggle')).lengthSeconds).toBe(3000);
  await timer('stop');
  writeSettings({ focusMinutes: 40 });
  expect((await timer('start')).lengthSeconds).toBe(2400);
});

test('replacing a focus is said, with what becomes of its minutes', async () => {
  expect((await teabreak(['timer', 'start', '25'])).stdout).not.toContain('replaces');
  clock.ms += 10 * MINUTE;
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

test('a kill between logging a focus and storing the timer does not log it twice', async () => {
  const current = {
    state: 'running',
    phase: 'focus',
    lengthMs: 1000,
    stretches: [],
    since: clock.now() - 2000,
    automatic: false,
  };
  const stored = { version: 1, ...idleTimer(), current };
  for (let attempt = 0; attempt < 2; attempt++) {
    writeFileSync(inMachine('timer.json'), JSON.stringify(stored));
    expect((await teabreakJson('stats')).total.sessions).toBe(1);
  }
});

test('a focus that history cannot take is kept until it can', async () => {
  writeFileSync(inHome('history'), 'in the way');
  await timer('start', '1s');
  clock.ms += 1000;
  expect((await teabreak(['timer', 'status'])).stderr).toContain('The focus is kept');
  rmSync(inHome('history'));
  expect((await teabreakJson('stats')).today.sessions).toBe(1);
});

test('the games see and move the same timer', async () => {
  await timer('start');
  await timer('skip');
  await timer('skip');
  const sharedTimer = gameTimer(offlineStudyData(clock).timer);
  expect(sharedTimer.status()).toMatchObject({ state: 'finished', phase: 'break', remainingMs: 0 });
  sharedTimer.extendBreak(MINUTE);
  expect(await timer('status')).toMatchObject({ state: 'running', phase: 'break', lengthSeconds: 60 });
  sharedTimer.startFocus();
  sharedTimer.pause();
  expect(await timer('status')).toMatchObject({ state: 'paused', phase: 'focus', round: 1 });
});
