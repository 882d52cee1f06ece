import { orElse } from '../../core/failure.js';
import { identityOf } from '../history/rules/identity.js';
import { tasksOf } from './rules/list.js';
import { tagIn } from './rules/tags.js';
import type { Task } from './rules/task.js';
import type { TodoFile } from './todo-file.js';

/**
 * The current task as its line reads now, or null if it has been ticked. One whose line has gone, or cannot be
 * read, keeps its name: no other line is ever taken for it.
 */
export function openTask(todo: TodoFile, text: string): string | null {
  const tasks = orElse(() => tasksOf(todo.read())) ?? [];
  const same = tasks.filter((task) => task.text === text);
  if (same.length > 0) return same.some((task) => !task.done) ? text : null;
  const archived = orElse(() => tasksOf(todo.readDone())) ?? [];
  const identity = identityOf(text);
  const isSameTask = (task: Task): boolean => identityOf(task.text) === identity;
  // The successor of a task that recurs is for another day.
  if (tagIn(text, 'rec') && archived.some((task) => task.text === text)) return null;
  const open = tasks.find((task) => !task.done && isSameTask(task));
  if (open) return open.text;
  return [...tasks, ...archived].some(isSameTask) ? null : text;
}
