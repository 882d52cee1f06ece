import { resolve } from 'node:path';
import { settingPath, storedPath } from '../../storage/paths.js';
import type { SettingsFile } from '../../storage/settings.js';
import { TodoFile } from './todo-file.js';

export function todoPath(settings: SettingsFile): string {
  if (process.env.TODO_FILE) return resolve(process.env.TODO_FILE);
  const todoFile = settings.read().todoFile.trim();
  return todoFile === '' ? storedPath('data', 'todo.txt') : settingPath(todoFile);
}

/** The list that the environment or the settings name, now or later. */
export const todoFileOf = (settings: SettingsFile): TodoFile => new TodoFile(() => todoPath(settings));
