import { nextInt, pick, type Random } from '../../../../core/random.js';
import type { Sketch } from './sketch.js';

/** Draws one piece of a generated level. It begins and ends at the edge of safe ground. */
export type Piece = (sketch: Sketch, random: Random, enemy: () => string) => void;

const HIGHEST_GROUND = 14;
const LOWEST_GROUND = 4;

function gaps(surface: '#' | '~'): Piece {
  return (sketch, random) => {
    for (let count = nextInt(random, 2, 3); count > 0; count--) {
      const width = nextInt(random, 3, 5);
      sketch.arc(Math.floor(width / 2));
      sketch.pit(width);
      if (sketch.ground < HIGHEST_GROUND) sketch.ground += nextInt(random, 0, 1);
      sketch.land(nextInt(random, 9, 12), surface);
    }
  };
}

export function field(surface: '#' | '~'): Piece {
  return (sketch, random, enemy) => {
    sketch.put(7, 0, enemy());
    sketch.put(21, 0, enemy());
    if (nextInt(random, 0, 1)) sketch.put(11, 4, pick(random, ['QQBQQ', 'BQ?QB']));
    else for (const column of [3, 15]) sketch.platform(column, 4, nextInt(random, 7, 9));
    sketch.land(28, surface);
  };
}

export const hill: Piece = (sketch, random, enemy) => {
  const rise = nextInt(random, 2, 3);
  sketch.ground += rise;
  sketch.put(2, 1, 'c c c');
  sketch.land(9);
  sketch.ground += rise;
  sketch.put(9, 0, enemy());
  sketch.land(nextInt(random, 13, 16));
  for (let steps = 0; steps < 3 && sketch.ground - 3 >= LOWEST_GROUND; steps++) {
    sketch.ground -= 3;
    sketch.land(7);
  }
};

const spikes: Piece = (sketch, random) => {
  for (const column of [3, nextInt(random, 16, 18)]) {
    sketch.put(column, 0, '^^^');
    sketch.arc(column + 1);
  }
  sketch.land(24);
};

export const cliff: Piece = (sketch, random, enemy) => {
  if (sketch.ground > HIGHEST_GROUND) return hill(sketch, random, enemy);
  sketch.put(2, 0, 'S');
  for (const height of [4, 6, 8]) sketch.put(4, height, 'c');
  sketch.land(7);
  sketch.ground += 8;
  sketch.put(13, 0, enemy());
  sketch.land(18);
  for (const drop of [4, 4]) {
    sketch.ground -= drop;
    sketch.land(nextInt(random, 7, 9));
  }
};

const ferry: Piece = (sketch, random) => {
  const track = nextInt(random, 10, 15);
  sketch.put(0, -1, '='.repeat(7) + '.'.repeat(track));
  sketch.put(6, 1, 'c c c c');
  sketch.pit(7 + track);
};

const crumbs: Piece = (sketch, random) => {
  for (let count = nextInt(random, 2, 3); count > 0; count--) {
    sketch.platform(2, nextInt(random, 0, 2), 8, '%');
    sketch.pit(10);
  }
  sketch.pit(2);
  sketch.land(6);
};

const gusts: Piece = (sketch, random, enemy) => {
  const start = sketch.x;
  gaps('#')(sketch, random, enemy);
  sketch.put(start - sketch.x, 8, pick(random, ['>', '<']).repeat(sketch.x - start));
};

export const bees: Piece = (sketch, random) => {
  for (const column of [6, 17]) {
    sketch.put(column, nextInt(random, 1, 2), 'v');
    sketch.arc(column);
  }
  sketch.land(24);
};

const skyStar: Piece = (sketch, random) => {
  sketch.platform(2, 4, 8);
  sketch.platform(12, 8, 8);
  const column = pick(random, [3, 22]);
  sketch.platform(column, 12, 7);
  sketch.put(column + 3, 16, '*');
  sketch.land(38);
};

const caveStar: Piece = (sketch, random, enemy) => {
  const length = nextInt(random, 14, 18);
  for (const height of [0, 1, 2]) sketch.put(0, height, '#'.repeat(8));
  for (const height of [3, 4, 5]) sketch.put(6, height, '#'.repeat(length));
  sketch.put(9, 1, `*${' '.repeat(length - 9)}c c c`);
  sketch.put(15, 6, enemy());
  sketch.land(length + 14);
};

const springStar: Piece = (sketch, random) => {
  sketch.platform(2, 4, 8);
  sketch.put(8, 4, 'S');
  for (const height of [8, 11, 14]) sketch.put(8, height, 'c');
  sketch.put(nextInt(random, 11, 14), 17, '*');
  sketch.land(32);
};

export const STAR_PIECES: Piece[] = [skyStar, caveStar, springStar];

/** For each world in turn: its enemies' characters, and its pieces. */
export const THEMES: { enemies: string; pieces: Piece[] }[] = [
  { enemies: 'pphhGa', pieces: [gaps('#'), field('#'), hill, spikes, cliff, cliff, bees] },
  { enemies: 'phllaG', pieces: [ferry, field('#'), hill, crumbs, crumbs, gusts, bees] },
  { enemies: 'kkhlaG', pieces: [gaps('~'), field('~'), field('~'), hill, spikes, cliff, crumbs] },
];
