import {
  DEFAULT_BACKGROUND,
  PICTURE,
  SPACE,
  type Cells,
  type Size,
  type Picture,
  type PixelSize,
} from '../cells.js';
import type { EscapeWriter } from '../escape-writer.js';
import type { Quirks } from '../known-terminals.js';
import { deletion, transmission } from './kitty.js';
import { KittyTiles, type KittyTile } from './kitty-tiles.js';
import {
  Upscaler,
  isSamePixelSize,
  partOf,
  type PixelRegion,
  type PicturedCells,
  type PictureLayer,
} from './picture.js';

const IDS_A_PICTURE = 1 << 8;
/** Keeps every id below 2³¹, since Konsole holds them as signed numbers. */
const MOST_PROCESSES = 1 << 21;

const placement = ({ cols, rows }: Size): string => `c=${cols},r=${rows},z=-1,C=1`;

/** The backgrounds of the rows under the picture, such as the key bar's, at a pixel to a cell. */
function footerOf({ bg, cols, rows, pictureRows }: Cells): Picture {
  const pixels = bg.subarray(pictureRows * cols);
  return { pixels, width: cols, height: rows - pictureRows, cell: { width: 1, height: 1 } };
}

/**
 * The kitty graphics protocol: images that lie under the text. Konsole paints any background but the default
 * one over them, and kitty 0.26 garbles it, so images give every cell its colour.
 */
export class KittyLayer implements PictureLayer {
  private readonly tiles: KittyTiles;
  private readonly footerTiles: KittyTiles;
  private readonly enlarger: Upscaler;

  /** `owner` keeps our images apart from those of another teabreak. */
  constructor(
    private readonly cell: PixelSize,
    owner: number,
    private readonly quirks: Quirks = {},
  ) {
    const firstId = 1 + (owner % MOST_PROCESSES) * 3 * IDS_A_PICTURE;
    this.tiles = new KittyTiles(firstId, firstId + IDS_A_PICTURE);
    this.footerTiles = new KittyTiles(firstId + 2 * IDS_A_PICTURE);
    this.enlarger = new Upscaler(cell);
  }

  cellsFor(frame: PicturedCells): Cells {
    const cells = frame.copy();
    cells.bg.fill(DEFAULT_BACKGROUND);
    for (let index = 0; index < cells.glyph.length; index++)
      if (cells.fg[index] & PICTURE) cells.glyph[index] = SPACE;
    return cells;
  }

  draw(frame: PicturedCells, writer: EscapeWriter, _: Uint8Array, drawCells: () => void): void {
    drawCells();
    this.drawPicture(frame.picture, writer);
    this.drawFooter(footerOf(frame), frame.pictureRows, writer);
  }

  forget(): void {
    this.tiles.forget();
    this.footerTiles.forget();
  }

  release(): string {
    return this.tiles.release() + this.footerTiles.release();
  }

  private drawPicture(picture: Picture, writer: EscapeWriter): void {
    const { width: across, height: down, zoom = 1 } = picture.cell;
    // A stretched image fades at its edges, so it is sent with a margin that is not shown.
    const margin = isSamePixelSize({ width: across * zoom, height: down * zoom }, this.cell) ? 0 : 1;
    const { tiles, deletions, isHurried } = this.tiles.changes(picture, margin);
    for (const tile of tiles) {
      const image = partOf(picture, tile, margin);
      const [x, y, w, h] = [image.x, image.y, tile.cols * across, tile.rows * down].map((one) => one * zoom);
      const part = margin ? `,x=${x},y=${y},w=${w},h=${h}` : '';
      writer.image(tile.col, tile.row, this.replacement(tile, image, isHurried, part));
    }
    // Last, so that a terminal which shows a frame as it arrives shows no hole.
    writer.text(deletions);
  }

  private drawFooter(footer: Picture, top: number, writer: EscapeWriter): void {
    const { tiles, deletions, isHurried } = this.footerTiles.changes(footer);
    writer.text(deletions);
    for (const tile of tiles) {
      const image = this.enlarger.partOf(footer, tile);
      writer.image(tile.col, top + tile.row, this.replacement(tile, image, isHurried));
    }
  }

  private replacement(tile: KittyTile, image: PixelRegion, isHurried: boolean, shownPart = ''): string {
    const freeing = this.quirks.leaksReplacedImages ? deletion(tile.id) : '';
    return freeing + transmission(tile.id, image, placement(tile) + shownPart, isHurried);
  }
}
