import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = [process.env.PATH, process.env.TERMINALS_PATH].flatMap(
  (path) => path?.split(delimiter) ?? [],
);

const VERSION_FLAGS: Record<string, string> = { tmux: '-V', xterm: '-version' };

/** Finds a program such as `weston`, or one release of it such as `tmux 3.5`, on PATH or TERMINALS_PATH. */
export function findProgram(wanted: string) {
  const [name, version] = wanted.split(' ');
  const isThatRelease = (path: string) => {
    // Konsole wants a screen even to give its version.
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
    const { stdout } = spawnSync(path, [VERSION_FLAGS[name] ?? '--version'], { encoding: 'utf8', env });
    return /\d[\d.]*/.exec(stdout)?.[0].startsWith(version);
  };
  return FOLDERS.map((folder) => join(folder, name)).find(
    (path) => existsSync(path) && (!version || isThatRelease(path)),
  );
}
