import type { Rect } from '../../../graphics/geometry.js';
import type { MouseEvent } from '../../../terminal/events.js';
import type { Element } from '../../../ui/elements/element.js';
import { List, type ListRow } from '../../../ui/elements/list.js';
import type { Task } from '../../todo/rules/task.js';
import type { StudyModel } from '../study-model.js';
import { drawTask, faceOf, MARK_COLS } from './task-row.js';

const WRAPPED_LINES = [3, 2];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** What the mouse can do to a task. */
interface Gestures {
  /** A press on its mark. */
  onMark(task: Task): void;
  /** A click on its words. */
  onClick(task: Task, wasSelected: boolean): void;
  onDrag?(task: Task, by: number): void;
}

/** The rows of the tasks in view. The selected one opens to its whole text. */
export class TaskList {
  readonly element: List<Task>;
  private heights: number[] = [];
  /** While the button is down, the row that was open stays so, or the rows would move under the pointer. */
  private opened?: Task;
  private grab?: { wasSelected: boolean; hasDragged: boolean };

  constructor(
    parent: Element,
    private readonly model: StudyModel,
    private readonly gestures: Gestures,
  ) {
    this.element = new List(parent, {
      items: () => model.list.tasks,
      selection: model.list,
      heights: () => this.heights,
      paintRow: (canvas, row) => drawTask(canvas, model, row, this.isOpened(row.item)),
      onRow: (event, row) => this.pointAt(event, row),
    });
  }

  /** Gives the rows used. Long tasks wrap while the whole list fits that way, and are cut once it does not. */
  placeIn(area: Rect): number {
    const { model, element } = this;
    const { tasks } = model.list;
    if (element.screen.pressed !== element) this.opened = model.list.selected;
    const heightOf = (task: Task, most: number, isOpened: boolean): number =>
      most === 1 ? 1 : faceOf(model, task, area.cols, most, isOpened).lines.length;
    const fits = (most: number): boolean =>
      tasks.length < area.rows && sum(tasks.map((task) => heightOf(task, most, false))) < area.rows;
    const most = WRAPPED_LINES.find(fits) ?? 1;
    this.heights = tasks.map((task) =>
      this.isOpened(task) ? heightOf(task, area.rows, true) : heightOf(task, most, false),
    );
    element.place(area);
    return Math.min(area.rows, sum(this.heights));
  }

  private isOpened(task: Task): boolean {
    const { opened, element } = this;
    // A drag reads the file anew, and gives its tasks other numbers.
    return element.screen.pressed === element ? task.line === opened?.line : task === opened;
  }

  private pointAt({ action, col, row }: MouseEvent, { item, index, area, isSelected }: ListRow<Task>): void {
    const { grab, gestures } = this;
    const { list } = this.model;
    const isOnFirstLine = row === area.row;
    if (action !== 'drag') this.grab = undefined;
    if (action === 'press' && isOnFirstLine && col < area.col + MARK_COLS) gestures.onMark(item);
    else if (action === 'press') this.grab = { wasSelected: isSelected, hasDragged: false };
    else if (action === 'release' && grab && !grab.hasDragged && isSelected)
      gestures.onClick(item, grab.wasSelected);
    // A long task is several rows high, so only its first row draws a task that comes from below.
    else if (
      action === 'drag' &&
      grab &&
      list.selected &&
      !isSelected &&
      (isOnFirstLine || index > list.index)
    ) {
      grab.hasDragged = true;
      gestures.onDrag?.(list.selected, index - list.index);
    }
  }
}
