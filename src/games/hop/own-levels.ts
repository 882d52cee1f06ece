import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, fileFailure } from '../../core/failure.js';
import { readIfPresent, writeAtomically } from '../../storage/files.js';
import type { Storage } from '../../storage/storage.js';

/** Room enough for a seed, and far below any file system's limit. */
const LONGEST_STEM = 100;

export function levelsFolder(storage: Storage): string {
  const chosen = storage.settings.read().levelsFolder.trim();
  return chosen ? storage.settingPath(chosen) : storage.path('data', 'levels');
}

export function listOwnLevels(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => /^[^.].*\.txt$/i.test(entry.name) && !entry.isDirectory())
      .map(({ name }) => name)
      .sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileFailure('read the levels in', folder, error);
  }
}

/** A name for a level that is yet to be made. */
export function unusedLevelPath(folder: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `my-level-${number}.txt`);
    if (!existsSync(path)) return path;
  }
}

/** Returns the file's path. A file that holds something else is never replaced. */
export function saveOwnLevel(folder: string, title: string, text: string): string {
  const stem =
    title
      .replace(/[^\w-]+/g, '-')
      .slice(0, LONGEST_STEM)
      .replace(/^-+|-+$/g, '') || 'level';
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ''}.txt`);
    const existing = readIfPresent(path)?.toString();
    if (existing === undefined) writeAtomically(path, text, 'umask');
    if (existing === undefined || existing === text) return path;
  }
}
