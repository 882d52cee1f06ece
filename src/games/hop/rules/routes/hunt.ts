import { near } from '../columns.js';
import type { Level, Point, Thing } from '../level.js';
import { touchesPickup } from '../pickups.js';
import type { Hero } from '../state.js';

/** Keeps track of the coins and stars that no attempt has touched yet. */
export class Hunt {
  readonly wanted: Set<Thing>;
  /** By column: how many are left, and a distance within which there are none. */
  private readonly counts: Int32Array;
  private readonly distances: Int32Array;

  constructor(
    private readonly level: Level,
    things: Thing[],
  ) {
    this.wanted = new Set(things);
    this.counts = new Int32Array(level.width);
    this.distances = new Int32Array(level.width);
    for (const { x } of things) this.counts[Math.floor(x)]++;
  }

  touch(hero: Hero): void {
    if (this.wanted.size === 0 || this.distance(hero) > 2) return;
    for (const pickup of near(this.level.pickups, hero.x))
      if (touchesPickup(hero, pickup) && this.wanted.delete(pickup)) this.counts[Math.floor(pickup.x)]--;
  }

  /** Columns to the nearest one. */
  distance({ x }: Point): number {
    const { counts, distances } = this;
    const column = Math.floor(x);
    let distance = distances[column];
    while (distance < counts.length && !counts[column - distance] && !counts[column + distance]) distance++;
    distances[column] = distance;
    return distance;
  }
}
