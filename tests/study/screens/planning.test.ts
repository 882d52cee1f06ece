import { utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { localDate } from '../../../src/core/local-date.js';
import type { StudyScene } from '../../../src/study/screens/study-scene.js';
import { daysAfter } from '../../../src/core/calendar.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { eventually, inHome, linesOf, offlineStudyData, textOf, writeSettings } from '../support.js';
import { offlineStudy } from './offline-study.js';

const day = (days: number) => daysAfter(localDate(Date.now()), days);
const file = () => inHome('todo.txt');
const holds = (...lines: string[]) => eventually(() => expect(linesOf(file())).toEqual(lines));
const study = (options = {}) => launch(['study', '25', '--mute'], options);

function write(...lines: string[]) {
  writeFileSync(file(), `${lines.join('\n')}\n`);
  utimesSync(file(), 1, 1);
  return lines;
}

test('the filter follows the typing, completes, and aims keys at the task in sight', async () => {
  write('Essay +english', 'Poem +english @bus', 'Sums +maths');
  const pane = study();
  await pane.waitFor('Sums');
  pane.press('/', ...'+E');
  await pane.waitForGone('Sums');
  pane.press('tab', ...'@B');
  await pane.waitForGone('Essay');
  pane.press('enter', 'delete');
  await pane.waitFor(/✕ \+english @B[^]*No task matches/);
  await holds('Essay +english', 'Sums +maths');
  pane.press('escape');
  await pane.waitFor(/Essay[^]*Sums/);
});

test('views sort, hide and show without touching the file, and are remembered', async () => {
  const lines = write('plain', 'x 2026-01-01 old', `late due:${day(-2)}`, 'secret h:1', `later t:${day(1)}`);
  const pane = study();
  await pane.waitFor(/plain[^]*old[^]*late +2 days late[^]*2 hidden/);
  expect(pane.shows('secret')).toBe(false);
  pane.press('v', 's', 'v', 'f', '>');
  await pane.waitFor(/only in the order of the file[^]*late[^]*plain/);
  await pane.clickOn('2 hidden');
  await pane.waitFor(/secret[^]*later +from tomorrow/);
  const second = study();
  await second.waitFor(/2 days late[^]*plain[^]*secret/);
  expect([second.shows('old'), linesOf(file())]).toEqual([false, lines]);
});

test('Today shows the plan against the goal, and what is added there joins it', async () => {
  const [essay] = write(`Essay est:3 due:${day(0)}`, 'Someday', `Soon due:${day(1)}`);
  writeSettings({ dailyGoal: 3 });
  offlineStudyData().history.log([
    { stretches: [[Date.now() - 1000, Date.now()]], finished: true, task: essay },
  ]);
  const pane = study({ cols: 36, rows: 45 });
  await pane.clickOn('Today 1');
  await pane.waitFor(/● ○ ○ 1 of 3\s+2 focuses to go · (done by \d\d:\d\d|past midnight)[^]*●○○ today/);
  expect(pane.shows('Soon')).toBe(false);
  pane.press('a', ...'Call', 'enter');
  await pane.waitFor('3 focuses to go');
  pane.press('up', 'x', 'enter');
  await pane.waitFor(/1 focus to go[^]*▸ Call[^]*✓ Essay/);
  expect(linesOf(file())[3]).toBe(`Call plan:${day(0)}`);
});

test('the mouse alone chooses, ranks, postpones and archives', async () => {
  write('Essay', 'x 2026-01-01 old');
  const pane = study();
  await pane.clickOn('* today');
  await holds(`Essay plan:${day(0)}`, 'x 2026-01-01 old');
  for (const label of ['→ more', 'Priority', '(B) next', '→ more', 'Postpone', 'A week'])
    await pane.clickOn(label);
  for (const label of ['view', 'Archive finished', 'Archive  ']) await pane.clickOn(label);
  await holds(`(B) Essay due:${day(7)}`);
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
  const pane = study();
  const name = /▸ Write[^]+on\s+tea/;
  await pane.waitFor(name);
  expect(pane.text()).not.toMatch(/2[45]:[05]\d\b(?<!ends \d\d:\d\d)/);
  for (const [cols, rows] of [
    [36, 45],
    [40, 18],
    [100, 1],
    [36, 45],
  ]) {
    pane.resize(cols, rows);
    await pane.still();
    await pane.waitFor(name);
  }
  pane.press('l');
  await pane.waitFor(/2\d:\d\d Focus 1 of 4[^]*task 25[^]*▸ Write/);
});

test('a side pane trades picture for list, and the selected row opens', async () => {
  const long = 'Read every page of the long report before Monday';
  write(...Array.from({ length: 60 }, (_, index) => `task ${index}. ${long}`));
  const pane = study({ cols: 36, rows: 45 });
  await pane.waitFor(/task 0\.[^…]+Monday[^]*task 1\..*…/);
  expect(pane.shows('task 18.')).toBe(false);
  await pane.clickOn('▲');
  await pane.waitFor('task 18.');
  pane.press(']', 'down');
  await pane.waitFor(/2\d:\d\d Focus[^]*task 0\..*…[^]*task 1\.[^…]+Monday[^]*task 28\./);
});

test('the add field is as wide as the window, and spells dates out', async () => {
  const text = 'Ask the librarian about the three books on the history of tea due:3d';
  const pane = study();
  await pane.waitFor('add a task');
  pane.press('a', ...text);
  await pane.waitFor(text);
  await pane.waitFor(/due \w{3} \d+ \w{3}/);
  pane.press('enter');
  await holds(text.replace('3d', day(3)));
});

test('the popups add and pick a task, and close', async () => {
  write('Essay +english', 'Sums');
  const adding = launch(['add-task', '--mute'], { cols: 60, rows: 6 });
  await adding.waitFor('Add a task');
  adding.press(...'make notes +e', 'tab', 'enter');
  expect(await adding.exited).toBe(0);
  await holds('Essay +english', 'Sums', 'make notes +english');
  const picking = launch(['pick-task', '--mute'], { cols: 60, rows: 16 });
  await picking.waitFor('Sums');
  picking.press(...'make', 'enter');
  expect([await picking.exited, picking.isRestored()]).toEqual([0, true]);
  expect((await teabreakJson('timer', 'status')).task).toBe('make notes +english');
});

test('a popup says why a list cannot be added to', async () => {
  writeFileSync(file(), Buffer.from([0xe9]));
  const adding = launch(['add-task', '--mute'], { cols: 60, rows: 6 });
  await adding.waitFor('UTF-8');
  adding.press('escape');
  await adding.exited;
  expect(adding.isRestored()).toBe(true);
});
