import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, utimesSync, symlinkSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withLock } from '../../src/storage/lock.js';
import { machineOf } from '../../src/storage/machine.js';
import { home } from '../support/command.js';

const path = () => join(home(), 'settings.json');
const HERE = `host${machineOf('/', process.env).id}`;
const ELSEWHERE = `host${machineOf('/', { TEABREAK_HOST: 'desktop' }).id}`;
const ALIVE = `${process.pid}-${HERE}a`;
const DEAD_PID = spawnSync('true').pid;

function holdLock(holder: string, secondsAhead = 0) {
  mkdirSync(join(`${path()}.lock`, holder), { recursive: true });
  utimesSync(`${path()}.lock`, 0, Date.now() / 1000 + secondsAhead);
}

test.each([
  ['from a minute ago', ALIVE, -60, false, 0],
  ['dated in the future', ALIVE, 3600, false, 0],
  ['of a process that has died', `${DEAD_PID}-${HERE}a`, 0, false, 0],
  ['of another host, whose process id is unknown here', `${DEAD_PID}-${ELSEWHERE}a`, 0, false, 5000],
  ['of another host, whose clock is behind', `${DEAD_PID}-${ELSEWHERE}a`, -60, false, 5000],
  ['of another host, whose clock is ahead', `${DEAD_PID}-${ELSEWHERE}a`, 60, false, 5000],
  ['that names no host', `${DEAD_PID}-a`, 0, false, 5000],
  ['that is held', ALIVE, 0, false, 5000],
  ['of the first release', '', 0, false, 5000],
  ['that is held, on a screen', ALIVE, 0, true, 100],
])('the wait for a lock %s', (_, holder, secondsAhead, isRaw, expectedMs) => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  vi.spyOn(Atomics, 'wait').mockImplementation((...args) => (vi.advanceTimersByTime(args[3]!), 'timed-out'));
  vi.spyOn(process, 'stdin', 'get').mockReturnValue({ isRaw } as typeof process.stdin);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  holdLock(holder, secondsAhead);
  const began = performance.now();
  const waitedMs = withLock(path(), () => performance.now() - began);
  expect(waitedMs).toBeGreaterThanOrEqual(expectedMs);
  expect(waitedMs).toBeLessThan(expectedMs + 30);
  expect(readdirSync(home())).toEqual([]);
});

test('a lock that is a link to some other folder costs that folder nothing', () => {
  const other = join(home(), 'essays');
  mkdirSync(join(other, 'draft'), { recursive: true });
  utimesSync(other, 0, 0);
  symlinkSync(other, `${path()}.lock`);
  expect(() => withLock(path(), () => {})).toThrow('Cannot write');
  expect(existsSync(join(other, 'draft'))).toBe(true);
});
