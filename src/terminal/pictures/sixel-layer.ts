import { NUMBERED, PICTURE, WIDE, type Cells, type PixelSize } from '../cells.js';
import type { EscapeWriter } from '../escape-writer.js';
import { Damage, patchesOver } from './damage.js';
import { Enlarger, type PicturedCells, type PictureLayer } from './picture.js';
import { SixelEncoder } from './sixel.js';

/** xterm cuts off what is larger, and tmux drops a sequence of over 1 MB. */
const LONGEST_SIDE = 1000;
/** Lies under the picture. It differs from a space in text, which must be written to erase the picture. */
const NO_BREAK_SPACE = 0xa0;
const IMAGES_TMUX_KEEPS = 20;
const EMPTY_IMAGE = '\x1bP0;1q"1;1;1;1\x1b\\';

/** Sixel. Text and picture erase each other, so each cell is given to one of them. */
export class SixelLayer implements PictureLayer {
  private readonly damage = new Damage();
  private readonly enlarger: Enlarger;
  private readonly encoder = new SixelEncoder();
  private beneath?: Cells;

  constructor(
    private readonly cell: PixelSize,
    private readonly isInTmux = false,
  ) {
    this.enlarger = new Enlarger(cell);
  }

  /** A cell under the picture is blanked once, and then left alone. */
  cellsFor(frame: PicturedCells): Cells {
    const cells = frame.copy();
    const last = this.beneath?.cols === frame.cols && this.beneath.rows === frame.rows ? this.beneath : cells;
    for (let index = 0; index < sixelRows(frame) * frame.cols; index++) {
      if (!(cells.fg[index] & PICTURE)) continue;
      cells.glyph[index] = NO_BREAK_SPACE;
      cells.fg[index] = PICTURE | NUMBERED;
      if (last.fg[index] & PICTURE) cells.bg[index] = last.bg[index];
    }
    return (this.beneath = cells);
  }

  draw(frame: PicturedCells, writer: EscapeWriter, written: Uint8Array, drawCells: () => void): void {
    const { picture, cols, fg } = frame;
    const changed = this.damage.take(picture).subarray(0, sixelRows(frame) * cols);
    const isText = changed.map((_, index) => (fg[index] & PICTURE ? 0 : 1));
    const wanted = changed.map((mark, index) => mark | written[index]);
    if (this.isInTmux && written.includes(1)) displaceImages(frame, writer, written, isText);
    drawCells();
    const most = {
      cols: Math.floor(LONGEST_SIDE / this.cell.width),
      rows: Math.floor(LONGEST_SIDE / this.cell.height),
    };
    // tmux and xterm keep only the latest images to redraw from, so the largest go last.
    const patches = patchesOver(wanted, isText, cols, most).sort((a, b) => a.cols * a.rows - b.cols * b.rows);
    for (const patch of patches)
      writer.image(patch.col, patch.row, this.encoder.encode(this.enlarger.partOf(picture, patch)));
  }

  forget(): void {
    this.damage.forget();
  }

  /** Erasing the cells erases the picture. */
  release(): string {
    return '';
  }
}

/** An image on the last row would scroll the screen, so that row stays in blocks. */
const sixelRows = (frame: Cells): number => Math.min(frame.pictureRows, frame.rows - 1);

/**
 * When text touches an image that tmux keeps, it drops the whole image and redraws the pane, which flashes.
 * So we first crowd those out with empty ones, in a cell that the text will not touch.
 */
function displaceImages(frame: Cells, writer: EscapeWriter, written: Uint8Array, isText: Uint8Array): void {
  const { cols, glyph } = frame;
  // tmux takes the erasing before a wide character to touch its whole row.
  const isRowSafe = (start: number): boolean =>
    !glyph.subarray(start, start + cols).some((one) => one & WIDE);
  const spare = isText.findIndex((_, index) => !written[index] && isRowSafe(index - (index % cols)));
  for (let count = 0; spare >= 0 && count < IMAGES_TMUX_KEEPS; count++)
    writer.image(spare % cols, Math.floor(spare / cols), EMPTY_IMAGE);
}
