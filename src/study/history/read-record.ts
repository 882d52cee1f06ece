import type { StudyData } from '../study-data.js';
import { dependenciesOf, mayHaveLink, type Links } from '../todo/rules/dependencies.js';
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
  /** The words that link any of the tasks, whatever the words asked for. */
  links: Links;
}

/** Those of the archive and then of the list. A file that cannot be read is reported, and gives none. */
function allTasks({ storage, todo }: StudyData): Task[] {
  const tasksOrNone = (read: () => TodoList): Task[] => storage.notices.attempt(() => tasksOf(read())) ?? [];
  return [...tasksOrNone(() => todo.readDone()), ...tasksOrNone(() => todo.read())];
}

/** Only the list and its archive tell a step's `p:1` from a page number. They are read if a text needs that. */
export const linksFor = (data: StudyData, texts: readonly string[]): Links =>
  dependenciesOf(texts.some(mayHaveLink) ? allTasks(data) : []).links;

/** Throws a Failure if history cannot be read. */
export function readRecord(data: StudyData, words: readonly string[] = []): WholeRecord {
  const [logged, renames, tasks] = [data.history.since(0), data.renames.read(), allTasks(data)];
  const matches = taskMatcher(words);
  return {
    logged: renamed(logged, renames),
    entries: renamed(narrowed(countedOnce(logged), words), renames),
    tasks: tasks.filter(({ text }) => matches(text)),
    links: dependenciesOf(tasks).links,
  };
}
