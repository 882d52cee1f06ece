import { clamp } from '../../core/easing.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import type { MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import { current, type Element, type ElementOptions, type Live } from './element.js';
import { Scroller } from './scroller.js';

interface Selection {
  readonly index: number;
  select(index: number): void;
}

export interface ListRow<T> {
  item: T;
  index: number;
  area: Rect;
  isSelected: boolean;
  isHovered: boolean;
}

interface ListOptions<T> extends ElementOptions {
  items: Live<readonly T[]>;
  paintRow(canvas: Canvas, row: ListRow<T>): void;
  /** The rows of each item. Without these, each is one row high and a list of any length costs the same. */
  heights?(): readonly number[] | undefined;
  /** For a selection that a model keeps. By default the list keeps its own. */
  selection?: Selection;
  /** Gets mouse events over a row. `isSelected` is as it was before a press selected the row. */
  onRow?(event: MouseEvent, row: ListRow<T>): void;
}

/** Rows with a selection. blessed's list makes an element of every item; this paints only those in sight. */
export class List<T> extends Scroller {
  private ownIndex = 0;
  /** The selection that was last brought into sight. The wheel may take it out again. */
  private followed = '';
  private pointerRow = -1;
  /** The row on which each item begins, and then the row after the last. */
  private starts?: number[];

  constructor(
    parent: Element,
    private readonly spec: ListOptions<T>,
  ) {
    super(parent, spec);
  }

  get items(): readonly T[] {
    return current(this.spec.items);
  }

  get selected(): number {
    return Math.min(this.spec.selection?.index ?? this.ownIndex, this.items.length - 1);
  }

  select(index: number): void {
    this.ownIndex = clamp(index, 0, Math.max(0, this.items.length - 1));
    this.spec.selection?.select(this.ownIndex);
    this.followed = '';
  }

  override keys(): KeyRow[] {
    return this.steppingKeys('move', (rows) => this.select(this.selected + rows));
  }

  /** The rows in sight. */
  rows(): ListRow<T>[] {
    const { items, rect, selected } = this;
    const rows: ListRow<T>[] = [];
    let index = this.starts?.findLastIndex((start) => start <= this.scrolledRows) ?? this.scrolledRows;
    for (; index < items.length && this.startOf(index) < this.scrolledRows + rect.rows; index++) {
      const row = rect.row + this.startOf(index) - this.scrolledRows;
      const area = { ...rect, row, rows: this.startOf(index + 1) - this.startOf(index) };
      const isHovered = this.hovered && this.pointerRow >= row && this.pointerRow < row + area.rows;
      rows.push({ item: items[index], index, area, isSelected: index === selected, isHovered });
    }
    return rows;
  }

  override onMouse(event: MouseEvent): boolean {
    this.pointerRow = event.row;
    const row = this.rows().find(({ isHovered }) => isHovered);
    if (super.onMouse(event)) return true;
    if (!row) return false;
    if (event.action === 'press') this.select(row.index);
    this.spec.onRow?.(event, row);
    return true;
  }

  protected override get contentRows(): number {
    // blessed asks while it is still constructing the element.
    return this.spec ? this.startOf(this.items.length) : 0;
  }

  protected override layOut({ rows }: Rect): void {
    const heights = this.spec.heights?.();
    let end = 0;
    this.starts = heights && [0, ...heights.map((height) => (end += height))];
    const [first, last] = [this.startOf(this.selected), this.startOf(this.selected + 1)];
    const wanted = `${first} ${last} ${rows}`;
    if (wanted !== this.followed)
      this.scrollBy(Math.min(first, Math.max(this.scrolledRows, last - rows)) - this.scrolledRows);
    this.followed = wanted;
  }

  protected override paint(canvas: Canvas): void {
    for (const row of this.rows()) this.spec.paintRow(canvas, row);
  }

  private startOf(index: number): number {
    return this.starts?.[index] ?? index;
  }
}
