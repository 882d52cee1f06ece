import { PICTURE, SPACE, type Cells, type PixelSize } from '../cells.js';
import type { EscapeWriter } from '../escape-writer.js';
import { transmission } from './kitty.js';
import { KittyTiles } from './kitty-tiles.js';
import { isSamePixelSize, partOf, type PicturedCells, type PictureLayer } from './picture.js';

const IDS_A_PROCESS = 1 << 9;
const MOST_PROCESSES = 1 << 22;

/** The kitty graphics protocol: images that lie over the cells' backgrounds and under their text. */
export class KittyLayer implements PictureLayer {
  private readonly tiles: KittyTiles;

  /** `owner` keeps our images apart from those of another teabreak. */
  constructor(
    private readonly cell: PixelSize,
    owner: number,
  ) {
    this.tiles = new KittyTiles(1 + (owner % MOST_PROCESSES) * IDS_A_PROCESS);
  }

  cellsFor(frame: PicturedCells): Cells {
    const cells = frame.copy();
    for (let index = 0; index < frame.pictureRows * frame.cols; index++) {
      if (!(cells.fg[index] & PICTURE)) continue;
      cells.glyph[index] = SPACE;
      cells.bg[index] = 0;
    }
    return cells;
  }

  draw({ picture }: PicturedCells, writer: EscapeWriter, _: Uint8Array, drawCells: () => void): void {
    drawCells();
    const { tiles, deletions } = this.tiles.changes(picture);
    writer.text(deletions);
    // A stretched image fades at its edges, so it is sent with a margin that is not shown.
    const margin = isSamePixelSize(picture.cell, this.cell) ? 0 : 1;
    for (const tile of tiles) {
      const image = partOf(picture, tile, margin);
      const { width, height } = partOf(picture, tile);
      const part = margin ? `,x=${image.x},y=${image.y},w=${width},h=${height}` : '';
      writer.image(
        tile.col,
        tile.row,
        transmission(tile.id, image, `p=1,c=${tile.cols},r=${tile.rows},z=-1,C=1${part}`, tiles.length),
      );
    }
  }

  forget(): void {
    this.tiles.forget();
  }

  release(): string {
    return this.tiles.release();
  }
}
