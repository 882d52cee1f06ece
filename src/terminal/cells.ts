/** Style bits, kept above the 24 bits of a cell's foreground colour. */
export const BOLD = 1 << 24;
export const UNDERLINE = 1 << 25;
export const STRIKE = 1 << 26;
/** Shown as reverse video where there is no colour to mark it with. */
export const MARKED = 1 << 27;
/** Part of a picture: its two colours may be alike, while text must stay readable. */
export const PICTURE = 1 << 28;
/** The foreground is a number among the 256 colours, and is sent as that at every depth. */
export const NUMBERED = 1 << 29;

/** As a background: the terminal's own, which is the only one that every terminal draws behind its images. */
export const DEFAULT_BACKGROUND = 1 << 24;

export const SPACE = 32;
/** The glyph of the cell that a wide character's right half covers. */
export const COVERED = 0;
/** Set in a glyph that takes two cells. */
export const WIDE = 1 << 30;

const FIRST_CLUSTER = 0x110000;
const clusters: string[] = [];
const clusterGlyphs = new Map<string, number>();

/** One number for one character on screen: its code point, or a place in a table if it has several. */
export function glyphOf(character: string, width: number): number {
  let glyph = character.codePointAt(0)!;
  if (character.length > (glyph > 0xffff ? 2 : 1)) {
    glyph = clusterGlyphs.get(character) ?? FIRST_CLUSTER + clusters.push(character) - 1;
    clusterGlyphs.set(character, glyph);
  }
  return width === 2 ? glyph | WIDE : glyph;
}

export function characterOf(glyph: number): string {
  const code = glyph & ~WIDE;
  return code >= FIRST_CLUSTER ? clusters[code - FIRST_CLUSTER] : String.fromCodePoint(code);
}

/** In cells. */
export interface Size {
  cols: number;
  rows: number;
}

/** In cells. */
export interface Rect extends Size {
  col: number;
  row: number;
}

export interface Caret {
  col: number;
  row: number;
}

export interface PixelSize {
  width: number;
  height: number;
}

/** The pixels that a cell is painted with. */
export interface CellPixels extends PixelSize {
  /** For pixel art: each pixel is a whole dot, and is sent as a square of this side. */
  zoom?: number;
}

/** Colours, row by row. */
export interface Pixels extends PixelSize {
  pixels: Int32Array;
}

/** Pixels that cover whole rows of cells, from the top. */
export interface Picture extends Pixels {
  cell: CellPixels;
}

/** A screenful of cells, row by row. */
export class Cells {
  readonly glyph: Int32Array;
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  /** Where the terminal's own cursor shows, and so where an input method opens. Without one it is hidden. */
  caret?: Caret;
  /** The pixels of a frame that was painted in pixels. They show in the cells that have no text. */
  picture?: Picture;

  constructor(
    readonly cols: number,
    readonly rows: number,
  ) {
    this.glyph = new Int32Array(cols * rows).fill(SPACE);
    this.fg = new Int32Array(cols * rows);
    this.bg = new Int32Array(cols * rows);
  }

  get pictureRows(): number {
    return this.picture ? this.picture.height / this.picture.cell.height : 0;
  }

  /** The cells alone, without caret or picture. */
  copy(): Cells {
    const copy = new Cells(this.cols, this.rows);
    copy.setRows(0, this);
    return copy;
  }

  /** Copies in a grid of the same width, from this row down. */
  setRows(row: number, from: Cells): void {
    for (const part of ['glyph', 'fg', 'bg'] as const) this[part].set(from[part], row * this.cols);
  }

  /** Sets one cell, and blanks what is left of any wide character that it cuts. */
  put(index: number, glyph: number, fg: number, bg: number): void {
    if (this.glyph[index] & WIDE) this.glyph[index + 1] = SPACE;
    else if (this.glyph[index] === COVERED && glyph !== COVERED) this.glyph[index - 1] = SPACE;
    this.glyph[index] = glyph;
    this.fg[index] = fg;
    this.bg[index] = bg;
    if (!(glyph & WIDE)) return;
    if (this.glyph[index + 1] & WIDE) this.glyph[index + 2] = SPACE;
    this.glyph[index + 1] = COVERED;
    this.fg[index + 1] = fg;
    this.bg[index + 1] = bg;
  }
}
