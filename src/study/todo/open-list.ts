import { Failure } from '../../core/failure.js';
import { fileStamp } from '../../storage/files.js';
import { localDate } from '../../core/local-date.js';
import {
  added,
  findAgain,
  removed,
  restored,
  swapped,
  tasksOf,
  withLine,
  type TodoList,
} from './rules/list.js';
import { readTask, tickedLine, untickedLine, type Task } from './rules/task.js';
import { changeTodoList, readTodoList } from './todo-file.js';
import { todoPath } from './todo-path.js';

const MOST_UNDOS = 100;

function found(list: TodoList, seen: Task): Task {
  const task = findAgain(list, seen);
  if (!task) throw new Failure('That task was changed elsewhere just now, so nothing was done.');
  return task;
}

/** The todo list while a screen shows it: it follows the file, and keeps a selection. Changes throw a Failure. */
export class OpenList {
  tasks: readonly Task[] = [];
  doneCount = 0;
  /** Why the file cannot be shown, if it cannot. */
  problem?: string;
  index = 0;
  private stamp = '';
  private deleted: Task[] = [];

  get selected(): Task | undefined {
    return this.tasks[this.index];
  }

  get canUndo(): boolean {
    return this.deleted.length > 0;
  }

  select(index: number): void {
    this.index = Math.max(0, Math.min(index, this.tasks.length - 1));
  }

  /** Takes in edits made elsewhere, and returns whether there were any. */
  reload(): boolean {
    const path = todoPath();
    const stamp = path + fileStamp(path);
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    try {
      this.show(readTodoList(path), this.selected);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      Object.assign(this, { tasks: [], doneCount: 0, problem: error.message });
    }
    return true;
  }

  add(line: string): void {
    const list = changeTodoList((before) => added(before, line));
    this.show(list, readTask(line, list.lines.length));
  }

  /** Gives the task as it is afterwards. */
  rewrite(seen: Task, change: (line: string) => string): Task {
    let after = seen;
    const list = changeTodoList((before) => {
      const { line, id } = found(before, seen);
      after = readTask(change(line), id);
      return withLine(before, id, after.line);
    });
    this.show(list, after);
    return after;
  }

  toggle(seen: Task): void {
    this.rewrite(seen, (line) => (seen.done ? untickedLine(line) : tickedLine(line, localDate(Date.now()))));
  }

  remove(seen: Task): void {
    let task = seen;
    this.show(changeTodoList((list) => removed(list, (task = found(list, seen)).id)));
    this.deleted = [...this.deleted, task].slice(-MOST_UNDOS);
  }

  undo(): void {
    const task = this.deleted.at(-1);
    if (!task) return;
    this.show(
      changeTodoList((list) => restored(list, task)),
      task,
    );
    this.deleted.pop();
  }

  /** Trades places with the task above or below. */
  move(seen: Task, by: -1 | 1): void {
    let moved = seen;
    const list = changeTodoList((before) => {
      const task = found(before, seen);
      const tasks = tasksOf(before);
      const neighbour = tasks[tasks.findIndex(({ id }) => id === task.id) + by];
      moved = { ...task, id: (neighbour ?? task).id };
      return neighbour ? swapped(before, task, neighbour) : before;
    });
    this.show(list, moved);
  }

  private show(list: TodoList, selected?: Task): void {
    const id = selected && findAgain(list, selected)?.id;
    this.tasks = tasksOf(list);
    this.doneCount = this.tasks.filter((task) => task.done).length;
    this.problem = undefined;
    this.select(id === undefined ? this.index : this.tasks.findIndex((task) => task.id === id));
  }
}
