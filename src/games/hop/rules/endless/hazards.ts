import { nextInt, pick, type Random } from '../../../../core/random.js';
import type { Piece } from '../levels/pieces.js';
import type { LevelBuilder } from '../levels/builder.js';

/** Makes a piece for a hardness from 0 to 1. */
export type ScaledPiece = (hardness: number) => Piece;

/** A drop of more than this hides its landing in a small window. */
const STAIR = 3;
const HIGHEST_GROUND = 12;
const LOWEST_GROUND = 5;

/** From `easy` to `hard`, rounded either way by chance, so that it rises smoothly over many draws. */
export function scaled(random: Random, hardness: number, easy: number, hard: number): number {
  return Math.floor(easy + (hard - easy) * hardness + nextInt(random, 0, 99) / 100);
}

function climbDown(builder: LevelBuilder, height: number): void {
  for (let left = height; left > 0; left -= STAIR) {
    builder.ground -= Math.min(STAIR, left);
    builder.land(6);
  }
}

/** Ends a climb: a top to stand on, with an enemy on it, and stairs back down. */
function summit(builder: LevelBuilder, height: number, enemy: string): void {
  builder.ground += height;
  builder.put(2, 1, 'c c');
  builder.put(14, 0, enemy);
  builder.land(17);
  climbDown(builder, height);
}

function pillar(builder: LevelBuilder, column: number, from: number, to: number, character = '##'): void {
  for (let height = from; height < to; height++) builder.put(column, height, character);
}

export const pits: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 2, 4); count > 0; count--) {
    const width = scaled(random, hardness, 3, 6);
    builder.arc(Math.floor(width / 2));
    builder.pit(width);
    builder.ground += nextInt(
      random,
      builder.ground > LOWEST_GROUND ? -1 : 0,
      Number(builder.ground < HIGHEST_GROUND),
    );
    builder.land(scaled(random, hardness, 11, 7));
  }
};

export const icyPits: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 2, 3); count > 0; count--) {
    builder.land(scaled(random, hardness, 12, 9), '~');
    const width = scaled(random, hardness, 3, 5);
    builder.arc(Math.floor(width / 2));
    builder.pit(width);
  }
  builder.land(4);
};

export const windyPits: ScaledPiece = (hardness) => (builder, random) => {
  const start = builder.x;
  for (let count = scaled(random, hardness, 2, 3); count > 0; count--) {
    builder.land(scaled(random, hardness, 14, 12));
    builder.arc(1);
    builder.pit(scaled(random, hardness, 3, 4));
  }
  builder.land(6);
  builder.put(start - builder.x, 8, pick(random, ['>', '<']).repeat(builder.x - start));
};

export const spikeBeds: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 2, 3); count > 0; count--) {
    const width = scaled(random, hardness, 2, 4);
    builder.put(2, 0, '^'.repeat(width));
    builder.arc(2 + Math.floor(width / 2));
    builder.land(width + scaled(random, hardness, 12, 9));
  }
};

export const patrol: ScaledPiece = (hardness) => (builder, random, enemy) => {
  for (let count = scaled(random, hardness, 1, 5); count > 0; count--) {
    builder.put(7, 0, enemy());
    builder.put(3, 4, pick(random, ['QBQ', 'BQB', 'B?B', '']));
    builder.land(scaled(random, hardness, 14, 10));
  }
  builder.land(3);
};

export const crumbs: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 2, 4); count > 0; count--) {
    const [gap, width] = [scaled(random, hardness, 2, 3), scaled(random, hardness, 8, 6)];
    builder.platform(gap, nextInt(random, 0, 1), width, '%');
    builder.pit(gap + width);
  }
  builder.pit(2);
  builder.land(4);
};

export const ferries: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 1, 2); count > 0; count--) {
    const [width, track] = [scaled(random, hardness, 8, 5), nextInt(random, 11, 15)];
    builder.put(0, -1, '='.repeat(width) + '.'.repeat(track));
    builder.put(width, 1, 'c c c');
    builder.pit(width + track);
    builder.land(7);
  }
};

export const lift: ScaledPiece = (hardness) => (builder, random, enemy) => {
  const [width, height] = [scaled(random, hardness, 8, 5), 12];
  builder.put(0, -1, '='.repeat(width));
  pillar(builder, 2, 0, height, ':');
  // The first lifts have a floor under them, which forgives a step into the empty shaft.
  const floor = hardness < 0.5 ? 1 : builder.ground;
  builder.ground -= floor;
  builder.land(width);
  builder.ground += floor;
  summit(builder, height, enemy());
};

export const updraft: ScaledPiece = (hardness) => (builder, random, enemy) => {
  const spikes = scaled(random, hardness, 0, 3);
  builder.put(0, 0, '^'.repeat(spikes));
  builder.put(8, 0, '!!!!');
  for (const height of [4, 7, 10]) builder.put(10, height, 'c');
  builder.land(12);
  summit(builder, 12, enemy());
};

export const icicles: ScaledPiece = (hardness) => (builder, random) => {
  const [count, apart] = [scaled(random, hardness, 3, 6), scaled(random, hardness, 8, 5)];
  const length = count * apart + 4;
  for (const height of [7, 8]) builder.put(0, height, '#'.repeat(length));
  for (let i = 0; i < count; i++) {
    builder.put(4 + i * apart, 5, 'V');
    builder.put(6 + i * apart, 0, 'c');
  }
  builder.land(length, hardness < 0.5 ? '#' : '~');
};

export const cannons: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 1, 3); count > 0; count--) {
    builder.arc(7);
    builder.put(14, 0, 'K');
    builder.land(17);
  }
};

/** Thin floors down a well, and a way out at its foot. */
export const well: ScaledPiece = (hardness) => (builder, random, enemy) => {
  const floors = scaled(random, hardness, 2, 3);
  for (let floor = 0; floor < floors; floor++) {
    builder.ground += 4;
    builder.land(6);
  }
  builder.ground -= 4 * floors;
  for (let floor = 1; floor <= floors; floor++) builder.platform(0, 4 * floor, 8);
  pillar(builder, 8, 4, 4 * floors + 14);
  builder.put(22, 0, enemy());
  builder.land(27);
};

export const leaps: ScaledPiece = (hardness) => (builder, random) => {
  for (let count = scaled(random, hardness, 1, 3); count > 0; count--) {
    builder.land(scaled(random, hardness, 10, 8));
    builder.put(2, 4, 'c c c c');
    builder.pit(scaled(random, hardness, 10, 11));
  }
  builder.land(4);
};

export const gemLeap: ScaledPiece = (hardness) => (builder, random) => {
  builder.land(4);
  for (const height of [3, 5]) builder.put(7, height, '+');
  builder.put(10, 4, 'c c');
  builder.pit(scaled(random, hardness, 14, 15));
  builder.land(8);
};

export const chimney: ScaledPiece = (hardness) => (builder, random, enemy) => {
  const [width, height] = [scaled(random, hardness, 4, 5), 3 * scaled(random, hardness, 4, 6)];
  pillar(builder, 0, 3, height + 5);
  for (let up = 5; up < height; up += 4) builder.put(up % 8 === 5 ? width + 1 : 2, up, 'c');
  builder.land(2 + width);
  summit(builder, height, enemy());
};

/** A cliff that a spring clears only when it is pounded. */
export const highCliff: ScaledPiece = () => (builder, _, enemy) => {
  builder.put(3, 0, 'S');
  for (const height of [8, 11, 14]) builder.put(3, height, 'c');
  builder.land(7);
  summit(builder, 15, enemy());
};

/** `boss` is its character in the legend. */
export function arena(builder: LevelBuilder, boss: string): void {
  for (const column of [0, 23]) pillar(builder, column, 0, 20, '|');
  for (const column of [3, 16]) builder.put(column, 3, 'xxxxX');
  builder.put(18, 0, boss);
  builder.land(24);
}
