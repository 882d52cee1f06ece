import { copyFileSync, mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inHome, inMachine, textOf } from '../study/support.js';
import { teabreak, teabreakJson } from '../support/command.js';

function install(names: string, undo: string) {
  mkdirSync(inHome('history'));
  for (const [sample, name] of [
    ['history-1-edited.jsonl', 'history/2026-02.jsonl'],
    [names, 'task-names.json'],
    [undo, 'log-undo.json'],
  ])
    copyFileSync(new URL(`samples/${sample}`, import.meta.url), inHome(name));
}

const tasks = async () => (await teabreakJson('stats')).tasks.map(({ task }) => task);

test('renames of format 1 stay in force until forgotten, and the copy of the list goes', async () => {
  install('task-names-1.json', 'log-undo-1.json');
  expect(await tasks()).toContain('Final essay +kant est:3');
  expect(textOf(inHome('task-names.json'))).not.toMatch(/seen|bank|todo\.txt/);
  expect((await teabreak(['log', 'rename', '--list'])).stdout).toMatch(
    /1 h 25 {2}"Draft essay \+kant" to "Final essay \+kant est:3" \*\n[^]*may have guessed/,
  );
  await teabreak(['log', 'rename', '--forget', 'Draft essay +kant']);
  expect(await tasks()).toContain('Draft essay +kant');
  await teabreak(['log', 'undo']);
  expect(await tasks()).toContain('Final essay +kant est:3');
  expect(await teabreakJson('log', 'undo')).toMatchObject({ task: 'Call the bank', focusSeconds: 600 });
});

test('renames and their undo, format 2', async () => {
  install('task-names-2.json', 'log-undo-2.json');
  expect(await tasks()).toEqual(['Final essay +kant est:3', 'Read chapter six +biology']);
  expect(await teabreakJson('log', 'undo')).toMatchObject({ from: 'Draft essay +kant', source: 'unknown' });
  await teabreak(['log', 'undo']);
  expect(await tasks()).toEqual(['Final essay +kant est:3', 'Read chapter 6 +biology']);
});

test('an import and a changed project are undone, format 3', async () => {
  mkdirSync(inHome('history'));
  for (const [sample, path] of [
    ['history-1-imported.jsonl', inHome('history', '2026-01.jsonl')],
    ['log-undo-3.json', inMachine('log-undo.json')],
    ['log-undo-import-1.json', inMachine('log-undo-wzhf3zyzr1.json')],
    ['log-undo-project-1.json', inMachine('log-undo-dnllfrgevp.json')],
  ])
    copyFileSync(new URL(`samples/${sample}`, import.meta.url), path);
  await teabreak(['log', 'undo']);
  expect((await teabreakJson('log'))[0]).toMatchObject({ task: 'Fix it +café', note: 'ok' });
  await teabreak(['log', 'undo']);
  expect(await teabreakJson('log')).toEqual([]);
});
