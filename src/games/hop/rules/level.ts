import type { Problem } from '../../../arcade/rules/level-text.js';
import type { ColumnIndex } from './columns.js';
import type { Feel } from './feel.js';

/** Tiles from `ground` on are solid, and those from `brick` on only at times: see `isSolid`. */
export const Tile = {
  empty: 0,
  spikes: 1,
  spring: 2,
  platform: 3,
  ground: 4,
  ice: 5,
  pipe: 6,
  cannon: 7,
  itemBlock: 8,
  coinBlock: 9,
  brick: 10,
  gate: 11,
  door: 12,
  redBlock: 13,
  blueBlock: 14,
} as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/** In cells, with y growing downwards. */
export interface Point {
  x: number;
  y: number;
}

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** What one character placed. A pickup's point is its centre; any other's is the middle of its base. */
export interface LevelObject extends Point {
  /** The number of its cell: see `cellId`. */
  id: number;
  kind: string;
}

/** A platform one cell thick, by its top left corner. A moving one is at the top or left end of its track. */
export interface Platform extends Point {
  id: number;
  kind: 'fixed' | 'moving' | 'crumbling';
  width: number;
  travel: Point;
  period: number;
  /** Ticks into its period at which it starts. */
  offset: number;
}

export interface Wind extends Area {
  kind: 'left' | 'right' | 'up';
}

/** A flag or a checkpoint. It counts when the hero passes anywhere between its base and `top`. */
export interface Post extends LevelObject {
  top: number;
}

export interface Arena extends Area {
  boss: LevelObject;
}

export interface Sign extends LevelObject {
  /** A control's name in braces, such as {jump}, stands for its key. */
  text: string;
}

/** What a level's header can allow, by the word for it there. */
export const MOVES = ['drop', 'pound', 'dash', 'wall'] as const;
export type Move = (typeof MOVES)[number];

export type WorldNumber = 1 | 2 | 3 | 4;

/** A problem's line and column count from 1, and a tab is one column, as in an editor. */
export type { Problem };

export interface SourceRow {
  line: number;
  text: string;
}

export const BACKDROPS = ['sky', 'cave', 'hall'] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** A level never changes once read. What play changes is in `World`. */
export interface Level {
  /** Empty when the file gives none. */
  name: string;
  world: WorldNumber;
  /** Without one, it has caves wherever it has a roof, and else sky. */
  backdrop?: Backdrop;
  moves: readonly Move[];
  /** The most ticks for gold, silver and bronze. Empty when the file gives none. */
  medals: readonly number[];
  /** What the reader ignored or mended. The level can still be played. */
  warnings: Problem[];
  /** Cells to a character, each way: 2 for the corpus legend. */
  scale: 1 | 2;
  feel: Feel;
  /** Differs when the map or the moves differ, so that a save or a ghost is not used on an edited level. */
  fingerprint: number;
  rows: SourceRow[];
  width: number;
  height: number;
  tiles: Uint8Array;
  start: Point;
  flag: Post;
  /** A second way out, by its centre. */
  secret: LevelObject | null;
  arena: Arena | null;
  /** Where the boss who gives chase sleeps. */
  chaser: LevelObject | null;
  /** Keys, switches and gems, by their centres. */
  devices: ColumnIndex<LevelObject>;
  signs: ColumnIndex<Sign>;
  checkpoints: ColumnIndex<Post>;
  pickups: ColumnIndex<LevelObject>;
  enemies: ColumnIndex<LevelObject>;
  scenery: ColumnIndex<LevelObject>;
  platforms: ColumnIndex<Platform>;
  winds: ColumnIndex<Wind>;
  /** Places that can be neither left nor died in, by each cell of their floors: see `trapAt`. */
  traps: ReadonlyMap<number, Area>;
}

export type Grid = Pick<Level, 'width' | 'height' | 'tiles' | 'scale'>;

/** Both ends of a level are walls. Above it is sky, and below it a pit. */
export function tileAt(grid: Grid, column: number, row: number): Tile {
  if (column < 0 || column >= grid.width) return Tile.ground;
  return row < 0 || row >= grid.height ? Tile.empty : (grid.tiles[row * grid.width + column] as Tile);
}

/** The same number for all the cells of one character. */
export function cellId({ width, scale }: Grid, column: number, row: number): number {
  return (row - (row % scale)) * width + column - (column % scale);
}
