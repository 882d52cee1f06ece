import { HERO_HEIGHT } from '../feel.js';
import { cellId, type Level, type Point, type LevelObject } from '../level.js';
import { reachOf, touchesPickup } from '../pickups.js';
import type { Hero, Route } from '../state.js';

/** Each star's way is replayed and timed, so a level with more than this has only the first found judged. */
const MOST_STAR_ROUTES = 10;

/** Keeps track of the coins and stars that no attempt has touched yet. */
export class TreasureTracker {
  /** By id. */
  readonly wanted = new Map<number, LevelObject>();
  /** The presses by which each star was first touched. */
  readonly starRoutes = new Map<LevelObject, Route>();
  /** By column: how many are left, and a distance within which there are none. */
  private readonly counts: Int32Array;
  private readonly distances: Int32Array;

  constructor(
    private readonly level: Level,
    things: LevelObject[],
  ) {
    this.counts = new Int32Array(level.width);
    this.distances = new Int32Array(level.width);
    for (const thing of things) {
      this.wanted.set(thing.id, thing);
      this.counts[Math.floor(thing.x)]++;
    }
  }

  touch(hero: Hero, search: { routeSoFar(): Route }): void {
    if (this.wanted.size === 0 || this.distance(hero) > 2) return;
    const { level } = this;
    for (let column = Math.floor(hero.x - 2); column < hero.x + 2; column++)
      for (let row = Math.floor(hero.y - hero.height - 1); this.counts[column] && row < hero.y + 1; row++) {
        const pickup = this.wanted.get(cellId(level, column, row));
        if (!pickup || !touchesPickup(hero, pickup)) continue;
        if (pickup.kind === 'star' && this.starRoutes.size < MOST_STAR_ROUTES)
          this.starRoutes.set(pickup, search.routeSoFar());
        this.wanted.delete(pickup.id);
        this.counts[Math.floor(pickup.x)]--;
      }
  }

  /** For each coin and star that is left, the lowest place of the hero's feet from which it is touched. */
  *goals(): Iterable<Point> {
    for (const pickup of this.wanted.values())
      yield { x: pickup.x, y: pickup.y + reachOf(pickup) + HERO_HEIGHT };
  }

  /** The number of columns to the nearest coin or star that is left. */
  distance({ x }: Point): number {
    const { counts, distances } = this;
    const column = Math.floor(x);
    let distance = distances[column];
    while (distance < counts.length && !counts[column - distance] && !counts[column + distance]) distance++;
    distances[column] = distance;
    return distance;
  }
}
