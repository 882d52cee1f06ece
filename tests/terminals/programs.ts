import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = [process.env.PATH, process.env.TERMINALS_PATH].flatMap(
  (path) => path?.split(delimiter) ?? [],
);

function versionOf(path: string) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  return (
    spawnSync(path, [path.endsWith('tmux') ? '-V' : '--version'], { encoding: 'utf8', env }).stdout ?? ''
  );
}

/** Finds a program such as `foot`, or one release of it such as `tmux 3.5`, on PATH or TERMINALS_PATH. */
export function findProgram(wanted: string) {
  const [name, version] = wanted.split(' ');
  return FOLDERS.map((folder) => join(folder, name)).find(
    (path) => existsSync(path) && (!version || versionOf(path).includes(` ${version}`)),
  );
}
