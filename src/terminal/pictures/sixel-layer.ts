import {
  NUMBERED,
  PICTURE,
  WIDE,
  type Cells,
  type Size,
  type Picture,
  type PixelSize,
  type Rect,
} from '../cells.js';
import type { EscapeWriter } from '../escape-writer.js';
import type { Quirks } from '../known-terminals.js';
import { DamageTracker, patchesOver, touches } from './damage.js';
import { withoutGaps } from './half-pixels.js';
import { Upscaler, partOf, type PicturedCells, type PictureLayer } from './picture.js';
import { SixelEncoder } from './sixel.js';

/** xterm cuts off what is larger, and tmux drops a sequence of over 1 MB. */
const LONGEST_SIDE = 1000;
/** Lies under the picture. It differs from a space in text, which must be written to erase the picture. */
const NO_BREAK_SPACE = 0xa0;
/** No version keeps more; 3.6 keeps nine. */
const IMAGES_TMUX_KEEPS = 20;
const EMPTY_IMAGE = '\x1bP0;1q"1;1;1;1\x1b\\';
const ERASE_SCREEN = '\x1b[2J';
const BROAD_COLS = 12;
const IN_TMUX = { pixelsAColour: 64, leastColours: 48 };
/** Colours that differ by no more than this in any channel look alike. */
const ALIKE = 8;

/** Sixel. Text and picture erase each other, so each cell is given to one of them. */
export class SixelLayer implements PictureLayer {
  private readonly damage = new DamageTracker();
  private readonly enlarger: Upscaler;
  private readonly encoder = new SixelEncoder();
  private beneath?: Cells;
  private formerlyBeneath?: Cells;
  private isWholeDue = true;

  constructor(
    private readonly cell: PixelSize,
    private readonly isInTmux = false,
    private readonly quirks: Quirks = {},
  ) {
    this.enlarger = new Upscaler(cell);
  }

  /**
   * A cell under the picture is blanked only once, since writing it again erases its pixels and would blink. So it
   * keeps its old background, which shows only until the image arrives. There are two exceptions:
   *
   * - In tmux the background also shows where an image is lost, so the cell takes the picture's colour. A whole
   *   picture or a new layout updates the cells that are flat, in which the blink cannot be seen.
   * - Where cells are fractional it shows as a hairline at an image's edge, so beside text it takes the text's.
   */
  cellsFor(frame: PicturedCells): Cells {
    const cells = frame.copy();
    const last = this.beneath?.cols === frame.cols && this.beneath.rows === frame.rows ? this.beneath : cells;
    const hasNewLayout = frame.fg.some((ink, index) => ink & PICTURE & ~last.fg[index]);
    const isFreshening = this.isWholeDue || hasNewLayout;
    const showsThrough = this.quirks.hasFractionalCells;
    for (let index = 0; index < sixelRows(frame) * frame.cols; index++) {
      if (!(cells.fg[index] & PICTURE)) continue;
      cells.glyph[index] = NO_BREAK_SPACE;
      cells.fg[index] = PICTURE | NUMBERED;
      const text = showsThrough ? textBeside(frame, index) : undefined;
      if (text !== undefined) cells.bg[index] = frame.bg[text];
      if (text !== undefined || last.bg[index] === cells.bg[index]) continue;
      const isRecoloured = this.isInTmux
        ? !(last.fg[index] & PICTURE) || (isFreshening && isFlat(frame, index))
        : showsThrough
          ? isFreshening
          : this.isWholeDue;
      if (!isRecoloured) cells.bg[index] = last.bg[index];
    }
    this.formerlyBeneath = last;
    return (this.beneath = cells);
  }

  draw(frame: PicturedCells, writer: EscapeWriter, written: Uint8Array, drawCells: () => void): void {
    const { picture, cols, fg, glyph } = frame;
    const changed = this.damage.take(picture).subarray(0, sixelRows(frame) * cols);
    const isText = changed.map((_, index) => (fg[index] & PICTURE ? 0 : 1));
    const wanted = changed.map((mark, index) => mark | written[index]);
    const touchesImage = (mark: number, index: number): number =>
      mark && (this.formerlyBeneath!.fg[index] & PICTURE || glyph[index] & WIDE);
    if (this.isInTmux && written.some(touchesImage)) this.displaceImages(frame, writer, written, isText);
    drawCells();
    const most = {
      cols: Math.floor(LONGEST_SIDE / this.cell.width),
      rows: Math.floor(LONGEST_SIDE / this.cell.height),
    };
    const isFree = (patch: Rect): boolean =>
      patch.col + patch.cols <= cols &&
      patch.row + patch.rows <= sixelRows(frame) &&
      !touches(isText, cols, patch);
    const patches = (
      this.isWholeDue ? wholePatches(isText, cols, most) : patchesOver(wanted, isText, cols, most)
    ).flatMap((patch) => withoutGaps(patch, this.cell, isFree));
    const images = patches.map((patch) => ({ ...patch, bytes: this.encode(picture, patch) }));
    // tmux and xterm keep only the latest images to redraw from, so those with the most detail go last.
    for (const { col, row, bytes } of images.sort((a, b) => a.bytes.length - b.bytes.length))
      writer.image(col, row, bytes);
    this.isWholeDue = false;
  }

  forget(): void {
    this.isWholeDue = true;
  }

  /** Writing the cells erases the picture, but tmux would keep its images and redraw them over what follows. */
  release(): string {
    return this.isInTmux || this.quirks.keepsSixelUnderText ? ERASE_SCREEN : '';
  }

  /**
   * tmux would redraw an image that it keeps over newer text, or drop it and redraw the pane, which flashes.
   * So we first crowd those out with empty ones, in a cell that the text will not touch. A tmux that would
   * not survive an empty image gets that cell's own picture instead.
   */
  private displaceImages(
    frame: PicturedCells,
    writer: EscapeWriter,
    written: Uint8Array,
    isText: Uint8Array,
  ): void {
    const { cols, glyph, picture } = frame;
    const mayBeEmpty = !this.quirks.emptySixelCrashesTmux;
    // tmux takes the erasing before a wide character to touch its whole row.
    const isRowSafe = (start: number): boolean =>
      !glyph.subarray(start, start + cols).some((one) => one & WIDE);
    const spare = isText.findIndex(
      (text, index) => !written[index] && (mayBeEmpty || !text) && isRowSafe(index - (index % cols)),
    );
    if (spare < 0) return;
    const patch = { col: spare % cols, row: Math.floor(spare / cols), cols: 1, rows: 1 };
    const filler = mayBeEmpty ? EMPTY_IMAGE : this.encode(picture, patch);
    for (let count = 0; count < IMAGES_TMUX_KEEPS; count++) writer.image(patch.col, patch.row, filler);
  }

  /** A small image's palette is most of its bytes. In tmux it is cut down, which leaves bandwidth for resending. */
  private encode(picture: Picture, patch: Rect): Buffer {
    const part = this.enlarger.partOf(picture, patch);
    const few = Math.max(
      IN_TMUX.leastColours,
      Math.floor((part.width * part.height) / IN_TMUX.pixelsAColour),
    );
    return Buffer.from(this.encoder.encode(part, this.isInTmux ? few : undefined));
  }
}

/** An image on the last row would scroll the screen, so that row stays in blocks. */
const sixelRows = (frame: Cells): number => Math.min(frame.pictureRows, frame.rows - 1);

/** A neighbour of the cell that holds text, if it has one. */
function textBeside({ fg, cols }: Cells, index: number): number | undefined {
  const col = index % cols;
  const neighbours = [col + 1 < cols ? index + 1 : -1, col > 0 ? index - 1 : -1, index + cols, index - cols];
  return neighbours.find((other) => other >= 0 && !(fg[other] & PICTURE));
}

/** Whether every pixel of a cell looks like the cell's own background. */
function isFlat({ picture, cols, bg }: PicturedCells, index: number): boolean {
  const patch = { col: index % cols, row: Math.floor(index / cols), cols: 1, rows: 1 };
  const { pixels, width, height, start = 0 } = partOf(picture, patch);
  for (let row = start; row < start + height * picture.width; row += picture.width)
    for (let at = row; at < row + width; at++)
      for (let shift = 0; shift < 24; shift += 8)
        if (Math.abs(((pixels[at] >> shift) & 255) - ((bg[index] >> shift) & 255)) > ALIKE) return false;
  return true;
}

/** Broad stretches are covered first. Strips that ran down through them would each need all their colours. */
function wholePatches(isText: Uint8Array, cols: number, most: Size): Rect[] {
  const isNarrow = new Uint8Array(isText.length).fill(1);
  for (let start = 0, end = 0; start < isText.length; start = end) {
    do end++;
    while (end % cols > 0 && isText[end] === isText[start]);
    if (!isText[start] && end - start >= BROAD_COLS) isNarrow.fill(0, start, end);
  }
  const all = new Uint8Array(isText.length).fill(1);
  const isNotNarrowPicture = isNarrow.map((mark, index) => isText[index] | (1 - mark));
  return [isNarrow, isNotNarrowPicture].flatMap((barred) => patchesOver(all, barred, cols, most));
}
