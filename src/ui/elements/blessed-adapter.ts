// Every use of blessed's undocumented parts is in this file. blessed's version is pinned, and
// tests/ui/blessed-adapter.test.ts checks what we rely on against the real package.
import { EventEmitter } from 'node:events';
import type Node from 'blessed/lib/widgets/node.js';
import Screen from 'blessed/lib/widgets/screen.js';
import ScrollableBox, { type Position } from 'blessed/lib/widgets/scrollablebox.js';
import type { Rect, Size } from '../../graphics/geometry.js';

export type { Node, Position };

/** Takes the place of blessed's terminal driver, which has no true colour and loses mouse reports. */
class SilentDriver extends EventEmitter {
  cols = 0;
  rows = 0;
  readonly options = {};
  readonly tput = { unicode: true };

  setupTput(): void {}
  enableMouse(): void {}
  destroy(): void {}
}

/** A blessed screen that lays out its boxes and finds the one under the mouse, but never touches the terminal. */
export class BlessedScreen extends Screen {
  constructor(private readonly driver = new SilentDriver()) {
    super({ program: driver });
    this.lines = [];
  }

  layOut({ cols, rows }: Size): void {
    Object.assign(this.driver, { cols, rows });
    this.render();
  }

  /** Moves the pointer, and returns the topmost box under it that takes the mouse. */
  pointAt({ col, row }: { col: number; row: number }): Node | undefined {
    this.driver.emit('mouse', { action: 'mousemove', x: col, y: row });
    return this.hover ?? undefined;
  }

  // Each of these would write to the terminal.
  protected override enter(): void {}
  protected override leave(): void {}
  protected override draw(): void {}
  protected override cleanSides(): boolean {
    return false;
  }
}

/** A blessed box that has a place, a focus and scrolling, but no content that blessed would draw. */
export class BlessedBox extends ScrollableBox {
  declare readonly screen: BlessedScreen;

  /** Its cells in the window, before any scrolling. */
  get rect(): Rect {
    return { col: this.aleft, row: this.atop, cols: this.width, rows: this.height };
  }

  get hovered(): boolean {
    return this.screen.hover === this;
  }

  /** The rows that are scrolled out of sight above. */
  get scrolledRows(): number {
    return this.childBase ?? 0;
  }

  /** The cells that it showed on at the last layout. Undefined if it was hidden or scrolled out of sight. */
  protected get shownRect(): Rect | undefined {
    const { lpos } = this;
    return lpos && { col: lpos.xi, row: lpos.yi, cols: lpos.xl - lpos.xi, rows: lpos.yl - lpos.yi };
  }

  /** The height of all that a scrollable box holds. blessed asks for it even before the constructor returns. */
  protected get contentRows(): number {
    return 0;
  }

  /** Brings its children up to date with the state and its size. Runs before every frame and every event. */
  protected layOut?(area: Rect): void;

  /** Of blessed's rendering, this keeps what the mouse needs: each box's cells, and the order of drawing. */
  override render(): void {
    // Pulls the scroll position back if the content has shrunk.
    if (this.scrollable && !this.hidden) this._recalculateIndex();
    this.lpos = this._getCoords(true);
    if (!this.lpos) return;
    this.layOut?.(this.rect);
    for (const child of this.children) {
      child.index = this.screen._ci++;
      child.render();
    }
  }

  /** blessed takes only the removed box off its list for the mouse, and would keep that box's descendants. */
  override free(): void {
    super.free();
    this.screen.clickable = this.screen.clickable.filter((box) => box !== this);
  }

  /** There is no text to wrap, but blessed's scrolling reads the list of lines that this makes. */
  protected override parseContent(): void {
    if (this.options.scrollable) super.parseContent();
  }

  protected override _scrollBottom(): number {
    return this.contentRows;
  }
}
