import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** `config` is edited by people, `data` is what they would miss, `cache` can be made again. */
export type Folder = 'config' | 'data' | 'cache';

const USUAL_FOLDERS = envPaths('teabreak', { suffix: '' });

export const isHomeNamed = (): boolean => Boolean(process.env.TEABREAK_HOME);

export function folderPath(folder: Folder): string {
  const home = process.env.TEABREAK_HOME;
  if (!home) return USUAL_FOLDERS[folder];
  return folder === 'cache' ? resolve(home, 'cache') : resolve(home);
}

export function storedPath(folder: Folder, name: string): string {
  return join(folderPath(folder), name);
}

/** A path from the settings file: `~` is the home folder, and a relative one starts beside that file. */
export function settingPath(path: string): string {
  return resolve(folderPath('config'), path.replace(/^~(?=$|[/\\])/, homedir));
}
