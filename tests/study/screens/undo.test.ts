import { writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { expect, test, vi } from 'vitest';
import { HistoryEditor } from '../../../src/study/history/history-editor.js';
import { idOf } from '../../../src/study/history/rules/entries.js';
import { restoreEndedPhase } from '../../../src/study/undo/ended-phases.js';
import { openApp } from '../../support/app.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import { installSamples } from '../../support/offline-game.js';
import { testClock } from '../../support/stage.js';
import {
  inHome,
  inMachine,
  linesOf,
  MINUTE,
  textOf,
  writeSettings,
  skipWaitsForOtherWriters,
} from '../support.js';
import { offlineStudy } from './offline-study.js';

skipWaitsForOtherWriters();

const FOUR = 'One\nTwo\nThree\nFour\n';
const list = () => linesOf(inHome('todo.txt')).map((line) => line.replace(/^x \S+/, 'x'));

function session(options = {}) {
  writeSettings({ mute: true });
  writeFileSync(inHome('todo.txt'), FOUR);
  return offlineStudy({ durationMs: 25 * MINUTE, ...options });
}

test('keys that follow a change take nothing back', () => {
  session().press(...'xjxjxjdy', 'enter');
  expect(list()).toEqual(['x One', 'x Two', 'x Three', 'Four']);
});

test('an estimate stays, and Space then pauses', () => {
  const { press, data } = session();
  press('#', '2', 'space');
  expect([list()[0], data.timer.status().state]).toEqual(['One est:2', 'paused']);
});

test('a task may spell a command with the key that opens its field', () => {
  session().press('a', 'P', 'T', 'space', ...'3pm', 'enter');
  expect(list()[4]).toMatch(/^pt 3pm$/i);
});

test.each([
  [80, 24, 'Delete: →, then Enter.'],
  [40, 6, 'Use arrows, then Enter.'],
])('at %i×%i, a letter at a question shows how to answer', async (cols, rows, hint) => {
  const { press, text } = session({ cols, rows });
  press('l', 'd', 'y');
  expect(await text()).toContain(hint);
  press('right', 'enter');
  expect(list()).toEqual(['Two', 'Three', 'Four']);
});

test('every change is named, and is undone and redone by a pane that is opened later', async () => {
  const first = session();
  const changes = [
    [['enter'], 'Picked "One"'],
    [['j', 'x'], 'Ticked "Two"'],
    [['r', 'right', 'enter'], 'Archived 1 task'],
    [['f'], 'Added five minutes'],
    [['e', '!', 'enter'], 'Edited "Three"'],
    [['>'], 'Moved "Three!"'],
    [['*'], 'Chose "Three!"'],
    [['(', 'a'], 'Set the priority of "Three!"'],
    [['space'], 'Paused the focus'],
    [['delete'], 'Deleted "Three!"'],
    [['a', '5', 'enter'], 'Added "5"'],
    [['s', 'right', 'enter'], 'Skipped the focus'],
    [['ctrl+x', 'right', 'enter'], 'Ended the session'],
  ] as const;
  for (const [keys, name] of changes) {
    first.press(...keys);
    expect(await first.text()).toContain(`${name}.`);
  }
  first.press('q');
  const last = textOf(inHome('todo.txt'));
  expect(textOf(inMachine('undo.json'))).not.toContain('Four');

  const { press, text, data } = offlineStudy({ afterMs: MINUTE });
  for (const [, name] of changes.toReversed()) {
    press('u');
    expect((await text()).toLowerCase()).toContain(`undone: ${name.toLowerCase()}.`);
  }
  expect([textOf(inHome('todo.txt')), data.history.since(0)]).toEqual([FOUR, []]);
  expect(data.timer.status()).toMatchObject({ state: 'running', lengthMs: 25 * MINUTE, task: null });
  changes.forEach(() => press('ctrl+r'));
  expect([textOf(inHome('todo.txt')), data.timer.status().state]).toEqual([last, 'idle']);
});

test('u that is pressed by mistake can be redone after other changes', () => {
  const { press } = session();
  press('a', '5', 'enter', 'u', 'p', 'ctrl+r');
  expect(list()).toContain('5');
});

test('a pane leaves alone the steps that were made in another list', async () => {
  session().press('delete', 'q');
  vi.stubEnv('TODO_FILE', inHome('other.txt'));
  const other = offlineStudy();
  other.press('u');
  vi.unstubAllEnvs();
  expect([await other.text(), textOf(inHome('other.txt'))]).toEqual([
    expect.stringContaining('Nothing to undo'),
    '',
  ]);
  offlineStudy().press('u');
  expect(textOf(inHome('todo.txt'))).toBe(FOUR);
});

test.each([
  [
    'moved',
    (historyEditor, id, start) => historyEditor.edit(id, { start: start - 60 * MINUTE }),
    /changed since, to .*10 min/,
  ],
  [
    'shortened',
    (historyEditor, id) => historyEditor.edit(id, { lengthMs: 4 * MINUTE }),
    /changed since, to .*4 min/,
  ],
  [
    'given away',
    (historyEditor, id) => historyEditor.edit(id, { task: 'Essay' }),
    /changed since, to .*Essay/,
  ],
  ['deleted', (historyEditor, id) => historyEditor.remove(id), /deleted since/],
])('a skip is not undone once its entry has been %s', async (_, mend, refusal) => {
  const { press, wait, text, data } = session({ cols: 160 });
  wait(10 * MINUTE);
  press('s', 'right', 'enter');
  const [entry] = data.history.since(0);
  mend(new HistoryEditor(data), idOf(entry), entry.stretches[0][0]);
  const mended = data.history.since(0);
  press('u');
  expect(await text()).toMatch(refusal);
  expect([data.history.since(0), data.timer.status().phase]).toEqual([mended, 'break']);
});

test('timer cancel is undone by timer undo, and by u', async () => {
  await teabreak(['timer', 'start', '--ago', '10m']);
  await teabreak(['timer', 'pause']);
  const paused = await teabreakJson('timer', 'status');
  expect((await teabreak(['timer', 'cancel'])).stderr).toContain('teabreak timer undo');
  expect(await teabreakJson('timer', 'undo')).toEqual(paused);
  expect(await teabreak(['timer', 'undo'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no'),
  });
  await teabreak(['timer', 'cancel']);
  offlineStudy().press('u');
  expect(await teabreakJson('timer', 'status')).toEqual(paused);
});

test('a cancel is not undone over an entry that has taken its time, until that is gone', async () => {
  await teabreak(['timer', 'start', '--ago', '10m']);
  await teabreak(['timer', 'cancel']);
  await teabreak(['log', 'add', '5']);
  expect(await teabreak(['timer', 'undo'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has taken its time'),
  });
  expect(await teabreakJson('log')).toMatchObject([{ focusSeconds: 300 }]);
  await teabreak(['log', 'undo']);
  expect(await teabreakJson('timer', 'undo')).toMatchObject({ state: 'running', phase: 'focus' });
});

test('u goes on past a skip that the record is in the way of, and timer undo can still bring it back', () => {
  const { press, wait, data } = session();
  press('x');
  wait(10 * MINUTE);
  press('s', 'right', 'enter');
  const historyEditor = new HistoryEditor(data);
  historyEditor.edit(idOf(data.history.since(0)[0]), { task: 'Essay' });
  press('u', 'u');
  expect([list()[0], data.timer.status().phase]).toEqual(['One', 'break']);
  historyEditor.undo();
  restoreEndedPhase(data.storage, data.timer);
  const { phase, remainingMs } = data.timer.status();
  expect([phase, Math.round(remainingMs / MINUTE)]).toEqual(['focus', 15]);
});

/** The record in whole minutes, after these commands, then these keys in a pane, and then `timer stop`. */
async function loggedAfter(commands: string[], keys: string[] = []) {
  writeSettings({ mute: true });
  const app = { clock: testClock(new Date(2027, 0, 5, 12).getTime()) };
  for (const line of ['start 60 --ago 30m --task A', ...commands]) {
    await teabreak(['timer', ...line.split(' ')], app);
    app.clock.ms += 3000;
  }
  const pane = await openApp(['study'], app);
  for (const key of keys) {
    pane.send(key.at(-1)!, { ctrl: key.startsWith('ctrl+') });
    pane.wait(3000);
  }
  await teabreak(['timer', 'stop'], app);
  const entries = JSON.parse((await teabreak(['log', '--json'], app)).stdout);
  // The seconds between two keys go to the task that was current then.
  return entries
    .filter(({ focusSeconds }) => focusSeconds > 10)
    .map(({ task, focusSeconds, overlaps }) =>
      [task, Math.round(focusSeconds / 60), ...(overlaps ?? [])].join(' '),
    );
}

test.each([
  ['cancel', []],
  ['stop --ago 10m', ['A 20']],
  ['stop', ['A 30']],
  ['start --open --task Call --ago 10m', ['A 20', 'Call 10']],
])('timer %s, undone and redone twice, logs what it did the first time', async (command, logged) => {
  expect(await loggedAfter([command], ['u', 'ctrl+r', 'u', 'ctrl+r'])).toEqual(logged);
});

test.each(['cancel', 'stop'])('timer %s can be undone after another focus has begun', async (command) => {
  expect(await loggedAfter([command, 'start', 'undo'])).toEqual(['A 30']);
});

test('a tick is not redone on a task that is ticked, which would double its successor', async () => {
  writeFileSync(inHome('todo.txt'), 'Water plants rec:1w\n');
  const pane = await openApp(['study']);
  pane.press(...'lxux');
  pane.send('r', { ctrl: true });
  expect([pane.text(), list().length]).toEqual([expect.stringContaining('ticked already'), 2]);
});

test('a message on the home screen leaves its buttons in sight', async () => {
  const { press, text } = session();
  press('space', 'escape');
  expect(await text()).toMatch(/Paused the focus[^]*My table +Order +To do +Stats/);
});

test('undo steps, format 1', async () => {
  installSamples('undo');
  const path = inHome('todo.txt');
  writeFileSync(
    inHome('undo.json'),
    textOf(inHome('undo.json'))
      .replaceAll('"/home/me/todo.txt"', JSON.stringify(path))
      .replaceAll('"test"', JSON.stringify(hostname())),
  );
  writeFileSync(path, 'Three!\n\n');
  writeFileSync(inHome('done.txt'), 'x 2026-01-05 One\n');
  const { press, data } = offlineStudy();
  press('u');
  expect(data.timer.status()).toMatchObject({ phase: 'focus', state: 'paused', remainingMs: 15 * MINUTE });
  press(...'uuuuu');
  expect([textOf(path), textOf(inHome('done.txt'))]).toEqual(['One\nTwo\nThree\n', '']);
});
