import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identityOf } from '../../../src/study/history/rules/identity.js';
import { reordered } from '../../../src/study/todo/rules/day-order.js';
import { focusesLeft } from '../../../src/study/todo/rules/day-plan.js';
import { asProjectName, postponed, withDueDate, withProject } from '../../../src/study/todo/rules/edits.js';
import { readList, tasksOf } from '../../../src/study/todo/rules/list.js';
import { successorOf } from '../../../src/study/todo/rules/recurrence.js';
import { titleOf } from '../../../src/study/todo/rules/tags.js';
import { readTask } from '../../../src/study/todo/rules/task.js';
import { inView, upcomingDays, WHOLE_FILE } from '../../../src/study/todo/rules/view.js';
import { unreadableGoalIn, weeklyGoalsOf, withGoal } from '../../../src/study/todo/rules/weekly-goals.js';

const FRIDAY = '2027-01-08';
const tasks = (...lines: string[]) => tasksOf(readList(lines.join('\n')));
const today = (lines: string[]) => inView(tasks(...lines), { ...WHOLE_FILE, tab: 'today' }, FRIDAY);

test("the day's tags are no part of a task's name, and leave its successor and a postponed task", () => {
  const text = `Run rec:1d plan:${FRIDAY} dayest:2 dayorder:3`;
  expect([identityOf(text), titleOf(text)]).toEqual(['run', 'Run']);
  expect(successorOf(readTask(text, 1), FRIDAY)).toBe(`${FRIDAY} Run rec:1d due:2027-01-09`);
  expect(postponed(text, '2027-01-11')).toBe('Run rec:1d due:2027-01-11');
});

test.each([
  ['est:20', 4, 1, 16],
  ['est:20 dayest:3', 4, 0, 3],
  ['est:20 dayest:3', 4, 1, 2],
  ['est:20 dayest:3', 9, 5, 0],
  ['est:20 dayest:3', 18, 0, 2],
  ['est:2 dayest:3', 5, 0, 1],
  ['dayest:3', 7, 1, 2],
])('%s after %i focuses, %i of them today, needs %i more today', (tags, all, todays, left) => {
  const counts = { focusesOn: () => all, focusesTodayOn: () => todays };
  expect(focusesLeft(tasks(`Thesis ${tags}`), counts)).toBe(left);
});

describe("Today's order", () => {
  test('any moves give the order that was asked for', () => {
    const priorities = fc.array(fc.constantFrom('', '(A) ', '(B) '), { minLength: 1 });
    const property = fc.property(priorities, fc.array(fc.tuple(fc.nat(), fc.nat())), (fronts, moves) => {
      const lines = fronts.map((front, at) => `${front}task${at} due:${FRIDAY}`);
      for (const [from, to] of moves.map((move) => move.map((place) => place % lines.length))) {
        const before = today(lines);
        for (const { task, line } of reordered(before, from, to)) lines[task.id - 1] = line;
        const ids = before.map(({ id }) => id);
        expect(today(lines).map(({ id }) => id)).toEqual(ids.toSpliced(from, 1).toSpliced(to, 0, ids[from]));
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test('only the top of the list is numbered', () => {
    const changes = reordered(tasks('a', 'b', 'c', 'd'), 1, 0);
    expect(changes.map(({ line }) => line)).toEqual(['b dayorder:1']);
  });
});

test('Upcoming holds the fourteen days from tomorrow, each task on its first day there', () => {
  const all = tasks(
    'last due:2027-01-22',
    'beyond due:2027-01-23',
    `today due:${FRIDAY}`,
    `begun plan:${FRIDAY} due:2027-01-12`,
    'chosen plan:2027-01-09 due:2027-01-12',
    '(A) urgent due:2027-01-12',
    'starts t:2027-01-10',
    'later t:2027-01-10 due:2027-01-11',
    'secret h:1 due:2027-01-09',
    'x done due:2027-01-09',
  );
  expect([...upcomingDays(all, FRIDAY)].map(([{ text }, day]) => `${day.slice(8)} ${titleOf(text)}`)).toEqual(
    ['09 chosen', '10 starts', '11 later', '12 urgent', '12 begun', '22 last'],
  );
});

test.each([
  ['Rent due:2026-11-30 recday:31 dayorder:2', '2027-02-01', 'Rent due:2027-02-01'],
  ['Rent due:2027-01-01 dayorder:2', FRIDAY, `Rent due:${FRIDAY} dayorder:2`],
  [`Rent plan:${FRIDAY} due:1/8 dayorder:2`, undefined, `Rent plan:${FRIDAY} dayorder:2`],
])('%s made due on %s is %s', (line, date, changed) => expect(withDueDate(line, date, FRIDAY)).toBe(changed));

test.each([
  ['(A) Read 1+1 @bus', 'maths', '(A) Read 1+1 @bus +maths'],
  ['Read +a now +b', '$&', 'Read +$& now'],
  ['+a Read +b', undefined, 'Read'],
])('%s put in %s is %s', (line, name, changed) => expect(withProject(line, name)).toBe(changed));

test('a project has no spaces, and a task keeps some words', () => {
  expect(asProjectName(' +Art  history ')).toBe('Art-history');
  expect(() => withProject('+thesis', undefined)).toThrow('no words');
});

describe('weekly goals', () => {
  test.each([
    'thesis:10 bio:2.5',
    '+thesis:10h, +bio:2,5h',
    ' thesis = 10;bio: 2.5 ',
    'thesis:10,bio:2.5,',
    'thesis:3 art:0 thesis:10 bio:2.5',
  ])('"%s" is read', (projectGoals) => {
    const settings = { weeklyGoal: 20, projectGoals };
    expect(unreadableGoalIn(settings)).toBeUndefined();
    expect(weeklyGoalsOf(settings)).toEqual([
      { hours: 20 },
      { project: 'thesis', hours: 10 },
      { project: 'bio', hours: 2.5 },
    ]);
  });

  test.each(['thesis', 'thesis:ten', 'thesis:169', ':4'])('"%s" is named, and outlasts a change', (entry) => {
    const settings = withGoal(
      { weeklyGoal: 0, projectGoals: `Bio:1 ${entry}` },
      { project: 'bio', hours: 2 },
    );
    expect([unreadableGoalIn(settings), weeklyGoalsOf(settings)]).toEqual([
      entry,
      [{ project: 'bio', hours: 2 }],
    ]);
  });
});
