import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idleTimer, type Timer } from '../../../src/study/timer/rules/timer.js';
import { dateMeant, dueText } from '../../../src/study/todo/rules/calendar.js';
import { completionsOf, labelsOf } from '../../../src/study/todo/rules/completion.js';
import { finishOf, focusesLeft } from '../../../src/study/todo/rules/day-plan.js';
import { listContent, readList, taskAt, tasksOf } from '../../../src/study/todo/rules/list.js';
import { identityOf } from '../../../src/study/history/rules/identity.js';
import { dateIn, titleOf, withDatesSpelt, withTag } from '../../../src/study/todo/rules/tags.js';
import { readTask } from '../../../src/study/todo/rules/task.js';
import { successorOf } from '../../../src/study/todo/rules/recurrence.js';
import { ticked, unticked } from '../../../src/study/todo/rules/ticking.js';
import { inView, WHOLE_FILE } from '../../../src/study/todo/rules/view.js';
import { MINUTE, skipWaitsForOtherWriters } from '../support.js';

skipWaitsForOtherWriters();

const FRIDAY = '2027-01-08';
const tasks = (...lines: string[]) => tasksOf(readList(lines.join('\n')));

describe('dates', () => {
  test.each([
    ['tomorrow', '2027-01-09'],
    ['FRI', '2027-01-15'],
    ['3d', '2027-01-11'],
    ['1b', '2027-01-11'],
    ['2m', '2027-03-08'],
    ['jan15', '2027-01-15'],
    ['8-January', FRIDAY],
    ['jan7', '2028-01-07'],
    ['feb29', '2028-02-29'],
    ['2027/1/5', '2027-01-05'],
    ['feb30', undefined],
    ['may', undefined],
    ['1jan2', undefined],
    ['1/8', undefined],
    ['2027-02-30', undefined],
    ['9999y', undefined],
    ['t', undefined],
    ['constructor', undefined],
  ])('%s means %s', (word, date) => expect(dateMeant(word, FRIDAY)).toBe(date));

  test.each([
    ['2027-01-06', '2 days late'],
    ['2027-01-07', '1 day late'],
    [FRIDAY, 'today'],
    ['2027-01-09', 'tomorrow'],
    ['2027-01-14', 'Thu'],
    ['2027-01-15', '15 Jan'],
    ['2028-01-08', 'Jan 2028'],
  ])('%s reads as %s', (date, text) => expect(dueText(date, FRIDAY)).toBe(text));

  test('only whole date tags are spelt out, changed or left out of a title', () => {
    expect(withDatesSpelt('Due:mon at:fri x.org/t:1d due:soon t:1w', FRIDAY)).toBe(
      'Due:2027-01-11 at:fri x.org/t:1d due:soon t:2027-01-15',
    );
    expect(withTag('est:1 best:1', 'est', '2')).toBe('est:2 best:1');
    expect(withTag('est:1 best:1', 'est', undefined)).toBe('best:1');
    expect(['tea due:2027-01-01 +p k:v est:2', 'h:1'].map(titleOf)).toEqual(['tea +p k:v', 'h:1']);
  });
});

describe('recurrence', () => {
  test.each([
    ['rent rec:+1m due:2027-01-31', 'rent rec:+1m due:2027-02-28 recday:31'],
    ['run rec:2d due:2026-12-01 plan:2027-01-08', 'run rec:2d due:2027-01-10'],
    ['tax t:2028-02-19 due:2028-02-29 rec:+1y', 'tax t:2029-02-18 due:2029-02-28 rec:+1y recday:29'],
    ['Rent due:2027-1-5 rec:+1m', 'Rent due:2027-02-05 rec:+1m'],
    ['Pay rent rec:+1m t:2026-12-20', 'Pay rent rec:+1m t:2027-01-20'],
    ['Water rec:3d t:2026-12-20', 'Water rec:3d t:2027-01-11'],
    ['bill rec:+1m t:2026-10-31', 'bill rec:+1m t:2026-11-30 recday:31'],
    ['sweep rec:w', 'sweep rec:w due:2027-01-15'],
    ['feed rec:+d due:2027-01-01', 'feed rec:+d due:2027-01-02'],
    ['moved rec:+1m due:2026-11-15 recday:31', 'moved rec:+1m due:2026-12-15'],
    ['thirtieth rec:+1m due:2026-11-30', 'thirtieth rec:+1m due:2026-12-30'],
    ['loose rec:1w due:soon', 'loose rec:1w due:2027-01-15'],
    ['log rec:1b', 'log rec:1b due:2027-01-11'],
  ])('%s is followed by %s', (line, next) => {
    expect(successorOf(readTask(`(B) ${line}`, 1), FRIDAY)).toBe(`(B) ${FRIDAY} ${next}`);
  });

  test.each([
    ['due:2026-10-31 rec:+1m', '2026-11-30 2026-12-31 2027-01-31 2027-02-28 2027-03-31'],
    ['due:2027-01-30 rec:+1m', '2027-02-28 2027-03-30 2027-04-30 2027-05-30'],
    ['due:2028-02-29 rec:+1y', '2029-02-28 2030-02-28 2031-02-28 2032-02-29'],
  ])('%s keeps the day that was meant, and stays one task', (tags, dates) => {
    let task = readTask(`Invoice ${tags}`, 1);
    for (const date of dates.split(' ')) {
      task = readTask(successorOf(task, FRIDAY)!, 1);
      expect([dateIn(task.text, 'due'), titleOf(task.text), identityOf(task.text)]).toEqual([
        date,
        'Invoice',
        'invoice',
      ]);
    }
  });

  test.each(['due:1/8 rec:+1m', 't:soon rec:+1w', 't:soon due:2027-01-09 rec:1w'])(
    '%s is not ticked, since its next dates would be a guess',
    (tags) => {
      const list = readList(`Rent ${tags}`);
      expect(() => ticked(list, taskAt(list, 1)!, FRIDAY)).toThrow('is no date');
    },
  );

  test('ticking and unticking gives back the same bytes', () => {
    const words = [
      '(A)',
      '2026-01-01',
      'tea',
      'rec:1w',
      'rec:+2m',
      'rec:x',
      'due:2027-01-31',
      't:2027-01-01',
      'pri:D',
    ];
    const lines = fc.array(fc.shuffledSubarray(words, { minLength: 1 }), { minLength: 1 });
    const property = fc.property(lines, fc.nat(), fc.constantFrom('\n', '\r\n'), (all, at, ending) => {
      const content = all.map((line) => line.join(' ') + ending).join('');
      const [list, id] = [readList(content), (at % all.length) + 1];
      const done = ticked(list, taskAt(list, id)!, FRIDAY);
      expect(listContent(unticked(done, taskAt(done, id)!))).toBe(content);
    });
    fc.assert(property);
  });

  test('a successor that was touched stays', () => {
    const list = readList(`x ${FRIDAY} run rec:1d\n(A) ${FRIDAY} run rec:1d due:2027-01-09\n`);
    expect(unticked(list, taskAt(list, 1)!).lines).toEqual(['run rec:1d', list.lines[1]]);
  });
});

describe('views', () => {
  const all = tasks(
    'plain',
    '(A) first',
    `x ${FRIDAY} finished due:${FRIDAY}`,
    `(B) today due:${FRIDAY}`,
    'late due:2027-01-01',
    `later t:2027-01-09 due:${FRIDAY}`,
    'secret h:1 due:2027-01-01',
    'chosen plan:2027-01-07 t:2027-02-01',
    'soon due:2027-01-09 plan:2027-01-09',
    'x 2027-01-07 old due:2027-01-01',
  );
  const shown = (view: object) =>
    inView(all, { ...WHOLE_FILE, ...view }, FRIDAY)
      .map(({ text }) => text.split(' ')[0])
      .join(' ');

  test.each([
    [{}, 'plain first finished today late later secret chosen soon old'],
    [{ showsHidden: false, showsFinished: false }, 'plain first today late chosen soon'],
    [{ showsHidden: false, byUrgency: true }, 'late today soon first plain chosen finished old'],
    [{ tab: 'today' }, 'late today chosen finished'],
  ])('%j shows %s', (view, names) => expect(shown(view)).toBe(names));
});

test('completion offers the most used first, in any case', () => {
  const labels = labelsOf(tasks('a +tax @tea', 'b +Thesis', 'c +Thesis + d'));
  expect(['+t', '@', '+tax', 'due:to', ''].map((word) => completionsOf(word, labels))).toEqual([
    ['+Thesis', '+tax'],
    ['@tea'],
    [],
    ['due:today', 'due:tomorrow'],
    [],
  ]);
});

describe("the day's plan", () => {
  const lengthMs = { focus: 25 * MINUTE, break: 5 * MINUTE, 'long-break': 15 * MINUTE };
  const plan = { lengthMs, cycleLength: 4 } as never;
  const begun = (phase: string, minutes: number) => ({
    state: 'paused',
    phase,
    lengthMs: minutes * MINUTE,
    stretches: [],
    isExtra: false,
  });

  test('an open task needs what is left of its estimate, and at least one focus', () => {
    const all = tasks('a est:5', 'b est:1', 'c', 'x 2027-01-08 d est:9');
    expect(focusesLeft(all, { focusesOn: () => 2, focusesTodayOn: () => 0 })).toBe(3 + 1 + 1);
  });

  test.each([
    [1, {}, 25],
    [5, {}, 5 * 25 + 3 * 5 + 15],
    [2, { orderMs: 50 * MINUTE }, 105],
    [1, { current: begun('focus', 10) }, 10],
    [2, { current: begun('focus', 10), focusesEnded: 3 }, 10 + 15 + 25],
    [2, { current: begun('break', 2), focusesEnded: 3 }, 2 + 25 + 15 + 25],
    [1, { current: { state: 'finished', phase: 'focus', at: 0 }, focusesEnded: 1 }, 5 + 25],
  ])('%i focuses from %j take %i minutes', (focuses, timer, minutes) => {
    expect(finishOf(focuses, { ...idleTimer(), ...timer } as Timer, plan, 0)).toBe(minutes * MINUTE);
  });
});
