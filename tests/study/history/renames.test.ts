import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HistoryEditor } from '../../../src/study/history/history-editor.js';
import { renameTask } from '../../../src/study/history/rename-task.js';
import { reviewOf } from '../../../src/study/history/rules/review.js';
import { readRecord } from '../../../src/study/history/read-record.js';
import { periodAround } from '../../../src/study/history/rules/period.js';
import { RecentTaskTotals } from '../../../src/study/history/recent-task-totals.js';
import { pickTask, startNext } from '../../../src/study/timer/rules/actions.js';
import { openTask } from '../../../src/study/todo/open-task.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import { CALENDAR, HOUR, inHome, MINUTE, offlineStudyData, skipWaitsForOtherWriters } from '../support.js';
import { filesIn } from './machines.js';

skipWaitsForOtherWriters();

function desk(...lines: string[]) {
  let now = new Date('2026-01-07T09:00').getTime();
  const data = offlineStudyData({ now: () => now, elapsed: () => 0 });
  const tallies = new RecentTaskTotals(data);
  const save = (...saved: string[]) => {
    writeFileSync(inHome('todo.txt'), saved.map((line) => `${line}\n`).join(''));
    now += MINUTE;
  };
  const focusOn = (task: string) => {
    data.history.log([{ stretches: [[now, now + HOUR]], finished: true, task }]);
    now += HOUR;
  };
  save(...lines);
  tallies.check();
  return {
    data,
    save,
    focusOn,
    historyEditor: new HistoryEditor(data),
    nextDay: () => void (now += 24 * HOUR),
    marks: (text: string) => (tallies.check(), tallies.of(text).focuses),
    listed: () => [...data.totals.stats(now, CALENDAR).tasks].map(([, { text, focuses }]) => [text, focuses]),
  };
}

test('new dates, an estimate, a context and recurrence leave one task', () => {
  const { focusOn, marks, listed } = desk();
  for (const text of [
    'Anki +de rec:1d due:2026-01-05',
    'anki rec:1d due:2026-01-06 +de',
    'Anki +de @tram est:2 t:2026-01-07',
  ])
    focusOn(text);
  focusOn('Anki +fr');
  focusOn('Review pr:12');
  focusOn('Review pr:13');
  expect(marks('Anki +de due:2026-02-01')).toBe(3);
  expect(listed().map(([, focuses]) => focuses)).toEqual([3, 1, 1, 1]);
});

test.each([
  ['words appended', ['one', 'Read chapter 6 and take notes', 'three']],
  ['a slip mended', ['one', 'Read chaptre six', 'three']],
  ['the line replaced', ['one', 'Buy milk', 'three']],
])('after %s elsewhere, no time moves and the current task becomes no other', (_, lines) => {
  const { data, focusOn, save, marks, listed } = desk('one', 'Read chapter 6', 'three');
  data.timer.act(pickTask('Read chapter 6'));
  focusOn('Read chapter 6');
  save(...lines);
  expect([marks(lines[1]), listed()]).toEqual([0, [['Read chapter 6', 1]]]);
  expect(['Read chapter 6', null]).toContain(data.timer.act(startNext).status.task);
  expect(filesIn(inHome('history')).join()).not.toContain('renames');
});

test('a task that is deleted and archived away leaves nothing to the next on its line', async () => {
  for (const line of ['todo add Write thesis', 'todo pick 1']) await teabreak(line.split(' '));
  await teabreak(['log', 'add', '2h', '--task', 'Write thesis']);
  for (const line of ['stats', 'todo rm 1', 'todo archive', 'todo add Buy milk'])
    await teabreak(line.split(' '));
  expect((await teabreakJson('stats')).tasks).toMatchObject([{ task: 'Write thesis', focusSeconds: 7200 }]);
  expect((await teabreakJson('timer', 'start')).task).not.toBe('Buy milk');
});

test.each([[[]], [['Call mum']]])(
  'an undone edit into a task with time of its own moves none: %j',
  (others) => {
    const { data, focusOn, save, listed } = desk();
    const edit = (from, to) => (save(to, ...others), renameTask(data, from, to));
    ['Call mum', 'Call mum', 'Essay'].forEach(focusOn);
    edit('Essay', 'Call mum');
    expect(listed()).toEqual([['Call mum', 3]]);
    edit('Call mum', 'Essay');
    expect(listed()).toEqual([
      ['Call mum', 2],
      ['Essay', 1],
    ]);
    expect(data.renames.read()).toEqual([]);
  },
);

test('time between an edit and the edit back follows the line, and words without time are not stored', () => {
  const { data, focusOn, save, listed } = desk();
  const edit = (from, to) => (save(to), renameTask(data, from, to));
  edit('Secret', 'Essay');
  expect(filesIn(inHome('history')).join()).not.toContain('renames');
  focusOn('Essay');
  edit('Essay', 'Talk');
  focusOn('Talk');
  edit('Talk', 'Essay');
  expect(listed()).toEqual([['Essay', 2]]);
});

test('renames chain, also in past months, and each can be forgotten and undone', () => {
  const { data, historyEditor, focusOn, listed } = desk();
  data.history.log([{ stretches: [[1.76e12, 1.76e12 + HOUR]], finished: true, task: 'A' }]);
  focusOn('B');
  const names = () => listed().join(' ');
  historyEditor.rename('a @home', 'B');
  historyEditor.rename('B', 'C');
  expect(names()).toBe('C,2');
  expect(() => historyEditor.rename('A', 'D')).toThrow('already counts under "B"');
  historyEditor.forgetRename('A');
  expect(names()).toBe('A,1 C,1');
  historyEditor.rename('A', 'D');
  expect(names()).toBe('D,1 C,1');
  expect([1, 2, 3, 4].map(() => (historyEditor.undo(), names()))).toEqual([
    'A,1 C,1',
    'C,2',
    'B,2',
    'A,1 B,1',
  ]);
});

test('a rename takes along a current task whose line has gone, and its undo brings that back', () => {
  const { data, historyEditor, focusOn, save } = desk('Essay');
  data.timer.act(pickTask('Essay'));
  focusOn('Essay');
  historyEditor.rename('Essay', 'Talk');
  expect(data.timer.read().task).toBe('Essay');
  historyEditor.undo();
  save('Essay on Kant');
  historyEditor.rename('Essay', 'Essay on Kant');
  expect(data.timer.read().task).toBe('Essay on Kant');
  historyEditor.undo();
  expect(data.timer.read().task).toBe('Essay');
});

test('log rename says what it moves, and leaves the entries as they were', async () => {
  const said = async (...args: string[]) => (await teabreak(['log', ...args])).stdout;
  await said('add', '2h', '--task', 'Essay +kant');
  expect(await said('rename', 'essay +Kant', 'Thesis')).toBe('Renamed "Essay +kant" to "Thesis" (2 h).\n');
  expect(await teabreakJson('log', 'rename', '--list')).toMatchObject([
    { from: 'Essay +kant', to: 'Thesis', focusSeconds: 7200, source: 'command' },
  ]);
  expect(await teabreakJson('log')).toMatchObject([{ task: 'Essay +kant' }]);
  const [{ id }] = await teabreakJson('log');
  expect(await said('edit', id, '--task', 'Essay +kant')).toContain('Totals count it under "Thesis"');
  expect(await said('rename', '--forget', 'Essay +kant')).toContain('Forgot the rename of "Essay +kant"');
  expect(await said('rename', '--list')).toBe('No rename is in force.\n');
  expect(await said('undo')).toBe('Put back the rename of "Essay +kant" to "Thesis" (2 h).\n');
});

test('an edit of ours is followed there and back, and a later namesake starts afresh', () => {
  const { data, focusOn, save, listed } = desk('Essay +a');
  const edit = (from, to) => (save(to), renameTask(data, from, to));
  focusOn('Essay +a');
  edit('Essay +a', 'Talk +b');
  edit('Talk +b', 'Essay +a');
  expect(listed()).toEqual([['Essay +a', 1]]);
  edit('Essay +a', 'Thesis +b');
  focusOn('Thesis +b');
  focusOn('Essay +a');
  expect(listed()).toEqual([
    ['Thesis +b', 2],
    ['Essay +a', 1],
  ]);
  expect(data.totals.stats(data.clock.now(), CALENDAR).projects.get('a').focuses).toBe(2);
});

test('the current task outlasts a missing or empty file and new dates, but not a tick', () => {
  const { data, save } = desk('Essay', 'two');
  const after = (...lines: string[]) => (save(...lines), openTask(data.todo, 'Essay'));
  expect([after(), after('Essay due:2026-02-01', 'two'), after('x 2026-01-07 Essay', 'two')]).toEqual([
    'Essay',
    'Essay due:2026-02-01',
    null,
  ]);
});

test.skipIf(spawnSync('todo-txt', ['-V']).error)(
  "todo.sh's priorities, contexts and dates leave one task",
  () => {
    const { data, focusOn, listed } = desk('one', 'Essay', 'three');
    const config = inHome('todo.cfg');
    writeFileSync(
      config,
      `export TODO_DIR='${inHome()}' TODO_FILE='${inHome('todo.txt')}' DONE_FILE='${inHome('done.txt')}' REPORT_FILE='${inHome('report.txt')}'\n`,
    );
    data.timer.act(pickTask('Essay'));
    focusOn('Essay');
    for (const line of ['pri 2 A', 'append 2 @desk', 'do 1', 'append 1 due:2026-02-01'])
      expect(spawnSync('todo-txt', ['-d', config, '-f', ...line.split(' ')]).status).toBe(0);
    expect(listed()).toEqual([['Essay', 1]]);
    expect(data.timer.act(startNext).status.task).toBe('Essay @desk due:2026-02-01');
  },
);

test('a review compares with the period before, and estimates with what each occurrence took', () => {
  const { data, focusOn, save, nextDay } = desk();
  ['Anki rec:1d est:1', 'Anki rec:1d est:1', 'Essay +p est:1'].forEach(focusOn);
  nextDay();
  ['Anki rec:1d est:1', 'Essay +p est:1'].forEach(focusOn);
  writeFileSync(inHome('done.txt'), 'x 2026-01-07 Anki rec:1d est:1\nx 2026-01-08 Anki rec:1d est:1\n');
  save('x 2026-01-08 Essay +p est:1', 'Anki rec:1d est:1 due:2026-01-09');
  const { entries, tasks } = readRecord(data);
  expect(reviewOf(entries, tasks, periodAround('day', data.clock.now(), CALENDAR), CALENDAR)).toMatchObject({
    total: { focuses: 2 },
    before: { focuses: 3 },
    projects: [
      { name: null, focusMs: HOUR, beforeMs: 2 * HOUR },
      { name: 'p', focusMs: HOUR, beforeMs: HOUR },
    ],
    finished: ['Anki', 'Essay +p'],
    estimates: [
      { title: 'Anki', took: 1 },
      { title: 'Essay +p', estimated: 1, took: 2 },
    ],
  });
});

test('an edit that is undone in mid-focus leaves no rename', () => {
  const { data, save } = desk('Chapter 1');
  data.timer.act(pickTask('Chapter 1'));
  data.timer.act(startNext);
  for (const [from, to] of [
    ['Chapter 1', 'Chapter 2'],
    ['Chapter 2', 'Chapter 1'],
  ]) {
    save(to);
    renameTask(data, from, to);
  }
  expect(data.renames.read()).toEqual([]);
});

test('an accent is the same whether it is one character or two', async () => {
  for (const [form, at] of [
    ['NFC', '09:00'],
    ['NFD', '11:00'],
  ])
    await teabreak([
      'log',
      'add',
      '1h',
      '--at',
      `2026-01-05T${at}`,
      '--task',
      'Café +Müller'.normalize(form),
    ]);
  const { tasks, projects } = await teabreakJson('stats');
  expect([tasks.length, projects.length]).toEqual([1, 1]);
  for (const form of ['NFC', 'NFD'])
    expect((await teabreakJson('report', ...'+müller café'.normalize(form).split(' '))).total.seconds).toBe(
      7200,
    );
});
