import { nextInt, pick, type Random } from '../../../../core/random.js';
import type { Piece } from '../levels/pieces.js';
import type { Sketch } from '../levels/sketch.js';

/** A piece at some hardness, from 0 to 1. */
export type Graded = (hardness: number) => Piece;

/** A drop of more than this hides its landing in a small window. */
const STAIR = 3;
const HIGHEST_GROUND = 12;
const LOWEST_GROUND = 5;

/** From `easy` to `hard`, rounded either way by chance, so that it rises smoothly over many draws. */
export function graded(random: Random, hardness: number, easy: number, hard: number): number {
  return Math.floor(easy + (hard - easy) * hardness + nextInt(random, 0, 99) / 100);
}

function climbDown(sketch: Sketch, height: number): void {
  for (let left = height; left > 0; left -= STAIR) {
    sketch.ground -= Math.min(STAIR, left);
    sketch.land(6);
  }
}

/** Ends a climb: a top to stand on, with an enemy on it, and stairs back down. */
function summit(sketch: Sketch, height: number, enemy: string): void {
  sketch.ground += height;
  sketch.put(2, 1, 'c c');
  sketch.put(14, 0, enemy);
  sketch.land(17);
  climbDown(sketch, height);
}

function pillar(sketch: Sketch, column: number, from: number, to: number, character = '##'): void {
  for (let height = from; height < to; height++) sketch.put(column, height, character);
}

export const pits: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 2, 4); count > 0; count--) {
    const width = graded(random, hardness, 3, 6);
    sketch.arc(Math.floor(width / 2));
    sketch.pit(width);
    sketch.ground += nextInt(
      random,
      sketch.ground > LOWEST_GROUND ? -1 : 0,
      Number(sketch.ground < HIGHEST_GROUND),
    );
    sketch.land(graded(random, hardness, 11, 7));
  }
};

export const icyPits: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 2, 3); count > 0; count--) {
    sketch.land(graded(random, hardness, 12, 9), '~');
    const width = graded(random, hardness, 3, 5);
    sketch.arc(Math.floor(width / 2));
    sketch.pit(width);
  }
  sketch.land(4);
};

export const windyPits: Graded = (hardness) => (sketch, random) => {
  const start = sketch.x;
  for (let count = graded(random, hardness, 2, 3); count > 0; count--) {
    sketch.land(graded(random, hardness, 14, 12));
    sketch.arc(1);
    sketch.pit(graded(random, hardness, 3, 4));
  }
  sketch.land(6);
  sketch.put(start - sketch.x, 8, pick(random, ['>', '<']).repeat(sketch.x - start));
};

export const spikeBeds: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 2, 3); count > 0; count--) {
    const width = graded(random, hardness, 2, 4);
    sketch.put(2, 0, '^'.repeat(width));
    sketch.arc(2 + Math.floor(width / 2));
    sketch.land(width + graded(random, hardness, 12, 9));
  }
};

export const patrol: Graded = (hardness) => (sketch, random, enemy) => {
  for (let count = graded(random, hardness, 1, 5); count > 0; count--) {
    sketch.put(7, 0, enemy());
    sketch.put(3, 4, pick(random, ['QBQ', 'BQB', 'B?B', '']));
    sketch.land(graded(random, hardness, 14, 10));
  }
  sketch.land(3);
};

export const crumbs: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 2, 4); count > 0; count--) {
    const [gap, width] = [graded(random, hardness, 2, 3), graded(random, hardness, 8, 6)];
    sketch.platform(gap, nextInt(random, 0, 1), width, '%');
    sketch.pit(gap + width);
  }
  sketch.pit(2);
  sketch.land(4);
};

export const ferries: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 1, 2); count > 0; count--) {
    const [width, track] = [graded(random, hardness, 8, 5), nextInt(random, 11, 15)];
    sketch.put(0, -1, '='.repeat(width) + '.'.repeat(track));
    sketch.put(width, 1, 'c c c');
    sketch.pit(width + track);
    sketch.land(7);
  }
};

export const lift: Graded = (hardness) => (sketch, random, enemy) => {
  const [width, height] = [graded(random, hardness, 8, 5), 12];
  sketch.put(0, -1, '='.repeat(width));
  pillar(sketch, 2, 0, height, ':');
  // The first lifts have a floor under them, which forgives a step into the empty shaft.
  const floor = hardness < 0.5 ? 1 : sketch.ground;
  sketch.ground -= floor;
  sketch.land(width);
  sketch.ground += floor;
  summit(sketch, height, enemy());
};

export const updraft: Graded = (hardness) => (sketch, random, enemy) => {
  const spikes = graded(random, hardness, 0, 3);
  sketch.put(0, 0, '^'.repeat(spikes));
  sketch.put(8, 0, '!!!!');
  for (const height of [4, 7, 10]) sketch.put(10, height, 'c');
  sketch.land(12);
  summit(sketch, 12, enemy());
};

export const icicles: Graded = (hardness) => (sketch, random) => {
  const [count, apart] = [graded(random, hardness, 3, 6), graded(random, hardness, 8, 5)];
  const length = count * apart + 4;
  for (const height of [7, 8]) sketch.put(0, height, '#'.repeat(length));
  for (let i = 0; i < count; i++) {
    sketch.put(4 + i * apart, 5, 'V');
    sketch.put(6 + i * apart, 0, 'c');
  }
  sketch.land(length, hardness < 0.5 ? '#' : '~');
};

export const cannons: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 1, 3); count > 0; count--) {
    sketch.arc(7);
    sketch.put(14, 0, 'K');
    sketch.land(17);
  }
};

/** Thin floors down a well, and a way out at its foot. */
export const well: Graded = (hardness) => (sketch, random, enemy) => {
  const floors = graded(random, hardness, 2, 3);
  for (let floor = 0; floor < floors; floor++) {
    sketch.ground += 4;
    sketch.land(6);
  }
  sketch.ground -= 4 * floors;
  for (let floor = 1; floor <= floors; floor++) sketch.platform(0, 4 * floor, 8);
  pillar(sketch, 8, 4, 4 * floors + 14);
  sketch.put(22, 0, enemy());
  sketch.land(27);
};

export const leaps: Graded = (hardness) => (sketch, random) => {
  for (let count = graded(random, hardness, 1, 3); count > 0; count--) {
    sketch.land(graded(random, hardness, 10, 8));
    sketch.put(2, 4, 'c c c c');
    sketch.pit(graded(random, hardness, 10, 11));
  }
  sketch.land(4);
};

export const gemLeap: Graded = (hardness) => (sketch, random) => {
  sketch.land(4);
  for (const height of [3, 5]) sketch.put(7, height, '+');
  sketch.put(10, 4, 'c c');
  sketch.pit(graded(random, hardness, 14, 15));
  sketch.land(8);
};

export const chimney: Graded = (hardness) => (sketch, random, enemy) => {
  const [width, height] = [graded(random, hardness, 4, 5), 3 * graded(random, hardness, 4, 6)];
  pillar(sketch, 0, 3, height + 5);
  for (let up = 5; up < height; up += 4) sketch.put(up % 8 === 5 ? width + 1 : 2, up, 'c');
  sketch.land(2 + width);
  summit(sketch, height, enemy());
};

/** A cliff that a spring clears only when it is pounded. */
export const highCliff: Graded = () => (sketch, _, enemy) => {
  sketch.put(3, 0, 'S');
  for (const height of [8, 11, 14]) sketch.put(3, height, 'c');
  sketch.land(7);
  summit(sketch, 15, enemy());
};

/** `boss` is its character in the legend. */
export function arena(sketch: Sketch, boss: string): void {
  for (const column of [0, 23]) pillar(sketch, column, 0, 20, '|');
  for (const column of [3, 16]) sketch.put(column, 3, 'xxxxX');
  sketch.put(18, 0, boss);
  sketch.land(24);
}
