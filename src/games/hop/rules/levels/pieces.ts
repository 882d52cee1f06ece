import { nextInt, pick, type Random } from '../../../../core/random.js';
import type { LevelBuilder } from './builder.js';

/** Draws one piece of a generated level. It begins and ends at the edge of safe ground. */
export type Piece = (builder: LevelBuilder, random: Random, enemy: () => string) => void;

const HIGHEST_GROUND = 14;
const LOWEST_GROUND = 4;

function gaps(surface: '#' | '~'): Piece {
  return (builder, random) => {
    for (let count = nextInt(random, 2, 3); count > 0; count--) {
      const width = nextInt(random, 3, 5);
      builder.arc(Math.floor(width / 2));
      builder.pit(width);
      if (builder.ground < HIGHEST_GROUND) builder.ground += nextInt(random, 0, 1);
      builder.land(nextInt(random, 9, 12), surface);
    }
  };
}

export function field(surface: '#' | '~'): Piece {
  return (builder, random, enemy) => {
    builder.put(7, 0, enemy());
    builder.put(21, 0, enemy());
    if (nextInt(random, 0, 1)) builder.put(11, 4, pick(random, ['QQBQQ', 'BQ?QB']));
    else for (const column of [3, 15]) builder.platform(column, 4, nextInt(random, 7, 9));
    builder.land(28, surface);
  };
}

export const hill: Piece = (builder, random, enemy) => {
  const rise = nextInt(random, 2, 3);
  builder.ground += rise;
  builder.put(2, 1, 'c c c');
  builder.land(9);
  builder.ground += rise;
  builder.put(9, 0, enemy());
  builder.land(nextInt(random, 13, 16));
  for (let steps = 0; steps < 3 && builder.ground - 3 >= LOWEST_GROUND; steps++) {
    builder.ground -= 3;
    builder.land(7);
  }
};

const spikes: Piece = (builder, random) => {
  for (const column of [3, nextInt(random, 16, 18)]) {
    builder.put(column, 0, '^^^');
    builder.arc(column + 1);
  }
  builder.land(24);
};

export const cliff: Piece = (builder, random, enemy) => {
  if (builder.ground > HIGHEST_GROUND) return hill(builder, random, enemy);
  builder.put(2, 0, 'S');
  for (const height of [4, 6, 8]) builder.put(4, height, 'c');
  builder.land(7);
  builder.ground += 8;
  builder.put(13, 0, enemy());
  builder.land(18);
  for (const drop of [4, 4]) {
    builder.ground -= drop;
    builder.land(nextInt(random, 7, 9));
  }
};

const ferry: Piece = (builder, random) => {
  const track = nextInt(random, 10, 15);
  builder.put(0, -1, '='.repeat(7) + '.'.repeat(track));
  builder.put(6, 1, 'c c c c');
  builder.pit(7 + track);
};

const crumbs: Piece = (builder, random) => {
  for (let count = nextInt(random, 2, 3); count > 0; count--) {
    builder.platform(2, nextInt(random, 0, 2), 8, '%');
    builder.pit(10);
  }
  builder.pit(2);
  builder.land(6);
};

const gusts: Piece = (builder, random, enemy) => {
  const start = builder.x;
  gaps('#')(builder, random, enemy);
  builder.put(start - builder.x, 8, pick(random, ['>', '<']).repeat(builder.x - start));
};

export const bees: Piece = (builder, random) => {
  for (const column of [6, 17]) {
    builder.put(column, nextInt(random, 1, 2), 'v');
    builder.arc(column);
  }
  builder.land(24);
};

const skyStar: Piece = (builder, random) => {
  builder.platform(2, 4, 8);
  builder.platform(12, 8, 8);
  const column = pick(random, [3, 22]);
  builder.platform(column, 12, 7);
  builder.put(column + 3, 16, '*');
  builder.land(38);
};

const caveStar: Piece = (builder, random, enemy) => {
  const length = nextInt(random, 14, 18);
  for (const height of [0, 1, 2]) builder.put(0, height, '#'.repeat(8));
  for (const height of [3, 4, 5]) builder.put(6, height, '#'.repeat(length));
  builder.put(9, 1, `*${' '.repeat(length - 9)}c c c`);
  builder.put(15, 6, enemy());
  builder.land(length + 14);
};

const springStar: Piece = (builder, random) => {
  builder.platform(2, 4, 8);
  builder.put(8, 4, 'S');
  for (const height of [8, 11, 14]) builder.put(8, height, 'c');
  builder.put(nextInt(random, 11, 14), 17, '*');
  builder.land(32);
};

export const STAR_PIECES: Piece[] = [skyStar, caveStar, springStar];

/** For each world in turn: its enemies' characters, and its pieces. */
export const THEMES: { enemies: string; pieces: Piece[] }[] = [
  { enemies: 'pphhGa', pieces: [gaps('#'), field('#'), hill, spikes, cliff, cliff, bees] },
  { enemies: 'phllaG', pieces: [ferry, field('#'), hill, crumbs, crumbs, gusts, bees] },
  { enemies: 'kkhlaG', pieces: [gaps('~'), field('~'), field('~'), hill, spikes, cliff, crumbs] },
];
