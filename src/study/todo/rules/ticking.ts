import { dayText, isDate } from '../../../core/calendar.js';
import { Failure } from '../../../core/failure.js';
import { added, withdrawn, withLine, type TodoList } from './list.js';
import { missingDateOf, successorOf } from './recurrence.js';
import { adviceOn } from './tag-advice.js';
import { dateIn, ignoredTags, tagIn } from './tags.js';
import { readTask, tickedLine, untickedLine, type Task } from './task.js';

/** What to tell someone who ticks the task today, if it has a `rec:` tag. */
export function recurrenceText(task: Task, today: string): string | undefined {
  if (task.done || !tagIn(task.text, 'rec')) return undefined;
  const successor = successorOf(task, today);
  if (successor) return `It comes back on ${dayText(dateIn(successor, 'due') ?? dateIn(successor, 't')!)}.`;
  const tag = ignoredTags(task.text).find(({ key }) => key === 'rec');
  return `It does not recur, since ${tag ? adviceOn(tag) : 'that would pass the year 9999.'}`;
}

/** Ticks the task, and adds its successor if it has one. Throws a Failure where its dates would be a guess. */
export function ticked(list: TodoList, task: Task, today: string): TodoList {
  if (task.done) return list;
  const missing = missingDateOf(task);
  if (missing) throw new Failure(`Not ticked, since its next date is unknown: ${adviceOn(missing)}`);
  const successor = successorOf(task, today);
  const changed = withLine(list, task.id, tickedLine(task.line, today));
  return successor ? added(changed, [successor]) : changed;
}

/** The successor that ticking added, if nobody has touched it since. */
export function successorIn(list: TodoList, task: Task): Task | undefined {
  const line = task.completed && isDate(task.completed) ? successorOf(task, task.completed) : undefined;
  const id = line === undefined ? 0 : list.lines.lastIndexOf(line) + 1;
  return id > 0 ? readTask(list.lines[id - 1], id) : undefined;
}

/** Unticks the task, and takes an untouched successor back. */
export function unticked(list: TodoList, task: Task): TodoList {
  if (!task.done) return list;
  const successor = successorIn(list, task);
  const changed = withLine(list, task.id, untickedLine(task.line));
  return successor ? withdrawn(changed, [successor])! : changed;
}
