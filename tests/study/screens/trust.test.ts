import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { teabreak } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { inHome, inMachine, linesOf, textOf, writeSettings, skipWaitsForOtherWriters } from '../support.js';
import { openPane } from './pane.js';

skipWaitsForOtherWriters();

const LIST = ['one', 'two', 'three', 'four'];
const writeList = (...lines) => writeFileSync(inHome('todo.txt'), `${lines.join('\n')}\n`);
const holds = (...lines) => expect(linesOf(inHome('todo.txt'))).toEqual(lines);

function session(length = '25') {
  writeList(...LIST);
  return openPane(['study', length]);
}

test('a draft outlasts Esc, for a new task and for an edit', async () => {
  const pane = await session();
  pane.press('a', ...'buy ', 'escape', 'e', ...' more', 'escape', 'l', 'a', ...'milk', 'enter');
  holds(...LIST, 'buy milk');
  pane.press('home', 'e', '!', 'enter', 'a', ...'tea', 'enter');
  holds('one more!', 'two', 'three', 'four', 'buy milk', 'tea');
});

test('in a terminal, q leaves it as it was found, and prints a draft that is still unsaved', async () => {
  const pane = launch(['study', '--mute']);
  await pane.waitFor('Start');
  pane.press('l', 'a', ...'buy tea', 'escape');
  await pane.waitFor('q close');
  pane.press('q');
  expect([await pane.exited, pane.isRestored()]).toEqual([0, true]);
  expect(pane.text()).toContain('Not saved: buy tea');
});

test('pasted lines become a task each, and one u takes them all back', async () => {
  const pane = await session();
  pane.press('a', ...'(A) ');
  pane.paste('sod\r\n\r\ndd 茶\nexit\n');
  expect(pane.text()).toMatch('Add 3 tasks?');
  pane.press('enter');
  holds(...LIST, '(A) sod', 'dd 茶', 'exit');
  pane.press('u');
  holds(...LIST);
});

test('d and s ask first, and Enter alone answers no', async () => {
  const pane = await session();
  pane.press('d');
  expect(pane.text()).toMatch('Delete this task?');
  pane.press('enter', 's');
  expect(pane.text()).toMatch('Skip this focus?');
  pane.press('enter', 'down', 'd', 'right', 'enter');
  holds('one', 'three', 'four');
  expect((await pane.status()).phase).toBe('focus');
  pane.press('s', 'right', 'enter');
  expect(pane.text()).toMatch('Break · ends');
});

test('u undoes the actions of list and timer in order, and names each', async () => {
  const pane = await session();
  const actions = [
    [['enter'], 'picked "one"'],
    [['down', 'x'], 'ticked "two"'],
    [['f'], 'added five minutes'],
    [['down', 'e', '!', 'enter'], 'edited "three"'],
    [['shift+down'], 'moved "three!"'],
    [['space'], 'paused the focus'],
    [['delete'], 'deleted "three!"'],
    [['s', 'right', 'enter'], 'skipped the focus'],
    [['a', ...'five', 'enter'], 'added "five"'],
    [['ctrl+x', 'right', 'enter'], 'ended the session'],
  ] as const;
  for (const [keys] of actions) pane.press(...keys);
  expect(pane.text()).toMatch('Come in');
  for (const [, name] of actions.toReversed()) {
    pane.press('u');
    expect(pane.text()).toMatch(`Undone: ${name}`);
  }
  pane.press('u');
  expect(pane.text()).toMatch('Nothing to undo');
  expect(textOf(inHome('todo.txt'))).toBe(`${LIST.join('\n')}\n`);
  expect(await pane.status()).toMatchObject({
    state: 'running',
    phase: 'focus',
    lengthSeconds: 1500,
    task: null,
  });
  expect((await pane.json('stats')).total.focusSeconds).toBe(0);
});

test('with Caps Lock on, the keys are the usual ones', async () => {
  const pane = await session();
  pane.press('J', 'J', 'K', 'X', 'P', 'A', ...'FIVE', 'enter', 'M');
  holds('one', expect.stringMatching(/^x \S+ two$/), 'three', 'four', 'FIVE');
  expect(pane.text()).toMatch('Harbour Lights');
  pane.press('Q');
  expect(pane.isClosed()).toBe(true);
  expect((await pane.status()).state).toBe('paused');
});

test('a change made elsewhere to the task being edited is merged', async () => {
  const pane = await session();
  pane.press('e', ...' more');
  expect(pane.text()).toMatch('one more');
  writeList('(A) one', 'two');
  pane.press('enter');
  holds('(A) one more', 'two');
});

test.each([
  ['Keep theirs', ['(B) one', 'two']],
  ['Use mine', ['(A) one', 'two']],
  ['Keep both', ['(B) one', 'two', '(A) one']],
])('where the two changes clash, it asks: %s', async (answer, lines) => {
  const pane = await session();
  pane.press('e', 'home', ...'(A) ');
  expect(pane.text()).toMatch('(A) one');
  writeList('(B) one', 'two');
  pane.press('enter');
  pane.clickOn(answer);
  expect(pane.text()).toMatch('space pause');
  holds(...lines);
});

test('a new place keeps the focus, and a new length asks before it replaces it', async () => {
  const pane = await session();
  const { endsAt } = await pane.status();
  pane.press('escape', 'o', 'right', 'enter', 'enter');
  expect(textOf(inHome('cafe.json'))).toContain('place');
  expect(pane.text()).toMatch('Focus 1 of 4 · ends');
  expect((await pane.status()).endsAt).toBe(endsAt);

  pane.press('escape', 'o', 'enter', '5', '0', 'enter');
  expect(pane.text()).toMatch('Replace this focus?');
  expect((await pane.status()).endsAt).toBe(endsAt);
  pane.press('right', 'enter');
  expect((await pane.status()).lengthSeconds).toBe(3000);
  pane.press('u');
  expect((await pane.status()).endsAt).toBe(endsAt);
});

test('a pause that the timer made itself is said, in a narrow pane too', async () => {
  writeSettings({ mute: true });
  await teabreak(['timer', 'start']);
  const timer = JSON.parse(textOf(inMachine('timer.json')));
  const { phase, lengthMs, since } = timer.current;
  const current = { state: 'paused', phase, lengthMs, stretches: [[since, since + 1]], bySleep: true };
  writeFileSync(inMachine('timer.json'), JSON.stringify({ ...timer, current }));
  const pane = await openPane(['study'], { cols: 26, rows: 14 });
  expect(pane.text()).toMatch('PAUSED for sleep');
  pane.resize(30, 1);
  expect(pane.text()).toMatch(/^ *2\d:\d\d PAUSED for sleep *$/);
});

test('+5 takes up a focus that has ended', async () => {
  writeSettings({ mute: true, autoStartBreaks: false });
  const pane = await session('1s');
  pane.wait(1100);
  expect(pane.text()).toMatch('Focus done');
  pane.press('f');
  expect(pane.text()).toMatch('Focus 1 of 4 · ends');
  expect((await pane.status()).remainingSeconds).toBeGreaterThan(240);
});
