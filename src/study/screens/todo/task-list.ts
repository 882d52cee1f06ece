import { sum } from '../../../core/sum.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import type { MouseEvent } from '../../../terminal/events.js';
import type { Element } from '../../../ui/elements/element.js';
import { List, type ListRow } from '../../../ui/elements/list.js';
import { siblingsOf } from '../../todo/rules/outline.js';
import type { Task } from '../../todo/rules/task.js';
import type { StudyModel } from '../study-model.js';
import { drawDayHeading } from './day-heading.js';
import { drawTask, indentOf, rowContentOf, MARK_COLS } from './task-row.js';

const WRAPPED_LINES = [3, 2];

/** What the mouse can do to a task. */
interface Gestures {
  /** A press on its mark. */
  onMark(task: Task): void;
  /** A click on its words. */
  onClick(task: Task, wasSelected: boolean): void;
  /** It was dragged past so many of its siblings. */
  onDrag?(task: Task, by: number): void;
}

/** The rows of the tasks in view. The selected one is opened, which shows its whole text. */
export class TaskList {
  readonly element: List<Task>;
  private heights: number[] = [];
  private opened = -1;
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
      paintRow: (canvas, row) => this.paintRow(canvas, row),
      onRow: (event, row) => this.pointAt(event, this.withoutHeading(row)),
    });
  }

  /** Gives the number of rows used. Long tasks wrap if the whole list then fits, and are cut if it does not. */
  placeIn(area: Rect): number {
    const { model, element } = this;
    const { index, rows } = model.list;
    const { tasks, headings } = rows;
    // While the button is down, the row that was open stays so, or the rows would move under the pointer.
    if (element.screen.pressed !== element) this.opened = index;
    const heightOf = (task: Task, most: number, isOpened = false): number =>
      rowContentOf(model, task, area.cols, most, isOpened).lines.length;
    const wrappings = (tasks.length < area.rows ? WRAPPED_LINES : []).map((most) =>
      tasks.map((task) => heightOf(task, most)),
    );
    this.heights =
      wrappings.find((heights) => sum(heights) + headings.size < area.rows) ?? Array(tasks.length).fill(1);
    if (tasks[this.opened]) this.heights[this.opened] = heightOf(tasks[this.opened], area.rows, true);
    for (const first of headings.keys()) this.heights[first] += 1;
    element.place(area);
    return Math.min(area.rows, sum(this.heights.slice(0, area.rows)));
  }

  /** A day's heading is the top row of its first task, so that the selection passes over it. */
  private withoutHeading(row: ListRow<Task>): ListRow<Task> {
    const { area, index } = row;
    return this.model.list.rows.headings.has(index) ? { ...row, area: lineOf(area, 1, area.rows - 1) } : row;
  }

  private paintRow(canvas: Canvas, row: ListRow<Task>): void {
    const { rows, today } = this.model.list;
    const day = rows.headings.get(row.index);
    if (day) drawDayHeading(canvas, row.area, day, today);
    drawTask(canvas, this.model, this.withoutHeading(row), row.index === this.opened);
  }

  /** How many siblings the selected task passes on its way to a row. Upwards, the count is negative. */
  private siblingsPassed(selected: Task, to: number): number {
    const { rows, tasks, index } = this.model.list;
    const passed = new Set(to > index ? tasks.slice(index + 1, to + 1) : tasks.slice(to, index));
    return Math.sign(to - index) * siblingsOf(rows, selected).filter((task) => passed.has(task)).length;
  }

  private pointAt({ action, col, row }: MouseEvent, { item, index, area, isSelected }: ListRow<Task>): void {
    const { grab, gestures } = this;
    const { list } = this.model;
    const isOnFirstLine = row === area.row;
    if (action !== 'drag') this.grab = undefined;
    if (row < area.row) return;
    const isOnMark = isOnFirstLine && col < area.col + indentOf(this.model, item, area.cols) + MARK_COLS;
    if (action === 'press' && isOnMark) gestures.onMark(item);
    else if (action === 'press') this.grab = { wasSelected: isSelected, hasDragged: false };
    else if (action === 'release' && grab && !grab.hasDragged && isSelected)
      gestures.onClick(item, grab.wasSelected);
    // A long task is several rows high, so a task that is dragged upwards passes it only at its first row.
    else if (
      action === 'drag' &&
      grab &&
      list.selected &&
      !isSelected &&
      (isOnFirstLine || index > list.index)
    ) {
      grab.hasDragged = true;
      gestures.onDrag?.(list.selected, this.siblingsPassed(list.selected, index));
    }
  }
}
