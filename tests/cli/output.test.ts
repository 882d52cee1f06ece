import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { offlineStudyData } from '../study/support.js';
import { home, PROGRAM, teabreak } from '../support/command.js';

const shell = (script: string) =>
  spawnSync('bash', ['-c', `teabreak() { "$0" "$PROGRAM" "$@"; }; ${script}`, process.execPath], {
    cwd: home(),
    env: { ...process.env, PROGRAM },
    encoding: 'utf8',
  });
/** Opens descriptor 3 on a pipe whose reader has left. */
const CLOSED_PIPE = 'mkfifo pipe; : < pipe & exec 3> pipe; wait';

beforeEach(() => {
  writeFileSync(join(home(), 'good'), ' @  F\n######\n');
  writeFileSync(join(home(), 'bad'), ' @\n###\n');
  writeFileSync(join(home(), 'todo.txt'), 'Read the next chapter\n'.repeat(10_000));
  const sessions = Array.from({ length: 100 }, (_, hour) => Date.UTC(2026, 0, 5, hour)).map((start) =>
    JSON.stringify({
      version: 1,
      stretches: [[start, start + 60_000]],
      finished: true,
      task: null,
      projects: [],
    }),
  );
  mkdirSync(join(home(), 'history'));
  writeFileSync(join(home(), 'history', '2026-01.jsonl'), `${sessions.join('\n')}\n`);
  // Migrates it while files may still be of any size.
  offlineStudyData().history.since(0);
});

test.each(['stats --csv', 'todo list', 'todo list --json', 'completions bash', '--help'])(
  '%s fails, and says why, when its file takes only a part',
  (command) => {
    expect(shell(`ulimit -f 1; teabreak ${command} > out`)).toMatchObject({
      status: 1,
      stderr: 'teabreak: Cannot write the output: the file would pass the size limit.\n',
    });
    expect(statSync(join(home(), 'out')).size).toBe(1024);
  },
);

test.runIf(existsSync('/dev/full')).each(['timer status', '--version', 'level check good good'])(
  '%s fails, and says why once, on a full disk',
  (command) => {
    expect(shell(`teabreak ${command} > /dev/full`)).toMatchObject({
      status: 1,
      stderr: 'teabreak: Cannot write the output: the disk is full.\n',
    });
  },
);

test.each([
  ['level check good bad', 1],
  ['level check --json good bad', 1],
  ['level check good good', 0],
  ['todo list', 0],
  ['--help', 0],
  ['todo done 0 2>&3', 2],
  ['timer nonsense 2>&3', 2],
])('into a closed pipe, %s still exits %i', (command, status) => {
  expect(shell(`${CLOSED_PIPE}; teabreak >&3 ${command}`)).toMatchObject({ status, stderr: '' });
});

// The shell reads a byte at a time, so the pipe is full for most of the run.
test('a slow reader gets all of a long output', () => {
  expect(Number(shell('teabreak todo list | { while read -r; do echo; done | wc -l; }').stdout)).toBe(10_000);
});

test('JSON holds nothing that a terminal would obey', async () => {
  const task = 'a\u009b31mb\u202ec';
  writeFileSync(join(home(), 'todo.txt'), `${task}\n`);
  await teabreak(['todo', 'pick', '1']);
  await teabreak(['log', 'add', '5', '--task', task]);
  const score = {
    game: 'dots',
    mode: 'moves',
    score: 7,
    player: task,
    at: new Date(0),
    seed: '',
    assisted: false,
  };
  writeFileSync(join(home(), 'scores.json'), JSON.stringify({ version: 1, scores: [score] }));
  for (const command of [
    'todo list --json',
    'timer status --json',
    'log --json',
    'log --timew',
    'stats --json',
    'scores --json',
  ])
    expect((await teabreak(command.split(' '))).stdout, command).toMatch(
      /^[ -~]*a\\u009b31mb\\u202ec[ -~]*\n$/,
    );
});
