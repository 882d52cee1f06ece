import { expect, test } from 'vitest';
import { teabreak, teabreakJson } from '../../support/command.js';
import { dayStart } from '../../../src/study/history/rules/days.js';
import { CALENDAR, HOUR, MINUTE, offlineStudyData, skipWaitsForOtherWriters } from '../support.js';
import { openPane } from './pane.js';

skipWaitsForOtherWriters();

const yesterday = new Date(dayStart(Date.now(), CALENDAR, -1));
const at = (hours: number) => new Date(yesterday).setHours(hours);
const logged = async () =>
  (await teabreakJson('log')).map(({ start, focusSeconds, task }) => [
    (Date.parse(start) - at(9)) / MINUTE,
    focusSeconds / 60,
    task,
  ]);

async function openYesterday(size = {}) {
  offlineStudyData().history.log([
    { stretches: [[at(9), at(9) + 25 * MINUTE]], finished: true, task: 'Essay +kant' },
    { stretches: [[at(10), at(10) + HOUR]], finished: true, task: 'Invoice {bold} +acme' },
  ]);
  await teabreak(['todo', 'add', 'Slides +talk']);
  const pane = await openPane(['study'], size);
  pane.clickOn('Stats');
  pane.clickOn('Day');
  expect(pane.text()).toMatch('the day before');
  pane.clickOn('◂');
  expect(pane.text()).toMatch(/1 h 25 · 2 focuses[^]*By project[^]*acme +1 h /);
  expect(pane.text()).not.toMatch(/the day before|\+1 h/);
  pane.clickOn('Timeline');
  expect(pane.text()).toMatch(/09:00-09:25 +●[^]*Essay[^]*10:00-11:00 +●[^]*Invoice \{bold/);
  return pane;
}

test('a day is edited by keyboard, and an overlap is explained in the question', async () => {
  const pane = await openYesterday();
  pane.press('a');
  expect(pane.text()).toMatch(/When did it begin\?[^]*09:30/);
  pane.press('enter');
  expect(pane.text()).toMatch('How long was it?');
  pane.type('45');
  pane.press('enter');
  expect(pane.text()).toMatch('09:30-10:15 would overlap');
  pane.press('ctrl+u');
  pane.type('20');
  pane.press('enter');
  expect(pane.text()).toMatch('What was it for?');
  pane.type('sli');
  expect(pane.text()).toMatch('New: sli');
  pane.press('enter');
  expect(pane.text()).toMatch(/09:30-09:50 +● Slides/);
  pane.press('shift+right', 'shift+down');
  expect(pane.text()).toMatch('09:35-09:50');
  pane.press('up', 'delete');
  expect(pane.text()).not.toMatch('09:00-09:25');
  expect(await logged()).toEqual([
    [35, 15, 'Slides +talk'],
    [60, 60, 'Invoice {bold} +acme'],
  ]);
  pane.press('u');
  expect(pane.text()).toMatch('09:00-09:25');
});

test('in a side pane it is edited by mouse alone', async () => {
  const pane = await openYesterday({ cols: 36, rows: 45 });
  for (const label of ['10:00-11:00', 'Length', '5 min less', 'OK']) pane.clickOn(label);
  expect(pane.text()).toMatch('10:00-10:55');
  for (const label of ['Move', '5 min later', 'OK']) pane.clickOn(label);
  expect(pane.text()).toMatch('10:05-11:00');
  for (const label of ['Task', 'No task']) pane.clickOn(label);
  expect((await logged())[1]).toEqual([65, 55, null]);
  pane.clickOn('Undo');
  expect(pane.text()).toMatch(/11:00 ● +55 min[^]*Invoice/);
});

test('keys that come in one read each act on the day that the one before led to', async () => {
  const pane = await openYesterday();
  pane.press('left', 'delete', 'right', 'down', 'delete');
  expect(pane.text()).not.toMatch('10:00-11:00');
  expect(await logged()).toEqual([[0, 25, 'Essay +kant']]);
});
