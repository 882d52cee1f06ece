import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { home, spawnTeabreak, teabreak, teabreakJson } from '../support/command.js';
import { recorded } from './recorded.js';

// JSON is matched and not equalled, because a later release may add fields.

const inHome = (...parts: string[]) => join(home(), ...parts);
const run = (line: string, env?: NodeJS.ProcessEnv) => teabreak(line.split(' ').filter(Boolean), { env });
const output = async (line: string, env?: NodeJS.ProcessEnv) => (await run(line, env)).stdout;
const install = (sample: string, ...to: string[]) =>
  copyFileSync(new URL(`../formats/samples/${sample}`, import.meta.url), inHome(...to));

function installHistory() {
  mkdirSync(inHome('history'));
  install('history-1.jsonl', 'history', '2026-01.jsonl');
}

function writeLevels() {
  writeFileSync(inHome('good.txt'), ' @  c   F\n##########\n');
  writeFileSync(inHome('gap.txt'), ` @${' '.repeat(40)}F\n###${' '.repeat(38)}###\n`);
  writeFileSync(inHome('bad.txt'), ' @\n###\n');
}

test.each<[string, string[]]>(['flags', 'flags-7ef32c1'].flatMap((name) => Object.entries(recorded(name))))(
  '"teabreak %s" keeps its flags, choices and subcommands',
  async (command, words) => {
    const { status, stdout } = await run(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout.split(/[\s,|()]+/)).toEqual(expect.arrayContaining(words));
  },
);

test.each<[string, [string, number][]]>(Object.entries(recorded('statuses')))(
  'exit statuses: %s',
  async (_, steps) => {
    writeLevels();
    for (const [line, status] of steps) expect([line, (await run(line)).status]).toEqual([line, status]);
  },
);

test('every timer command prints the status as JSON', async () => {
  const idle = { state: 'idle', remainingSeconds: 0, lengthSeconds: 0, endsAt: null, task: null };
  const running = {
    state: 'running',
    remainingSeconds: expect.any(Number),
    endsAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  };
  expect(await teabreakJson('timer', 'status')).toMatchObject(recorded('json').idle);
  install('timer-1.json', 'timer.json');
  expect(await teabreakJson('timer', 'status')).toMatchObject(recorded('json').paused);
  expect(
    await output(
      'timer status --format {remaining}|{minutes}|{seconds}|{percent}|{state}|{phase}|{next}|{round}|{ends}|{task}',
    ),
  ).toBe(recorded('json').formatted);
  expect(await teabreakJson('timer', 'add')).toMatchObject({ lengthSeconds: 3300, remainingSeconds: 2700 });
  expect(await teabreakJson('timer', 'resume')).toMatchObject(running);
  expect(await teabreakJson('timer', 'pause')).toMatchObject({ state: 'paused', endsAt: null });
  expect(await teabreakJson('timer', 'toggle')).toMatchObject(running);
  expect(await teabreakJson('timer', 'skip')).toMatchObject({ phase: recorded('json').paused.next });
  await run('todo pick');
  expect(await teabreakJson('timer', 'start', '1h30m')).toMatchObject({
    ...running,
    phase: 'focus',
    lengthSeconds: 5400,
  });
  expect(await teabreakJson('timer', 'stop')).toMatchObject(idle);
});

test('todo list, as JSON and as lines', async () => {
  const lines = [
    '(A) 2026-01-02 Read +biology @library due:2026-02-01',
    '',
    'x 2026-01-05 2026-01-03 Sweep',
    'plain',
  ];
  writeFileSync(inHome('todo.txt'), `${lines.join('\n')}\n`);
  expect(await teabreakJson('todo', 'list')).toMatchObject(recorded('json').todo);
  expect(await output('todo ls')).toBe(`1 ${lines[0]}\n3 ${lines[2]}\n4 plain\n`);
  expect(await output('todo list PLAIN')).toBe('4 plain\n');
});

test('stats, as JSON and as CSV in the zone that TZ names', async () => {
  installHistory();
  const { week, ...rest } = JSON.parse(await output('stats --json', { TZ: 'UTC' }));
  expect(rest).toMatchObject(recorded('json').stats);
  expect(week).toMatchObject(
    Array(7).fill({ date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/), sessions: 0, focusSeconds: 0 }),
  );
  const rows = (await output('stats --csv', { TZ: 'Asia/Tokyo' })).trimEnd().split('\n');
  expect(rows.map((row) => row.split(',').slice(0, 6).join(','))).toEqual(recorded('json').csv);
});

test('scores as JSON', async () => {
  expect(await teabreakJson('scores')).toEqual([]);
  install('scores-1.json', 'scores.json');
  expect(await teabreakJson('scores')).toMatchObject(recorded('json').scores);
});

test('level check as JSON', async () => {
  writeLevels();
  const problem = { line: expect.any(Number), column: expect.any(Number), message: expect.any(String) };
  expect(await teabreakJson('level', 'check', 'good.txt', 'gap.txt', 'bad.txt', 'none.txt')).toMatchObject([
    { file: 'good.txt', verdict: 'finishable', coins: 1, stars: 0, enemies: 0, problems: [] },
    { file: 'gap.txt', verdict: recorded('json').gapVerdict, coins: 0, problems: [problem] },
    { file: 'bad.txt', verdict: 'invalid', coins: 0, stars: 0, enemies: 0, problems: [problem] },
    { file: 'none.txt', verdict: 'invalid', problems: [problem] },
  ]);
  expect(await teabreakJson('level', 'check', 'gap.txt', '--budget', '1')).toMatchObject([
    { verdict: 'undecided' },
  ]);
});

test('doctor as JSON', async () => {
  vi.stubEnv('PATH', home());
  const findings = await teabreakJson('doctor');
  for (const check of recorded('json').doctorChecks)
    expect(findings).toContainEqual(
      expect.objectContaining({ check, ok: expect.any(Boolean), found: expect.any(String) }),
    );
  expect(findings).toContainEqual(expect.objectContaining({ ok: false, advice: expect.any(String) }));
});

test('TODO_FILE wins over the todoFile setting, which wins over TEABREAK_HOME', async () => {
  await run('todo add home');
  writeFileSync(inHome('settings.json'), '{"version":1,"todoFile":"set.txt"}');
  await run('todo add setting');
  await run('todo add variable', { TODO_FILE: 'named.txt' });
  const texts = ['todo.txt', 'set.txt', 'named.txt'].map((name) => readFileSync(inHome(name), 'utf8'));
  expect(texts).toEqual(['home\n', 'setting\n', 'variable\n']);
});

test.runIf(process.platform === 'linux')(
  'without TEABREAK_HOME, the XDG variables place the files',
  async () => {
    const env = {
      TEABREAK_HOME: '',
      HOME: home(),
      XDG_DATA_HOME: inHome('d'),
      XDG_CONFIG_HOME: inHome('c'),
      XDG_CACHE_HOME: inHome('k'),
    };
    // The system's folders are found from the process's own environment.
    await spawnTeabreak(['todo', 'add', 'one'], { env });
    expect(readFileSync(inHome('d/teabreak/todo.txt'), 'utf8')).toBe('one\n');
    mkdirSync(inHome('c/teabreak'), { recursive: true });
    writeFileSync(inHome('c/teabreak/settings.json'), '{"version":1,"todoFile":"~/set.txt"}');
    await spawnTeabreak(['todo', 'add', 'two'], { env });
    expect(readFileSync(inHome('set.txt'), 'utf8')).toBe('two\n');
  },
);

test('FORCE_COLOR colours a pipe, and NO_COLOR wins over it', async () => {
  expect(await output('stats', { FORCE_COLOR: '1' })).toContain('\x1b[');
  expect(await output('stats', { FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain('\x1b[');
});

test('notifyCommand is told of the phase in its environment', async () => {
  const told = inHome('told');
  const notifyCommand = `echo "$TEABREAK_PHASE|$TEABREAK_NEXT|$TEABREAK_TASK|$TEABREAK_MESSAGE" > '${told}'`;
  writeFileSync(inHome('settings.json'), JSON.stringify({ version: 1, notifyCommand }));
  // With no programs to find, nothing is played and no desktop is notified.
  for (const line of ['todo add Read', 'todo pick 1']) await run(line);
  await spawnTeabreak(['timer', 'start', '1s'], { env: { PATH: home() } });
  await vi.waitUntil(() => existsSync(told) && readFileSync(told, 'utf8').endsWith('\n'), 60_000);
  const [phase, next, task, message] = readFileSync(told, 'utf8').trim().split('|');
  expect([phase, next, task]).toEqual(['focus', recorded('json').paused.next, 'Read']);
  expect(message).not.toBe('');
});
