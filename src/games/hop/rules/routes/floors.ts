import { HERO_WIDTH } from '../feel.js';
import { type Level, type LevelObject, Tile, tileAt } from '../level.js';
import type { World } from '../state.js';

const IN_THE_AIR = 0;
const AT_THE_FLAG = -1;

export const floorOfStar = ({ id }: LevelObject): number => AT_THE_FLAG - 1 - id;

/** Whether a floor's number is that of the flag or a star. */
export const isGoal = (floor: number): boolean => floor <= AT_THE_FLAG;

/** Numbers each stretch that can be walked along, and each moving platform. */
export class FloorIndex {
  private readonly numbers: Int32Array;

  constructor(
    private readonly level: Level,
    /** The star that is being made for, if not the flag. The level must hold no other. */
    private readonly star?: LevelObject,
  ) {
    const { width, tiles, platforms } = level;
    const numbers = (this.numbers = new Int32Array(tiles.length));
    for (const { kind, id, width: length } of platforms.all)
      if (kind === 'crumbling') numbers.fill(1, id, id + length);
    for (let id = 0; id < tiles.length; id++) {
      const above = tileAt(level, id % width, Math.floor(id / width) - 1);
      const isOpen = above === Tile.empty || above === Tile.platform || above >= Tile.gate;
      if (numbers[id] || (tiles[id] >= Tile.platform && isOpen))
        numbers[id] = (id % width > 0 && numbers[id - 1]) || id + 1;
    }
  }

  /** The floor whose top is that cell, or 0. */
  at(column: number, row: number): number {
    const { width } = this.level;
    return column < 0 || column >= width ? 0 : (this.numbers[row * width + column] ?? 0);
  }

  /**
   * The floor under the hero, or 0. The flag counts as one. So does any footing once the star is taken, so a
   * jump for a star in mid-air must both touch it and land.
   */
  under({ hero, status, stars }: World): number {
    if (this.star && stars.length > 0 && (hero.grounded || status === 'won')) return floorOfStar(this.star);
    if (status === 'won') return AT_THE_FLAG;
    if (!hero.grounded) return IN_THE_AIR;
    if (hero.riding >= 0) return hero.riding + 1;
    const at = (side: number): number =>
      this.at(Math.floor(hero.x + (side * HERO_WIDTH) / 2), Math.round(hero.y));
    return at(0) || at(-1) || at(1);
  }
}
