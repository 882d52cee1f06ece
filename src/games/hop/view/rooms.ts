import { type ColumnIndex, indexByColumn } from '../rules/columns.js';
import { type Area, type Level, Tile, tileAt } from '../rules/level.js';

/** A part of a cave or a hall, under a level roof. It has a mouth on a side where the sky begins. */
export interface Room extends Area {
  mouths: number[];
}

/** A shorter roof is an overhang, and one with too little floor near it is an island in the sky. */
const LEAST_WIDTH = 8;
const MOST_HEIGHT = 12;
const LEAST_FLOOR_SHARE = 0.6;

const found = new WeakMap<Level, ColumnIndex<Room>>();

export const isLand = (tile: Tile): boolean => tile === Tile.ground || tile === Tile.ice;

/** The gaps in one column that have land above them. */
function roofedGaps(level: Level, column: number): Area[] {
  const gaps: Area[] = [];
  for (let row = 1; row < level.height; row++) {
    if (isLand(tileAt(level, column, row))) continue;
    if (isLand(tileAt(level, column, row - 1)))
      gaps.push({ left: column, right: column + 1, top: row, bottom: row });
    if (gaps.length > 0) gaps.at(-1)!.bottom = row + 1;
  }
  return gaps;
}

/** Chains of gaps that touch, from left to right. */
function passagesOf(level: Level): Area[][] {
  const passages: Area[][] = [];
  let open: Area[][] = [];
  for (let column = 0; column < level.width; column++) {
    const before = open;
    open = roofedGaps(level, column).map((gap) => {
      const touches = ({ right, top, bottom }: Area): boolean =>
        right === column && top < gap.bottom && gap.top < bottom;
      const passage = before.find((gaps) => touches(gaps.at(-1)!)) ?? passages[passages.push([]) - 1];
      passage.push(gap);
      return passage;
    });
  }
  return passages;
}

function roomsIn(level: Level, gaps: Area[]): Room[] {
  const floored = gaps.filter(({ top, bottom }) => bottom < level.height && bottom - top <= MOST_HEIGHT);
  if (gaps.length < LEAST_WIDTH || floored.length < gaps.length * LEAST_FLOOR_SHARE) return [];
  const rooms: Room[] = [];
  for (const gap of gaps) {
    const last = rooms.at(-1);
    if (last?.top === gap.top)
      Object.assign(last, { right: gap.right, bottom: Math.max(last.bottom, gap.bottom) });
    else rooms.push({ ...gap, mouths: [] });
  }
  rooms[0].mouths.push(rooms[0].left);
  rooms.at(-1)!.mouths.push(rooms.at(-1)!.right);
  return rooms;
}

/** Where a level's shape makes it a cave. A level that names its backdrop has that everywhere instead. */
export function roomsOf(level: Level): ColumnIndex<Room> {
  if (!found.has(level)) {
    const rooms = level.backdrop ? [] : passagesOf(level).flatMap((gaps) => roomsIn(level, gaps));
    found.set(
      level,
      indexByColumn(rooms, ({ left, right }) => [left - 2, right + 2]),
    );
  }
  return found.get(level)!;
}
