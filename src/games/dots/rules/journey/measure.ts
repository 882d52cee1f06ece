import { finished } from '../../../../core/sliced.js';
import { act, actionsFor } from '../play.js';
import { isWon } from './field.js';
import type { Level } from './level.js';
import type { Player } from './players.js';
import { fieldOf, newQuest } from './quest.js';

/** The moves in which a player wins on a seed, with no power-ups. Infinity for a loss. */
export function movesToWin(level: Level, player: Player, seed: string): number {
  const state = newQuest(level, seed);
  while (!state.over)
    for (const action of actionsFor(finished(player(fieldOf(state.board, state.quest))))) act(state, action);
  return isWon(state.quest) ? state.movesMade : Infinity;
}

/** The results on the seeds 1, 2, 3 and so on, best first. */
export function resultsOf(level: Level, player: Player, seeds: number): number[] {
  const results = Array.from({ length: seeds }, (_, index) => movesToWin(level, player, `${index + 1}`));
  return results.sort((a, b) => (a === b ? 0 : a - b));
}

export const winsIn = (results: readonly number[]): number => results.filter(Number.isFinite).length;

/** Three stars for matching the search's median, and two for half the way from the limit to that. */
export function starsFrom(results: readonly number[], { moves }: Level): Level['stars'] {
  const three = Math.min(moves, results[Math.floor(results.length / 2)]);
  return [Math.floor((three + moves) / 2), three];
}
