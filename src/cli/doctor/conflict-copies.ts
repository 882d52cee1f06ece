import { orElse } from '../../core/failure.js';
import { counted } from '../../core/words.js';
import { compareCopies, conflictCopiesOf } from '../../study/todo/conflict-copies.js';
import type { TodoFile } from '../../study/todo/todo-file.js';
import { todoFileOf } from '../../study/todo/todo-path.js';
import type { Context } from '../context.js';
import { finding, type Finding } from './finding.js';

function adviceOn(file: TodoFile, copies: string[]): string {
  const { missing, changed } = compareCopies(file, copies);
  if (missing.length > 0)
    return `The list lacks ${counted(missing.length, 'task')} from there. "teabreak study" offers to add what is missing.`;
  if (changed.length > 0)
    return `It has another version of ${counted(changed.length, 'task')}, which "teabreak study" shows. Delete it once you have looked.`;
  return 'Your list and its archive have all of its tasks, so you can delete it.';
}

/** Undefined while there is no conflict copy beside the list, and while the settings name no list. */
export function checkConflictCopies({ storage }: Context): Finding | undefined {
  const file = todoFileOf(storage);
  const copies = orElse(() => conflictCopiesOf(file.path)) ?? [];
  if (copies.length === 0) return undefined;
  const advice = orElse(
    () => adviceOn(file, copies),
    ({ message }) => message,
  );
  return finding('conflict copy', false, copies.join(', '), advice);
}
