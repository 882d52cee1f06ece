import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { home, PROGRAM } from '../support/command.js';
import { Pty } from '../support/pty.js';
import { condaNode, isOnPath } from './conda.js';

const WINE = {
  WINEPREFIX: join(tmpdir(), 'teabreak-wine'),
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  // Wine says on this channel why it could not start. `.ci/run` installs the preloader that prevents it.
  WINEDEBUG: '-all,err+virtual',
};
const onWindows = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
const inHome = (name: string) => join(home(), name);
let nodeExe: string;

/** Node under Wine cannot use a Unix pipe, so every program gets a pty. */
function startNode(...args: string[]) {
  const env = { ...WINE, TEABREAK_HOME: onWindows(home()), TODOTXT_CFG_FILE: '' };
  const pty = new Pty([nodeExe, ...args], { command: 'wine', cols: 400, rows: 60, env });
  onTestFinished(() => pty.stop());
  return pty;
}

async function teabreak(...args: string[]) {
  const pty = startNode(onWindows(PROGRAM), ...args);
  return { status: await pty.exited, text: pty.text().trim() };
}

/** What a command printed. If it fails, so does the test, with that text. */
async function outputOf(...args: string[]) {
  const { status, text } = await teabreak(...args);
  expect(status, `teabreak ${args.join(' ')}: ${text}`).toBe(0);
  return text;
}

describe.runIf(isOnPath('wine') && isOnPath('micromamba'))("Node's Windows build, under Wine", () => {
  const wine = (program: string, ...args: string[]) =>
    execFileSync(program, args, { env: { ...process.env, ...WINE }, stdio: 'ignore' });

  beforeAll(() => {
    nodeExe = join(condaNode(20, 'win-64'), 'node.exe');
    wine('winecfg', '-v', 'win10');
  }, 600_000);
  // It ends only the programs of our own prefix.
  afterAll(() => void wine('wineboot', '--kill'));

  test('the list', async () => {
    for (const words of [['add', 'Read +biology'], ['add', 'Sweep'], ['do', '2'], ['archive']])
      await outputOf('todo', ...words);
    expect(await outputOf('todo', 'list')).toBe('1 Read +biology');
    expect(readFileSync(inHome('done.txt'), 'utf8')).toMatch(/^x [\d-]+ Sweep\n$/);
  });

  test('the watcher logs a focus at its end, and the record can be mended', async () => {
    writeFileSync(inHome('settings.json'), '{"mute": true, "autoStartBreaks": false}');
    // A console that stays, as the user's does.
    const args = JSON.stringify([onWindows(PROGRAM), 'timer', 'start', '2s']);
    startNode('-e', `child_process.spawnSync(process.execPath, ${args}); setInterval(() => {}, 1000)`);
    await vi.waitUntil(() => existsSync(inHome('history')), 120_000);
    await outputOf('log', 'add', '25', '--at', '2026-01-05T09:00');
    expect(JSON.parse(await outputOf('log', '--json'))).toMatchObject([
      { focusSeconds: 1500 },
      { focusSeconds: 2, finished: true },
    ]);
  });

  test('level check expands wildcards', async () => {
    mkdirSync(inHome('mine'));
    for (const name of ['a (1).txt', 'B.TXT', 'c.md'])
      writeFileSync(inHome(`mine/${name}`), ' @  c   F\n##########\n');
    expect(JSON.parse(await outputOf('level', 'check', '--json', 'mine\\*.txt'))).toMatchObject([
      { file: 'mine\\B.TXT', verdict: 'finishable' },
      { file: 'mine\\a (1).txt', verdict: 'finishable' },
    ]);
    expect(await teabreak('level', 'check', 'mine\\?.none')).toEqual({
      status: 1,
      text: expect.stringContaining('?.none'),
    });
  });

  test.each([
    ['for reading', 0],
    // libuv's UV_FS_O_EXLOCK, which shares the file with nobody, as a spreadsheet does.
    ['for itself', 0x10000000],
  ])('a list that another program holds %s is said to be in use', async (_, flags) => {
    writeFileSync(inHome('todo.txt'), 'One\n');
    const holder = startNode(
      '-e',
      `fs.openSync('todo.txt', ${flags}); console.log('held'); setInterval(() => {}, 1000)`,
    );
    await holder.waitFor('held');
    expect(await teabreak('todo', 'add', 'Two')).toEqual({
      status: 1,
      text: expect.stringContaining('in use'),
    });
    expect(readFileSync(inHome('todo.txt'), 'utf8')).toBe('One\n');
  });

  test('doctor gives no advice to install tmux', async () => {
    const text = await outputOf('doctor');
    expect(text).toMatch(/ok +settings +Z:\\/);
    expect(text + (await teabreak('tmux')).text).not.toMatch(/install tmux|tmux is not installed/i);
  });
});
