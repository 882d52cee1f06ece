import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import type { MouseEvent } from '../../terminal/events.js';
import { BlessedBox, type Position } from './blessed-adapter.js';
import { Screen } from './screen.js';

/** blessed's positions: cells, or such as `center` and `100%-2`. With none, an element fills its parent. */
export interface ElementOptions extends Position {
  /** The mouse stops here, and goes to `onMouse`. */
  clickable?: boolean;
  scrollable?: boolean;
}

/** A value, or a function that is asked again for every frame. */
export type Live<T> = T | (() => T);

export const current = <T>(value: Live<T>): T => (value instanceof Function ? value() : value);

/**
 * A blessed box that paints itself on the canvas, since blessed's own cells hold no true colour or
 * pictures, mismeasure emoji, and read users' text as tags.
 */
export class Element extends BlessedBox {
  declare readonly screen: Screen;
  declare readonly children: Element[];
  /** The arrows and Tab can move the focus to it. */
  readonly takesFocus: boolean = false;

  constructor(parent: Element | Screen, options: ElementOptions = {}) {
    const screen = parent instanceof Screen ? parent : parent.screen;
    super({ scrollable: false, alwaysScroll: true, ...options, parent, screen });
  }

  /** For a layout that blessed's positions cannot express: puts it on these cells of the window, or hides it. */
  place(rect: Rect | undefined): void {
    this.hidden = rect === undefined;
    if (!rect) return;
    const { aleft, atop } = this.parent;
    this.position = { left: rect.col - aleft, top: rect.row - atop, width: rect.cols, height: rect.rows };
  }

  /** Paints under its children. It only reads state. */
  protected paint?(canvas: Canvas, area: Rect): void;
  /** Gets the drag and the release too, if the press began on it. An event that it does not use goes on to its parent. */
  onMouse?(event: MouseEvent): boolean;

  /** Paints it and its children, as they were last laid out. */
  paintOn(canvas: Canvas, scrolled = 0): void {
    if (!this.needsPainting()) return;
    const { rect } = this;
    const paintAll = (): void => {
      this.paint?.(canvas, { ...rect, row: rect.row - scrolled });
      for (const child of this.children) child.paintOn(canvas, this.scrolledRows);
    };
    if (this.scrollable) canvas.clip(boxOf(rect), paintAll);
    else paintAll();
  }

  /** Whether it is in sight and in the area that is being painted. Next to it counts, since shadows fall that far. */
  private needsPainting(): boolean {
    const [shown, area] = [this.shownRect, this.screen.repainted];
    if (!shown || !area) return shown !== undefined;
    const { col, row, cols, rows } = shown;
    return (
      col + cols >= area.col &&
      col <= area.col + area.cols &&
      row + rows >= area.row &&
      row <= area.row + area.rows
    );
  }
}
