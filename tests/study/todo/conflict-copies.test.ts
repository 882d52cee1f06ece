import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkConflictCopies } from '../../../src/cli/doctor/conflict-copies.js';
import { isConflictCopy } from '../../../src/study/todo/rules/conflict-copy.js';
import { testContext } from '../../support/storage.js';
import { offlineStudy } from '../screens/offline-study.js';
import { inHome, skipWaitsForOtherWriters, textOf } from '../support.js';

skipWaitsForOtherWriters();

const SYNCTHING = 'todo.sync-conflict-20270105-093000-ABCDEFG.txt';
const DROPBOX = "todo (Ann's conflicted copy 2027-01-05).txt";

test.each([
  [SYNCTHING, true],
  [DROPBOX, true],
  ['todo (In Konflikt stehende Kopie von Ann 2027-01-05).txt', true],
  ['todo.txt', false],
  ['todo (1).txt', false],
  [SYNCTHING.replace('todo', 'done'), false],
  [SYNCTHING.replace('todo', 'todo-work'), false],
  [`${SYNCTHING}.bak`, false],
])('%s is a conflict copy of todo.txt: %s', (name, is) => expect(isConflictCopy(name, 'todo.txt')).toBe(is));

test('the tasks that only the copies hold are added once, as they are, and the copies stay', () => {
  const list = 'Essay due:2027-02-01\nx 2027-01-04 Sums\n';
  const copy = '(A) Essay due:2027-01-20\r\nSums\r\nPoem\r\nx 2027-01-03 Poem\r\nMilk due:1/8\r\n';
  writeFileSync(inHome('todo.txt'), list);
  writeFileSync(inHome('done.txt'), 'x 2027-01-03 Poem\n');
  const advice = () => checkConflictCopies(testContext())?.advice;
  expect(advice()).toBeUndefined();
  writeFileSync(inHome(SYNCTHING), copy);
  writeFileSync(inHome(DROPBOX), 'Milk due:1/8\nStamps\n');
  expect(advice()).toContain('lacks 3 tasks');

  const { press } = offlineStudy();
  press('l', '!', 'right', 'enter', '!', 'right', 'enter');
  expect([textOf(inHome('todo.txt')), textOf(inHome(SYNCTHING))]).toEqual([
    `${list}Milk due:1/8\nStamps\nPoem\n`,
    copy,
  ]);
  expect(advice()).toContain('another version of 2 tasks');
  rmSync(inHome(SYNCTHING));
  expect(advice()).toContain('you can delete it');
  press('u');
  expect(textOf(inHome('todo.txt'))).toBe(list);
});

test.each([
  [80, 24, 'Sync conflict'],
  [36, 8, 'conflict copy'],
])('a pane of %i×%i tells of a copy that arrives', async (cols, rows, words) => {
  writeFileSync(inHome('todo.txt'), 'Essay\n');
  const { stage, clock, text } = offlineStudy({ cols, rows, durationMs: 1_500_000 });
  expect(await text()).not.toContain('conflict');
  writeFileSync(inHome(SYNCTHING), 'Poem\n');
  clock.ms += 5_000;
  stage.runTimers();
  expect(await text()).toContain(words);
});
