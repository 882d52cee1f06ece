import { expect, test } from 'vitest';
import { dayStart } from '../../../src/study/history/rules/days.js';
import { CALENDAR, HOUR, MINUTE } from '../support.js';
import { offlineStudy } from './offline-study.js';

/** The pane at noon tomorrow, in a focus, after three entries of 25:59 and one that began before midnight. */
function pane(size = {}) {
  const midnight = dayStart(Date.now(), CALENDAR, 1);
  const study = offlineStudy({ ...size, durationMs: HOUR, afterMs: midnight + 12 * HOUR - Date.now() });
  const entry = (start, ms, task) => ({ stretches: [[start, start + ms]], finished: true, task });
  study.data.history.log([
    entry(midnight - HOUR, 3 * HOUR, 'Night'),
    ...['a +acme', 'b +Acme', 'c +other'].map((task, index) =>
      entry(midnight + (8 + index) * HOUR, 26 * MINUTE - 1000, task),
    ),
  ]);
  study.wait(10 * MINUTE);
  study.press('t', '1');
  return study;
}

test('the review adds up, has one row for a project, and names the time under way', async () => {
  const text = await pane({ cols: 100, rows: 40 }).text();
  expect(text).toMatch(/3 h 17 · 4 focuses.*\n.*and 10 min under way/);
  expect(text).toMatch(/no project +2 h[^]*Acme +51 min[^]*other +26 min/);
  expect(text).toMatch(/a \+acme +26 min[^]*b \+Acme +26 min[^]*c \+other +25 min/);
});

test('the timeline shows what the day has of each entry, and the time under way', async () => {
  const { press, text } = pane();
  press('enter');
  expect(await text()).toMatch(
    /3 h 17[^]*Night \(part of 3 h\) +2 h[^]*26 min[^]*26 min[^]*25 min[^]*and 10 min under way/,
  );
});

test('a task that is typed in the timeline is kept as typed', () => {
  const { press, data } = pane();
  press('enter', 'enter', 'x', 'space', ...'ray', 'enter');
  expect(data.history.since(0)[0].task).toBe('x ray');
});
