import ScrollableBox, { type Position } from 'blessed/lib/widgets/scrollablebox.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import type { MouseEvent } from '../../terminal/events.js';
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
export class Element extends ScrollableBox {
  declare readonly screen: Screen;
  declare readonly children: Element[];
  /** Arrows and Tab stop here. */
  readonly takesFocus: boolean = false;

  constructor(parent: Element | Screen, options: ElementOptions = {}) {
    const screen = parent instanceof Screen ? parent : parent.screen;
    super({ scrollable: false, alwaysScroll: true, ...options, parent, screen });
  }

  /** Its cells in the window, before any scrolling. */
  get rect(): Rect {
    return { col: this.aleft, row: this.atop, cols: this.width, rows: this.height };
  }

  get hovered(): boolean {
    return this.screen.hover === this;
  }

  /** For a layout that blessed's positions cannot express: puts it on these cells of the window, or hides it. */
  place(rect: Rect | undefined): void {
    this.hidden = rect === undefined;
    if (!rect) return;
    const { aleft, atop } = this.parent;
    this.position = { left: rect.col - aleft, top: rect.row - atop, width: rect.cols, height: rect.rows };
  }

  /** Brings its children up to date with the state and its size. Runs before every frame and every event. */
  protected layOut?(area: Rect): void;
  /** Paints under its children. It only reads state. */
  protected paint?(canvas: Canvas, area: Rect): void;
  /** Gets the whole of a press that began on it. An event that it does not use goes on to its parent. */
  onMouse?(event: MouseEvent): boolean;

  /** It has no content for blessed to wrap, but scrolling counts the lines that this leaves. */
  protected override parseContent(): void {
    if (this.options.scrollable) super.parseContent();
  }

  override render(): void {
    this.lpos = this._getCoords(true);
    if (!this.lpos) return;
    this.layOut?.(this.rect);
    for (const child of this.children) {
      child.index = this.screen._ci++;
      child.render();
    }
  }

  /** Paints it and its children, as the last render laid them out. */
  paintOn(canvas: Canvas, scrolled = 0): void {
    if (!this.lpos || !this.reaches(this.screen.repainted)) return;
    const { rect } = this;
    const paintAll = (): void => {
      this.paint?.(canvas, { ...rect, row: rect.row - scrolled });
      for (const child of this.children) child.paintOn(canvas, this.childBase);
    };
    if (this.scrollable) canvas.clip(boxOf(rect), paintAll);
    else paintAll();
  }

  /** blessed forgets only the element that was removed, and not its descendants. */
  override free(): void {
    super.free();
    this.screen.clickable = this.screen.clickable.filter((element) => element !== this);
  }

  /** Lying next to the area counts, since a shadow falls that far. */
  private reaches(area: Rect | undefined): boolean {
    const { xi, xl, yi, yl } = this.lpos!;
    return (
      !area || (xl >= area.col && xi <= area.col + area.cols && yl >= area.row && yi <= area.row + area.rows)
    );
  }
}
