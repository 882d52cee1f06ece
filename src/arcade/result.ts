import { streak } from './daily.js';
import type { GameInfo, Outcome, Setup } from './game.js';
import { finishedDailies, noteDailyFinished } from './played.js';
import { formatScore, recordScore, scoresOf } from './scores.js';

/** What the end screen says of a round, beyond the game's own words. */
export interface Result {
  standing?: string;
  /** A daily game's line to paste. */
  share?: string;
}

/** Stores a finished round's score and streak. */
export function recordResult(
  game: GameInfo,
  setup: Setup,
  outcome: Outcome,
  player: string,
  at: Date,
): Result {
  const { score, assisted = false } = outcome;
  if (score === undefined) return {};
  const earlier = scoresOf(game, setup.mode);
  const isBeaten = (other: { score: number }): boolean =>
    game.scoring === 'seconds' ? score < other.score : score > other.score;
  recordScore(game, {
    game: game.id,
    mode: setup.mode,
    score,
    player,
    at: at.toISOString(),
    seed: setup.seed,
    assisted,
  });

  const [best] = earlier;
  const own = earlier.find((entry) => entry.player === player);
  const record = best && `Best ${formatScore(game, best.score)}${best.player ? ` by ${best.player}` : ''}`;
  const standing = !best
    ? undefined
    : isBeaten(best)
      ? '★ A new best! ★'
      : own && isBeaten(own)
        ? `Your own best! ${record}`
        : record;
  if (!setup.daily) return { standing };

  noteDailyFinished(game.id, setup.daily);
  const days = streak(finishedDailies(game.id), setup.daily);
  const shown = `${formatScore(game, score)}${assisted ? '*' : ''}`;
  return { standing, share: `teabreak ${game.title} ${setup.daily}: ${shown}, streak ${days}` };
}
