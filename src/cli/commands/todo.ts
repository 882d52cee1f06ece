import { Failure, UsageFailure } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import { pickTask } from '../../study/timer/rules/actions.js';
import { added, removed, taskAt, tasksOf, withLine, type TodoList } from '../../study/todo/rules/list.js';
import {
  asOneLine,
  contextsOf,
  projectsOf,
  tagsOf,
  tickedLine,
  untickedLine,
  type Task,
} from '../../study/todo/rules/task.js';
import { changeTodoList, readTodoList } from '../../study/todo/todo-file.js';
import { todoPath } from '../../study/todo/todo-path.js';
import { printable } from '../../terminal/printable.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';
import { openStudyData } from '../study-data.js';

function lineNumber(text: string): number {
  if (/^0*[1-9]\d{0,9}$/.test(text)) return Number(text);
  throw new UsageFailure(`"${text}" is not a task's number. "teabreak todo list" shows the numbers.`);
}

function existingTask(list: TodoList, id: number): Task {
  const task = taskAt(list, id);
  if (!task) throw new Failure(`There is no task ${id} in ${todoPath()}.`);
  return task;
}

export function add(words: string[]): void {
  const text = asOneLine(words.join(' '));
  if (text === '') throw new UsageFailure('A task needs some text.');
  const { lines } = changeTodoList((list) => added(list, text));
  printLines(`Added ${lines.length}: ${printable(text)}`);
}

function asJson(task: Task): object {
  const { text } = task;
  return {
    ...task,
    projects: projectsOf(text),
    contexts: contextsOf(text),
    tags: tagsOf(text),
  };
}

export function list(words: string[], { json }: { json?: boolean }): void {
  const tasks = tasksOf(readTodoList()).filter((task) =>
    words.every((word) => task.line.toLowerCase().includes(word.toLowerCase())),
  );
  if (json) return printJson(tasks.map(asJson));
  if (tasks.length === 0) {
    if (process.stdout.isTTY) printLines(words.length > 0 ? 'No task matches.' : 'Nothing to do.');
    return;
  }
  const digits = String(tasks[tasks.length - 1].id).length;
  const rows = tasks.map(({ id, line, done, priority }) => {
    const row = `${String(id).padStart(digits)} ${printable(line)}`;
    if (done) return paint.dim(row);
    return priority ? paint.bold(row) : row;
  });
  printLines(rows.join('\n'));
}

/** Changes all the tasks or, if one is missing, none. */
export function change(name: 'done' | 'undo' | 'rm', numbers: string[]): void {
  const ids = [...new Set(numbers.map(lineNumber))];
  const reports: string[] = [];
  changeTodoList((before) =>
    ids.reduce((list, id) => {
      const task = existingTask(list, id);
      const verb = { done: 'Ticked', undo: 'Unticked', rm: 'Deleted' }[name];
      reports.push(`${verb} ${id}: ${printable(task.text)}`);
      if (name === 'rm') return removed(list, id);
      const today = localDate(Date.now());
      return withLine(list, id, name === 'done' ? tickedLine(task.line, today) : untickedLine(task.line));
    }, before),
  );
  printLines(...reports);
}

export function pick(number: string | undefined): void {
  const task = number === undefined ? undefined : existingTask(readTodoList(), lineNumber(number));
  if (task?.done)
    throw new Failure(`Task ${task.id} is done. "teabreak todo undo ${task.id}" opens it again.`);
  openStudyData().timer.act(pickTask(task?.text ?? null));
  printLines(task ? `Picked ${task.id}: ${printable(task.text)}` : 'No task is picked.');
}
