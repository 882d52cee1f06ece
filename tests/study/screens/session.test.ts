import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pickTask, startNext } from '../../../src/study/timer/rules/actions.js';
import { totalMs } from '../../../src/study/timer/rules/timer.js';
import { MARKED } from '../../../src/terminal/cells.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import {
  HOUR,
  inHome,
  inMachine,
  MINUTE,
  offlineStudyData,
  textOf,
  writeSettings,
  skipWaitsForOtherWriters,
} from '../support.js';
import { offlineStudy } from './offline-study.js';

skipWaitsForOtherWriters();

const writeList = (content: string) => writeFileSync(inHome('todo.txt'), content);

function session(options = {}, settings = {}) {
  writeSettings({ mute: true, ...settings });
  writeList('Read chapter 5\nEssay\n');
  return offlineStudy({ durationMs: 25 * MINUTE, ...options });
}

const SIZES = [
  [12, 1],
  [30, 2],
  [100, 3],
  [80, 6],
  [20, 11],
  [36, 45],
  [80, 24],
  [160, 50],
];

test.each(SIZES)(
  'at %i×%i, a pause shows as a bar that says so, also in plain characters',
  async (cols, rows) => {
    for (const ascii of [false, true]) {
      const { press, wait, screen, display, data } = session({ cols, rows, ascii });
      if (data.timer.status().state === 'running') press('space');
      wait(MINUTE);
      const { col, row } = (await screen()).find('PAUSED')!;
      expect(display.cells!.fg[row * cols + col] & MARKED).toBe(MARKED);
    }
  },
);

test.each([
  ['joins a focus of 25', [], 25, 15],
  ['joins one to which time was added', ['f'], 25, 20],
  ['replaces one of another length', [], 50, 50],
])('study with a length %s', (_, keys, minutes, left) => {
  session().press(...keys, 'q');
  const { data } = offlineStudy({ durationMs: minutes * MINUTE, afterMs: 10 * MINUTE });
  expect(Math.round(data.timer.status().remainingMs / MINUTE)).toBe(left);
});

describe('the current task', () => {
  test('is not named in the café once it is done, and the focus starts without it', async () => {
    session().press('enter', 'x', 'ctrl+x', 'right', 'enter', 'q');
    const { text, data } = offlineStudy();
    expect(await text()).not.toContain('Read chapter 5');
    expect(data.timer.act(startNext).status.task).toBeNull();
  });

  test('is dropped with a word, and comes back with an undo of the tick', async () => {
    const { press, text } = session();
    press('enter', 's', 'right', 'enter', 'x');
    expect(await text()).toContain('The next focus has no task.');
    press('u', 'escape');
    expect(await text()).toContain('▸ Read chapter 5');
  });

  test('is dropped with a word by a command', async () => {
    writeList('Essay\n');
    await teabreak(['todo', 'pick', '1']);
    writeList('x 2026-01-05 Essay\n');
    expect((await teabreak(['timer', 'start'])).stderr).toContain(
      '"Essay" is done, so this focus has no task.',
    );
    await teabreak(['timer', 'stop']);
  });

  test('is kept by name when another line takes its place, and that is said', async () => {
    const { press, wait, text, data } = session({ cols: 120 });
    press('enter');
    writeList('Read chapter 6\nEssay\n');
    wait(1000);
    expect(await text()).toContain(
      '"Read chapter 5" was changed or removed elsewhere. It stays the current task.',
    );
    press('ctrl+x', 'right', 'enter');
    expect(await text()).toContain('▸ Read chapter 5');
    expect(data.timer.act(startNext).status.task).toBe('Read chapter 5');
  });
});

describe('long overtime', () => {
  function afterAnHour() {
    const study = session({}, { overtime: true });
    study.wait(85 * MINUTE - 300);
    const logged = () => study.data.history.since(0).map(({ stretches }) => totalMs(stretches) / MINUTE);
    return { ...study, logged };
  }

  test.each([
    ['all', ['enter'], [25, 60]],
    ['all, by Esc', ['escape'], [25, 60]],
    ['part', ['right', 'enter', '2', '0', 'enter'], [25, 20]],
    ['none', ['right', 'right', 'enter'], [25]],
    ['none, and an undo', ['right', 'right', 'enter', 'u'], [25, 60]],
  ])('asks once how much to keep: %s', async (_, keys, minutes) => {
    const { press, text, logged } = afterAnHour();
    press('space');
    expect(await text()).toMatch(/Keep this overtime\?[^]*It ran for 1 h/);
    press(...keys);
    expect(logged()).toEqual(minutes);
    expect(await offlineStudy({ afterMs: 86 * MINUTE }).text()).not.toContain('Keep this overtime?');
  });

  test('is asked about at the end of the session, and is cut across its tasks', () => {
    const { press, wait, data, logged } = afterAnHour();
    wait(300);
    data.timer.act(pickTask('Essay'));
    wait(HOUR);
    press('ctrl+x', 'right', 'enter');
    wait(300);
    press('right', 'enter', '7', '0', 'enter');
    expect(logged()).toEqual([25, 60, 10]);
  });

  test('is kept whole by a command, which says how to mend it', async () => {
    writeSettings({ mute: true, overtime: true });
    offlineStudyData({ now: () => Date.now() - 85 * MINUTE, elapsed: () => 0 }).timer.act(startNext);
    const { stderr } = await teabreak(['timer', 'stop']);
    const [, overtime] = await teabreakJson('log');
    expect(Math.floor(overtime.focusSeconds / 600)).toBe(6);
    expect(stderr).toContain(`teabreak log edit ${overtime.id} --length`);
  });

  test('that an earlier release stored counts on past its five minutes', () => {
    const { data, wait } = afterAnHour();
    const stored = JSON.parse(textOf(inMachine('timer.json')));
    const older = {
      ...stored,
      current: { ...stored.current, lengthMs: 5 * MINUTE, countsUp: undefined, isOvertime: true },
      plannedMs: undefined,
      longOvertime: undefined,
    };
    writeFileSync(inMachine('timer.json'), JSON.stringify(older));
    wait(300);
    expect(data.timer.status().overtimeMs).toBe(HOUR);
  });
});
