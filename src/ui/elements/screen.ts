import { EventEmitter } from 'node:events';
import type Node from 'blessed/lib/widgets/node.js';
import BlessedScreen from 'blessed/lib/widgets/screen.js';
import type { Sound } from '../../audio/sound.js';
import type { Rect, Size } from '../../graphics/geometry.js';

/** Takes the place of blessed's terminal driver, which has no true colour and loses mouse reports. */
class Driver extends EventEmitter {
  cols = 0;
  rows = 0;
  readonly options = {};
  readonly tput = { unicode: true };

  setupTput(): void {}
  enableMouse(): void {}
  destroy(): void {}
}

/** The root of every element. blessed lays them out and finds them; `terminal/` reads and writes the bytes. */
export class Screen extends BlessedScreen {
  /** Where the field in focus wants the terminal's cursor. */
  caret?: { col: number; row: number };
  /** The element that the mouse went down on, until it comes up. */
  pressed?: Node;
  /** Set while only these cells are painted. */
  repainted?: Rect;

  constructor(
    readonly sound: Sound,
    private readonly driver = new Driver(),
  ) {
    super({ program: driver });
    this.lines = [];
  }

  layOut({ cols, rows }: Size): void {
    Object.assign(this.driver, { cols, rows });
    this.render();
  }

  /** Moves the pointer, and returns the topmost element under it that takes the mouse. */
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
