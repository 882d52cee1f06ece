import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { home, spawnTeabreak, teabreak } from '../support/command.js';

const modeOf = (name: string) => (statSync(join(home(), name)).mode & 0o777).toString(8);
const openToOthers = (folder: string) =>
  readdirSync(join(home(), folder), { recursive: true, encoding: 'utf8' }).filter(
    (name) => !modeOf(join(folder, name)).endsWith('00'),
  );

/** As an earlier release left it under the usual umask. */
function writeOpenly(name: string, mode = 0o644) {
  const path = join(home(), name);
  mkdirSync(dirname(path), { recursive: true });
  chmodSync(dirname(path), 0o755);
  writeFileSync(path, name.endsWith('.json') ? '{}' : '');
  chmodSync(path, mode);
}

test('everything that is made is the owner’s alone', async () => {
  const env = { TEABREAK_HOME: join(home(), 'new') };
  for (const command of [
    'todo add Secret',
    'log add 25 --at 2026-01-05T09:00',
    'todo do 1',
    'todo archive',
    'stats',
  ])
    expect((await teabreak(command.split(' '), { env })).status).toBe(0);
  expect(readdirSync(env.TEABREAK_HOME)).toEqual(expect.arrayContaining(['done.txt', 'history']));
  expect(openToOthers('.')).toEqual([]);
});

test.runIf(process.platform === 'linux')(
  'our usual folders become private, with all that is in them',
  async () => {
    for (const name of ['d/teabreak/history/2026-01.jsonl', 'c/teabreak/settings.json', 'k/teabreak/a.wav'])
      writeOpenly(name);
    const [XDG_DATA_HOME, XDG_CONFIG_HOME, XDG_CACHE_HOME] = [...'dck'].map((name) => join(home(), name));
    await spawnTeabreak(['scores'], {
      env: { TEABREAK_HOME: '', XDG_DATA_HOME, XDG_CONFIG_HOME, XDG_CACHE_HOME },
    });
    expect([...'dck'].flatMap(openToOthers)).toEqual([]);
  },
);

test('in a folder that the user named, only our own files change', async () => {
  const ours = ['history/2026-01.jsonl', 'task-names.json', 'save-hop.json', 'todo.txt', 'cache/a.wav'];
  for (const name of [...ours, 'notes.txt', 'package.json', 'dotfiles/settings.json']) writeOpenly(name);
  writeOpenly('done.txt', 0o660);
  symlinkSync('dotfiles/settings.json', join(home(), 'settings.json'));
  await teabreak(['scores']);
  expect(modeOf('.')).toBe('755');
  expect(openToOthers('.').sort()).toEqual(
    ['done.txt', 'dotfiles', 'dotfiles/settings.json', 'notes.txt', 'package.json', 'settings.json'].sort(),
  );
});

test('a new level is made like any other file of the user’s', async () => {
  writeFileSync(join(home(), 'other.txt'), '');
  await teabreak(['level', 'new', 'cave.txt']);
  expect(modeOf('cave.txt')).toBe(modeOf('other.txt'));
});
