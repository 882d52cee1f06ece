import type { StudyData } from '../study-data.js';
import { tasksOf, type TodoList } from '../todo/rules/list.js';
import type { Task } from '../todo/rules/task.js';
import { renamed } from './rules/renames.js';
import type { LoggedEntry } from './rules/stats.js';

/** What a review is made from. */
export interface WholeRecord {
  entries: readonly LoggedEntry[];
  /** The tasks of the list and of its archive. */
  tasks: readonly Task[];
}

/** Throws a Failure if history cannot be read. */
export function readRecord({ storage, history, renames, todo }: StudyData): WholeRecord {
  const tasksOrNone = (read: () => TodoList): Task[] => storage.notices.attempt(() => tasksOf(read())) ?? [];
  return {
    entries: renamed(history.since(0), renames.read()),
    tasks: [...tasksOrNone(() => todo.readDone()), ...tasksOrNone(() => todo.read())],
  };
}
