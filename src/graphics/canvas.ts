import { sumBy } from '../core/sum.js';
import {
  BOLD,
  glyphOf,
  MARKED,
  PICTURE,
  SPACE,
  STRIKE,
  UNDERLINE,
  type CellPixels,
  type Cells,
} from '../terminal/cells.js';
import type { ColourDepth } from '../terminal/palette.js';
import { Bitmap, BLOCK_CELL } from './bitmap.js';
import { mix, type Rgb } from './colour.js';
import { fitCells } from './fit.js';
import { CELL_HEIGHT, CELL_WIDTH, type Rect } from './geometry.js';
import { Pen } from './pen.js';
import { graphemes, plainForm } from './text.js';

export interface TextStyle {
  fg: Rgb;
  /** Without one, text takes the colour of the picture behind it. */
  bg?: Rgb;
  bold?: boolean;
  underline?: boolean;
  strike?: boolean;
  /** Reverse video where there is no colour: for whatever has the focus. */
  marked?: boolean;
  /** Which part of the text lies at `col`. */
  align?: 'left' | 'centre' | 'right';
}

export interface Look {
  /** Draw with plain characters: for `--ascii` and for no colour. Pixels then only tint the background. */
  plain: boolean;
  /** Draw no shaking, particles or ambient motion. */
  reducedMotion: boolean;
  /** For art that needs other colours where the terminal has only 256 or 16. */
  depth: ColourDepth;
}

export type Drawing = (canvas: Canvas, area: Rect) => void;

const NONE = 0;

/** What a screen draws on: a picture, with a layer of text above it. No transform moves what is given in cells. */
export class Canvas extends Pen implements Look {
  readonly area: Rect;
  /** In units. */
  readonly width: number;
  readonly height: number;
  plain = false;
  reducedMotion = false;
  depth: ColourDepth = 3;
  private readonly glyphs: Int32Array;
  private readonly inks: Int32Array;

  constructor(
    readonly cols: number,
    readonly rows: number,
    cellPixels: CellPixels = BLOCK_CELL,
  ) {
    super(new Bitmap(cols * cellPixels.width, rows * cellPixels.height), cellPixels);
    this.width = cols * CELL_WIDTH;
    this.height = rows * CELL_HEIGHT;
    this.area = { col: 0, row: 0, cols, rows };
    this.glyphs = new Int32Array(cols * rows);
    this.inks = new Int32Array(cols * rows);
    this.clear();
  }

  clear(): void {
    this.bitmap.pixels.fill(0);
    this.glyphs.fill(NONE);
  }

  /** Paints whole cells and removes their text. */
  fill(rect: Rect, colour: Rgb): void {
    this.paintCells(rect, colour, 1);
    this.eraseText(rect);
  }

  /** Shapes never hide text, so a panel that lies over some must erase it. */
  eraseText(rect: Rect): void {
    this.eachRow(rect, (start, end) => this.glyphs.fill(NONE, start, end));
  }

  /** Whether any of these cells holds a character, be it a space within a line. */
  hasText(rect: Rect): boolean {
    let found = false;
    this.eachRow(rect, (start, end) => {
      for (let index = start; index < end; index++) found ||= this.glyphs[index] !== NONE;
    });
    return found;
  }

  /** Fades pixels and text alike towards a colour. */
  veil(rect: Rect, colour: Rgb, amount: number): void {
    this.paintCells(rect, colour, amount);
    this.eachRow(rect, (start, end) => {
      for (let index = start; index < end; index++) {
        const ink = this.inks[index];
        if (this.glyphs[index] !== NONE)
          this.inks[index] = (ink & ~0xffffff) | mix(ink & 0xffffff, colour, amount);
      }
    });
  }

  /** Writes one line, which may be users' text, and returns its width in cells. */
  text(col: number, row: number, text: string, style: TextStyle): number {
    const characters = graphemes(text);
    const width = sumBy(characters, (character) => character.width);
    const ink =
      style.fg |
      (style.bold ? BOLD : 0) |
      (style.underline ? UNDERLINE : 0) |
      (style.strike ? STRIKE : 0) |
      (style.marked ? MARKED : 0);
    row = Math.round(row);
    col = Math.round(col - (style.align === 'centre' ? width / 2 : style.align === 'right' ? width : 0));
    if (style.bg !== undefined) this.fill({ col, row, cols: width, rows: 1 }, style.bg);
    for (const character of characters) {
      if (character.width > 0) this.put(col, row, character.text, character.width, ink);
      col += character.width;
    }
    return width;
  }

  /** Draws plain-character art, in which spaces are transparent. `colours` gives some characters their own. */
  art(
    col: number,
    row: number,
    lines: readonly string[],
    fg: Rgb,
    colours: Readonly<Record<string, Rgb>> = {},
  ): void {
    lines.forEach((line, down) => {
      for (let across = 0; across < line.length; across++) {
        const character = line[across];
        if (character !== ' ')
          this.put(Math.round(col) + across, Math.round(row) + down, character, 1, colours[character] ?? fg);
      }
    });
  }

  /**
   * Writes the picture and the text into the top rows of a grid that is as wide as the canvas, and in pixels sets
   * its `picture`. Rows outside `changed` are left as they are.
   */
  renderInto(cells: Cells, hasOctants = false, changed = this.area): void {
    const { glyphs, cols, rows, bitmap } = this;
    const [start, end] = [changed.row * cols, (changed.row + changed.rows) * cols];
    // Pixels hide the blocks under them, except that sixel cannot cover a window's last row.
    if (this.isBlocks || rows === cells.rows) {
      const { pixels } = bitmap.sampled(cols * BLOCK_CELL.width, rows * BLOCK_CELL.height);
      fitCells(
        pixels,
        changed.row,
        changed.rows,
        this.plain ? 'blanks' : this.hasFontBlocks ? 'halves' : hasOctants ? 'octants' : 'blocks',
        cells,
      );
    } else {
      cells.glyph.fill(SPACE, start, end);
      cells.fg.fill(PICTURE, start, end);
      cells.bg.set(bitmap.sampled(cols, rows).pixels.subarray(start, end), start);
    }
    cells.picture = this.isBlocks
      ? undefined
      : { pixels: bitmap.pixels, width: bitmap.width, height: bitmap.height, cell: this.cellPixels };
    for (let index = start; index < end; index++) {
      if (glyphs[index] === NONE) continue;
      const [col, row] = [index % cols, Math.floor(index / cols)];
      const behind = mix(
        this.colourAt(col + 1 / 4, row + 3 / 8),
        this.colourAt(col + 3 / 4, row + 5 / 8),
        0.5,
      );
      cells.put(index, glyphs[index], this.inks[index], behind & 0xffffff);
    }
  }

  private colourAt(col: number, row: number): Rgb {
    const { bitmap, cellPixels } = this;
    return bitmap.pixels[
      Math.floor(row * cellPixels.height) * bitmap.width + Math.floor(col * cellPixels.width)
    ];
  }

  private paintCells({ col, row, cols, rows }: Rect, colour: Rgb, alpha: number): void {
    const { width, height } = this.cellPixels;
    this.bitmap.rect(col * width, row * height, (col + cols) * width, (row + rows) * height, colour, alpha);
  }

  private put(col: number, row: number, character: string, width: number, ink: number): void {
    const { bitmap, cellPixels } = this;
    const x = col * cellPixels.width;
    const y = row * cellPixels.height;
    if (!(
      x >= bitmap.left &&
      x + width * cellPixels.width <= bitmap.right &&
      y >= bitmap.top &&
      y < bitmap.bottom
    ))
      return;
    const index = row * this.cols + col;
    this.glyphs[index] = glyphOf(this.plain ? plainForm(character) : character, width);
    this.inks[index] = ink;
    if (width === 2) this.glyphs[index + 1] = NONE;
  }

  private eachRow({ col, row, cols, rows }: Rect, visit: (start: number, end: number) => void): void {
    const { left, top, right, bottom } = this.bitmap;
    const { width, height } = this.cellPixels;
    const first = Math.ceil(Math.max(col, left / width));
    const last = Math.ceil(Math.min(col + cols, right / width));
    const end = Math.min(row + rows, bottom / height);
    for (let r = Math.ceil(Math.max(row, top / height)); r < end && first < last; r++)
      visit(r * this.cols + first, r * this.cols + last);
  }
}
