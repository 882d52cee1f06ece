import { expect, test } from 'vitest';
import { bringUpToDate } from '../../../src/study/timer/rules/machine-time.js';
import { begin } from '../../../src/study/timer/rules/phases.js';
import { statusOf } from '../../../src/study/timer/rules/status.js';
import { idleTimer } from '../../../src/study/timer/rules/timer.js';
import { HOUR, MINUTE } from '../support.js';

const START = Date.parse('2026-01-05T09:00Z');
const plan = {
  lengthMs: { focus: 25 * MINUTE, break: 25 * MINUTE, 'long-break': HOUR },
  autoStartBreaks: false,
  autoStartFocus: false,
  cycleLength: 4,
  overtime: false,
  openTask: (text) => text,
};
const begun = (phase) => ({
  ...begin(idleTimer(), phase, START, plan),
  boot: { host: 'desk', at: START - HOUR, sleptMs: 0 },
});

/** All times are minutes after the start of the phase. */
function look(timer, { now, booted, seen, watcher, host = 'desk', slept = 0 }) {
  const at = (minutes) => START + minutes * MINUTE;
  const observation = {
    now: at(now),
    boot: { host, at: at(booted), sleptMs: slept * MINUTE },
    sign: { at: at(seen), watcher },
  };
  const reckoned = bringUpToDate(timer, observation, () => plan).timer;
  const { state, remainingMs } = statusOf(reckoned, at(now));
  return { timer: reckoned, shows: [state, remainingMs / MINUTE] };
}

test.each([
  ['a restart', { now: 900, booted: 700, seen: 10, watcher: 'dead' }, ['paused', 15]],
  ['a sleep and a clock set on', { now: 90, booted: -30, seen: 10, watcher: 'alive' }, ['paused', 15]],
  ['a clock set on, unwatched', { now: 42, booted: -30, seen: 10, watcher: 'dead' }, ['running', 13]],
  ['a sleep, unwatched', { now: 480, booted: -60, seen: 2, watcher: 'dead', slept: 470 }, ['paused', 15]],
  ['no sleep, unwatched', { now: 480, booted: -60, seen: 2, watcher: 'dead' }, ['finished', 0]],
  ['another computer', { now: 12, booted: -900, seen: 10, watcher: 'dead', host: 'lab' }, ['running', 13]],
  ['a future start', { now: -50, booted: -60, seen: 10, watcher: 'dead' }, ['running', 15]],
])('a focus after %s', (_, seen, expected) => {
  expect(look(begun('focus'), seen).shows).toEqual(expected);
});

test('a break runs on through a restart, and the next look takes that for no change of the clock', () => {
  const first = look(begun('break'), { now: 8, booted: 7, seen: 5, watcher: 'dead' });
  const second = look(first.timer, { now: 9, booted: 7, seen: 9, watcher: 'alive' });
  expect([first.shows, second.shows]).toEqual([
    ['running', 17],
    ['running', 16],
  ]);
  expect(second.timer).toBe(first.timer);
});

test.each([
  ['slept', 'alive', '08:00', { state: 'paused', remainingMs: 15 * MINUTE }],
  ['had its clock set on', 'alive', '09:50', { state: 'running', endsAt: Date.parse('2027-01-05T11:15Z') }],
  ['was shut down', 'dead', '10:55', { state: 'paused', remainingMs: 15 * MINUTE }],
  ['only lost its watcher', 'dead', '08:00', { state: 'finished' }],
])('the worked example: a machine that %s', (_, watcher, bootedAt, expected) => {
  const at = (time: string) => Date.parse(`2027-01-05T${time}Z`);
  const stored = { ...begin(idleTimer(), 'focus', at('09:00'), plan), boot: { host: 'a', at: at('08:00') } };
  const seen = {
    now: at('11:00'),
    boot: { host: 'a', at: at(bootedAt) },
    sign: { at: at('09:10'), watcher },
  };
  expect(statusOf(bringUpToDate(stored, seen, () => plan).timer, seen.now)).toMatchObject(expected);
});
