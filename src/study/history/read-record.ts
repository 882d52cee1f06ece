import { Failure } from '../../core/failure.js';
import { reportNotice } from '../../storage/notices.js';
import type { StudyData } from '../study-data.js';
import { tasksOf, type TodoList } from '../todo/rules/list.js';
import type { Task } from '../todo/rules/task.js';
import { renamed } from './rules/renames.js';
import type { LoggedSession } from './rules/stats.js';

function tasksOrNone(read: () => TodoList): Task[] {
  try {
    return tasksOf(read());
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reportNotice(error.message);
    return [];
  }
}

/** What a review is made from. */
export interface WholeRecord {
  sessions: readonly LoggedSession[];
  /** Those of the list and of its archive. */
  tasks: readonly Task[];
}

/** Throws a Failure if history cannot be read. */
export function readRecord({ history, names, todo }: StudyData): WholeRecord {
  return {
    sessions: renamed(history.since(0), names.follow()),
    tasks: [...tasksOrNone(() => todo.readDone()), ...tasksOrNone(() => todo.read())],
  };
}
