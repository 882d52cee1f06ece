import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { settingPath, storedPath } from '../../storage/paths.js';
import type { SettingsFile } from '../../storage/settings.js';
import { TodoFile } from './todo-file.js';
import { todoShArchive } from './todo-sh-archive.js';
import { todoShConfig } from './todo-sh-config.js';

export function todoPath(settings: SettingsFile): string {
  if (process.env.TODO_FILE) return resolve(process.env.TODO_FILE);
  const todoFile = settings.read().todoFile.trim();
  return todoFile === '' ? storedPath('data', 'todo.txt') : settingPath(todoFile);
}

const donePath = (listPath: string): string | undefined =>
  process.env.DONE_FILE ? resolve(process.env.DONE_FILE) : todoShArchive(listPath);

/** The list that the environment or the settings name, now or later. */
export const todoFileOf = (settings: SettingsFile): TodoFile =>
  new TodoFile(() => todoPath(settings), donePath);

/** The path of todo.sh's configuration, for someone who has none here yet. */
export function listToOffer(settings: SettingsFile): string | undefined {
  if (process.env.TODO_FILE || settings.read().todoFile.trim() !== '') return undefined;
  return existsSync(todoPath(settings)) ? undefined : todoShConfig();
}
