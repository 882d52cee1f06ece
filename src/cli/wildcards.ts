import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * The files that `levels\*.txt` names. Windows' shells leave `*` and `?` to the program, and no name there
 * can hold them. A pattern that matches nothing stays as it is, and so is reported as missing.
 */
export function expandWildcards(path: string): string[] {
  if (process.platform !== 'win32' || !/[*?]/.test(basename(path))) return [path];
  const source = basename(path)
    .replace(/[.+^$(){}[\]|]/g, '\\$&')
    .replaceAll('?', '.')
    .replaceAll('*', '.*');
  const pattern = new RegExp(`^${source}$`, 'iu');
  try {
    const names = readdirSync(dirname(path)).filter((name) => pattern.test(name));
    return names.length > 0 ? names.sort().map((name) => join(dirname(path), name)) : [path];
  } catch {
    return [path];
  }
}
