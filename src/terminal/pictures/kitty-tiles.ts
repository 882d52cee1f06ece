import type { Picture, Rect } from '../cells.js';
import { DamageTracker } from './damage.js';
import { deletion, tilesOf } from './kitty.js';

export interface KittyTile extends Rect {
  id: number;
}

interface Changes {
  tiles: KittyTile[];
  /** Deletes the images that are of no more use. */
  deletions: string;
  /** Time matters more than bytes. */
  isHurried: boolean;
}

const FEW_TILES = 16;
/** A band is quicker to send than its tiles once this share of them has changed. */
const BUSY_SHARE = 0.4;
/** Going between tiles and bands sends the whole picture, so this many frames in a row must call for it. */
const FRAMES_TO_SWITCH = 6;

/** Cuts a picture into images, numbered from `firstId`, and works out which of them must be sent again. */
export class KittyTiles {
  private readonly damage = new DamageTracker();
  private layout = { cols: 0, rows: 0, tiles: [] as KittyTile[], bands: [] as KittyTile[] };
  /** What the terminal may hold an image for. */
  private held: readonly KittyTile[] = [];
  private isInBands = false;
  private framesAgainst = 0;

  /** With a `firstBandId`, a picture that keeps changing all over is sent as bands, each a whole row of tiles. */
  constructor(
    private readonly firstId: number,
    private readonly firstBandId?: number,
  ) {}

  of({ width, height, cell }: Picture): KittyTile[] {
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
    if (tiles.length > 0) this.chooseTilesOrBands(isHurried && tiles.length >= BUSY_SHARE * inThoseBands);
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

  private chooseTilesOrBands(isBusy: boolean): void {
    if (this.firstBandId === undefined) return;
    this.framesAgainst = isBusy === this.isInBands ? 0 : this.framesAgainst + 1;
    if (this.framesAgainst < FRAMES_TO_SWITCH) return;
    this.isInBands = isBusy;
    this.framesAgainst = 0;
  }

  private keepOnly(kept: readonly KittyTile[]): string {
    const ids = new Set(kept.map(({ id }) => id));
    const unused = this.held.filter(({ id }) => !ids.has(id));
    this.held = kept;
    return unused.map(({ id }) => deletion(id)).join('');
  }
}
