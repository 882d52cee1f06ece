import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Pixels } from '../../src/terminal/cells.js';
import type { Area, Desktop } from './desktop.js';
import { COLS, ROWS, type Terminal } from './terminals.js';
import { until } from './until.js';

export interface Cell {
  col: number;
  row: number;
}

const MAGENTA = 0xff00ff;

/** The magenta pixels, if they make one whole rectangle. */
function magentaArea({ pixels, width }: Pixels): Area | undefined {
  const [first, last] = [pixels.indexOf(MAGENTA), pixels.lastIndexOf(MAGENTA)];
  const [x, y] = [first % width, Math.floor(first / width)];
  const area = { x, y, width: (last % width) - x + 1, height: Math.floor(last / width) - y + 1 };
  const count = pixels.reduce((sum, pixel) => sum + Number(pixel === MAGENTA), 0);
  // A compositor paints its pointer into the screen.
  return count > 0 && Math.abs(count / (area.width * area.height) - 1) < 0.005 ? area : undefined;
}

/** A shell in a real terminal, with a real keyboard and mouse. */
export class Window {
  cols = 0;
  rows = 0;
  pointer: Cell = { col: 0, row: 0 };
  private area!: Area;

  constructor(readonly desktop: Desktop) {}

  async open(terminal: Terminal) {
    const { desktop } = this;
    await terminal.open(desktop, ['bash', '--rcfile', resolve('tests/terminals/shell.bash')]);
    const explained = (what: string) => () => `${what}. The programs printed:\n${desktop.read('log')}`;
    let last: unknown;
    const isSettled = () => {
      const [rows, cols] = desktop.read('size').split(' ').map(Number);
      // tmux keeps a row for its status line.
      const isSized = cols === COLS && rows === ROWS - (terminal.tmux ? 1 : 0);
      const area = isSized && magentaArea(desktop.screenshot());
      const [earlier, now] = [last, { cols, rows, area }];
      last = now;
      return area && area.height % rows === 0 && isDeepStrictEqual(earlier, now) && Object.assign(this, now);
    };
    await until(explained('the window open'), isSettled, 700);
    writeFileSync(desktop.path('measured'), '');
    // weston learns where the pointer is only as it comes in from outside, and kitty drops the move that enters.
    await this.xdotool('mousemove', 0, 0);
    await this.moveTo({ col: 1, row: 1 });
    await this.moveTo({ col: this.cols - 1, row: 0 });
    const takesKeys = async () => this.statuses.length > 1 || void (await this.press('Return'));
    await until(explained('a prompt'), takesKeys, 300);
  }

  /** The exit status of each command so far. */
  get statuses() {
    return this.desktop.read('statuses').split('\n').slice(0, -1).map(Number);
  }

  /** Just the cells. */
  screenshot() {
    return this.desktop.screenshot(this.area);
  }

  /** Keys have X's names, such as `Return` and `ctrl+c`. */
  press(key: string) {
    return this.xdotool('key', key);
  }

  enter(line: string) {
    return this.xdotool('type', `${line}\r`);
  }

  moveTo(cell: Cell) {
    const { x, y, width, height } = this.area;
    this.pointer = cell;
    const point = [x + ((cell.col + 0.5) * width) / this.cols, y + ((cell.row + 0.5) * height) / this.rows];
    return this.xdotool('mousemove', ...point.map(Math.floor));
  }

  /** Moves the mouse a pixel away and back. */
  nudge() {
    return this.xdotool('mousemove_relative', 1, 0, 'mousemove_relative', '--', -1, 0);
  }

  xdotool(...words: (string | number)[]) {
    return this.desktop.run('xdotool', words);
  }
}
