import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { isSamePhase } from '../../../src/study/timer/rules/undo.js';
import { inHome, textOf } from '../support.js';
import { key, offlineStudy } from './offline-study.js';

export const COMMANDS = [
  ...['cd docs', 'ls -la', 'sudo apt update', 'git status', 'exit', 'docker ps', ':wq', 'dd if=a of=b'],
  ...[
    'ls',
    'll',
    'la',
    'cd ..',
    'cd d\t',
    'pwd',
    'clear',
    'history',
    'cat notes',
    'less log',
    'top',
    'tmux a',
  ],
  ...['ps', 'ps aux', 'df -h', 'du -sh', 'fd', 'find .', 'free', 'ssh host', 'systemctl status', 'sync'],
  ...['uptime', 'uname -a', 'unzip a.zip', 'kubectl get pods', 'make', 'man ls', 'mv a b', 'mkdir x'],
  ...['apt update', 'echo hi', 'env', 'export A=1', 'xargs rm', 'xdg-open .', 'grep -r x', 'go test', 'yes'],
  ...['npm test', 'python3', 'open .', './run', 'rm -rf dist', 'vim a', 'CD DOCS', 'java Main'],
  ...[
    '/usr/bin/env a',
    '(cd app; make)',
    '(ls)',
    '# a note',
    'z api',
    'zsh',
    'rg a',
    'r a',
    'vi a',
    'ls *',
    's a',
    '!!',
    '[ -f a ]',
  ],
].map((command) => `${command}\n`);
const KEY_NAMES = { '\n': 'enter', '\t': 'tab', ' ': 'space' };
/** The keys that lead to each screen from a running focus. */
export const SCREENS = {
  session: [],
  break: ['s', 'right', 'enter'],
  home: ['escape'],
  places: ['escape', 'o'],
  drinks: ['escape', 'o', 'enter', 'right'],
  list: ['l'],
  today: ['tab'],
  'the menu of a task': ['right'],
  'the menu of views': ['v'],
  'the question of postponing': ['z'],
  'the question of archiving': ['x', 'r'],
  stats: ['t'],
  help: ['?'],
  'the question of deleting': ['d'],
  'the question of skipping': ['s'],
  'the question of ending': ['ctrl+x'],
  'the question of replacing': ['escape', 'o', 'enter', 'right', 'enter'],
};
export const LIST = ['one', 'two', 'three', 'four'];

export function sitAt(...keys: string[]) {
  for (const name of ['timer.json', 'cafe.json', 'list-view.json', 'history'])
    rmSync(inHome(name), { force: true, recursive: true });
  writeFileSync(inHome('todo.txt'), `${LIST.join('\n')}\n`);
  // A list that someone else has only just written is changed more slowly.
  utimesSync(inHome('todo.txt'), 1, 1);
  const study = offlineStudy();
  for (const name of ['enter', 'enter', 'enter', ...keys]) study.send(key(name));
  study.clock.ms += 5000;
  const type = (text: string, gaps: number[]) =>
    [...text].forEach((character, index) => {
      const event = key(KEY_NAMES[character] ?? character.toLowerCase());
      study.send({ ...event, text: event.text && character }, gaps[index % gaps.length]);
    });
  return { ...study, type };
}

export const gapsUpTo = (max: number) =>
  fc.array(fc.integer({ min: 0, max }), { minLength: 1, maxLength: 4 });

/** Types each command, and vim's dd, at a seeded pace on the screen that the keys lead to. */
export function expectNoChange(keys: string[], commands: string[]) {
  const speeds = fc.sample(gapsUpTo(1900), { numRuns: commands.length + 1, seed: 11 + keys.length });
  [...commands, 'dd'].forEach((command, index) => {
    // A task was just added, so that a stray u has something to lose.
    const { stage, data, opened, type } = sitAt('a', '5', 'enter', ...keys);
    const { current } = data.timer.read();
    const seen = () => {
      const { state, lengthMs, task } = data.timer.status();
      const files = ['todo.txt', 'cafe.json', 'settings.json'].map((name) => textOf(inHome(name)));
      const isSame = isSamePhase(current, data.timer.read().current);
      return { command, state, lengthMs, task, isSame, files, games: opened.length, isOpen: !!stage.top };
    };
    const before = seen();
    type(command, speeds[index]);
    expect(seen()).toEqual(before);
    stage.close();
  });
}
