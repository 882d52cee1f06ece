import { finished } from '../../../../core/sliced.js';
import { act, actionsFor } from '../play.js';
import { isWon } from './position.js';
import type { Level } from './level.js';
import type { Strategy } from './strategies.js';
import { positionOf, newLevelGame } from './attempt.js';

/** The moves in which a player wins on a seed, with no power-ups. Infinity for a loss. */
export function movesToWin(level: Level, strategy: Strategy, seed: string): number {
  const state = newLevelGame(level, seed);
  while (!state.over)
    for (const action of actionsFor(finished(strategy(positionOf(state.board, state.attempt)))))
      act(state, action);
  return isWon(state.attempt) ? state.movesMade : Infinity;
}

/** The results on the seeds 1, 2, 3 and so on, best first. */
export function resultsOf(level: Level, strategy: Strategy, seeds: number): number[] {
  const results = Array.from({ length: seeds }, (_, index) => movesToWin(level, strategy, `${index + 1}`));
  return results.sort((a, b) => (a === b ? 0 : a - b));
}

export const winsIn = (results: readonly number[]): number => results.filter(Number.isFinite).length;

/** Three stars for matching the search's median, and two for half the way from the limit to that. */
export function starsFrom(results: readonly number[], { moves }: Level): Level['stars'] {
  const three = Math.min(moves, results[Math.floor(results.length / 2)]);
  return [Math.floor((three + moves) / 2), three];
}
