import { resolve } from 'node:path';
import { settingPath, storedPath } from '../../storage/paths.js';
import { readSettings } from '../../storage/settings.js';

export function todoPath(): string {
  if (process.env.TODO_FILE) return resolve(process.env.TODO_FILE);
  const { todoFile } = readSettings();
  return todoFile.trim() === '' ? storedPath('data', 'todo.txt') : settingPath(todoFile.trim());
}
