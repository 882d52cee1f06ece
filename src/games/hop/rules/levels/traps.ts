import { CORNER_NUDGE } from '../feel.js';
import { type Area, type Grid, type Level, type Point, Tile, tileAt } from '../level.js';

/**
 * A trap is a part of a level that the hero can enter, but can neither leave nor lose a life in, such as a
 * shaft too deep to jump out of. To find them, `waysOut` marks every place that touches the flag, a pit,
 * spikes, a spring or the like. `spread` then floods outwards from each floor, no higher than a jump. If the
 * flood meets no mark, all that it covered is a trap.
 *
 * A place is the two cells by two that the hero needs: columns x and x + 1, with the feet on row y. The flood
 * allows more than the hero can do, so the game never takes a hero from a place that could be left.
 */

type UncheckedLevel = Omit<Level, 'traps'>;

/** A flood of more than `trap` places is taken to have a way out. `level` limits the work on a whole level. */
const MOST_PLACES = { trap: 20_000, level: 300_000 };

const placeId = ({ width }: Grid, x: number, y: number): number => y * width + x;
const isWall = (tile: Tile): boolean => tile >= Tile.ground && tile < Tile.brick;

function fits(grid: Grid, x: number, y: number): boolean {
  for (let row = y - 2; row < y; row++)
    if (isWall(tileAt(grid, x, row)) || isWall(tileAt(grid, x + 1, row))) return false;
  return true;
}

function hasFloor(grid: Grid, x: number, y: number): boolean {
  return tileAt(grid, x, y) >= Tile.platform || tileAt(grid, x + 1, y) >= Tile.platform;
}

function hasGrip(level: UncheckedLevel, x: number, y: number): boolean {
  const grips = (column: number, row: number): boolean =>
    tileAt(level, column, row) >= Tile.ground && tileAt(level, column, row) !== Tile.ice;
  return grips(x - 1, y - 1) || grips(x - 1, y - 2) || grips(x + 2, y - 1) || grips(x + 2, y - 2);
}

/** Marks the places that touch something that ends the level, takes a life, or carries the hero off. */
function waysOut(level: UncheckedLevel): Uint8Array {
  const { width, height, tiles, flag, secret } = level;
  const ways = new Uint8Array(width * (height + 1));
  const mark = (left: number, top: number, right = left, bottom = top): void => {
    for (let y = Math.max(0, Math.floor(top)); y <= Math.min(height, bottom + 2); y++)
      ways.fill(1, y * width + Math.max(0, Math.floor(left) - 1), y * width + Math.min(width, right + 1));
  };
  mark(0, height, width);
  mark(flag.x - 1, flag.top, flag.x + 1, flag.y);
  if (secret) mark(secret.x - 1, secret.y - 1, secret.x + 1, secret.y + 1);
  for (const { kind, x, y, width: length, travel } of level.platforms.all)
    if (kind !== 'fixed') mark(x, y, x + length + travel.x, y + travel.y);
  for (const { kind, left, top, right, bottom } of level.winds.all)
    if (kind === 'up') mark(left, top, right, bottom);
  for (const { kind, x, y } of level.pickups.all) if (kind === 'pogo') mark(x - 1, y - 1, x + 1, y + 1);
  for (const tile of [Tile.spikes, Tile.spring])
    for (let id = tiles.indexOf(tile); id >= 0; id = tiles.indexOf(tile, id + 1))
      mark(id % width, Math.floor(id / width));
  return ways;
}

/** Spreads from a floor as if a jump could go any distance, but no higher than it does. */
function spread(level: UncheckedLevel, ways: Uint8Array, from: Point): { places: Point[]; isShut: boolean } {
  const rise = Math.round(level.feel.jumpHeight + CORNER_NUDGE);
  const climbs = level.moves.includes('wall');
  const highest = new Map<number, number>();
  const places = [{ ...from, top: from.y - rise }];
  for (const { x, y, top: before } of places) {
    if (ways[placeId(level, x, Math.max(0, y))] || places.length > MOST_PLACES.trap)
      return { places, isShut: false };
    const canLeap = hasFloor(level, x, y) || (climbs && y > 0 && hasGrip(level, x, y));
    const top = canLeap ? Math.min(before, y - rise) : before;
    const reach = (column: number, row: number): void => {
      const id = placeId(level, column, row);
      if (row < top || !fits(level, column, row) || (highest.get(id) ?? Infinity) <= top) return;
      highest.set(id, top);
      places.push({ x: column, y: row, top });
    };
    reach(x + 1, y);
    reach(x - 1, y);
    reach(x, y + 1);
    reach(x, y - 1);
  }
  return { places, isShut: true };
}

function areaOf(places: Point[]): Area {
  const area = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of places) {
    [area.left, area.right] = [Math.min(area.left, x), Math.max(area.right, x + 2)];
    [area.top, area.bottom] = [Math.min(area.top, y - 2), Math.max(area.bottom, y)];
  }
  return area;
}

export function findTraps(level: UncheckedLevel): Level['traps'] {
  const ways = waysOut(level);
  const traps = new Map<number, Area>();
  const isFloor = (x: number, y: number): boolean => fits(level, x, y) && hasFloor(level, x, y);
  let work = 0;
  for (let x = level.width - 2; x >= 0 && work < MOST_PLACES.level; x--)
    for (let y = 0; y < level.height; y++) {
      const id = placeId(level, x, y);
      if (ways[id] || traps.has(id) || !isFloor(x, y)) continue;
      const { places, isShut } = spread(level, ways, { x, y });
      work += places.length;
      if (isShut) {
        const area = areaOf(places);
        for (const at of places) if (isFloor(at.x, at.y)) traps.set(placeId(level, at.x, at.y), area);
      }
      // A floor that leads out is itself a way out, which keeps later spreads short.
      else
        for (let column = x; column >= 0 && isFloor(column, y); column--) ways[placeId(level, column, y)] = 1;
    }
  return traps;
}

/** The trap in which a hero who stands there is caught. */
export function trapAt(level: Level, { x, y }: Point): Area | undefined {
  return level.traps.get(placeId(level, Math.round(x) - 1, y));
}
