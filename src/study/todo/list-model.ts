import { daysAfter } from '../../core/calendar.js';
import { clamp } from '../../core/easing.js';
import { Failure } from '../../core/failure.js';
import type { NumberedLine, ListChange, ListEdit } from '../undo/changes.js';
import { archive, unarchive } from './archive.js';
import { withArchived } from './rules/archive.js';
import { labelsOf } from './rules/completion.js';
import { reordered, unordered, type LineChange } from './rules/day-order.js';
import { dependenciesOf, nameOf } from './rules/dependencies.js';
import {
  added,
  findAgain,
  moved,
  readList,
  removed,
  restored,
  taskAt,
  tasksOf,
  withdrawn,
  withLine,
  type TodoList,
} from './rules/list.js';
import { Listing, type Rows } from './rules/listing.js';
import { findReworded, mergedLine } from './rules/merge.js';
import { siblingsOf } from './rules/outline.js';
import { hasDate, withDatesSpelt, withTag } from './rules/tags.js';
import { asOneLine, readTask, type Task } from './rules/task.js';
import { successorIn, ticked, unticked } from './rules/ticking.js';
import { isForToday, isHidden, WHOLE_FILE, type View } from './rules/view.js';
import type { TodoFile } from './todo-file.js';

export interface TaskChange {
  /** The task as the change left it; the last one, if several were added. */
  task: Task;
  undo: ListChange;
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

const taskOf = ({ line, id }: NumberedLine): Task => readTask(line, id);
const lineOf = ({ id, line }: Task): NumberedLine => ({ id, line });

/** Undoes an add. It refuses if a task was ticked or given a priority since, because that change would be lost. */
function withoutAdded(list: TodoList, lines: readonly NumberedLine[]): TodoList {
  const tasks = lines.map(taskOf);
  if (tasks.some((task) => found(list, task).line !== task.line)) refuse();
  return withdrawn(list, tasks) ?? refuse();
}

/** The todo list while a screen shows it: it follows the file, and keeps a selection. Changes throw a Failure. */
export class TodoListModel {
  all: readonly Task[] = [];
  dependencies = dependenciesOf([]);
  /** The tasks that the view and the filter let through. */
  rows: Rows = { tasks: [], nesting: [], headings: new Map() };
  /** The open tasks that are due or chosen. */
  todays: readonly Task[] = [];
  doneCount = 0;
  hiddenCount = 0;
  view = WHOLE_FILE;
  filter = '';
  today: string;
  /** Why the file cannot be shown, if it cannot. */
  problem?: string;
  index = 0;
  /** The selected task, if the last `check` found that another program had reworded or removed it. */
  lost?: Task;
  /** What the user last selected. It is kept while the file lacks it, since an editor may be in mid-save. */
  private chosen?: { task: Task; index: number };
  private listing = new Listing([], WHOLE_FILE, '', this.dependencies);
  private labelsFound?: string[];
  private stamp?: string;

  constructor(
    private readonly file: TodoFile,
    private readonly currentDate: () => string,
    /** Called whenever this object changes a task's words, also by an undo. */
    private readonly onReworded: (from: string, to: string) => void = () => {},
  ) {
    this.today = currentDate();
  }

  /** `index` is a position in these. */
  get tasks(): readonly Task[] {
    return this.rows.tasks;
  }

  get selected(): Task | undefined {
    return this.tasks[this.index];
  }

  /** Hidden tasks are not counted. */
  get openCount(): number {
    return this.all.length - this.doneCount - this.hiddenCount;
  }

  private get isInFileOrder(): boolean {
    return this.view.tab === 'all' && !this.view.byUrgency;
  }

  /** The +projects and @contexts in use. */
  get labels(): string[] {
    return (this.labelsFound ??= labelsOf(this.all));
  }

  /** The names of the projects in use, the most used first. */
  get projects(): string[] {
    return this.labels.flatMap((label) => (label.startsWith('+') ? label.slice(1) : []));
  }

  nameOf(text: string): string {
    return nameOf(text, this.dependencies.links);
  }

  /** The day under which Upcoming lists the task, while that view is shown. */
  dayOf(task: Task): string | undefined {
    return this.listing.days?.get(task);
  }

  canMove(task: Task): boolean {
    return this.isInFileOrder || (this.view.tab === 'today' && !task.done);
  }

  select(index: number): void {
    this.index = this.clamp(index);
    if (this.selected) this.chosen = { task: this.selected, index: this.index };
  }

  setView(view: View): void {
    this.view = view;
    // An empty view has no selection, so the one from before it is carried on.
    this.arrange((this.selected ?? this.chosen?.task)?.id);
  }

  setFilter(filter: string): void {
    const id = this.selected?.id;
    this.filter = filter;
    this.chosen = undefined;
    this.applyFilter(id);
  }

  /** Takes in a new day and edits made elsewhere, and returns whether there were any. Costs one `stat` if not. */
  check(): boolean {
    const stamp = `${this.currentDate()} ${this.file.stamp()}`;
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    this.lost = undefined;
    try {
      const { selected } = this;
      const list = this.file.read();
      // An empty file may be one that is being saved.
      if (selected && list.lines.length > 0 && !findAgain(list, selected)) this.lost = selected;
      this.show(list);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.show(readList(''));
      this.problem = error.message;
    }
    return true;
  }

  /** Each line that is not blank becomes a task. One with no date gets the day that is in view. */
  add(text: string): TaskChange | undefined {
    const lines = text
      .split(/[\r\n]/)
      .map((line) => this.asEntered(line))
      .filter(Boolean)
      .map((line) => (hasDate(line) ? line : this.withDayInView(line)));
    return lines.length === 0 ? undefined : this.append(lines);
  }

  /** `seen` is the task as it was when the user began to edit. What others changed since is kept. */
  edit(seen: Task, line: string): TaskChange | Conflict {
    let theirs: Task | undefined;
    let task: Task | undefined;
    const list = this.file.change((before) => {
      theirs = findReworded(before, seen);
      // A line with other words may be another task, so the user is asked about it.
      const merged = theirs?.text === seen.text ? mergedLine(seen, this.asEntered(line), theirs) : undefined;
      task = theirs && merged !== undefined ? readTask(merged, theirs.id) : undefined;
      return task ? withLine(before, task.id, task.line) : before;
    });
    this.show(list, task);
    return task && theirs ? { task, undo: this.rewritten(theirs, task) } : { conflict: true, theirs };
  }

  /** Changes the task's line as it now stands in the file. */
  rewrite(seen: Task, change: (line: string) => string): TaskChange {
    let [old, task] = [seen, seen];
    const list = this.file.change((before) => {
      old = found(before, seen);
      task = readTask(change(old.line), old.id);
      return withLine(before, task.id, task.line);
    });
    this.show(list, task);
    return { task, undo: this.rewritten(old, task) };
  }

  /** Where the view moves a ticked task away, the selection stays behind, on the next thing to do. */
  toggle(seen: Task): TaskChange {
    const today = this.currentDate();
    const { index } = this;
    const change = this.tick(seen, (list, task) =>
      seen.done ? unticked(list, task) : ticked(list, task, today),
    );
    if (!seen.done && !this.isInFileOrder) this.select(index);
    return change;
  }

  /** Moves the finished tasks to done.txt. */
  archive(): { count: number; undo: ListChange } {
    const { before, after, lines } = archive(this.file);
    this.show(after);
    const archived = new Set(lines);
    const gone = before.lines.flatMap((line, index) =>
      line === '' || archived.has(line) ? { id: index + 1, line } : [],
    );
    return { count: lines.length, undo: this.undoStep({ did: 'archive', lines: gone }) };
  }

  remove(seen: Task): TaskChange {
    let task = seen;
    this.show(this.file.change((list) => removed(list, (task = found(list, seen)).id)));
    this.select(this.index);
    return { task, undo: this.undoStep({ did: 'remove', task: lineOf(task) }) };
  }

  /**
   * Moves the task down past `by` of its siblings in sight, or up if that is negative. Undefined if it is at that
   * end. In Today this changes `dayorder:` tags, and elsewhere the order of the lines.
   */
  move(seen: Task, by: number): { undo: ListChange } | undefined {
    if (!this.canMove(seen))
      throw new Failure(
        seen.done && this.view.tab === 'today'
          ? 'Finished tasks stay at the end of Today.'
          : 'Tasks can be moved only in the order of the file, or in Today.',
      );
    const placeIn = (tasks: readonly Task[], { id }: Task): number =>
      tasks.findIndex((task) => task.id === id);
    const siblings = siblingsOf(this.rows, seen).filter((task) => this.canMove(task));
    const from = placeIn(siblings, seen);
    if (siblings[from]?.line !== seen.line) refuse();
    const target = siblings[clamp(from + by, 0, siblings.length - 1)];
    if (target === siblings[from]) return undefined;
    if (this.isInFileOrder)
      return { undo: this.shift(seen, placeIn(this.all, target) - placeIn(this.all, seen)) };
    const open = this.listing.tasks.filter((task) => !task.done);
    return { undo: this.rewriteAll(reordered(open, placeIn(open, seen), placeIn(open, target))) };
  }

  /** Leaves Today in order of urgency again. */
  forgetDayOrder(): ListChange {
    return this.rewriteAll(unordered(this.todays));
  }

  /** Takes back one edit, whatever else has happened to the list. Reverting the result makes it again. */
  revert({ edit }: ListChange): ListChange {
    switch (edit.did) {
      case 'add':
        this.show(this.file.change((list) => withoutAdded(list, edit.lines)));
        this.select(this.index);
        return this.undoStep({ ...edit, did: 'withdraw' });
      case 'withdraw':
        return this.append(edit.lines.map(({ line }) => line)).undo;
      case 'archive': {
        const after = this.file.read();
        const lines = edit.lines.map(({ line }) => line).filter(Boolean);
        this.show(unarchive(this.file, { lines, before: withArchived(after, edit.lines), after }));
        return this.undoStep({ did: 'unarchive', lines: [] });
      }
      case 'unarchive':
        return this.archive().undo;
      case 'remove': {
        const task = taskOf(edit.task);
        const list = this.file.change((before) => restored(before, task));
        this.show(list, task);
        return this.undoStep({ ...edit, did: 'restore' });
      }
      case 'restore':
        return this.remove(taskOf(edit.task)).undo;
      case 'move':
        return this.shift(taskOf(edit.task), -edit.by);
      case 'rewrite': {
        const task = taskOf(edit.task);
        return this.rewrite(task, (line) => mergedLine(task, edit.was, readTask(line, task.id)) ?? refuse())
          .undo;
      }
      case 'rewriteAll':
        return this.rewriteAll(edit.lines.map((line) => ({ task: taskOf(line), line: line.was })));
      case 'tick':
        return this.revertTick(taskOf(edit.task), edit.was, edit.successor);
    }
  }

  private undoStep(edit: ListEdit): ListChange {
    return { kind: 'list', path: this.file.path, edit };
  }

  private asEntered(typed: string): string {
    return withDatesSpelt(asOneLine(typed), this.currentDate());
  }

  private withDayInView(line: string): string {
    const { view, selected, today } = this;
    if (view.tab === 'all') return line;
    if (view.tab === 'today') return withTag(line, 'plan', today);
    return withTag(line, 'due', (selected && this.dayOf(selected)) ?? daysAfter(today, 1));
  }

  /** Changes all the lines or, if one cannot be changed, none. The selection stays on its task. */
  private rewriteAll(changes: readonly LineChange[]): ListChange {
    const { selected } = this;
    let made: { old: Task; task: Task }[] = [];
    const list = this.file.change((before) => {
      const lines = [...before.lines];
      made = changes.map(({ task: seen, line }) => {
        const old = found({ ...before, lines }, seen);
        lines[old.id - 1] = mergedLine(seen, line, old) ?? refuse();
        return { old, task: readTask(lines[old.id - 1], old.id) };
      });
      return { ...before, lines };
    });
    this.show(list, made.find(({ old }) => old.line === selected?.line)?.task);
    for (const { old, task } of made) this.onReworded(old.text, task.text);
    const lines = made.map(({ old, task }) => ({ ...lineOf(task), was: old.line }));
    return this.undoStep({ did: 'rewriteAll', lines });
  }

  /** Ticks or unticks. If unticking removes the next task of a recurrence, the undo step keeps that line. */
  private tick(seen: Task, change: (list: TodoList, task: Task) => TodoList): TaskChange {
    let old = seen;
    let successor: Task | undefined;
    const list = this.file.change((before) => {
      old = found(before, seen);
      successor = successorIn(before, old);
      return change(before, old);
    });
    const task = taskAt(list, old.id)!;
    this.show(list, task);
    const taken = successor && !task.done ? lineOf(successor) : undefined;
    return {
      task,
      undo: this.undoStep({ did: 'tick', task: lineOf(task), was: old.line, successor: taken }),
    };
  }

  private revertTick(task: Task, was: string, successor: NumberedLine | undefined): ListChange {
    // The line is put back as it was, since another program's tick may be spelt in another way.
    const tickAgain = (list: TodoList, theirs: Task): TodoList => {
      const again = withLine(list, theirs.id, mergedLine(task, was, theirs) ?? refuse());
      return successor ? restored(again, taskOf(successor)) : again;
    };
    const isToBeDone = readTask(was, task.id).done;
    return this.tick(task, (list, theirs) => {
      // Ticking it a second time would add a second successor.
      if (theirs.done === isToBeDone)
        throw new Failure(`It is ${isToBeDone ? 'ticked' : 'unticked'} already.`);
      return (isToBeDone ? tickAgain : unticked)(list, theirs);
    }).undo;
  }

  private shift(seen: Task, by: number): ListChange {
    let result!: ReturnType<typeof moved>;
    const list = this.file.change((before) => (result = moved(before, found(before, seen), by)).list);
    const { task, passed } = result;
    this.show(list, task);
    return this.undoStep({ did: 'move', task: lineOf(task), by: passed });
  }

  /** Adds the lines exactly as they are given. */
  append(lines: string[]): TaskChange {
    const list = this.file.change((before) => added(before, lines));
    const tasks = lines.map((line, index) => readTask(line, list.lines.length - lines.length + index + 1));
    const task = tasks[tasks.length - 1];
    this.show(list, task);
    return { task, undo: this.undoStep({ did: 'add', lines: tasks.map(lineOf) }) };
  }

  /** Calls `onReworded` if the words changed, and returns the undo step. */
  private rewritten(old: Task, task: Task): ListChange {
    if (task.text !== old.text) this.onReworded(old.text, task.text);
    return this.undoStep({ did: 'rewrite', task: lineOf(task), was: old.line });
  }

  private clamp(index: number): number {
    return Math.max(0, Math.min(index, this.tasks.length - 1));
  }

  private show(list: TodoList, wanted = this.chosen?.task): void {
    this.today = this.currentDate();
    this.all = tasksOf(list);
    this.doneCount = this.all.filter((task) => task.done).length;
    this.hiddenCount = this.all.filter((task) => isHidden(task, this.today)).length;
    this.todays = this.all.filter((task) => !task.done && isForToday(task, this.today));
    this.dependencies = dependenciesOf(this.all);
    this.labelsFound = undefined;
    this.problem = undefined;
    this.arrange(wanted && findAgain(list, wanted)?.id);
  }

  private arrange(wantedId: number | undefined): void {
    this.listing = new Listing(this.all, this.view, this.today, this.dependencies);
    this.applyFilter(wantedId);
  }

  private applyFilter(wantedId: number | undefined): void {
    this.rows = this.listing.rows(this.filter);
    const index = this.tasks.findIndex(({ id }) => id === wantedId);
    if (index >= 0) this.select(index);
    // A task that is missing from the file may come back, so it stays chosen. One that only left the view does not.
    else if (this.chosen && wantedId === undefined) this.index = this.clamp(this.chosen.index);
    else this.select(this.chosen?.index ?? 0);
  }
}
