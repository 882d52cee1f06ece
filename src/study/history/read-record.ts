import { orNotice } from '../../storage/notices.js';
import type { StudyData } from '../study-data.js';
import { tasksOf, type TodoList } from '../todo/rules/list.js';
import type { Task } from '../todo/rules/task.js';
import { renamed } from './rules/renames.js';
import type { LoggedSession } from './rules/stats.js';

const tasksOrNone = (read: () => TodoList): Task[] => orNotice(() => tasksOf(read())) ?? [];

/** What a review is made from. */
export interface WholeRecord {
  sessions: readonly LoggedSession[];
  /** Those of the list and of its archive. */
  tasks: readonly Task[];
}

/** Throws a Failure if history cannot be read. */
export function readRecord({ history, renames, todo }: StudyData): WholeRecord {
  return {
    sessions: renamed(history.since(0), renames.read()),
    tasks: [...tasksOrNone(() => todo.readDone()), ...tasksOrNone(() => todo.read())],
  };
}
