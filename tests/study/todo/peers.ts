import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function isInstalled(program: string) {
  const isThere = spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;
  if (!isThere) console.warn(`${program} is not installed, so the comparisons with it are skipped.`);
  return isThere;
}

/** Runs todo.sh and topydo on the todo.txt and done.txt of a folder, with no configuration of the user's. */
export function peersIn(folder: string) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'config'),
    'TODO_DIR=$PWD TODO_FILE=$PWD/todo.txt DONE_FILE=$PWD/done.txt REPORT_FILE=$PWD/report.txt\n',
  );
  writeFileSync(join(folder, 'topydo.conf'), '[topydo]\nbackup_count = 0\n');
  const run = (program: string, args: string[]) => {
    const env = { ...process.env, HOME: folder, XDG_CONFIG_HOME: folder };
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, env, maxBuffer: 1 << 28 });
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
    return String(stdout);
  };
  return {
    todoSh: (...args: string[]) => run('todo-txt', ['-d', './config', '-f', ...args]),
    topydo: (...args: string[]) => run('topydo', ['-a', '-c', 'topydo.conf', '-t', 'todo.txt', ...args]),
  };
}
