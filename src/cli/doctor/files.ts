import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from '../../core/failure.js';
import { todoPath } from '../../study/todo/todo-path.js';
import type { Context } from '../context.js';
import { finding, type Finding } from './finding.js';

export function writable(check: string, path: string): Finding {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    return finding(check, true, path, '');
  } catch (error) {
    return finding(
      check,
      false,
      path,
      `Nothing can be saved there (${causeOf(error)}). Set TEABREAK_HOME to a folder that you can write.`,
    );
  }
}

/** Says where the files are. The todo list's path is unknown while the settings have a mistake. */
export function checkFiles({ storage }: Context, mistake: string | undefined): Finding[] {
  const { settings } = storage;
  return [
    mistake ? finding('settings', false, settings.path, mistake) : writable('settings', settings.path),
    writable('scores and history', storage.folder('data')),
    ...(mistake ? [] : [writable('todo list', todoPath(storage))]),
    writable('cache', storage.folder('cache')),
  ];
}
