import { clamp } from '../../core/easing.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import type { MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import { skinOf } from '../panel.js';
import { Element, type ElementOptions } from './element.js';

const WHEEL_ROWS = 3;

/** Shows a part of its children, which may reach below it. Its scroll bar lies in the column to its right. */
export class Scroller extends Element {
  constructor(parent: Element, options?: ElementOptions) {
    super(parent, { ...options, scrollable: true, clickable: true });
  }

  protected override get contentRows(): number {
    const shown = this.children.filter((child) => !child.hidden);
    return Math.max(0, ...shown.map((child) => child.atop + child.height - this.atop));
  }

  get overflows(): boolean {
    return this.contentRows > this.height;
  }

  keys(): KeyRow[] {
    return this.overflows ? this.steppingKeys('scroll', (rows) => this.scrollBy(rows)) : [];
  }

  scrollBy(rows: number): void {
    this.scroll(clamp(rows, -this.contentRows, this.contentRows));
  }

  override onMouse({ action }: MouseEvent): boolean {
    if (action.startsWith('wheel')) this.scrollBy(action === 'wheel-up' ? -WHEEL_ROWS : WHEEL_ROWS);
    return action.startsWith('wheel');
  }

  override paintOn(canvas: Canvas): void {
    super.paintOn(canvas);
    if (this.shownRect && this.overflows) this.paintScrollBar(canvas, this.rect);
  }

  protected steppingKeys(label: string, step: (rows: number) => void): KeyRow[] {
    const page = Math.max(1, this.height);
    const steps: Record<string, number> = {
      down: 1,
      up: -1,
      j: 1,
      k: -1,
      'page-down': page,
      'page-up': -page,
      end: Infinity,
      home: -Infinity,
    };
    return [{ keys: Object.keys(steps), shown: '↑↓', label, repeats: true, run: (key) => step(steps[key]) }];
  }

  private paintScrollBar(canvas: Canvas, { col, row, cols, rows }: Rect): void {
    const length = Math.max(1, Math.round((rows * rows) / this.contentRows));
    const along = (this.scrolledRows / (this.contentRows - rows)) * (rows - length);
    skinOf(canvas).scrollBar(canvas, { col: col + cols, row, cols: 1, rows }, along, length);
  }
}
