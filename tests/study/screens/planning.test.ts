import { utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { localDate } from '../../../src/core/local-date.js';
import type { StudyScene } from '../../../src/study/screens/study-scene.js';
import { daysAfter } from '../../../src/core/calendar.js';
import { openTaskPopup } from '../../../src/study/task-popup.js';
import { offlineStage } from '../../support/stage.js';
import { teabreak } from '../../support/command.js';
import {
  inHome,
  linesOf,
  offlineStudyData,
  textOf,
  writeSettings,
  skipWaitsForOtherWriters,
} from '../support.js';
import { offlineStudy } from './offline-study.js';
import { openPane } from './pane.js';

skipWaitsForOtherWriters();

const day = (days: number) => daysAfter(localDate(Date.now()), days);
const file = () => inHome('todo.txt');
const holds = (...lines: string[]) => expect(linesOf(file())).toEqual(lines);
const study = (options = {}) => openPane(['study', '25'], options);

function write(...lines: string[]) {
  writeFileSync(file(), `${lines.join('\n')}\n`);
  utimesSync(file(), 1, 1);
  return lines;
}

test('the filter follows the typing, completes, and aims keys at the task in sight', async () => {
  write('Essay +english', 'Poem +english @bus', 'Sums +maths');
  const pane = await study();
  expect(pane.text()).toMatch('Sums');
  pane.press('/', ...'+E');
  expect(pane.text()).not.toMatch('Sums');
  pane.press('tab', ...'@B');
  expect(pane.text()).not.toMatch('Essay');
  pane.press('enter', 'delete');
  expect(pane.text()).toMatch(/✕ \+english @B[^]*No task matches/);
  holds('Essay +english', 'Sums +maths');
  pane.press('escape');
  expect(pane.text()).toMatch(/Essay[^]*Sums/);
});

test('views sort, hide and show without touching the file, and are remembered', async () => {
  const lines = write('plain', 'x 2026-01-01 old', `late due:${day(-2)}`, 'secret h:1', `later t:${day(1)}`);
  const pane = await study();
  expect(pane.text()).toMatch(/plain[^]*old[^]*late +2 days late[^]*2 hidden/);
  expect(pane.text()).not.toMatch('secret');
  pane.press('v', 's', 'v', 'f', '>');
  expect(pane.text()).toMatch(/only in the order of the file[^]*late[^]*plain/);
  pane.clickOn('2 hidden');
  expect(pane.text()).toMatch(/secret[^]*later +from tomorrow/);
  const second = await study();
  expect(second.text()).toMatch(/2 days late[^]*plain[^]*secret/);
  expect(second.text()).not.toMatch('old');
  holds(...lines);
});

test('Today shows the plan against the goal, and what is added there joins it', async () => {
  const [essay] = write(`Essay est:3 due:${day(0)}`, 'Someday', `Soon due:${day(1)}`);
  writeSettings({ dailyGoal: 3 });
  offlineStudyData().history.log([
    { stretches: [[Date.now() - 1000, Date.now()]], finished: true, task: essay },
  ]);
  const pane = await study({ cols: 36, rows: 45 });
  pane.clickOn('Today 1');
  expect(pane.text()).toMatch(
    /● ○ ○ 1 of 3\s+2 focuses to go · (done by \d\d:\d\d|past midnight)[^]*●○○ today/,
  );
  expect(pane.text()).not.toMatch('Soon');
  pane.press('a', ...'Call', 'enter');
  expect(pane.text()).toMatch('3 focuses to go');
  pane.press('up', 'x', 'enter');
  expect(pane.text()).toMatch(/1 focus to go[^]*▸ Call[^]*✓ Essay/);
  expect(linesOf(file())[3]).toBe(`Call plan:${day(0)}`);
});

test('the mouse alone chooses, ranks, postpones and archives', async () => {
  write('Essay', 'x 2026-01-01 old');
  const pane = await study();
  pane.clickOn('* today');
  holds(`Essay plan:${day(0)}`, 'x 2026-01-01 old');
  for (const label of ['→ more', 'Plan ›', 'Priority', '(B) next']) pane.clickOn(label);
  for (const label of ['→ more', 'Plan ›', 'Postpone', 'A week']) pane.clickOn(label);
  for (const label of ['view', 'Archive finished', 'Archive  ']) pane.clickOn(label);
  holds(`(B) Essay due:${day(7)}`);
  expect(textOf(inHome('done.txt'))).toBe('x 2026-01-01 old\n');
});

test.each([
  [['*'], [`run rec:1d plan:${day(0)}`, 'x old']],
  [
    ['#', '2'],
    ['run rec:1d est:2', 'x old'],
  ],
  [
    ['(', 'a'],
    ['(A) run rec:1d', 'x old'],
  ],
  [
    ['z', '2'],
    [`run rec:1d due:${day(3)}`, 'x old'],
  ],
  [['x'], [`x ${day(0)} run rec:1d`, 'x old', `${day(0)} run rec:1d due:${day(1)}`]],
  [
    ['x', 'x'],
    ['run rec:1d', 'x old'],
  ],
  [
    ['down', 'x'],
    ['run rec:1d', 'old'],
  ],
  [['r', 'right', 'enter'], ['run rec:1d']],
])('%j changes the list, and u takes that back', (keys, lines) => {
  write('run rec:1d', 'x old');
  const { stage, data, press } = offlineStudy();
  const seen = () => [textOf(file()), textOf(inHome('done.txt')), data.timer.read().task];
  press('enter', 'enter', 'enter', 'enter', ...keys.slice(0, -1));
  const before = seen();
  press(keys.at(-1)!);
  expect(linesOf(file())).toEqual(lines);
  if (keys[0] !== 'x') expect(`(A) ${data.timer.read().task}`).toContain(lines[0]);
  press('u');
  expect(seen()).toEqual(before);
  stage.close();
});

test("a recurring task's estimate starts afresh with its successor", () => {
  const [task] = write(`run rec:1d est:2 due:${day(0)}`);
  offlineStudyData().history.log([{ stretches: [[Date.now() - 1000, Date.now()]], finished: true, task }]);
  const { stage, press } = offlineStudy();
  const { model } = stage.top as StudyScene;
  expect(model.focusesToGo).toBe(1);
  press('l', 'x');
  expect(model.list.all.map((each) => model.focusesOn(each))).toEqual([1, 0]);
  stage.close();
});

test('a task moves past the hidden ones to its neighbour in sight', () => {
  write('one', 'secret h:1', 'two');
  const { stage, press } = offlineStudy();
  press('l', '>');
  expect(linesOf(file())).toEqual(['secret h:1', 'two', 'one']);
  stage.close();
});

test('the current task is named at every size and on the list alone, where the time shows too', async () => {
  write(
    ...Array.from({ length: 60 }, (_, index) => `task ${index}`),
    `Write the whole of the essay on tea due:${day(3)}`,
  );
  await teabreak(['todo', 'pick', '61']);
  const pane = await study();
  const name = /▸ Write[^]+on\s+tea/;
  expect(pane.text()).toMatch(name);
  expect(pane.text()).not.toMatch(/2[45]:[05]\d\b(?<!ends \d\d:\d\d)/);
  for (const [cols, rows] of [
    [36, 45],
    [40, 18],
    [100, 1],
    [36, 45],
  ]) {
    pane.resize(cols, rows);
    expect(pane.text()).toMatch(name);
  }
  pane.press('l');
  expect(pane.text()).toMatch(/2\d:\d\d Focus 1 of 4[^]*task 25[^]*▸ Write/);
});

test('a side pane trades picture for list, and the selected row opens', async () => {
  const long = 'Read every page of the long report before Monday';
  write(...Array.from({ length: 60 }, (_, index) => `task ${index}. ${long}`));
  const pane = await study({ cols: 36, rows: 45 });
  expect(pane.text()).toMatch(/task 0\.[^…]+Monday[^]*task 1\..*…/);
  expect(pane.text()).not.toMatch('task 18.');
  pane.clickOn('▲');
  expect(pane.text()).toMatch('task 18.');
  pane.press(']', 'down');
  expect(pane.text()).toMatch(/2\d:\d\d Focus[^]*task 0\..*…[^]*task 1\.[^…]+Monday[^]*task 28\./);
});

test('the add field is as wide as the window, and spells dates out', async () => {
  const text = 'Ask the librarian about the three books on the history of tea due:3d';
  const pane = await study();
  expect(pane.text()).toMatch('add a task');
  pane.press('a', ...text);
  expect(pane.text()).toMatch(text);
  expect(pane.text()).toMatch(/due \w{3} \d+ \w{3}/);
  pane.press('enter');
  holds(text.replace('3d', day(3)));
});

test('the popups add and pick a task, and close', async () => {
  write('Essay +english', 'Sums');
  const adding = await openPane(['add-task'], { cols: 60, rows: 6 });
  expect(adding.text()).toMatch('Add a task');
  adding.press(...'make notes +e', 'tab', 'enter');
  expect(adding.isClosed()).toBe(true);
  holds('Essay +english', 'Sums', 'make notes +english');
  const picking = await openPane(['pick-task'], { cols: 60, rows: 16 });
  expect(picking.text()).toMatch('Sums');
  picking.press(...'make', 'enter');
  expect(picking.isClosed()).toBe(true);
  expect((await picking.status()).task).toBe('make notes +english');
});

test('a popup says why a list cannot be added to', () => {
  writeFileSync(file(), Buffer.from([0xe9]));
  expect(() => openTaskPopup(offlineStage().stage, 'add', offlineStudyData())).toThrow('UTF-8');
});
