import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renameTask } from '../../../src/study/history/rename-task.js';
import { reviewOf } from '../../../src/study/history/rules/review.js';
import { readRecord } from '../../../src/study/history/read-record.js';
import { periodAround } from '../../../src/study/history/rules/period.js';
import { TaskTallies } from '../../../src/study/history/task-tallies.js';
import { pickTask, startNext } from '../../../src/study/timer/rules/actions.js';
import { HOUR, inHome, MINUTE, offlineStudyData } from '../support.js';

function desk(...lines: string[]) {
  let now = new Date('2026-01-07T09:00').getTime();
  const data = offlineStudyData({ now: () => now, elapsed: () => 0 });
  const tallies = new TaskTallies(data);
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
    nextDay: () => void (now += 24 * HOUR),
    marks: (text: string) => (tallies.check(), tallies.of(text).sessions),
    listed: () => [...data.totals.stats(now).tasks].map(([, { text, sessions }]) => [text, sessions]),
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
  expect(listed().map(([, sessions]) => sessions)).toEqual([3, 1, 1, 1]);
});

test.each([
  ['words appended', ['one', 'Read chapter 6 and take notes', 'three'], 'Read chapter 6 and take notes', 1],
  ['a project added and the list sorted', ['Read chapter 6 +bio', 'one', 'three'], 'Read chapter 6 +bio', 1],
  [
    'a slip mended while another is added',
    ['one', 'Read chaptre six', 'three', 'four'],
    'Read chaptre six',
    1,
  ],
  ['the line replaced', ['one', 'Biology homework', 'three'], 'Biology homework', 1],
  ['the line replaced for another project', ['one', 'Invoice +acme', 'three'], 'Invoice +acme', 0],
  ['it is deleted and its like added', ['one', '', 'three', 'Read chapter 7'], 'Read chapter 7', 0],
  [
    'its like is added beside it',
    ['one', 'Read chapter 6', 'Read chapter 6 again', 'three'],
    'Read chapter 6 again',
    0,
  ],
])('elsewhere, %s', (_, lines, text, expected) => {
  const { focusOn, save, marks } = desk('one', 'Read chapter 6', 'three');
  focusOn('Read chapter 6');
  save(...lines);
  expect(marks(text)).toBe(expected);
});

test('a task that was archived leaves nothing to the next in its place', () => {
  const { focusOn, save, marks } = desk('one', 'Grade set 5');
  focusOn('Grade set 5');
  writeFileSync(inHome('done.txt'), 'x 2026-01-07 Grade set 5\n');
  save('one', 'Grade set 6');
  expect(marks('Grade set 6')).toBe(0);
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
  expect(data.totals.stats(data.clock.now()).projects.get('a').sessions).toBe(2);
});

test('the current task outlasts a missing or empty file and new words, but not its deletion or a tick', () => {
  const { data, save } = desk('Essay', 'two');
  const after = (...lines: string[]) => (save(...lines), data.names.openTask('Essay'));
  expect([after(), after('Essay due:2026-02-01', 'two'), after('Essay on Kant', 'two')]).toEqual([
    'Essay',
    'Essay due:2026-02-01',
    'Essay on Kant',
  ]);
  expect([after('', 'two'), after('x 2026-01-07 Essay', 'two')]).toEqual([null, null]);
});

test.skipIf(spawnSync('todo-txt', ['-V']).error)("it is followed through todo.sh's own commands", () => {
  const { data, focusOn, listed } = desk('one', 'Essay', 'three');
  const config = inHome('todo.cfg');
  writeFileSync(
    config,
    `export TODO_DIR='${inHome()}' TODO_FILE='${inHome('todo.txt')}' DONE_FILE='${inHome('done.txt')}' REPORT_FILE='${inHome('report.txt')}'\n`,
  );
  data.timer.act(pickTask('Essay'));
  focusOn('Essay');
  for (const line of ['pri 2 A', 'append 2 +kant', 'do 1', 'replace 1 Essay on the sublime +kant'])
    expect(spawnSync('todo-txt', ['-d', config, '-f', ...line.split(' ')]).status).toBe(0);
  expect(listed()).toEqual([['Essay on the sublime +kant', 1]]);
  expect(data.timer.act(startNext).status.task).toBe('Essay on the sublime +kant');
});

test('a review compares with the period before, and estimates with what each occurrence took', () => {
  const { data, focusOn, save, nextDay } = desk();
  ['Anki rec:1d est:1', 'Anki rec:1d est:1', 'Essay +p est:1'].forEach(focusOn);
  nextDay();
  ['Anki rec:1d est:1', 'Essay +p est:1'].forEach(focusOn);
  writeFileSync(inHome('done.txt'), 'x 2026-01-07 Anki rec:1d est:1\nx 2026-01-08 Anki rec:1d est:1\n');
  save('x 2026-01-08 Essay +p est:1', 'Anki rec:1d est:1 due:2026-01-09');
  const { sessions, tasks } = readRecord(data);
  expect(reviewOf(sessions, tasks, periodAround('day', data.clock.now()))).toMatchObject({
    total: { sessions: 2 },
    before: { sessions: 3 },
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
