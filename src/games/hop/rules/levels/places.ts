import { between, near } from '../columns.js';
import {
  type Grid,
  type Level,
  type Point,
  type Post,
  type Problem,
  type SourceRow,
  type LevelObject,
  Tile,
  tileAt,
} from '../level.js';
import { problemAt } from './source.js';

type Surroundings = Grid & Pick<Level, 'enemies' | 'winds'>;

const ENEMY_BERTH = 4;
const RETURN_RANGE = 100;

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

function standingPlace(grid: Grid, column: number, row: number): Point | undefined {
  if (!canStand(grid, column, row)) return undefined;
  const isBySpikes = [-1, 1].some((side) => tileAt(grid, column + side, row - 1) === Tile.spikes);
  return isBySpikes ? undefined : roomAt(grid, { x: column + 0.5, y: row });
}

/** The lowest place in a column with a floor, room to stand, and nothing there that hurts. */
function footing(map: Surroundings, column: number, highestRow: number, berth: number): Point | undefined {
  for (let row = map.height - 1; row >= highestRow; row--) {
    const place = standingPlace(map, column, row);
    if (!place) continue;
    const threatens = (enemy: LevelObject): boolean =>
      Math.abs(enemy.x - place.x) < berth && Math.abs(enemy.y - row) < 3;
    if (berth === 0 || !between(map.enemies, column - berth, column + berth).some(threatens)) return place;
  }
  return undefined;
}

/**
 * The first safe place to stand from `column` on, going by `direction`. The roof of a level, which
 * in the corpus is its whole upper half, and a place beside an enemy are taken only as a last resort.
 */
export function safePlace(map: Surroundings, column: number, direction: -1 | 1 = 1): Point | undefined {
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

/** Whether a hero who is put there, and presses nothing, falls into a pit or onto spikes. */
function isDeadly(map: Surroundings, { x, y }: Point): boolean {
  const under = (row: number, reach: number): Tile[] =>
    [-reach, 0, reach].map((side) => tileAt(map, Math.floor(x + side), row));
  const isLifted = near(map.winds, x).some(
    (wind) => wind.kind === 'up' && x >= wind.left && x < wind.right && y <= wind.bottom,
  );
  for (let row = Math.floor(y); row < map.height && !isLifted; row++) {
    if (under(row, 0.69).some((tile) => tile >= Tile.spring && tile !== Tile.gate)) return false;
    if (under(row, 0.39).includes(Tile.spikes)) return true;
  }
  return !isLifted;
}

/** Where the hero comes back to a checkpoint: at its base, or if that is deadly, on the nearest safe ground. */
export function returnPlace(map: Surroundings, base: Point): Point {
  if (!isDeadly(map, base)) return base;
  const distance = ({ x, y }: Point): number => Math.abs(x - base.x) + Math.abs(y - base.y);
  let best: Point | undefined;
  for (let away = 0; away < (best ? distance(best) : RETURN_RANGE); away++)
    for (const column of [Math.floor(base.x) - away, Math.floor(base.x) + away])
      for (let row = 0; row < map.height; row++) {
        const place = standingPlace(map, column, row);
        if (place && (!best || distance(place) < distance(best))) best = place;
      }
  return best ?? base;
}

/** A warning for each of the start, which comes first, and the checkpoints that is deadly to come back to. */
export function unsafeReturns(map: Surroundings, bases: Point[], rows: SourceRow[]): Problem[] {
  return bases.flatMap((base, place) => {
    if (!isDeadly(map, base)) return [];
    const message = `This ${place === 0 ? 'start' : 'checkpoint'} is over a pit or spikes, so the hero comes back on the nearest safe ground.`;
    return [problemAt(rows, { x: Math.floor(base.x), y: base.y - 1 }, message)];
  });
}

/** A post that reaches `height` cells up, or to the ceiling, so that a jump does not miss it. */
export function raisePost(grid: Grid, thing: LevelObject, height: number): Post {
  let top = thing.y - 1;
  while (thing.y - top < height && !isWall(grid, Math.floor(thing.x), top - 1)) top--;
  return { ...thing, top };
}
