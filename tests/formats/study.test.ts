import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usualOrder } from '../../src/study/cafe/order.js';
import { inHome, offlineStudyData, textOf } from '../study/support.js';
import { teabreak, teabreakJson } from '../support/command.js';

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

function writeHistory(content: string) {
  mkdirSync(inHome('history'));
  writeFileSync(inHome('history', '2026-01.jsonl'), content);
}

test('timer, format 1', async () => {
  writeFileSync(inHome('timer.json'), sample('timer-1.json'));
  expect(await teabreakJson('timer', 'status')).toMatchObject({
    state: 'paused',
    remainingSeconds: 2400,
    round: 3,
    task: 'Read chapter 6 +biology',
  });
});

test('a timer that was cut short is set aside', async () => {
  writeFileSync(inHome('timer.json'), sample('timer-1.json').slice(0, 60));
  expect(await teabreak(['timer', 'status'])).toEqual({
    status: 0,
    stdout: 'No timer is running.\n',
    stderr: expect.stringContaining('set aside'),
  });
});

test('history, format 1', async () => {
  writeHistory(sample('history-1.jsonl'));
  expect(await teabreakJson('stats')).toMatchObject({
    total: { sessions: 1, focusSeconds: 1800 },
    tasks: [{ task: 'Read chapter 6 +biology', focusSeconds: 1500 }],
  });
  const { stdout } = await teabreak(['stats', '--ascii']);
  expect(stdout).toMatch(/In all {2}30 min, 1 focus\n[^]*25 min {2}1 focus +Read chapter 6/);
  expect(stdout).toMatch(/^[\n -~]*$/);
});

test('history that was cut short loses its last line alone, and takes new sessions', async () => {
  const cut = sample('history-1.jsonl').slice(0, -20);
  writeHistory(cut);
  offlineStudyData().history.log([
    { stretches: [[1767700000000, 1767700060000]], finished: true, task: null },
  ]);
  const { stdout, stderr } = await teabreak(['stats', '--json']);
  expect(JSON.parse(stdout).total).toEqual({ sessions: 2, focusSeconds: 1560 });
  expect(stderr).toContain('damaged');
  expect(textOf(inHome('history', '2026-01.jsonl'))).toContain(cut);
});

test('the usual order, format 1', () => {
  writeFileSync(inHome('cafe.json'), sample('cafe-1.json'));
  expect(usualOrder(offlineStudyData().usual)).toMatchObject({
    place: { id: 'marsh' },
    drink: { name: 'Matcha latte' },
    lengthMs: 3_000_000,
  });
});

test('a timer in mid-focus on its second task, format 1', async () => {
  writeFileSync(inHome('timer.json'), sample('timer-1-two-tasks.json'));
  await teabreak(['timer', 'stop'], { env: { TEABREAK_HOST: 'laptop' } });
  expect((await teabreakJson('log'))[0]).toMatchObject({
    task: 'Read chapter 6 +biology',
    focusSeconds: 600,
  });
});

test.each([
  [1, 'today'],
  [2, 'upcoming'],
])("the list's view, format %i", (version, tab) => {
  writeFileSync(inHome('list-view.json'), sample(`list-view-${version}.json`));
  const view = { tab, byUrgency: true, showsFinished: false, showsHidden: false, picture: 'small' };
  expect(offlineStudyData().listView.read()).toEqual(view);
});

test('the note of an interrupted archiving, format 1', async () => {
  const line = 'x 2026-02-04 Call the bank\n';
  writeFileSync(inHome('todo.txt'), line);
  writeFileSync(inHome('done.txt'), line);
  writeFileSync(inHome('todo.txt.archiving'), sample('archiving-1.txt'));
  await teabreak(['todo', 'list']);
  expect([textOf(inHome('todo.txt')), textOf(inHome('done.txt'))]).toEqual([line, '']);
});
