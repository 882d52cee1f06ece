import { between } from '../columns.js';
import { type Grid, type Level, type Point, type Post, type Thing, Tile, tileAt } from '../level.js';

type Layout = Grid & Pick<Level, 'enemies'>;

const ENEMY_BERTH = 4;

function isWall(grid: Grid, column: number, row: number): boolean {
  const tile = tileAt(grid, column, row);
  return tile >= Tile.ground && tile !== Tile.gate && tile !== Tile.blueBlock;
}

/** Whether the hero would be clear of all walls there. */
function hasRoom(grid: Grid, { x, y }: Point): boolean {
  for (let column = Math.floor(x - 0.69); column < x + 0.69; column++)
    for (let row = Math.floor(y - 1.89); row < y; row++) if (isWall(grid, column, row)) return false;
  return true;
}

/** The point, or one half a cell to its side, where the hero fits. */
export function roomAt(grid: Grid, { x, y }: Point): Point | undefined {
  return [0, 0.5, -0.5].map((shift) => ({ x: x + shift, y })).find((place) => hasRoom(grid, place));
}

function canStand(grid: Grid, column: number, row: number): boolean {
  const floor = tileAt(grid, column, row);
  const atFeet = tileAt(grid, column, row - 1);
  return (
    column >= 0 &&
    column < grid.width &&
    floor >= Tile.platform &&
    floor !== Tile.gate &&
    floor !== Tile.blueBlock &&
    atFeet === Tile.empty
  );
}

/** The lowest place in a column with a floor, room to stand, and nothing there that hurts. */
function footing(map: Layout, column: number, highestRow: number, berth: number): Point | undefined {
  for (let row = map.height - 1; row >= highestRow; row--) {
    const place = canStand(map, column, row) && roomAt(map, { x: column + 0.5, y: row });
    if (!place || [-1, 1].some((side) => tileAt(map, column + side, row - 1) === Tile.spikes)) continue;
    const threatens = (enemy: Thing): boolean =>
      Math.abs(enemy.x - place.x) < berth && Math.abs(enemy.y - row) < 3;
    if (berth === 0 || !between(map.enemies, column - berth, column + berth).some(threatens)) return place;
  }
  return undefined;
}

/**
 * The first safe place to stand from `column` on, going by `direction`. The roof of a level, which
 * in the corpus is its whole upper half, and a place beside an enemy are taken only as a last resort.
 */
export function safePlace(map: Layout, column: number, direction: -1 | 1 = 1): Point | undefined {
  const underRoof = map.scale === 2 ? map.height / 2 : 1;
  for (const [highestRow, berth] of [
    [underRoof, ENEMY_BERTH],
    [0, 0],
  ])
    for (let x = column; x >= 0 && x < map.width; x += direction) {
      const place = footing(map, x, highestRow, berth);
      if (place) return place;
    }
  return undefined;
}

/** A post that reaches `height` cells up, or to the ceiling, so that a jump does not miss it. */
export function raisePost(grid: Grid, thing: Thing, height: number): Post {
  let top = thing.y - 1;
  while (thing.y - top < height && !isWall(grid, Math.floor(thing.x), top - 1)) top--;
  return { ...thing, top };
}
