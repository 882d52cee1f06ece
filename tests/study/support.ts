import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, vi } from 'vitest';
import { openStudyData } from '../../src/cli/study-data.js';
import { systemClock } from '../../src/core/clock.js';
import { makeFolderFor } from '../../src/storage/files.js';
import { machineFileName } from '../../src/storage/machine-files.js';
import { home, NO_WATCHER, teabreak } from '../support/command.js';
import type { Pty } from '../support/pty.js';
import { testContext, testStorage } from '../support/storage.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** The calendar of the default settings. */
export const CALENDAR = { dayStartMinutes: 0, firstWeekday: 0 };

export const inHome = (...parts: string[]) => join(home(), ...parts);
/** A file of this machine's own, such as timer.json. Its folder is made. */
export function inMachine(name: string) {
  const path = inHome(machineFileName(testStorage(), name));
  makeFolderFor(path);
  return path;
}
export const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
export const linesOf = (path: string) => textOf(path).split('\n').filter(Boolean);
export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 10 });
/** NaN while there is none, since a signal to process 0 would go to our whole group. */
export const watcherPid = () => Number(textOf(inMachine('watcher.pid'))) || NaN;

export const hasWatcher = () => existsSync(inMachine('watcher.pid'));

/** Runs a command in this process, but lets it start a real watcher. */
export const withWatcher = (args: string[]) => teabreak(args, { watcher: undefined });

/** After a test has written the list, teabreak would wait a tenth of a second for that writer at each change. */
export const skipWaitsForOtherWriters = () =>
  beforeEach(() => void vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out'));

/** Study's files on a machine that never sleeps, with a watcher that is no process. Any clock will do. */
export function offlineStudyData(clock = systemClock) {
  return openStudyData(testContext({ clock, watcher: NO_WATCHER }));
}

export function writeSettings(settings: object) {
  writeFileSync(inHome('settings.json'), JSON.stringify({ version: 1, ...settings }));
}

/** Settings under which the end of a phase is silent, and adds a line to `announced.log`. */
export function recordAnnouncements(more: object = {}) {
  const notifyCommand = `echo "$TEABREAK_PHASE>$TEABREAK_NEXT $TEABREAK_TASK" >> '${inHome('announced.log')}'`;
  writeSettings({ mute: true, notifyCommand, ...more });
  return () => linesOf(inHome('announced.log'));
}

/** The dialog ignores keys that come hard on its heels or on each other's, so this presses as a person would. */
export async function goBackToWork(screen: Pty) {
  await screen.waitFor('Back to work');
  let pressedAt = performance.now();
  await screen.until(() => {
    if (screen.shows('Back to work') && performance.now() - pressedAt > 1200) {
      pressedAt = performance.now();
      screen.press('enter');
    }
    return screen.shows('Focus 1 of 4');
  });
}
