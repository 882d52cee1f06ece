import { Failure } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import {
  added,
  findAgain,
  moved,
  removed,
  restored,
  tasksOf,
  withdrawn,
  withLine,
  type TodoList,
} from './rules/list.js';
import { findReworded, mergedLine } from './rules/merge.js';
import { asOneLine, readTask, tickedLine, untickedLine, type Task } from './rules/task.js';
import type { TodoFile } from './todo-file.js';

/** Takes back one change, whatever else has happened to the list, and gives its own undo. Throws a Failure. */
export type Undo = () => Undo;

export interface ListChange {
  /** The task as the change left it; the last one, if several were added. */
  task: Task;
  undo: Undo;
}

/** An edit that was not saved. To save it after all, edit `theirs`, or add the line if that is gone. */
export interface Conflict {
  conflict: true;
  theirs: Task | undefined;
}

function refuse(): never {
  throw new Failure('That task was changed elsewhere, so nothing was done.');
}

const found = (list: TodoList, seen: Task): Task => findAgain(list, seen) ?? refuse();

/** The todo list while a screen shows it: it follows the file, and keeps a selection. Changes throw a Failure. */
export class OpenList {
  tasks: readonly Task[] = [];
  doneCount = 0;
  /** Why the file cannot be shown, if it cannot. */
  problem?: string;
  index = 0;
  /** What the user last selected. It is kept while the file lacks it, as one that is being saved does. */
  private chosen?: { task: Task; index: number };
  private stamp?: string;

  constructor(
    private readonly file: TodoFile,
    private readonly now: () => number,
  ) {}

  get selected(): Task | undefined {
    return this.tasks[this.index];
  }

  select(index: number): void {
    this.index = this.clamp(index);
    if (this.selected) this.chosen = { task: this.selected, index: this.index };
  }

  /** Takes in edits made elsewhere, and returns whether there were any. Costs one `stat` if there were none. */
  check(): boolean {
    const stamp = this.file.stamp();
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    try {
      this.show(this.file.read());
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      Object.assign(this, { tasks: [], doneCount: 0, index: 0, problem: error.message });
    }
    return true;
  }

  /** Each line that is not blank becomes a task. */
  add(text: string): ListChange | undefined {
    const lines = text
      .split(/[\r\n]/)
      .map(asOneLine)
      .filter(Boolean);
    return lines.length === 0 ? undefined : this.append(lines);
  }

  /** `seen` is the task as it was when the user began to edit. What others changed since is kept. */
  edit(seen: Task, line: string): ListChange | Conflict {
    let theirs: Task | undefined;
    let task: Task | undefined;
    const list = this.file.change((before) => {
      theirs = findReworded(before, seen);
      const merged = theirs && mergedLine(seen, asOneLine(line), theirs);
      task = theirs && merged !== undefined ? readTask(merged, theirs.id) : undefined;
      return task ? withLine(before, task.id, task.line) : before;
    });
    this.show(list, task);
    return task && theirs ? { task, undo: this.undoOfRewrite(theirs, task) } : { conflict: true, theirs };
  }

  toggle(seen: Task): ListChange {
    const today = localDate(this.now());
    let [old, task] = [seen, seen];
    const list = this.file.change((before) => {
      old = found(before, seen);
      task = readTask(seen.done ? untickedLine(old.line) : tickedLine(old.line, today), old.id);
      return withLine(before, task.id, task.line);
    });
    this.show(list, task);
    return { task, undo: this.undoOfRewrite(old, task) };
  }

  remove(seen: Task): ListChange {
    let task = seen;
    this.show(this.file.change((list) => removed(list, (task = found(list, seen)).id)));
    this.select(this.index);
    const undo: Undo = () => {
      this.show(
        this.file.change((list) => restored(list, task)),
        task,
      );
      return () => this.remove(task).undo;
    };
    return { task, undo };
  }

  /** Moves the task down past `by` others, or up if that is negative. Undefined if it is at that end. */
  move(seen: Task, by: number): ListChange | undefined {
    const { task, undo, passed } = this.shift(seen, by);
    return passed === 0 ? undefined : { task, undo };
  }

  private shift(seen: Task, by: number): ListChange & { passed: number } {
    let result!: ReturnType<typeof moved>;
    const list = this.file.change((before) => (result = moved(before, found(before, seen), by)).list);
    const { task, passed } = result;
    this.show(list, task);
    return { task, passed, undo: () => this.shift(task, -passed).undo };
  }

  private append(lines: string[]): ListChange {
    const list = this.file.change((before) => added(before, lines));
    const tasks = lines.map((line, index) => readTask(line, list.lines.length - lines.length + index + 1));
    const task = tasks[tasks.length - 1];
    this.show(list, task);
    const undo: Undo = () => {
      this.show(this.file.change((now) => withdrawn(now, tasks) ?? refuse()));
      this.select(this.index);
      return () => this.append(lines).undo;
    };
    return { task, undo };
  }

  private undoOfRewrite(old: Task, task: Task): Undo {
    return () => {
      let [theirs, back] = [task, old];
      const list = this.file.change((now) => {
        theirs = findReworded(now, task) ?? refuse();
        back = readTask(mergedLine(task, old.line, theirs) ?? refuse(), theirs.id);
        return withLine(now, back.id, back.line);
      });
      this.show(list, back);
      return this.undoOfRewrite(theirs, back);
    };
  }

  private clamp(index: number): number {
    return Math.max(0, Math.min(index, this.tasks.length - 1));
  }

  private show(list: TodoList, wanted = this.chosen?.task): void {
    const id = wanted && findReworded(list, wanted)?.id;
    this.tasks = tasksOf(list);
    this.doneCount = this.tasks.filter((task) => task.done).length;
    this.problem = undefined;
    if (id !== undefined) this.select(this.tasks.findIndex((task) => task.id === id));
    else if (this.chosen) this.index = this.clamp(this.chosen.index);
    else this.select(0);
  }
}
