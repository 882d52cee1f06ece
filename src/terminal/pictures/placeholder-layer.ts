import { throughTmux } from '../passthrough.js';
import { glyphOf, NUMBERED, PICTURE, type Cells, type PixelSize } from '../cells.js';
import { SYNC_END, SYNC_START, type EscapeWriter } from '../escape-writer.js';
import type { Quirks } from '../known-terminals.js';
import { deletion, transmission } from './kitty.js';
import { KittyTiles } from './kitty-tiles.js';
import { Upscaler, type PicturedCells, type PictureLayer } from './picture.js';

export const PLACEHOLDER = '\u{10eeee}';
/** The first of the protocol's combining marks, which stand for 0, 1, 2 and so on. */
export const MARKS = [
  0x305, 0x30d, 0x30e, 0x310, 0x312, 0x33d, 0x33e, 0x33f, 0x346, 0x34a, 0x34b, 0x34c, 0x350, 0x351, 0x352,
  0x357, 0x35b, 0x363, 0x364, 0x365, 0x366, 0x367, 0x368, 0x369, 0x36a, 0x36b, 0x36c, 0x36d, 0x36e, 0x36f,
  0x483, 0x484, 0x485, 0x486, 0x487, 0x592, 0x593, 0x594, 0x595, 0x597, 0x598, 0x599, 0x59c, 0x59d, 0x59e,
  0x59f, 0x5a0, 0x5a1, 0x5a8, 0x5a9, 0x5ab, 0x5ac, 0x5af, 0x5c4,
].map((code) => String.fromCharCode(code));
/** tmux may write the colours below this in another way. */
const FIRST_COLOUR = 16;
/** tmux drops a sequence of over 1 MB. */
const FULL_BATCH_BYTES = 400_000;

/** Has tmux pass commands on to its terminal, which shows their outcome all at once. */
const passedThrough = (commands: string): string => commands && throughTmux(SYNC_START + commands + SYNC_END);

/**
 * The kitty graphics protocol inside tmux. Each cell of the picture holds a character that names an image and
 * a place in it, so tmux moves, hides and restores the picture as it does any text.
 */
export class PlaceholderLayer implements PictureLayer {
  private readonly tiles: KittyTiles;
  private enlarger: Upscaler;
  /** An id's top byte is a mark and its lowest a colour of the 256, which survives a tmux without true colour. */
  private readonly topByte: number;
  private placeholders?: Cells;

  /** Each pane has ids of its own. */
  constructor(
    cell: PixelSize,
    pane: number,
    private quirks: Quirks = {},
  ) {
    this.enlarger = new Upscaler(cell);
    this.topByte = 1 + (pane % (MARKS.length - 1));
    this.tiles = new KittyTiles((this.topByte << 24) + FIRST_COLOUR);
  }

  /** Goes on in a new window or font. A new layer would delete the images first, and the pane would flash black. */
  withCell(cell: PixelSize, quirks: Quirks = {}): this {
    this.quirks = quirks;
    this.enlarger = new Upscaler(cell);
    this.forget();
    return this;
  }

  cellsFor(frame: PicturedCells): Cells {
    const known = this.placeholders;
    const fits = known?.cols === frame.cols && known.pictureRows === frame.pictureRows;
    const { glyph, fg } = fits ? known : (this.placeholders = this.placeholdersFor(frame));
    const cells = frame.copy();
    for (let index = 0; index < frame.pictureRows * frame.cols; index++) {
      if (!(cells.fg[index] & PICTURE)) continue;
      cells.glyph[index] = glyph[index];
      cells.fg[index] = fg[index];
      cells.bg[index] = 0;
    }
    return cells;
  }

  draw({ picture }: PicturedCells, writer: EscapeWriter, written: Uint8Array, drawCells: () => void): void {
    const { tiles, deletions, isHurried } = this.tiles.changes(picture);
    let batch = deletions;
    for (const tile of tiles) {
      // At full size, since the terminal would keep a smaller image's proportions and leave gaps.
      const image = this.enlarger.partOf(picture, tile);
      if (this.quirks.leaksReplacedImages) batch += deletion(tile.id);
      batch += transmission(tile.id, image, `U=1,c=${tile.cols},r=${tile.rows}`, isHurried);
      if (batch.length < FULL_BATCH_BYTES) continue;
      writer.text(passedThrough(batch));
      batch = '';
    }
    writer.text(passedThrough(batch));
    if (!written.includes(1)) return;
    // With wrapping off, tmux puts the marks of the last column on the one before it.
    writer.text('\x1b[?7h');
    drawCells();
    writer.text('\x1b[?7l');
  }

  forget(): void {
    this.tiles.forget();
  }

  release(): string {
    return passedThrough(this.tiles.release());
  }

  private placeholdersFor(frame: PicturedCells): Cells {
    const cells = frame.copy();
    cells.picture = frame.picture;
    for (const tile of this.tiles.of(frame.picture))
      for (let row = 0; row < tile.rows; row++)
        for (let col = 0; col < tile.cols; col++) {
          const index = (tile.row + row) * frame.cols + tile.col + col;
          cells.glyph[index] = glyphOf(PLACEHOLDER + MARKS[row] + MARKS[col] + MARKS[this.topByte], 1);
          cells.fg[index] = NUMBERED | (tile.id & 255);
        }
    return cells;
  }
}
