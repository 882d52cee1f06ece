import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { followLinks } from '../../storage/files.js';
import { settingPath, storedPath } from '../../storage/paths.js';
import type { SettingsFile } from '../../storage/settings.js';
import { TodoFile } from './todo-file.js';
import { todoShFiles } from './todo-sh-files.js';

export function todoPath(settings: SettingsFile): string {
  if (process.env.TODO_FILE) return resolve(process.env.TODO_FILE);
  const todoFile = settings.read().todoFile.trim();
  return todoFile === '' ? storedPath('data', 'todo.txt') : settingPath(todoFile);
}

function donePath(listPath: string): string | undefined {
  if (process.env.DONE_FILE) return resolve(process.env.DONE_FILE);
  const theirs = todoShFiles();
  return theirs && existsSync(listPath) && followLinks(theirs.list) === followLinks(listPath)
    ? theirs.done
    : undefined;
}

/** The list that the environment or the settings name, now or later. */
export const todoFileOf = (settings: SettingsFile): TodoFile =>
  new TodoFile(() => todoPath(settings), donePath);

/** The path of todo.sh's list, for someone who has none here yet. */
export function listToOffer(settings: SettingsFile): string | undefined {
  if (process.env.TODO_FILE || settings.read().todoFile.trim() !== '') return undefined;
  return existsSync(todoPath(settings)) ? undefined : todoShFiles()?.list;
}
