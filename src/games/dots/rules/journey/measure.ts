import { finished, type Sliced } from '../../../../core/sliced.js';
import { act, actionsFor } from '../play.js';
import { isWon } from './position.js';
import type { Level } from './level.js';
import type { Strategy } from './strategies.js';
import { type LevelState, positionOf, newLevelGame } from './attempt.js';

/** Plays a deal to its end, with no power-ups. */
export function* playOut(level: Level, strategy: Strategy, seed: string): Sliced<LevelState> {
  const state = newLevelGame(level, seed);
  while (!state.over)
    for (const action of actionsFor(yield* strategy(positionOf(state.board, state.attempt))))
      act(state, action);
  return state;
}

/** The moves in which a deal was won. Infinity for a loss. */
export const resultOf = ({ attempt, movesMade }: LevelState): number =>
  isWon(attempt) ? movesMade : Infinity;

export const movesToWin = (level: Level, strategy: Strategy, seed: string): number =>
  resultOf(finished(playOut(level, strategy, seed)));

export const numberedSeeds = (count: number, first = 1): string[] =>
  Array.from({ length: count }, (_, index) => `${first + index}`);

export const bestFirst = (results: readonly number[]): number[] =>
  results.toSorted((a, b) => (a === b ? 0 : a - b));

/** The results on the seeds 1, 2, 3 and so on, best first. */
export function resultsOf(level: Level, strategy: Strategy, seeds: number, first = 1): number[] {
  return bestFirst(numberedSeeds(seeds, first).map((seed) => movesToWin(level, strategy, seed)));
}

export const winsIn = (results: readonly number[]): number => results.filter(Number.isFinite).length;

/** Three stars for matching the search's median, and two for half the way from the limit to that. */
export function starsFrom(results: readonly number[], { moves }: Pick<Level, 'moves'>): Level['stars'] {
  const three = Math.min(moves, results[Math.floor(results.length / 2)]);
  return [Math.floor((three + moves) / 2), three];
}
