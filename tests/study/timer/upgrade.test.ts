import { cpSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { shippedPath } from '../../../src/storage/install.js';
import { commandLineOf, isAlive } from '../../../src/study/processes.js';
import { eventually, inHome, inMachine, watcherPid, withWatcher } from '../support.js';

const timer = async (...args: string[]) =>
  JSON.parse((await withWatcher(['timer', ...args, '--json'])).stdout);

/** Installs the build a second time, and so later than the first. */
function install() {
  for (const name of ['bin', 'dist']) cpSync(shippedPath(name), inHome('later', name), { recursive: true });
  symlinkSync(shippedPath('node_modules'), inHome('later', 'node_modules'));
  const program = inHome('later', 'bin', 'teabreak.js');
  const upgrade = (entry = inHome('later', 'dist', 'main.cjs')) => writeFileSync(entry, readFileSync(entry));
  return { program, upgrade, run: (...args: string[]) => spawnSync(process.execPath, [program, ...args]) };
}

test('a watcher that names no release, as those of earlier ones do, is replaced, and the focus goes on', async () => {
  const { endsAt } = await timer('start');
  const old = watcherPid();
  rmSync(inMachine('watcher.release'));
  expect(await timer('status')).toMatchObject({ state: 'running', endsAt });
  expect([watcherPid() === old, isAlive(watcherPid())]).toEqual([false, true]);
  await eventually(() => expect(isAlive(old)).toBe(false));
});

test('the watcher of a release that kept one timer for all machines is replaced, and the focus goes on', async () => {
  const { endsAt } = await timer('start');
  const old = watcherPid();
  for (const name of ['watcher.pid', 'watcher.release', 'timer.json'])
    renameSync(inMachine(name), inHome(name));
  expect(await timer('status')).toMatchObject({ state: 'running', endsAt });
  expect([watcherPid() === old, isAlive(watcherPid()), existsSync(inHome('watcher.pid'))]).toEqual([
    false,
    true,
    false,
  ]);
  await eventually(() => expect(isAlive(old)).toBe(false));
});

test('the release that was installed last keeps the watcher, whichever runs a command', async () => {
  const later = install();
  await timer('start');
  later.run('timer', 'status');
  const pid = watcherPid();
  expect(commandLineOf(pid)).toContain(later.program);
  await timer('add', '1');
  later.run('timer', 'status');
  expect(watcherPid()).toBe(pid);
  later.upgrade();
  later.run('timer', 'add', '1');
  expect(watcherPid()).not.toBe(pid);
});

test("the status line's command ends after an upgrade, for tmux to start the new one", async () => {
  const later = install();
  await timer('start');
  const job = spawn(process.execPath, [later.program, 'timer', 'status', '--tmux', '--watch']);
  onTestFinished(() => void job.kill());
  await once(job.stdout, 'data');
  later.upgrade();
  expect(await once(job, 'exit')).toEqual([0, null]);
});
