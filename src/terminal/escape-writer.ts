import { BOLD, characterOf, DEFAULT_BACKGROUND, MARKED, NUMBERED, STRIKE, UNDERLINE, WIDE } from './cells.js';
import type { ColourDepth } from './palette.js';

export const RGB = 0xffffff;
/** A blank looks the same in any foreground, so none need be set for it. */
export const NO_INK = -1;

export const SYNC_START = '\x1b[?2026h';
export const SYNC_END = '\x1b[?2026l';

const isOctant = (glyph: number): boolean => glyph >> 8 === 0x1cd;

const UNKNOWN = -2;
/** More than a cursor move, a full change of style and a plain glyph can take. */
const MOST_BYTES_A_CELL = 80;
const STYLE_CODES = [
  [BOLD, 1],
  [UNDERLINE, 4],
  [MARKED, 7],
  [STRIKE, 9],
];
const ESC_BRACKET = 0x1b | (0x5b << 8);
const [CURSOR_FORWARD, CURSOR_COLUMN, CURSOR_PLACE, STYLE] = Array.from('CGHm', (final) =>
  final.charCodeAt(0),
);

// Each number below 256 with its semicolon, packed so that one store writes it.
const PACKED = new Int32Array(256);
for (let value = 0; value < 256; value++) {
  const text = `${value};`;
  for (let i = 0; i < text.length; i++) PACKED[value] |= text.charCodeAt(i) << (8 * i);
}

/** Writes cells as escape sequences. It tracks the cursor and colours, so that it sends only their changes. */
export class EscapeWriter {
  private buffer = Buffer.allocUnsafeSlow(1 << 16);
  private view = new DataView(this.buffer.buffer);
  private length = 0;
  private col = UNKNOWN;
  private row = UNKNOWN;
  private style = UNKNOWN;
  private fg = UNKNOWN;
  private bg = UNKNOWN;

  constructor(private readonly depth: ColourDepth) {}

  get size(): number {
    return this.length;
  }

  /** Returns what was written, which is valid until the next write, and forgets the terminal's state. */
  take(): Buffer {
    const bytes = this.buffer.subarray(0, this.length);
    this.length = 0;
    this.row = this.style = UNKNOWN;
    return bytes;
  }

  text(text: string): void {
    this.reserve(text.length * 3);
    this.length += this.buffer.write(text, this.length);
  }

  /** Terminals differ in where an image leaves the cursor. */
  image(col: number, row: number, sequence: string | Buffer): void {
    this.placeCursor(col, row);
    this.reserve(sequence.length);
    this.length +=
      typeof sequence === 'string'
        ? this.buffer.write(sequence, this.length, 'latin1')
        : sequence.copy(this.buffer, this.length);
    this.row = UNKNOWN;
  }

  /** `ink` is a foreground with its style bits. */
  draw(col: number, row: number, glyph: number, ink: number, bg: number): void {
    this.placeCursor(col, row);
    if (
      bg !== this.bg ||
      this.style === UNKNOWN ||
      (ink === NO_INK ? this.style & ~BOLD : ink !== (this.fg | this.style))
    )
      this.setStyle(ink, bg);
    this.col++;
    if (glyph < 0x80) this.buffer[this.length++] = glyph;
    else if (glyph >> 8 === 0x25) {
      // Block and line characters, in UTF-8.
      this.view.setInt32(this.length, 0x8094e2 | ((glyph & 0xc0) << 2) | ((glyph & 0x3f) << 16), true);
      this.length += 3;
    } else {
      // Terminals disagree on the width of emoji, so both cells are erased and the cursor is placed afresh.
      this.text((glyph & WIDE ? '\x1b[2X' : '') + characterOf(glyph));
      if (glyph > 0xffff && !isOctant(glyph)) this.row = UNKNOWN;
    }
  }

  placeCursor(col: number, row: number): void {
    this.reserve(0);
    if (col !== this.col || row !== this.row) this.moveTo(col, row);
  }

  private reserve(extra: number): void {
    const needed = this.length + extra + MOST_BYTES_A_CELL;
    if (needed <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(needed * 2);
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
    this.view = new DataView(larger.buffer);
  }

  private moveTo(col: number, row: number): void {
    this.open();
    if (row !== this.row) {
      this.parameter(row + 1);
      this.parameter(col + 1);
      this.close(CURSOR_PLACE);
    } else if (col < this.col) {
      this.parameter(col + 1);
      this.close(CURSOR_COLUMN);
    } else {
      if (col - this.col > 1) this.parameter(col - this.col);
      else this.length++;
      this.close(CURSOR_FORWARD);
    }
    this.col = col;
    this.row = row;
  }

  private setStyle(ink: number, bg: number): void {
    const style = ink !== NO_INK ? ink & ~RGB : this.style === BOLD ? BOLD : 0;
    const start = this.length;
    this.open();
    if (style !== this.style) {
      this.parameter(0);
      for (const [bit, code] of STYLE_CODES) if (style & bit) this.parameter(code);
      this.style = style;
      this.fg = this.bg = UNKNOWN;
    }
    if (ink !== NO_INK && (ink & RGB) !== this.fg)
      this.colour(30, (this.fg = ink & RGB), ink & NUMBERED ? 2 : this.depth);
    if (bg !== this.bg) this.colour(40, (this.bg = bg), this.depth);
    if (this.length === start + 2) this.length = start;
    else this.close(STYLE);
  }

  /** `layer` is 30 for the foreground and 40 for the background. */
  private colour(layer: number, colour: number, depth: ColourDepth): void {
    if (colour === DEFAULT_BACKGROUND) return this.parameter(layer + 9);
    if (depth === 1) this.parameter(layer + (colour < 8 ? colour : 52 + colour));
    if (depth < 2) return;
    this.parameter(layer + 8);
    this.parameter(depth === 2 ? 5 : 2);
    if (depth === 3) {
      this.parameter(colour >> 16);
      this.parameter((colour >> 8) & 255);
    }
    this.parameter(colour & 255);
  }

  private open(): void {
    this.view.setUint16(this.length, ESC_BRACKET, true);
    this.length += 2;
  }

  private parameter(value: number): void {
    if (value > 255) this.length += this.buffer.write(`${value};`, this.length);
    else {
      this.view.setInt32(this.length, PACKED[value], true);
      this.length += value < 10 ? 2 : value < 100 ? 3 : 4;
    }
  }

  /** The final byte takes the place of the last semicolon. */
  private close(final: number): void {
    this.buffer[this.length - 1] = final;
  }
}
