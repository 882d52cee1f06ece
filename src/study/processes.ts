import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Storage } from '../storage/storage.js';

export function isAlive(pid: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
    // A killed process that nothing has reaped, as is usual in a container, still takes signals.
    return process.platform !== 'linux' || !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

/** Empty if the process has gone. Not for Windows. */
export function commandLineOf(pid: number): string {
  if (process.platform !== 'linux') {
    return spawnSync('ps', ['-ww', '-o', 'command=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '';
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

const FOLDER_VARIABLES = ['TEABREAK_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME'];
const LIST_VARIABLES = ['TODO_FILE', 'DONE_FILE', 'TODO_DIR', 'TODOTXT_CFG_FILE', 'TODOTXT_GLOBAL_CFG_FILE'];

/** The variables that say where our files are, in a form that holds in any working folder. */
export function fileVariables(storage: Storage): Record<string, string | undefined> {
  return Object.fromEntries(
    [...FOLDER_VARIABLES, ...LIST_VARIABLES].map((name) => [
      name,
      storage.env[name] ? resolve(storage.env[name]) : undefined,
    ]),
  );
}
