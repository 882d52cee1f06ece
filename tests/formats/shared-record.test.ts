import { cpSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { inHome, inMachine, textOf } from '../study/support.js';
import { teabreak, teabreakJson } from '../support/command.js';

const install = (sample: string, path: string) =>
  cpSync(new URL(`samples/${sample}`, import.meta.url), path, { recursive: true });

const ENTRIES = [
  { id: 't8ft40x3i', task: 'Call +acme', note: 'About the invoice', tags: ['billable'], machine: 'desktop' },
  { id: 't8dvo0', start: '2026-02-03T09:00:00.000Z', focusSeconds: 1500 },
];

test('the record of two machines, format 2', async () => {
  install('history-2', inHome('history'));
  expect(await teabreakJson('log')).toMatchObject(ENTRIES);
  expect(await teabreakJson('log', 'conflicts')).toMatchObject([
    { id: 't8dvo0', others: [{ machine: 'laptop', entry: { focusSeconds: 1200 } }] },
  ]);
  expect(await teabreakJson('log', 'rename', '--list')).toMatchObject([{ to: 'Read chapter six +biology' }]);
});

test('format 2 knows the lines of format 1 that it was migrated from', async () => {
  install('history-2', inHome('history'));
  install('history-1.jsonl', inHome('history', '2026-01.jsonl'));
  expect(await teabreakJson('log')).toMatchObject(ENTRIES);
  expect(await teabreakJson('log', 'conflicts')).toMatchObject([{ others: [{ machine: 'laptop' }] }]);
});

test('what was brought into the record, format 1', async () => {
  const path = inMachine('record-sources.json');
  mkdirSync(dirname(path), { recursive: true });
  install('record-sources-1.json', path);
  expect((await teabreak(['log'])).stderr).toBe('');
  expect(JSON.parse(textOf(path))).toMatchObject({
    folder: '',
    earlierFolders: ['/home/robin/Sync/teabreak'],
  });
});
