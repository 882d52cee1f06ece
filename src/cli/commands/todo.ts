import { Failure, UsageFailure } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import { SettingsFile } from '../../storage/settings.js';
import { pickTask } from '../../study/timer/rules/actions.js';
import {
  added,
  eachTask,
  findAgain,
  isBlank,
  removed,
  taskAt,
  withLine,
  type TodoList,
} from '../../study/todo/rules/list.js';
import {
  asOneLine,
  contextsOf,
  projectsOf,
  tagsOf,
  tickedLine,
  untickedLine,
  type Task,
} from '../../study/todo/rules/task.js';
import { todoFileOf } from '../../study/todo/todo-path.js';
import { printable } from '../../terminal/printable.js';
import { printLines, printPieces } from '../output.js';
import { paint } from '../paint.js';
import { openStudyData } from '../study-data.js';

function lineNumber(text: string): number {
  if (/^0*[1-9]\d{0,9}$/.test(text)) return Number(text);
  throw new UsageFailure(`"${text}" is not a task's number. "teabreak todo list" shows the numbers.`);
}

function existingTask(list: TodoList, id: number, path: string): Task {
  const task = taskAt(list, id);
  if (!task) throw new Failure(`There is no task ${id} in ${path}.`);
  return task;
}

export function add(words: string[]): void {
  const text = asOneLine(words.join(' '));
  if (text === '') throw new UsageFailure('A task needs some text.');
  const { lines } = todoFileOf(new SettingsFile()).change((list) => added(list, [text]));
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

function* asJsonArray(tasks: Iterable<Task>): Generator<string> {
  let separator = '';
  yield '[';
  for (const task of tasks) {
    yield separator + JSON.stringify(asJson(task));
    separator = ',';
  }
  yield ']\n';
}

function* asRows(tasks: Iterable<Task>, digits: number): Generator<string> {
  for (const { id, line, done, priority } of tasks) {
    const row = `${String(id).padStart(digits)} ${printable(line)}`;
    if (done) yield `${paint.dim(row)}\n`;
    else yield `${priority ? paint.bold(row) : row}\n`;
  }
}

export async function list(words: string[], { json }: { json?: boolean }): Promise<void> {
  const all = todoFileOf(new SettingsFile()).read();
  const matches = (line: string): boolean =>
    words.every((word) => line.toLowerCase().includes(word.toLowerCase()));
  const lines = all.lines.map((line) => (matches(line) ? line : ''));
  const tasks = eachTask({ ...all, lines });
  if (json) return printPieces(asJsonArray(tasks));
  const lastId = lines.findLastIndex((line) => !isBlank(line)) + 1;
  if (lastId > 0) return printPieces(asRows(tasks, String(lastId).length));
  if (process.stdout.isTTY) printLines(words.length > 0 ? 'No task matches.' : 'Nothing to do.');
}

/** Changes all the tasks or, if one is missing, none. */
export function change(name: 'done' | 'undo' | 'rm', numbers: string[]): void {
  const ids = [...new Set(numbers.map(lineNumber))];
  const file = todoFileOf(new SettingsFile());
  const today = localDate(Date.now());
  let named: Task[] | undefined;
  file.change((before) => {
    // If this must be done again, the numbers may have come to mean other tasks.
    named ??= ids.map((id) => existingTask(before, id, file.path));
    return named.reduce((list, seen) => {
      const task = findAgain(list, seen);
      if (!task) throw new Failure(`Task ${seen.id} was changed elsewhere just now, so nothing was done.`);
      if (name === 'rm') return removed(list, task.id);
      return withLine(
        list,
        task.id,
        name === 'done' ? tickedLine(task.line, today) : untickedLine(task.line),
      );
    }, before);
  });
  const verb = { done: 'Ticked', undo: 'Unticked', rm: 'Deleted' }[name];
  printLines(...named!.map(({ id, text }) => `${verb} ${id}: ${printable(text)}`));
}

export function pick(number: string | undefined): void {
  const { todo: file, timer } = openStudyData();
  const task = number === undefined ? undefined : existingTask(file.read(), lineNumber(number), file.path);
  if (task?.done)
    throw new Failure(`Task ${task.id} is done. "teabreak todo undo ${task.id}" opens it again.`);
  timer.act(pickTask(task?.text ?? null));
  printLines(task ? `Picked ${task.id}: ${printable(task.text)}` : 'No task is picked.');
}
