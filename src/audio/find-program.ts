import { delimiter, isAbsolute, join } from 'node:path';
import which from 'which';

/**
 * The first of the names that is a program on PATH. `which` is given one folder at a time, since its own search
 * also takes relative folders and, on Windows, the current one, where a download could pose as a player.
 */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const options = { nothrow: true, pathExt: '.exe' };
  return names.find((name) => folders.some((folder) => which.sync(join(folder, name), options)));
}
