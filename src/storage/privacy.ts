import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FOLDER } from './files.js';
import type { Folder } from './format.js';
import type { Storage } from './storage.js';

const FOLDERS: Folder[] = ['config', 'data', 'cache'];
const GROUP_AND_OTHERS = 0o077;
const OTHERS = 0o007;

/** What earlier releases made with the umask's permissions. A folder that the user named may hold more. */
const EARLIER_NAMES = new RegExp(
  '^(history|players|levels|unsaved|cache|no-sound|watcher\\.pid|(todo|done)\\.txt(\\.interrupted-\\d+)?|' +
    '(settings|players|scores|played|timer|cafe|log-undo|task-names|list-view|' +
    '(save-)?(letters|dots|bridge|hop)(-[a-z]+)?)\\.json(\\.(damaged|interrupted)-\\d+)?)$',
);
/** A list that only its group can read besides was shared on purpose. */
const LISTS = /[/\\](todo|done)\.txt$/;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A link leads to something of the user's, and a folder that is private has been seen to already. */
function restrict(path: string): void {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink() || !(stats.mode & (LISTS.test(path) ? OTHERS : GROUP_AND_OTHERS))) return;
    if (stats.isDirectory()) for (const name of namesIn(path)) restrict(join(path, name));
    chmodSync(path, stats.mode & PRIVATE_FOLDER);
  } catch {
    // It is missing, another user's, or on a disk that keeps no permissions or takes no writes.
  }
}

/** Makes our existing folders and files the owner's alone, as new ones are. TEABREAK_HOME keeps its own mode. */
export function makeFilesPrivate(storage: Storage): void {
  if (process.platform === 'win32') return;
  if (!storage.env.TEABREAK_HOME) return FOLDERS.forEach((folder) => restrict(storage.folder(folder)));
  const home = storage.folder('data');
  for (const name of namesIn(home)) if (EARLIER_NAMES.test(name)) restrict(join(home, name));
}
