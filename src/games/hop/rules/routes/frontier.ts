import { cellId, type Level, type Point, Tile, tileAt } from '../level.js';
import { hasRoom } from '../levels/places.js';
import type { Hero } from '../state.js';
import type { Foothold } from './explorer.js';

/** Further than a leap from a spring carries. */
const LEAP = 16;

/**
 * Any way that a search has missed must begin with a leap to something it never reached: a floor,
 * a platform or one of the `goals`. This tells whether the hero is within a leap of such a thing.
 */
export function frontier(
  level: Level,
  footholds: Map<number, Foothold>,
  goals: Point[],
): (hero: Hero) => boolean {
  const columns = new Uint8Array(level.width);
  const reach = LEAP * level.scale;
  const mark = (left: number, right = left): void => {
    columns.fill(1, Math.max(0, left - reach), right + reach);
  };
  const stoodNear = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dx) => footholds.has(cellId(level, x + dx, y)));
  const isNewFloor = (x: number, y: number): boolean =>
    tileAt(level, x, y) >= Tile.platform &&
    tileAt(level, x, y - 1) === Tile.empty &&
    hasRoom(level, { x: x + 0.5, y }) &&
    !stoodNear(x, y);

  for (let x = 0; x < level.width; x++) for (let y = 0; y < level.height; y++) if (isNewFloor(x, y)) mark(x);
  const ridden = new Set([...footholds.values()].map(({ world }) => world.hero.riding));
  for (const { id, kind, x, y, width, travel } of level.platforms.all)
    if (kind === 'moving' ? !ridden.has(id) : kind === 'crumbling' && !stoodNear(x + 1, y))
      mark(x, x + width + travel.x);
  for (const goal of goals) mark(goal.x);
  return (hero) => columns[Math.floor(hero.x)] === 1;
}
