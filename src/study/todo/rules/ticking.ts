import { daysAfter, daysBetween, isDate } from '../../../core/calendar.js';
import { dateMeant } from './calendar.js';
import { added, withdrawn, withLine, type TodoList } from './list.js';
import { dateIn, tagIn, withTag } from './tags.js';
import { openLine, readTask, tickedLine, untickedLine, type Task } from './task.js';

/** The line that follows a `rec:` task which is done on that date. Its dates are those that topydo gives. */
export function successorOf(task: Task, date: string): string | undefined {
  const rule = tagIn(task.text, 'rec');
  if (rule === undefined) return undefined;
  const [due, start] = [dateIn(task.text, 'due'), dateIn(task.text, 't')];
  const isStrict = rule.startsWith('+');
  const next = dateMeant(rule.slice(isStrict ? 1 : 0), date, isStrict ? due : date);
  if (!next) return undefined;
  const text = withTag(withTag(task.text, 'plan', undefined), 'due', next);
  const lead = start && due && start < due ? daysBetween(start, due) : 0;
  return openLine({
    ...task,
    created: date,
    text: start ? withTag(text, 't', daysAfter(next, -lead)) : text,
  });
}

/** Ticks the task, and adds its successor if it has one. */
export function ticked(list: TodoList, task: Task, today: string): TodoList {
  if (task.done) return list;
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
