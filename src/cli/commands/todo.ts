import { counted } from '../../core/words.js';
import { Failure, UsageFailure } from '../../core/failure.js';
import { renameTask } from '../../study/history/rename-task.js';
import { calendarOf, dateOf } from '../../study/history/rules/days.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { pickTask } from '../../study/timer/rules/actions.js';
import { pickTaskSince } from '../../study/timer/rules/backdating.js';
import { archive } from '../../study/todo/archive.js';
import { appended, replaced, withoutTerm, withPriority } from '../../study/todo/rules/edits.js';
import { added, findAgain, removed, taskAt, withLine, type TodoList } from '../../study/todo/rules/list.js';
import { refusalOf, tagRefusalOf } from '../../study/todo/rules/tag-advice.js';
import { withDatesSpelt } from '../../study/todo/rules/tags.js';
import { asOneLine, readTask, withPlainSpaces, type Task } from '../../study/todo/rules/task.js';
import { recurrenceText, successorIn, ticked, unticked } from '../../study/todo/rules/ticking.js';
import { todoFileOf } from '../../study/todo/todo-path.js';
import { allowConfig, declineConfig, rerunAllowedConfig } from '../../study/todo/todo-sh-archive.js';
import { todoShConfig } from '../../study/todo/todo-sh-config.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import { openStudyData } from '../study-data.js';

const today = ({ clock, storage }: Context): string =>
  dateOf(clock.now(), calendarOf(storage.settings.read()));

function lineNumber(text: string): number {
  if (/^0*[1-9]\d{0,9}$/.test(text)) return Number(text);
  throw new UsageFailure(`"${text}" is not a task's number. "teabreak todo list" shows the numbers.`);
}

/** As in todo.sh, commas may part them too. */
const lineNumbers = (texts: string[]): number[] => [
  ...new Set(texts.flatMap((text) => text.replace(/(?<=\d),$/, '').split(/, */)).map(lineNumber)),
];

function existingTask(list: TodoList, id: number, path: string): Task {
  const task = taskAt(list, id);
  if (!task) throw new Failure(`There is no task ${id} in ${path}.`);
  return task;
}

function refuseIfDone({ id, done }: Task): void {
  if (done) throw new Failure(`Task ${id} is done. "teabreak todo undo ${id}" opens it again.`);
}

function entered(context: Context, words: string[], check = refusalOf): string {
  const text = asOneLine(words.join(' '));
  if (text === '') throw new UsageFailure('A task needs some text.');
  const line = withDatesSpelt(text, today(context));
  const refusal = check(line);
  if (refusal) throw new UsageFailure(refusal);
  return line;
}

function report({ output }: Context, verb: string, id: number, text: string): void {
  output.lines(`${verb} ${id}: ${printable(text)}`);
}

/** Changes all the tasks or, if one is missing, none. Gives them as they were, and the list as it is. */
function changeTasks(
  { storage }: Context,
  ids: number[],
  change: (list: TodoList, task: Task) => TodoList,
): { tasks: Task[]; list: TodoList } {
  const file = todoFileOf(storage);
  let named: Task[] | undefined;
  let tasks: Task[] = [];
  const list = file.change((before) => {
    // If this must be done again, the numbers may have come to mean other tasks.
    named ??= ids.map((id) => existingTask(before, id, file.path));
    tasks = named.map((seen) => {
      const task = findAgain(before, seen);
      if (!task) throw new Failure(`Task ${seen.id} was changed elsewhere just now, so nothing was done.`);
      return task;
    });
    return tasks.reduce(change, before);
  });
  return { tasks, list };
}

/** The current task stays current under its new words, and each keeps its history. */
function rewrite(context: Context, ids: number[], change: (task: Task) => string): void {
  const { tasks, list } = changeTasks(context, ids, (before, task) =>
    withLine(before, task.id, change(task)),
  );
  const data = openStudyData(context);
  for (const { id, text } of tasks) {
    const task = readTask(list.lines[id - 1], id);
    renameTask(data, text, task.text);
    report(context, 'Changed', id, task.line);
  }
}

export function add(context: Context, words: string[]): void {
  const text = entered(context, words);
  const { lines } = todoFileOf(context.storage).change((list) => added(list, [text]));
  report(context, 'Added', lines.length, text);
}

export function done(context: Context, numbers: string[]): void {
  const date = today(context);
  const { tasks, list } = changeTasks(context, lineNumbers(numbers), (before, task) =>
    ticked(before, task, date),
  );
  for (const task of tasks) {
    report(context, 'Ticked', task.id, task.text);
    const recurrence = recurrenceText(task, date);
    const successor = recurrence && successorIn(list, taskAt(list, task.id)!);
    if (successor) report(context, 'Added', successor.id, successor.line);
    else if (recurrence) context.output.problem(`Task ${task.id} is ticked. ${recurrence}`);
  }
}

export function undo(context: Context, numbers: string[]): void {
  for (const { id, text } of changeTasks(context, lineNumbers(numbers), unticked).tasks)
    report(context, 'Unticked', id, text);
}

export function rm(context: Context, numbers: string[]): void {
  const { tasks } = changeTasks(context, lineNumbers(numbers), (list, { id }) => removed(list, id));
  for (const { id, text } of tasks) report(context, 'Deleted', id, text);
}

export function del(context: Context, number: string, term: string | undefined): void {
  if (term === undefined) return rm(context, [number]);
  if (term.trim() === '') throw new UsageFailure('There is no text to take out.');
  rewrite(context, [lineNumber(number)], ({ id, line }) => {
    if (!withPlainSpaces(line).includes(withPlainSpaces(term)))
      throw new Failure(`Task ${id} does not hold "${term}", so nothing was done.`);
    return withoutTerm(line, term);
  });
}

export function pri(context: Context, number: string, letter: string): void {
  if (!/^[A-Z]$/i.test(letter))
    throw new UsageFailure(`"${letter}" is not a priority. Use a letter, A to Z.`);
  rewrite(context, [lineNumber(number)], (task) => {
    refuseIfDone(task);
    return withPriority(task.line, letter.toUpperCase());
  });
}

export function depri(context: Context, numbers: string[]): void {
  rewrite(context, lineNumbers(numbers), ({ line }) => withPriority(line, null));
}

export function append(context: Context, number: string, words: string[]): void {
  const text = entered(context, words, tagRefusalOf);
  rewrite(context, [lineNumber(number)], ({ line }) => appended(line, text));
}

export function replace(context: Context, number: string, words: string[]): void {
  const text = entered(context, words);
  rewrite(context, [lineNumber(number)], ({ line }) => replaced(line, text));
}

export function archiveFinished({ output, storage }: Context, { todoSh }: { todoSh?: boolean }): void {
  const config = todoShConfig(storage);
  if (todoSh && !config)
    throw new Failure("todo.sh's configuration was not found. TODOTXT_CFG_FILE can name it.");
  if (!config || todoSh === undefined) rerunAllowedConfig(storage);
  else if (todoSh) allowConfig(storage, config);
  else declineConfig(storage, config);
  const file = todoFileOf(storage);
  const { length } = archive(file).lines;
  const where = printable(file.doneFile.path);
  output.lines(length === 0 ? 'No task is finished.' : `Archived ${counted(length, 'task')} in ${where}.`);
}

export function pick(context: Context, number: string | undefined, { ago }: { ago?: string }): void {
  const agoMs = ago === undefined ? undefined : durationArgument(ago);
  const { todo: file, timer } = openStudyData(context);
  const task = number === undefined ? undefined : existingTask(file.read(), lineNumber(number), file.path);
  if (task) refuseIfDone(task);
  const text = task?.text ?? null;
  timer.act(agoMs === undefined ? pickTask(text) : pickTaskSince(text, agoMs), agoMs);
  if (task) report(context, 'Picked', task.id, task.text);
  else context.output.lines('No task is picked.');
}
