import type { Picture } from '../cells.js';
import { Damage } from './damage.js';
import { deletion, tilesOf } from './kitty.js';
import type { Patch } from './picture.js';

export interface Tile extends Patch {
  id: number;
}

/** The images that make up a picture in the terminal, numbered from `firstId`. */
export class KittyTiles {
  private readonly damage = new Damage();
  /** How many ids the terminal may hold an image for. */
  private held = 0;

  constructor(private readonly firstId: number) {}

  of({ width, height, cell }: Picture): Tile[] {
    const tiles = tilesOf(width / cell.width, height / cell.height);
    return tiles.map((tile, index) => ({ ...tile, id: this.firstId + index }));
  }

  /** The tiles to send again, and what deletes those that a smaller window has no use for. */
  changes(picture: Picture, margin = 0): { tiles: Tile[]; deletions: string } {
    const all = this.of(picture);
    const changed = this.damage.take(picture, all[0], margin);
    const deletions = this.deleteFrom(all.length);
    return {
      tiles: all.filter((_, index) => changed[index]),
      deletions,
    };
  }

  forget(): void {
    this.damage.forget();
  }

  release(): string {
    this.forget();
    return this.deleteFrom(0);
  }

  private deleteFrom(kept: number): string {
    let commands = '';
    for (let index = kept; index < this.held; index++) commands += deletion(this.firstId + index);
    this.held = kept;
    return commands;
  }
}
