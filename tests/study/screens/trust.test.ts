import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spawnTeabreak as teabreak, spawnTeabreakJson as teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { eventually, inHome, linesOf, textOf, watcherPid, writeSettings } from '../support.js';

const LIST = ['one', 'two', 'three', 'four'];
const SHIFT_DOWN = '\x1b[1;2B';
const status = () => teabreakJson('timer', 'status');
const writeList = (...lines) => writeFileSync(inHome('todo.txt'), `${lines.join('\n')}\n`);
const holds = (...lines) => eventually(() => expect(linesOf(inHome('todo.txt'))).toEqual(lines));

async function session(length = '25', options = {}) {
  writeList(...LIST);
  const pane = launch(['study', '--mute', length], options);
  await pane.waitFor(/\d:\d\d/);
  return pane;
}

test('a draft outlasts Esc, for a new task and for an edit', async () => {
  const pane = await session();
  pane.press('a', ...'buy ', 'escape', 'e', ...' more', 'escape', 'l', 'a', ...'milk', 'enter');
  await holds(...LIST, 'buy milk');
  pane.press('home', 'e', '!', 'enter', 'a', ...'tea', 'enter');
  await holds('one more!', 'two', 'three', 'four', 'buy milk', 'tea');
});

test('a draft that is still unsaved at the end is printed', async () => {
  const pane = await session();
  pane.press('a', ...'buy tea', 'escape', 'q');
  await pane.exited;
  expect(pane.text()).toContain('Not saved: buy tea');
});

test('pasted lines become a task each, and one u takes them all back', async () => {
  const pane = await session();
  pane.press('a', ...'(A) ');
  pane.paste('sod\r\n\r\ndd 茶\nexit\n');
  await pane.waitFor('Add 3 tasks?');
  pane.press('enter');
  await holds(...LIST, '(A) sod', 'dd 茶', 'exit');
  pane.press('u');
  await holds(...LIST);
});

test('d and s ask first, and Enter alone answers no', async () => {
  const pane = await session();
  pane.press('d');
  await pane.waitFor('Delete this task?');
  pane.press('enter', 's');
  await pane.waitFor('Skip this focus?');
  pane.press('enter', 'down', 'd', 'right', 'enter');
  await holds('one', 'three', 'four');
  expect((await status()).phase).toBe('focus');
  pane.press('s', 'right', 'enter');
  await pane.waitFor('Break · ends');
});

test('u undoes the actions of list and timer in order, and names each', async () => {
  const pane = await session();
  const actions = [
    [['enter'], 'picked "one"'],
    [['down', 'x'], 'ticked "two"'],
    [['f'], 'added five minutes'],
    [['down', 'e', '!', 'enter'], 'edited "three"'],
    [[SHIFT_DOWN], 'moved "three!"'],
    [['space'], 'paused the focus'],
    [['delete'], 'deleted "three!"'],
    [['s', 'right', 'enter'], 'skipped the focus'],
    [['a', ...'five', 'enter'], 'added "five"'],
    [['ctrl+x', 'right', 'enter'], 'ended the session'],
  ] as const;
  for (const [keys] of actions) pane.press(...keys);
  await pane.waitFor('Come in');
  for (const [, name] of actions.toReversed()) {
    pane.press('u');
    await pane.waitFor(`Undone: ${name}`);
  }
  pane.press('u');
  await pane.waitFor('Nothing to undo');
  expect(textOf(inHome('todo.txt'))).toBe(`${LIST.join('\n')}\n`);
  expect(await status()).toMatchObject({ state: 'running', phase: 'focus', lengthSeconds: 1500, task: null });
  expect((await teabreakJson('stats')).total.focusSeconds).toBe(0);
});

test('with Caps Lock on, the keys are the usual ones', async () => {
  const pane = await session();
  pane.press('J', 'J', 'K', 'X', 'P', 'A', ...'FIVE', 'enter', 'M');
  await holds('one', expect.stringMatching(/^x \S+ two$/), 'three', 'four', 'FIVE');
  await pane.waitFor('Soft rain');
  pane.press('Q');
  expect(await pane.exited).toBe(0);
  expect((await status()).state).toBe('paused');
});

test('a change made elsewhere to the task being edited is merged', async () => {
  const pane = await session();
  pane.press('e', ...' more');
  await pane.waitFor('one more');
  writeList('(A) one', 'two');
  pane.press('enter');
  await holds('(A) one more', 'two');
});

test.each([
  ['Keep theirs', ['(B) one', 'two']],
  ['Use mine', ['(A) one', 'two']],
  ['Keep both', ['(B) one', 'two', '(A) one']],
])('where the two changes clash, it asks: %s', async (answer, lines) => {
  const pane = await session();
  pane.press('e', 'home', ...'(A) ');
  await pane.waitFor('(A) one');
  writeList('(B) one', 'two');
  pane.press('enter');
  await pane.clickOn(answer);
  await pane.waitFor('space pause');
  await holds(...lines);
});

test('a new place keeps the focus, and a new length asks before it replaces it', async () => {
  const pane = await session();
  const { endsAt } = await status();
  pane.press('escape', 'o', 'right', 'enter', 'enter');
  await eventually(() => expect(textOf(inHome('cafe.json'))).toContain('place'));
  await pane.waitFor('Focus 1 of 4 · ends');
  expect((await status()).endsAt).toBe(endsAt);

  pane.press('escape', 'o', 'enter', '5', '0', 'enter');
  await pane.waitFor('Replace this focus?');
  expect((await status()).endsAt).toBe(endsAt);
  pane.press('right', 'enter');
  await eventually(async () => expect((await status()).lengthSeconds).toBe(3000));
  pane.press('u');
  await eventually(async () => expect((await status()).endsAt).toBe(endsAt));
});

test('a pause that the timer made itself is said, in a narrow pane too', async () => {
  writeSettings({ mute: true });
  await teabreak(['timer', 'start']);
  await eventually(() => expect(watcherPid()).not.toBe(0));
  const timer = JSON.parse(textOf(inHome('timer.json')));
  const { phase, lengthMs, since } = timer.current;
  const current = { state: 'paused', phase, lengthMs, stretches: [[since, since + 1]], bySleep: true };
  writeFileSync(inHome('timer.json'), JSON.stringify({ ...timer, current }));
  const pane = launch(['study'], { cols: 26, rows: 14 });
  await pane.waitFor('PAUSED for sleep');
  pane.resize(30, 1);
  await pane.waitFor(/^ *2\d:\d\d PAUSED for sleep *$/);
});

test('+5 takes up a focus that has ended', async () => {
  writeSettings({ mute: true, autoStartBreaks: false });
  const pane = await session('1s');
  await pane.waitFor('Focus done');
  pane.press('f');
  await pane.waitFor('Focus 1 of 4 · ends');
  expect((await status()).remainingSeconds).toBeGreaterThan(240);
});
