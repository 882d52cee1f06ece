import { Unicode11Addon } from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { PixelTerminal, type PixelOptions } from './pixel-terminal.js';

export interface SeenCell {
  text: string;
  width: number;
  fg: number;
  bg: number;
  bold: boolean;
}

const BASIC = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000,
  0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

function paletteColour(index: number) {
  if (index < 16) return BASIC[index];
  if (index >= 232) return (8 + (index - 232) * 10) * 0x010101;
  const level = (step: number) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / step) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

/** A terminal with no window, whose screen can be read. */
export class Emulator {
  readonly xterm: xterm.Terminal;
  readonly pixels?: PixelTerminal;
  private showsCursor = true;
  /** What a program last copied by OSC 52. */
  clipboard?: string;

  constructor(cols: number, rows: number, pixels?: PixelOptions) {
    this.xterm = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
    this.xterm.loadAddon(new Unicode11Addon());
    this.xterm.unicode.activeVersion = '11';
    this.xterm.parser.registerOscHandler(52, (data) => {
      this.clipboard = Buffer.from(data.split(';')[1], 'base64').toString();
      return true;
    });
    for (const final of 'hl')
      this.xterm.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        if (modes.includes(25)) this.showsCursor = final === 'h';
        return false;
      });
    if (pixels) this.pixels = new PixelTerminal(this, pixels);
  }

  feed(bytes: string | Uint8Array) {
    const output = this.pixels?.translate(Buffer.from(bytes).toString()) ?? bytes;
    return new Promise<void>((resolve) => this.xterm.write(output, resolve));
  }

  /** Where the cursor is, unless it is hidden. */
  cursor() {
    const { cursorX, cursorY } = this.xterm.buffer.active;
    return this.showsCursor ? { col: cursorX, row: cursorY } : undefined;
  }

  lines() {
    return Array.from({ length: this.xterm.rows }, (_, row) =>
      this.line(row).translateToString(true, 0, this.xterm.cols),
    );
  }

  text() {
    return this.lines().join('\n');
  }

  cell(col: number, row: number): SeenCell {
    const cell = this.line(row).getCell(col)!;
    const fg = cell.isFgRGB() ? cell.getFgColor() : paletteColour(cell.isFgDefault() ? 7 : cell.getFgColor());
    const bg = cell.isBgRGB() ? cell.getBgColor() : paletteColour(cell.isBgDefault() ? 0 : cell.getBgColor());
    const colours = cell.isInverse() ? { fg: bg, bg: fg } : { fg, bg };
    return { text: cell.getChars() || ' ', width: cell.getWidth(), bold: cell.isBold() !== 0, ...colours };
  }

  grid() {
    return Array.from({ length: this.xterm.rows }, (_, row) =>
      Array.from({ length: this.xterm.cols }, (_, col) => this.cell(col, row)),
    );
  }

  /** The grid without what cannot be seen: the foreground and weight of a blank. */
  seen() {
    return this.grid().map((line) => line.map((cell) => (cell.text === ' ' ? { bg: cell.bg } : cell)));
  }

  /** The cell at the middle of the first place where the text stands. */
  find(text: string) {
    for (let row = 0; row < this.xterm.rows; row++) {
      if (!this.line(row).translateToString(false).includes(text)) continue;
      for (let col = 0; col < this.xterm.cols; col++) {
        if (this.line(row).translateToString(false, col).startsWith(text))
          return { col: col + (text.length >> 1), row };
      }
    }
    return undefined;
  }

  private line(row: number) {
    const buffer = this.xterm.buffer.active;
    return buffer.getLine(buffer.baseY + row)!;
  }
}
