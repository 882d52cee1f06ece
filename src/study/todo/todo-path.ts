import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Storage } from '../../storage/storage.js';
import { TodoFile } from './todo-file.js';
import { todoShArchive } from './todo-sh-archive.js';
import { todoShConfig } from './todo-sh-config.js';

export function todoPath(storage: Storage): string {
  if (storage.env.TODO_FILE) return resolve(storage.env.TODO_FILE);
  const todoFile = storage.settings.read().todoFile.trim();
  return todoFile === '' ? storage.path('data', 'todo.txt') : storage.settingPath(todoFile);
}

const donePath = (storage: Storage, listPath: string): string | undefined =>
  storage.env.DONE_FILE ? resolve(storage.env.DONE_FILE) : todoShArchive(storage, listPath);

/** The list that the environment or the settings name, now or later. */
export const todoFileOf = (storage: Storage): TodoFile =>
  new TodoFile(
    storage.notices,
    () => todoPath(storage),
    (listPath) => donePath(storage, listPath),
  );

/** The path of todo.sh's configuration, if the user has no list in teabreak yet. */
export function listToOffer(storage: Storage): string | undefined {
  if (storage.env.TODO_FILE || storage.settings.read().todoFile.trim() !== '') return undefined;
  return existsSync(todoPath(storage)) ? undefined : todoShConfig(storage);
}
