import { nextInt, pick } from '../../../../core/random.js';
import type { LevelBuilder } from './builder.js';
import type { Piece } from './pieces.js';

/** What a daily level has that a seeded one has not: a move, a sign that tells of it, and a piece that needs it. */
export interface LevelTwist {
  moves?: string;
  sign: string;
  piece: Piece;
}

const WALL_HEIGHT = 16;
const GATE_HEIGHT = 4;

/** Too high to jump, with a way through at its foot. */
function wall(builder: LevelBuilder, column: number, foot: 'J' | 'A'): void {
  for (let height = 0; height < WALL_HEIGHT; height++)
    builder.put(column, height, (height < GATE_HEIGHT ? foot : '#').repeat(2));
}

export const lockedDoor: Piece = (builder, random, enemy) => {
  const isHigh = nextInt(random, 0, 1) === 1;
  builder.platform(2, 4, 8);
  if (isHigh) builder.platform(12, 8, 8);
  builder.put(isHigh ? 18 : 8, isHigh ? 9 : 5, 'j');
  builder.put(14, 0, enemy());
  wall(builder, 28, 'J');
  builder.land(32);
};

/** One switch opens a red wall and lays a blue bridge, and another puts both back for the next piece. */
export const switchedBridge: Piece = (builder, random) => {
  const width = nextInt(random, 12, 16);
  builder.put(3, 0, '/');
  wall(builder, 10, 'A');
  builder.land(16);
  builder.put(0, -1, 'N'.repeat(width));
  builder.put(2, 1, 'c '.repeat(width / 2 - 1));
  builder.pit(width);
  builder.put(6, 0, '/');
  builder.land(10);
};

const longLeap: Piece = (builder, random) => {
  builder.land(4);
  for (let count = nextInt(random, 1, 2); count > 0; count--) {
    const width = nextInt(random, 11, 12);
    builder.put(3, 4, 'c c c c');
    builder.pit(width);
    builder.land(nextInt(random, 10, 13), pick(random, ['#', '#', '~']));
  }
};

/** The way leads down through a floor of bricks, and under a wall. */
export const cellar: Piece = (builder, random, enemy) => {
  const length = nextInt(random, 18, 22);
  for (const height of [0, 1, 2, 3]) builder.put(0, height, '#'.repeat(5));
  builder.put(5, 3, `${'B'.repeat(7)}${'#'.repeat(length - 12)}`);
  for (let height = GATE_HEIGHT; height < WALL_HEIGHT + GATE_HEIGHT; height++) builder.put(12, height, '##');
  builder.put(7, 1, 'c c c c c');
  builder.put(length + 9, 0, enemy());
  builder.land(length + 16);
};

/** By the ids in `info.twists`. */
export const TWISTS: Record<string, LevelTwist | undefined> = {
  keys: { sign: 'Each door takes a key. Look up!', piece: lockedDoor },
  dash: { moves: 'dash', sign: 'Jump, and then {dash} dashes over a wide pit.', piece: longLeap },
  switches: { sign: 'A switch swaps the red blocks for the blue ones.', piece: switchedBridge },
  pound: { moves: 'pound', sign: 'Jump, and then {pound} breaks the bricks below.', piece: cellar },
};
