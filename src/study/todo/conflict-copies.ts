import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { orElse } from '../../core/failure.js';
import { followLinks } from '../../storage/files.js';
import { differencesOf, isConflictCopy, type Differences } from './rules/conflict-copy.js';
import { tasksOf } from './rules/list.js';
import { TodoFile } from './todo-file.js';

/** The copies that a syncing program left beside the list when two machines had changed it. */
export function conflictCopiesOf(listPath: string): string[] {
  try {
    const target = followLinks(listPath);
    return readdirSync(dirname(target))
      .filter((name) => isConflictCopy(name, basename(target)))
      .sort()
      .map((name) => join(dirname(target), name));
  } catch {
    // The folder may not exist yet, or may not be listed.
    return [];
  }
}

/** Compares the copies, taken together, with the list and its archive. It changes no file. Throws a Failure. */
export function compareCopies(file: TodoFile, copies: readonly string[]): Differences {
  let held = tasksOf(file.read());
  const archived = orElse(() => tasksOf(file.readDone())) ?? [];
  const all = copies.map((path) => {
    const differences = differencesOf(tasksOf(new TodoFile(file.notices, () => path).read()), held, archived);
    held = [...held, ...differences.missing, ...differences.changed];
    return differences;
  });
  return { missing: all.flatMap(({ missing }) => missing), changed: all.flatMap(({ changed }) => changed) };
}
