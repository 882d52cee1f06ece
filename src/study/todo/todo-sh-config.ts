import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { causeOf, errorCode, Failure } from '../../core/failure.js';
import type { Storage } from '../../storage/storage.js';
import { isFile } from './list-bytes.js';

const TIMEOUT_MS = 5_000;
/** Whatever the configuration prints is dropped. A file that it leaves unnamed lies in `TODO_DIR`. */
const PRINT_FILES = [
  '. "$1" >/dev/null 2>&1',
  'printf "%s\\0" "${TODO_FILE:-${TODO_DIR:+$TODO_DIR/todo.txt}}" "${DONE_FILE:-${TODO_DIR:+$TODO_DIR/done.txt}}"',
].join('\n');

export interface TodoShFiles {
  list: string;
  done: string;
}

/** Debian installs it as todo-txt. */
function todoShProgram(storage: Storage): string | undefined {
  const folders = (storage.env.PATH ?? '').split(delimiter).filter(Boolean);
  return ['todo.sh', 'todo-txt'].flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
}

/** The configuration that todo.sh would read, looked for in its order. The last are where packages put theirs. */
export function todoShConfig(storage: Storage): string | undefined {
  const { TODOTXT_CFG_FILE, TODOTXT_GLOBAL_CFG_FILE, XDG_CONFIG_HOME } = storage.env;
  const [home, program] = [homedir(), todoShProgram(storage)];
  const config = [
    TODOTXT_CFG_FILE,
    ...['.todo/config', 'todo.cfg', '.todo.cfg'].map((name) => join(home, name)),
    join(XDG_CONFIG_HOME || join(home, '.config'), 'todo', 'config'),
    program && join(dirname(program), 'todo.cfg'),
    TODOTXT_GLOBAL_CFG_FILE,
    '/etc/todo-txt/config',
    '/etc/todo/config',
  ].find((path) => path && existsSync(path));
  return config && isFile(config) ? resolve(config) : undefined;
}

/**
 * Runs the configuration in bash, as todo.sh does, and gives the files that it names. It is a program, so call
 * this only after the user has agreed. Throws a Failure.
 */
export function runTodoShConfig(storage: Storage, config: string): TodoShFiles {
  // Older configurations put the list in `$(dirname "$0")`, which is todo.sh's own folder.
  const args = ['-c', PRINT_FILES, todoShProgram(storage) ?? config, config];
  const { stdout, error } = spawnSync('bash', args, {
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  if (error) {
    const cause = errorCode(error) === 'ETIMEDOUT' ? 'it took too long' : causeOf(error);
    throw new Failure(`Cannot run ${config} in bash: ${cause}.`);
  }
  const [list, done] = stdout.split('\0');
  if (!list) throw new Failure(`${config} sets neither TODO_FILE nor TODO_DIR.`);
  return { list: resolve(list), done: resolve(done || join(dirname(list), 'done.txt')) };
}
