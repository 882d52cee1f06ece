import { nextInt, pick } from '../../../../core/random.js';
import type { Sketch } from './sketch.js';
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
function wall(sketch: Sketch, column: number, foot: 'J' | 'A'): void {
  for (let height = 0; height < WALL_HEIGHT; height++)
    sketch.put(column, height, (height < GATE_HEIGHT ? foot : '#').repeat(2));
}

export const lockedDoor: Piece = (sketch, random, enemy) => {
  const isHigh = nextInt(random, 0, 1) === 1;
  sketch.platform(2, 4, 8);
  if (isHigh) sketch.platform(12, 8, 8);
  sketch.put(isHigh ? 18 : 8, isHigh ? 9 : 5, 'j');
  sketch.put(14, 0, enemy());
  wall(sketch, 28, 'J');
  sketch.land(32);
};

/** One switch opens a red wall and lays a blue bridge, and another puts both back for the next piece. */
export const switchedBridge: Piece = (sketch, random) => {
  const width = nextInt(random, 12, 16);
  sketch.put(3, 0, '/');
  wall(sketch, 10, 'A');
  sketch.land(16);
  sketch.put(0, -1, 'N'.repeat(width));
  sketch.put(2, 1, 'c '.repeat(width / 2 - 1));
  sketch.pit(width);
  sketch.put(6, 0, '/');
  sketch.land(10);
};

const longLeap: Piece = (sketch, random) => {
  sketch.land(4);
  for (let count = nextInt(random, 1, 2); count > 0; count--) {
    const width = nextInt(random, 11, 12);
    sketch.put(3, 4, 'c c c c');
    sketch.pit(width);
    sketch.land(nextInt(random, 10, 13), pick(random, ['#', '#', '~']));
  }
};

/** The way leads down through a floor of bricks, and under a wall. */
export const cellar: Piece = (sketch, random, enemy) => {
  const length = nextInt(random, 18, 22);
  for (const height of [0, 1, 2, 3]) sketch.put(0, height, '#'.repeat(5));
  sketch.put(5, 3, `${'B'.repeat(7)}${'#'.repeat(length - 12)}`);
  for (let height = GATE_HEIGHT; height < WALL_HEIGHT + GATE_HEIGHT; height++) sketch.put(12, height, '##');
  sketch.put(7, 1, 'c c c c c');
  sketch.put(length + 9, 0, enemy());
  sketch.land(length + 16);
};

/** By the ids in `info.twists`. */
export const TWISTS: Record<string, LevelTwist | undefined> = {
  keys: { sign: 'Each door takes a key. Look up!', piece: lockedDoor },
  dash: { moves: 'dash', sign: 'Jump, and then {dash} dashes over a wide pit.', piece: longLeap },
  switches: { sign: 'A switch swaps the red blocks for the blue ones.', piece: switchedBridge },
  pound: { moves: 'pound', sign: 'Jump, and then {pound} breaks the bricks below.', piece: cellar },
};
