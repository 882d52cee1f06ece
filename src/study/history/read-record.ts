import type { StudyData } from '../study-data.js';
import { tasksOf, type TodoList } from '../todo/rules/list.js';
import type { Task } from '../todo/rules/task.js';
import { narrowed, taskMatcher } from './rules/narrowing.js';
import { countedOnce } from './rules/overlaps.js';
import { renamed } from './rules/renames.js';
import type { LoggedEntry } from './rules/stats.js';

/** What a review is made from. */
export interface WholeRecord {
  /** Every entry, whole and whatever its words, for the timeline. */
  logged: readonly LoggedEntry[];
  /** Those that hold the words, as totals count them. */
  entries: readonly LoggedEntry[];
  /** The tasks of the list and of its archive that hold the words. */
  tasks: readonly Task[];
}

/** Throws a Failure if history cannot be read. */
export function readRecord(data: StudyData, words: readonly string[] = []): WholeRecord {
  const { storage, history, todo } = data;
  const tasksOrNone = (read: () => TodoList): Task[] => storage.notices.attempt(() => tasksOf(read())) ?? [];
  const [logged, renames] = [history.since(0), data.renames.read()];
  const matches = taskMatcher(words);
  return {
    logged: renamed(logged, renames),
    entries: renamed(narrowed(countedOnce(logged), words), renames),
    tasks: [...tasksOrNone(() => todo.readDone()), ...tasksOrNone(() => todo.read())].filter(({ text }) =>
      matches(text),
    ),
  };
}
