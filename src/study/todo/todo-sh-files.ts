import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { variablesSetBy } from './rules/shell-variables.js';

const LARGEST_CONFIG_BYTES = 100_000;

/** In the order in which todo.sh looks; the last are where packages put theirs. */
function configPaths(home: string): (string | undefined)[] {
  const { TODOTXT_CFG_FILE, TODOTXT_GLOBAL_CFG_FILE, XDG_CONFIG_HOME } = process.env;
  return [
    TODOTXT_CFG_FILE,
    ...['.todo/config', 'todo.cfg', '.todo.cfg'].map((name) => join(home, name)),
    join(XDG_CONFIG_HOME || join(home, '.config'), 'todo', 'config'),
    TODOTXT_GLOBAL_CFG_FILE,
    '/etc/todo-txt/config',
    '/etc/todo/config',
  ];
}

/** The list and the archive that todo.sh's configuration names, if that list exists. The file is never run. */
export function todoShFiles(): { list: string; done?: string } | undefined {
  const HOME = homedir();
  const config = configPaths(HOME).find((path) => path && existsSync(path));
  if (!config) return undefined;
  try {
    const stats = statSync(config);
    if (!stats.isFile() || stats.size > LARGEST_CONFIG_BYTES) return undefined;
    const variables = variablesSetBy(readFileSync(config, 'utf8'), dirname(config), { ...process.env, HOME });
    const [list, done] = [variables.TODO_FILE, variables.DONE_FILE].map((path) =>
      path && isAbsolute(path) ? path : undefined,
    );
    return list && statSync(list).isFile() ? { list, done } : undefined;
  } catch {
    // What cannot be read is not offered.
    return undefined;
  }
}
