import { expect, test } from 'vitest';
import { teabreak, teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { dayStart } from '../../../src/study/history/rules/days.js';
import { eventually, HOUR, MINUTE, offlineStudyData } from '../support.js';

const yesterday = new Date(dayStart(Date.now(), -1));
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
  const pane = launch(['study', '--mute'], size);
  await pane.clickOn('Stats');
  await pane.clickOn('Day');
  await pane.waitFor('the day before');
  await pane.clickOn('◂');
  await pane.waitFor(/1 h 25 · 2 focuses[^]*By project[^]*acme +1 h +\+1 h/);
  await pane.clickOn('Timeline');
  await pane.waitFor(/09:00-09:25 +●[^]*Essay[^]*10:00-11:00 +●[^]*Invoice \{bold/);
  return pane;
}

test('a day is mended by keyboard, and an overlap is explained in the question', async () => {
  const pane = await openYesterday();
  pane.press('a');
  await pane.waitFor(/When did it begin\?[^]*09:30/);
  pane.press('enter');
  await pane.waitFor('How long was it?');
  pane.send('45');
  pane.press('enter');
  await pane.waitFor('09:30-10:15 would overlap');
  pane.press('ctrl+u');
  pane.send('20');
  pane.press('enter');
  await pane.waitFor('What was it for?');
  pane.send('sli');
  await pane.waitFor('New: sli');
  pane.press('enter');
  await pane.waitFor(/09:30-09:50 +● Slides/);
  pane.send('\x1b[1;2C\x1b[1;2B');
  await pane.waitFor('09:35-09:50');
  pane.press('up', 'delete');
  await pane.waitForGone('09:00-09:25');
  expect(await logged()).toEqual([
    [35, 15, 'Slides +talk'],
    [60, 60, 'Invoice {bold} +acme'],
  ]);
  pane.press('u');
  await pane.waitFor('09:00-09:25');
});

test('in a side pane it is mended by mouse alone', async () => {
  const pane = await openYesterday({ cols: 36, rows: 45 });
  for (const label of ['10:00-11:00', 'Length', '5 min less', 'OK']) await pane.clickOn(label);
  await pane.waitFor('10:00-10:55');
  for (const label of ['Move', '5 min later', 'OK']) await pane.clickOn(label);
  await pane.waitFor('10:05-11:00');
  for (const label of ['Task', 'No task']) await pane.clickOn(label);
  await eventually(async () => expect((await logged())[1]).toEqual([65, 55, null]));
  await pane.clickOn('Undo');
  await pane.waitFor(/11:00 ● +55 min[^]*Invoice/);
});

test('keys that come in one read each act on the day that the one before led to', async () => {
  const pane = await openYesterday();
  pane.press('left', 'delete', 'right', 'down', 'delete');
  await pane.waitForGone('10:00-11:00');
  expect(await logged()).toEqual([[0, 25, 'Essay +kant']]);
});
