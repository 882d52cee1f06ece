import {
  BOLD,
  Cells,
  characterOf,
  COVERED,
  MARKED,
  PICTURE,
  SPACE,
  STRIKE,
  UNDERLINE,
  WIDE,
} from './cells.js';
import { paletteMapper, readable16, type ColourDepth } from './palette.js';

const RGB = 0xffffff;
const UNKNOWN = -1;
/** More than a cursor move, a full change of style and a plain glyph can take. */
const MOST_BYTES_A_CELL = 72;
const SYNC_START = '\x1b[?2026h';
const SYNC_END = '\x1b[?2026l';
const STYLE_CODES = [
  [BOLD, 1],
  [UNDERLINE, 4],
  [MARKED, 7],
  [STRIKE, 9],
];
const ESC_BRACKET = 0x1b | (0x5b << 8);
const SEMICOLON = 0x3b;

// Each number below 256 with its semicolon, packed so that one store writes it.
const PACKED = new Int32Array(256);
for (let value = 0; value < 256; value++) {
  const text = `${value};`;
  for (let i = 0; i < text.length; i++) PACKED[value] |= text.charCodeAt(i) << (8 * i);
}

function writeParameter(out: DataView, at: number, value: number): number {
  if (value > 255) {
    for (const digit of `${value};`) out.setUint8(at++, digit.charCodeAt(0));
    return at;
  }
  out.setInt32(at, PACKED[value], true);
  return at + (value < 10 ? 2 : value < 100 ? 3 : 4);
}

/** `layer` is 30 for the foreground and 40 for the background. */
function writeColour(out: DataView, at: number, layer: number, colour: number, depth: ColourDepth): number {
  if (depth === 1) return writeParameter(out, at, layer + (colour < 8 ? colour : 52 + colour));
  out.setInt32(at, PACKED[layer + 8] | ((depth === 3 ? 0x32 : 0x35) << 24), true);
  out.setUint8(at + 4, SEMICOLON);
  if (depth === 2) return writeParameter(out, at + 5, colour);
  at = writeParameter(out, at + 5, colour >> 16);
  at = writeParameter(out, at, (colour >> 8) & 255);
  return writeParameter(out, at, colour & 255);
}

/** Turns cells into the bytes that change the last picture into this one. */
export class Presenter {
  private shown = new Cells(0, 0);
  private reduced = new Cells(0, 0);
  private buffer = Buffer.alloc(0);
  private readonly toPalette?: (rgb: number) => number;

  constructor(private readonly depth: ColourDepth) {
    if (depth === 1 || depth === 2) this.toPalette = paletteMapper(depth);
  }

  /** Makes the next frame a whole one, for when the terminal no longer shows what we sent. */
  forget(): void {
    this.shown.glyph.fill(UNKNOWN);
  }

  /** Empty if nothing changed. The bytes are valid until the next call. */
  present(cells: Cells): Buffer {
    if (cells.cols !== this.shown.cols || cells.rows !== this.shown.rows) {
      this.shown = new Cells(cells.cols, cells.rows);
      if (this.depth !== 3) this.reduced = new Cells(cells.cols, cells.rows);
      this.buffer = Buffer.allocUnsafeSlow((cells.glyph.length + 1) * MOST_BYTES_A_CELL);
      this.forget();
    }
    const end = this.writeChanges(this.depth === 3 ? cells : this.reduce(cells), SYNC_START.length);
    if (end === SYNC_START.length) return this.buffer.subarray(0, 0);
    this.buffer.write(SYNC_START, 0, 'latin1');
    return this.buffer.subarray(0, end + this.buffer.write(SYNC_END, end, 'latin1'));
  }

  /** Colours are reduced before they are compared, so that a change too fine to show is not sent. */
  private reduce(cells: Cells): Cells {
    const { reduced, toPalette, depth } = this;
    for (let i = 0; i < cells.glyph.length; i++) {
      const style = cells.fg[i] & ~RGB;
      const bg = toPalette ? toPalette(cells.bg[i]) : 0;
      let fg = toPalette ? toPalette(cells.fg[i] & RGB) : 0;
      if (depth === 1 && !(style & PICTURE)) fg = readable16(fg, bg);
      reduced.glyph[i] = style & PICTURE && fg === bg ? SPACE : cells.glyph[i];
      reduced.fg[i] = fg | style;
      reduced.bg[i] = bg;
    }
    return reduced;
  }

  private writeChanges({ cols, rows, glyph, fg, bg }: Cells, at: number): number {
    const { depth } = this;
    const { glyph: shownGlyph, fg: shownFg, bg: shownBg } = this.shown;
    const onBlanks = UNDERLINE | STRIKE | (depth === 0 ? MARKED : 0);
    const styles = onBlanks | BOLD;
    let out = new DataView(this.buffer.buffer);
    let penStyle = UNKNOWN;
    let penFg = UNKNOWN;
    let penBg = UNKNOWN;
    for (let row = 0; row < rows; row++) {
      let cursor = UNKNOWN;
      for (let i = row * cols, end = i + cols; i < end; i++) {
        const shape = glyph[i];
        const paper = bg[i];
        const isBlank = shape === SPACE && !(fg[i] & onBlanks);
        const ink = isBlank ? 0 : fg[i] & (RGB | styles);
        if (shape === shownGlyph[i] && paper === shownBg[i] && ink === shownFg[i]) continue;
        shownGlyph[i] = shape;
        shownFg[i] = ink;
        shownBg[i] = paper;
        if (shape === COVERED) continue;

        if (cursor !== i) {
          out.setUint16(at, ESC_BRACKET, true);
          if (cursor === UNKNOWN) {
            at = writeParameter(out, writeParameter(out, at + 2, row + 1), i - row * cols + 1);
          } else at = i - cursor === 1 ? at + 3 : writeParameter(out, at + 2, i - cursor);
          out.setUint8(at - 1, cursor === UNKNOWN ? 0x48 : 0x43);
        }

        const style = isBlank && penStyle === BOLD ? BOLD : ink & styles;
        const start = at;
        at += 2;
        if (style !== penStyle) {
          at = writeParameter(out, at, 0);
          for (const [bit, code] of STYLE_CODES) if (style & bit) at = writeParameter(out, at, code);
          penStyle = style;
          penFg = penBg = UNKNOWN;
        }
        if (depth > 0 && !isBlank && (ink & RGB) !== penFg)
          at = writeColour(out, at, 30, (penFg = ink & RGB), depth);
        if (depth > 0 && paper !== penBg) at = writeColour(out, at, 40, (penBg = paper), depth);
        if (at === start + 2) at = start;
        else {
          out.setUint16(start, ESC_BRACKET, true);
          out.setUint8(at - 1, 0x6d);
        }

        cursor = i + 1;
        if (shape < 0x80) out.setUint8(at++, shape);
        else if (shape >> 8 === 0x25) {
          out.setInt32(at, 0x8094e2 | ((shape & 0xc0) << 2) | ((shape & 0x3f) << 16), true);
          at += 3;
        } else {
          at = this.writeCharacter(shape, at, glyph.length - i);
          out = new DataView(this.buffer.buffer);
          // Terminals disagree on the width of emoji, so the cursor is placed afresh.
          if (shape > 0xffff) cursor = UNKNOWN;
        }
      }
    }
    return at;
  }

  private writeCharacter(glyph: number, at: number, cellsLeft: number): number {
    // A terminal that draws the character narrow would leave its second cell stale, so both are erased.
    const text = (glyph & WIDE ? '\x1b[2X' : '') + characterOf(glyph);
    const needed = at + text.length * 3 + cellsLeft * MOST_BYTES_A_CELL;
    if (needed > this.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(needed * 2);
      this.buffer.copy(larger, 0, 0, at);
      this.buffer = larger;
    }
    return at + this.buffer.write(text, at);
  }
}
