import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { teabreak } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import {
  eventually,
  inHome,
  linesOf,
  MINUTE,
  recordAnnouncements,
  textOf,
  writeSettings,
  skipWaitsForOtherWriters,
} from '../support.js';
import { openPane } from './pane.js';

skipWaitsForOtherWriters();

const study = (args: string[] = [], options = {}) => openPane(['study', ...args], options);

test('by mouse: home, a place, a drink, the session, and home again with a usual order', async () => {
  const pane = await study();
  pane.clickOn('Start');
  expect(pane.text()).toMatch('Where would you like to sit?');
  pane.mouse('hover', { col: 60, row: 17 });
  expect(pane.text()).toMatch('Lantern Town');
  pane.click(60, 17);
  pane.clickOn('Matcha latte');
  pane.clickOn('Pause');
  expect(pane.text()).toMatch('PAUSED · Focus 1 of 4');
  expect(await pane.status()).toMatchObject({ state: 'paused', lengthSeconds: 3000 });
  // The message about the pause lies over the corner at first.
  pane.wait(MINUTE);
  pane.clickOn('✕');
  pane.clickOn('End it');
  expect(pane.text()).toMatch('Matcha latte, 50 min');
  expect((await pane.status()).state).toBe('idle');
  pane.press('enter');
  expect(pane.text()).toMatch('Focus 1 of 4 · ends');
  pane.press('q');
  expect(pane.isClosed()).toBe(true);
  expect(await pane.status()).toMatchObject({ state: 'running', lengthSeconds: 3000 });
});

test('the mouse alone reaches the stats from a session, and comes back', async () => {
  const pane = await study(['25']);
  pane.clickOn('◂');
  pane.clickOn('Stats');
  expect(pane.text()).toMatch('Calendar');
  pane.clickOn('esc back');
  pane.clickOn('My table');
  expect(pane.text()).toMatch('Focus 1 of 4 · ends');
});

test('a message leaves the buttons in sight', async () => {
  writeFileSync(inHome('todo.txt'), 'Essay\n');
  const pane = await study(['25']);
  expect(pane.text()).toMatch('Essay');
  pane.press('delete');
  expect(pane.text()).toMatch(/Deleted "Essay"[^]*Pause.+Skip.+\+5 min.+Sound/);
});

test('the key bar follows a resize at once', async () => {
  const pane = await study([], { cols: 30, rows: 14 });
  pane.clickOn('Stats');
  expect(pane.text()).toMatch('scroll');
  pane.resize(80, 60);
  expect(pane.text()).toMatch('esc back  ←→ week  1-3 span');
});

test('any other length can be typed, and a slip is named', async () => {
  const pane = await study(['--ascii']);
  expect(pane.text()).toMatch('Start');
  pane.press('enter', 'enter', '1', 'x', 'enter');
  expect(pane.text()).toMatch('"1x" is not a duration');
  pane.press('backspace', ...'h30m', 'enter');
  expect(pane.text()).toMatch(/1:(30|29):\d\d/);
  pane.press('f');
  expect(pane.text()).toMatch(/1:3[45]:\d\d/);
});

test('a pane follows the timer that a script runs', async () => {
  const pane = await study();
  expect(pane.text()).toMatch('Start');
  await pane.run('timer', 'start');
  expect(pane.text()).toMatch('Focus 1 of 4');
  await pane.run('timer', 'skip');
  expect(pane.text()).toMatch('Break · ends');
  await pane.run('timer', 'stop');
  expect(pane.text()).toMatch('Come in');
});

test('with three panes open, a phase is logged once and rings once', async () => {
  const announced = recordAnnouncements({ autoStartBreaks: false });
  const clock = testClock();
  const panes = [
    await study([], { clock }),
    await study([], { clock, cols: 80, rows: 3 }),
    await study([], { clock, cols: 30, rows: 40 }),
  ];
  const bells = panes.map(({ display }) => vi.spyOn(display, 'bell'));
  panes[0].press('enter', 'enter', '2', 's', 'enter');
  clock.ms += 2000;
  for (const pane of panes) expect(pane.text()).toMatch('Focus done');
  expect(bells.flatMap(({ mock }) => mock.calls)).toHaveLength(1);
  await eventually(() => {
    expect(announced()).toHaveLength(1);
  });
  expect((await panes[0].json('stats')).total).toEqual({ sessions: 1, focusSeconds: 2 });
});

test('the session fits every pane', async () => {
  writeFileSync(inHome('todo.txt'), 'Essay\n');
  const pane = await study(['25']);
  expect(pane.find('Essay').col).toBeGreaterThan(45);
  pane.resize(30, 40);
  expect(pane.find('Essay').row).toBeGreaterThan(20);
  pane.resize(80, 3);
  expect(pane.text()).toMatch(/2\d:\d\d Focus 1 of 4.*Pause/);
  pane.resize(12, 1);
  expect(pane.text()).toMatch(/^ *2\d:\d\d *$/);
  pane.press('a', ...'tea', 'enter');
  expect(linesOf(inHome('todo.txt'))).toEqual(['Essay', 'tea']);
});

test('the picture moves while the timer runs, and a paused session writes nothing', async () => {
  const pane = await study(['25']);
  const counterTop = pane.cellsIn(19, 20, 18);
  pane.wait(500);
  expect(pane.cellsIn(19, 20, 18)).not.toEqual(counterTop);
  pane.press('p');
  expect(pane.text()).toMatch('PAUSED');
  // The message about the pause has gone by then.
  pane.wait(MINUTE);
  for (let beat = 0; beat < 12; beat++) {
    pane.wait(500);
    expect(pane.display.bytes.toString()).toBe('');
  }
});

test('with reduced motion only the time changes', async () => {
  writeSettings({ reducedMotion: true });
  const pane = await study(['12h']);
  const [time, scenery] = [pane.cellsIn(0, 7, 46), pane.cellsIn(9, 21, 46)];
  pane.wait(1000);
  expect(pane.cellsIn(0, 7, 46)).not.toEqual(time);
  expect(pane.cellsIn(9, 21, 46)).toEqual(scenery);
});

test('the drink empties as time passes', async () => {
  writeSettings({ reducedMotion: true, autoStartBreaks: false });
  const pane = await study(['25']);
  const isMatcha = ({ bg }) => ((bg >> 8) & 255) > (bg >> 16) + 30 && ((bg >> 8) & 255) > (bg & 255) + 60;
  const hasMatcha = () => [16, 17, 18, 19, 20].some((row) => isMatcha(pane.cellsIn(row, row + 1, 26)[25]));
  expect(hasMatcha()).toBe(true);
  pane.wait(25 * MINUTE);
  expect(pane.text()).toMatch('Focus done');
  expect(hasMatcha()).toBe(false);
});

test('tasks are added, edited, ticked, moved, deleted and brought back in place', async () => {
  const pane = await study(['25']);
  const holds = (...lines) => expect(textOf(inHome('todo.txt')).split('\n')).toEqual([...lines, '']);
  expect(pane.text()).toMatch('add a task');
  pane.press('a', ...'q? {bold}', 'home', ...'(A) ', 'enter', 'a');
  pane.paste('茶\t🍅\n');
  pane.press('enter');
  holds('(A) q? {bold}', '茶 🍅');
  expect(pane.text()).toMatch('(A) q? {bold}');
  pane.press('e', 'backspace', ...'leaf', 'enter', '<', 'down', 'x');
  holds('茶 leaf', expect.stringMatching(/^x \S+ q\? \{bold\} pri:A$/));
  pane.press('x', 'up', 'delete');
  holds('', '(A) q? {bold}');
  pane.press('u', 'enter', 'e', ...' tea', 'enter');
  holds('茶 leaf tea', '(A) q? {bold}');
  expect((await pane.status()).task).toBe('茶 leaf tea');
});

test('the mouse ticks, drags, picks and scrolls', async () => {
  const tasks = Array.from({ length: 60 }, (_, index) => `task ${index}.`);
  writeFileSync(inHome('todo.txt'), `${tasks.join('\n')}\n`);
  const pane = await study(['25']);
  const { col, row } = pane.find('task 0.');
  pane.mouse('press', { col, row: row + 1 });
  pane.mouse('drag', { col, row: row + 3 });
  pane.mouse('release', { col, row: row + 3 });
  pane.click(col, row + 3);
  pane.click(col - 2, row);
  expect(pane.text()).toMatch(/✓ task 0\.[^]*task 2\.[^]*task 3\.[^]*▸ task 1\./);
  for (let turn = 0; turn < 20; turn++) pane.mouse('wheel-down', { col, row });
  expect(pane.text()).toMatch('task 59.');
});

test('outside edits show, and an action hits the task that was seen', async () => {
  writeFileSync(inHome('todo.txt'), 'one\ntwo\n');
  const pane = await study(['25']);
  expect(pane.text()).toMatch('two');
  pane.press('down', 'e');
  expect(pane.text()).toMatch('enter save');
  writeFileSync(inHome('todo.txt'), 'new\nnewer\none\ntwo\n');
  pane.poll();
  expect(pane.text()).toMatch('newer');
  pane.press('!', 'enter');
  expect(textOf(inHome('todo.txt'))).toBe('new\nnewer\none\ntwo!\n');
  writeFileSync(inHome('todo.txt'), Buffer.from([0xe9]));
  pane.poll();
  expect(pane.text()).toMatch('UTF-8');
});

test('a finished focus earns the current task a dot, and shows in the stats', async () => {
  writeSettings({ mute: true });
  await teabreak(['todo', 'add', 'Essay']);
  await teabreak(['todo', 'pick', '1']);
  const pane = await study(['1s']);
  pane.wait(1100);
  expect(pane.text()).toMatch(/▸ Essay +●/);
  pane.press('t');
  expect(pane.text()).toMatch(/By task[^]*Essay +1 s/);
});

test('a break offers a game, which gives way to the next focus', async () => {
  const pane = await study(['25']);
  expect(pane.text()).toMatch('Focus 1');
  pane.press('s', 'right', 'enter');
  expect(pane.text()).toMatch('Rest, or play?');
  pane.press('g', 'enter');
  await pane.loaded();
  expect(pane.text()).toMatch(/break \d:\d\d/);
  await pane.run('timer', 'skip');
  pane.wait(1000);
  expect(pane.text()).toMatch('Back to work');
  // The dialog ignores a key that comes just after it has opened.
  pane.wait(1200);
  pane.press('enter');
  pane.poll();
  expect(pane.text()).toMatch('Focus 1 of 4');
});
