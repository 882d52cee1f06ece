import type { Picture } from '../cells.js';
import { Damage } from './damage.js';
import { deletion, tilesOf } from './kitty.js';
import type { Patch } from './picture.js';

export interface Tile extends Patch {
  id: number;
}

interface Changes {
  tiles: Tile[];
  /** Deletes the images that are of no more use. */
  deletions: string;
  /** Time matters more than bytes. */
  isHurried: boolean;
}

const FEW_TILES = 16;
/** A band is quicker to send than its tiles once this share of them has changed. */
const BUSY_SHARE = 0.4;
/** Going between tiles and bands sends the whole picture, so this many frames in a row must call for it. */
const PATIENCE = 6;

/** The images that make up a picture in the terminal, numbered from `firstId`. */
export class KittyTiles {
  private readonly damage = new Damage();
  private layout = { cols: 0, rows: 0, tiles: [] as Tile[], bands: [] as Tile[] };
  /** What the terminal may hold an image for. */
  private held: readonly Tile[] = [];
  private isInBands = false;
  private framesAgainst = 0;

  /** With a `firstBandId`, a picture that keeps changing all over is sent as bands, each a whole row of tiles. */
  constructor(
    private readonly firstId: number,
    private readonly firstBandId?: number,
  ) {}

  of({ width, height, cell }: Picture): Tile[] {
    const [cols, rows] = [width / cell.width, height / cell.height];
    if (cols !== this.layout.cols || rows !== this.layout.rows) {
      const tiles = tilesOf(cols, rows).map((tile, index) => ({ ...tile, id: this.firstId + index }));
      const bands = tiles
        .filter(({ col }) => col === 0)
        .map((tile, index) => ({ ...tile, cols, id: (this.firstBandId ?? 0) + index }));
      this.layout = { cols, rows, tiles, bands };
    }
    return this.layout.tiles;
  }

  changes(picture: Picture, margin = 0): Changes {
    const all = this.of(picture);
    const marks = this.damage.take(picture, all[0], margin);
    const tiles = all.filter((_, index) => marks[index]);
    const bands = this.layout.bands.filter((band) => tiles.some(({ row }) => row === band.row));
    const isHurried = tiles.length > FEW_TILES;
    const inThoseBands = (all.length * bands.length) / this.layout.bands.length;
    if (tiles.length > 0) this.note(isHurried && tiles.length >= BUSY_SHARE * inThoseBands);
    const [wanted, changed] = this.isInBands ? [this.layout.bands, bands] : [all, tiles];
    if (wanted === this.held) return { tiles: changed, deletions: '', isHurried };
    return { tiles: wanted, deletions: this.keepOnly(wanted), isHurried: all.length > FEW_TILES };
  }

  forget(): void {
    this.damage.forget();
  }

  release(): string {
    this.forget();
    return this.keepOnly([]);
  }

  private note(isBusy: boolean): void {
    if (this.firstBandId === undefined) return;
    this.framesAgainst = isBusy === this.isInBands ? 0 : this.framesAgainst + 1;
    if (this.framesAgainst < PATIENCE) return;
    this.isInBands = isBusy;
    this.framesAgainst = 0;
  }

  private keepOnly(kept: readonly Tile[]): string {
    const ids = new Set(kept.map(({ id }) => id));
    const unused = this.held.filter(({ id }) => !ids.has(id));
    this.held = kept;
    return unused.map(({ id }) => deletion(id)).join('');
  }
}
