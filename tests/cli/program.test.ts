import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { home, spawnTeabreak, teabreak } from '../support/command.js';
import { launch } from '../support/launch.js';
import { testContext } from '../support/storage.js';

const everyCommand = (command) => [
  command,
  ...command
    .createHelp()
    .visibleCommands(command)
    .filter((sub) => sub.parent)
    .flatMap(everyCommand),
];

test('every --help ends with examples', () => {
  const commands = everyCommand(createProgram(testContext()));
  expect(commands.length).toBeGreaterThan(15);
  for (const command of commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help, command.name()).toMatch(/\nExamples:(\n {2}teabreak.*)+\n$/);
  }
});

test.each([
  [['dance'], "unknown command 'dance'"],
  [['letters', '--fast'], "unknown option '--fast'"],
  [['letters', '--mode', 'easy'], 'capitals, lower, hard, typing'],
  [['letters', '--daily', '--seed', 'a'], 'cannot be used with'],
  [['scores', 'extra'], 'too many arguments'],
  [['completions', 'csh'], 'bash, zsh, fish'],
])('%j is wrong usage', async (args, message) => {
  expect(await teabreak(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('doctor', () => {
  test('says what to do about each lack, and where the files are', async () => {
    vi.stubEnv('PATH', '').stubEnv('LC_ALL', 'de_DE.ISO-8859-1').stubEnv('COLORTERM', '');
    const { status, stdout } = await teabreak(['doctor', '--json', '--sound']);
    const findings = JSON.parse(stdout);
    const lacking = findings.filter(({ ok }) => !ok);
    expect(lacking.map(({ check }) => check)).toEqual([
      'colours',
      'Unicode',
      'key releases',
      'graphics',
      'tmux',
      'audio player',
      'speech',
      'notifier',
      'test sound',
    ]);
    expect(lacking.filter(({ advice }) => !advice)).toEqual([]);
    expect(findings).toContainEqual(
      expect.objectContaining({ check: 'settings', found: join(home(), 'settings.json') }),
    );
    expect(status).toBe(1);
  });
});

describe('completions', () => {
  const lacks = (shell: string) => spawnSync(shell, ['-c', 'true']).status !== 0;
  async function script(shell: string) {
    const path = join(home(), 'completions');
    writeFileSync(path, (await teabreak(['completions', shell])).stdout);
    return path;
  }
  const cases = [
    ['teabreak ti', 'timer'],
    ['teabreak timer sta', 'start status'],
    ['teabreak letters --mode lo', 'lower'],
    ['teabreak timer status --tm', '--tmux'],
  ];

  test.each(cases)('bash completes %j', async (line, expected) => {
    const program = `source "$0"; COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]}-1)); _teabreak teabreak "\${COMP_WORDS[COMP_CWORD]}" "\${COMP_WORDS[COMP_CWORD-1]}"; echo "\${COMPREPLY[@]}"`;
    expect(execFileSync('bash', ['-c', program, await script('bash')], { encoding: 'utf8' }).trim()).toBe(
      expected,
    );
  });

  test.skipIf(lacks('fish')).each(cases)('fish completes %j', async (line, expected) => {
    const offers = execFileSync(
      'fish',
      ['-N', '-c', `source ${await script('fish')}; complete -C '${line}'`],
      { encoding: 'utf8', env: { ...process.env, HOME: home() } },
    );
    expect(
      offers
        .trim()
        .split('\n')
        .map((offer) => offer.split('\t')[0])
        .join(' '),
    ).toBe(expected);
  });

  test.skipIf(lacks('zsh'))('zsh completes at a real prompt', async () => {
    const shell = launch(['-f'], { command: 'zsh', cols: 200 });
    shell.send(`autoload compinit; compinit -u -D; source ${await script('zsh')}; PS1="ready$((1+1))> "\r`);
    await shell.waitFor('ready2>');
    shell.send('teabreak let\t--mo\tlo\t');
    await shell.waitFor('ready2> teabreak letters --mode lower');
  });
});

test.each([
  'todo list',
  'todo add one',
  'timer status',
  'timer stop',
  'watch-timer',
  'audio-serve',
  'log',
  'stats',
  'scores',
  'tmux --config',
  'level check level.txt',
])('%s loads no blessed, which would double its time', async (words) => {
  const report = "process.on('exit', () => console.log(Object.keys(require.cache).join()));";
  writeFileSync(join(home(), 'level.txt'), '\n @  F\n######\n');
  writeFileSync(join(home(), 'loaded.cjs'), report);
  const { status, stdout } = await spawnTeabreak(words.split(' '), {
    env: { NODE_OPTIONS: '-r ./loaded.cjs' },
  });
  expect(status).toBe(0);
  expect(stdout).toContain('main.cjs');
  expect(stdout.match(/blessed/)).toBeNull();
});
