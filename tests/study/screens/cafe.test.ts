import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { spawnTeabreak as teabreak, spawnTeabreakJson as teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import {
  eventually,
  goBackToWork,
  inHome,
  linesOf,
  recordAnnouncements,
  textOf,
  watcherPid,
  writeSettings,
} from '../support.js';

const study = (args: string[] = [], options = {}) => launch(['study', '--mute', ...args], options);
const status = () => teabreakJson('timer', 'status');

test('by mouse: home, a portal, a drink, the session, and home again with a usual order', async () => {
  const pane = study();
  await pane.clickOn('Start');
  await pane.waitFor('Where would you like to sit?');
  pane.mouse('hover', 60, 17);
  await pane.waitFor('Lantern Town');
  pane.click(60, 17);
  await pane.clickOn('Matcha latte');
  await pane.clickOn('Pause');
  await pane.waitFor('PAUSED · Focus 1 of 4');
  expect(await status()).toMatchObject({ state: 'paused', lengthSeconds: 3000 });
  await pane.clickOn('✕');
  await pane.clickOn('End it');
  await pane.waitFor('Matcha latte, 50 min');
  expect((await status()).state).toBe('idle');
  pane.press('enter');
  await pane.waitFor('Focus 1 of 4 · ends');
  pane.press('q');
  expect(await pane.exited).toBe(0);
  expect(pane.isRestored()).toBe(true);
  expect(await status()).toMatchObject({ state: 'running', lengthSeconds: 3000 });
});

test('the mouse alone reaches the stats from a session, and comes back', async () => {
  const pane = study(['25']);
  await pane.clickOn('◂');
  await pane.clickOn('Stats');
  await pane.waitFor('Calendar');
  await pane.clickOn('esc back');
  await pane.clickOn('My table');
  await pane.waitFor('Focus 1 of 4 · ends');
});

test('a message leaves the buttons in sight', async () => {
  writeFileSync(inHome('todo.txt'), 'Essay\n');
  const pane = study(['25']);
  await pane.waitFor('Essay');
  pane.press('delete');
  await pane.waitFor(/Deleted "Essay"[^]*Pause.+Skip.+\+5 min.+Music/);
});

test('the key bar follows a resize at once', async () => {
  const pane = study([], { cols: 30, rows: 14 });
  await pane.clickOn('Stats');
  await pane.waitFor('scroll');
  pane.resize(80, 60);
  await pane.waitFor('esc back  ←→ week  1-3 span');
});

test('any other length can be typed, and a slip is named', async () => {
  const pane = study(['--ascii']);
  await pane.waitFor('Start');
  pane.press('enter', 'enter', '1', 'x', 'enter');
  await pane.waitFor('"1x" is not a duration');
  pane.press('backspace', ...'h30m', 'enter');
  await pane.waitFor(/1:(30|29):\d\d/);
  pane.press('f');
  await pane.waitFor(/1:3[45]:\d\d/);
});

test('a pane follows the timer that a script runs', async () => {
  const pane = study();
  await pane.waitFor('Start');
  await teabreak(['timer', 'start']);
  await pane.waitFor('Focus 1 of 4');
  await teabreak(['timer', 'skip']);
  await pane.waitFor('Break · ends');
  await teabreak(['timer', 'stop']);
  await pane.waitFor('Come in');
});

test('with three panes open, a phase is logged once and rings once', async () => {
  const announced = recordAnnouncements({ autoStartBreaks: false });
  const panes = [study(), study([], { cols: 80, rows: 3 }), study([], { cols: 30, rows: 40 })];
  for (const pane of panes) await pane.waitFor('Start');
  panes[0].press('enter', 'enter', '2', 's', 'enter');
  for (const pane of panes) await pane.waitFor('Focus done');
  await eventually(() => expect([announced().length, watcherPid()]).toEqual([1, 0]));
  await panes[0].until(() => panes.some((pane) => pane.output.includes('\x07')));
  expect(
    panes
      .map((pane) => pane.output)
      .join('')
      .split('\x07'),
  ).toHaveLength(2);
  expect((await teabreakJson('stats')).total).toEqual({ sessions: 1, focusSeconds: 2 });
});

test('the session fits every pane', async () => {
  writeFileSync(inHome('todo.txt'), 'Essay\n');
  const pane = study(['25']);
  const placeOfList = async (cols, rows, check) => {
    pane.resize(cols, rows);
    await pane.until(() => check(pane.find('Essay')));
  };
  await placeOfList(80, 24, (at) => at?.col > 45);
  await placeOfList(30, 40, (at) => at?.row > 20);
  pane.resize(80, 3);
  await pane.waitFor(/2\d:\d\d Focus 1 of 4.*Pause/);
  pane.resize(12, 1);
  await pane.waitFor(/^ *2\d:\d\d *$/);
  pane.press('a', ...'tea', 'enter');
  await eventually(() => expect(linesOf(inHome('todo.txt'))).toEqual(['Essay', 'tea']));
});

test('the picture moves while the timer runs, and a paused session writes nothing', async () => {
  const pane = study(['25']);
  await pane.waitFor('Focus 1');
  const counterTop = () => JSON.stringify(pane.grid()[19].slice(0, 18));
  const first = counterTop();
  await pane.until(() => counterTop() !== first);
  pane.press('p');
  await pane.waitFor('PAUSED');
  await pane.still();
  const settled = pane.output.length;
  await sleep(2500);
  expect(pane.output.slice(settled)).toBe('');
});

test('with reduced motion only the time changes', async () => {
  writeSettings({ reducedMotion: true });
  const pane = study(['12h']);
  await pane.waitFor(/Focus 1[^]*▄/);
  await pane.still();
  const rows = (from, to) =>
    JSON.stringify(
      pane
        .grid()
        .slice(from, to)
        .map((row) => row.slice(0, 46)),
    );
  const [time, scenery] = [rows(0, 7), rows(9, 21)];
  await pane.until(() => rows(0, 7) !== time);
  expect(rows(9, 21)).toBe(scenery);
});

test('the drink empties as time passes', async () => {
  writeSettings({ mute: true, reducedMotion: true, autoStartBreaks: false });
  const pane = study(['25']);
  const isMatcha = ({ bg }) => ((bg >> 8) & 255) > (bg >> 16) + 30 && ((bg >> 8) & 255) > (bg & 255) + 60;
  const hasMatcha = () =>
    pane
      .grid()
      .slice(16, 21)
      .some((row) => isMatcha(row[25]));
  await pane.until(hasMatcha);
  await teabreak(['timer', 'start', '1s']);
  await pane.waitFor('Focus done');
  expect(hasMatcha()).toBe(false);
});

test('tasks are added, edited, ticked, moved, deleted and brought back in place', async () => {
  const pane = study(['25']);
  const holds = (...lines) =>
    eventually(() => expect(textOf(inHome('todo.txt')).split('\n')).toEqual([...lines, '']));
  await pane.waitFor('add a task');
  pane.press('a', ...'q? {bold}', 'home', ...'(A) ', 'enter', 'a');
  pane.paste('茶\t🍅\n');
  pane.press('enter');
  await holds('(A) q? {bold}', '茶 🍅');
  await pane.waitFor('(A) q? {bold}');
  pane.press('e', 'backspace', ...'leaf', 'enter', '<', 'down', 'x');
  await holds('茶 leaf', expect.stringMatching(/^x \S+ q\? \{bold\} pri:A$/));
  pane.press('x', 'up', 'delete');
  await holds('', '(A) q? {bold}');
  pane.press('u', 'enter', 'e', ...' tea', 'enter');
  await holds('茶 leaf tea', '(A) q? {bold}');
  await eventually(async () => expect((await status()).task).toBe('茶 leaf tea'));
});

test('the mouse ticks, drags, picks and scrolls', async () => {
  const tasks = Array.from({ length: 60 }, (_, index) => `task ${index}.`);
  writeFileSync(inHome('todo.txt'), `${tasks.join('\n')}\n`);
  const pane = study(['25']);
  const { col, row } = await pane.until(() => pane.find('task 0.'));
  pane.mouse('press', col, row + 1);
  pane.mouse('drag', col, row + 3);
  pane.mouse('release', col, row + 3);
  pane.click(col, row + 3);
  pane.click(col - 5, row);
  await pane.waitFor(/✓ task 0\.[^]*task 2\.[^]*task 3\.[^]*▸ task 1\./);
  for (let turn = 0; turn < 20; turn++) pane.mouse('wheel-down', col, row);
  await pane.waitFor('task 59.');
});

test('outside edits show, and an action hits the task that was seen', async () => {
  writeFileSync(inHome('todo.txt'), 'one\ntwo\n');
  const pane = study(['25']);
  await pane.waitFor('two');
  pane.press('down', 'e');
  await pane.waitFor('enter save');
  writeFileSync(inHome('todo.txt'), 'new\nnewer\none\ntwo\n');
  await pane.waitFor('newer');
  pane.press('!', 'enter');
  await eventually(() => expect(textOf(inHome('todo.txt'))).toBe('new\nnewer\none\ntwo!\n'));
  writeFileSync(inHome('todo.txt'), Buffer.from([0xe9]));
  await pane.waitFor('UTF-8');
});

test('a finished session earns the current task a dot, and shows in the stats', async () => {
  writeSettings({ mute: true });
  await teabreak(['todo', 'add', 'Essay']);
  await teabreak(['todo', 'pick', '1']);
  const pane = study(['1s']);
  await pane.waitFor(/▸ Essay +●/);
  pane.press('t');
  await pane.waitFor(/By task[^]*Essay +1 s/);
});

test('a break offers a game, which gives way to the next focus', async () => {
  const pane = study(['25']);
  await pane.waitFor('Focus 1');
  pane.press('s', 'right', 'enter');
  await pane.waitFor('Time for a game?');
  pane.press('g', 'enter');
  await pane.waitFor(/break \d:\d\d/);
  await teabreak(['timer', 'skip']);
  await goBackToWork(pane);
});
