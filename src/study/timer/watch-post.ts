import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { homedir, uptime } from 'node:os';
import { parse } from 'node:path';
import { causeOf } from '../../core/failure.js';
import { writeAtomically } from '../../storage/files.js';
import { selfCommand } from '../../storage/install.js';
import { reportNotice } from '../../storage/notices.js';
import { storedPath } from '../../storage/paths.js';
import { fileVariables, isAlive } from '../processes.js';
import { SLEEP_GAP_MS } from './rules/phases.js';

/** The file that names the watcher. Its time of change is the watcher's last sign of life. */
const postPath = (): string => storedPath('data', 'watcher.pid');

function readPost(): { pid: number; seenAt: number } | undefined {
  try {
    const path = postPath();
    return { pid: Number(readFileSync(path, 'latin1')), seenAt: Math.round(statSync(path).mtimeMs) };
  } catch {
    return undefined;
  }
}

export interface Watch {
  /** A watcher is alive and has been heard from. */
  manned: boolean;
  /** When the machine was last known to be awake. A watcher that was killed tells nothing. */
  awakeAt: number | null;
}

export function readWatch(now: number): Watch {
  const post = readPost();
  if (!post) return { manned: false, awakeAt: null };
  const alive = isAlive(post.pid);
  if (now - post.seenAt <= SLEEP_GAP_MS) return { manned: alive, awakeAt: post.seenAt };
  const restarted = now - uptime() * 1000 > post.seenAt;
  return { manned: false, awakeAt: alive || restarted ? post.seenAt : null };
}

export const holdsPost = (): boolean => readPost()?.pid === process.pid;

export function showLife(now: number): void {
  utimesSync(postPath(), now / 1000, now / 1000);
}

export function leavePost(): void {
  rmSync(postPath(), { force: true });
}

/** Starts a watcher in place of any other, which leaves when it sees that. Call it under the timer's lock. */
export function postWatcher(now: number): void {
  // A full disk fails here, and not after a process has been started in vain at every poll of a pane.
  writeAtomically(postPath(), '0\n');
  const terminal = spawnSync('tty', { stdio: ['inherit', 'pipe', 'ignore'], encoding: 'utf8' });
  const [program, ...args] = selfCommand(
    'watch-timer',
    ...(terminal.status === 0 ? [terminal.stdout.trim()] : []),
  );
  const watcher = spawn(program, args, {
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
    // It must not keep a removable disk busy.
    cwd: parse(homedir()).root,
    env: { ...process.env, ...fileVariables() },
  });
  watcher
    .on('error', (error) => reportNotice(`Cannot start the timer's watcher: ${causeOf(error)}.`))
    .unref();
  if (watcher.pid === undefined) return;
  writeAtomically(postPath(), `${watcher.pid}\n`);
  showLife(now);
}
