import type { Level, Point, LevelObject } from '../level.js';
import { isSpent, type World } from '../state.js';

/** In cells of distance: more than the longest way back for a key is likely to be. */
const KEY_WORTH = 150;

/** What the search needs to know of a level's keys, doors and switches. */
export class LockStates {
  private readonly keys: LevelObject[];
  private readonly stages = new Map<number, number>();

  constructor(level: Level) {
    this.keys = level.devices.all.filter(({ kind }) => kind === 'key');
  }

  /**
   * A small number for each state of the keys, doors and switches, and 0 at the start. The search treats a
   * place as new in each state, so that it walks back through a level once it has a key.
   */
  stageOf(world: World): number {
    if (world.keys + world.doors === 0) return Number(world.flipped);
    let state = world.doors;
    for (const { id } of this.keys) state = (state * 2 + Number(isSpent(world, id))) % 1_000_000_007;
    if (!this.stages.has(state)) this.stages.set(state, this.stages.size + 1);
    return 2 * this.stages.get(state)! + Number(world.flipped);
  }

  worthOf({ keys, doors }: World): number {
    return (keys + 2 * doors) * KEY_WORTH;
  }

  /** The distance to the flag, by way of the nearest key for a hero who holds none. */
  wayLeft(world: World, toFlag: (from: Point) => number): number {
    const { hero } = world;
    let toKey = Infinity;
    let way = toFlag(hero);
    for (const key of world.keys > 0 ? [] : this.keys) {
      const distance = Math.abs(key.x - hero.x) + Math.abs(key.y - hero.y);
      if (distance < toKey && !isSpent(world, key.id)) [toKey, way] = [distance, distance + toFlag(key)];
    }
    return way;
  }
}
