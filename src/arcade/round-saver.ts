import type { Clock } from '../core/clock.js';
import { orElse } from '../core/failure.js';
import { streak, variantOf } from './daily.js';
import type { Game, GameInfo } from './game.js';
import { recordDailyResults } from './replay/results.js';
import { stripOf, timelineOf } from './replay/timeline.js';
import type { Round } from './round.js';
import { outcomeOf } from './rules/match.js';
import type { Bank, Outcome, Setup } from './rules/rules.js';
import { isSameName } from './stores/players.js';
import type { GameData } from './stores/game-data.js';
import { markedScore, ranksAbove, tableOf, type Score } from './stores/scores.js';

/** What the end screen says of a round, beyond the game's own words. */
interface ScoreNews {
  standing?: string;
  /** A daily game's line to paste. */
  share?: string;
}

function standingOf(game: GameInfo, entry: Score, earlier: readonly Score[]): string | undefined {
  const [best] = earlier;
  if (!best) return undefined;
  if (ranksAbove(game, entry, best)) return '★ A new best! ★';
  const own = earlier.find(({ player }) => isSameName(player, entry.player));
  const standing = `Best ${markedScore(game, best)}${best.player ? ` by ${best.player}` : ''}`;
  return own && ranksAbove(game, entry, own) ? `Your own best! ${standing}` : standing;
}

/** Stores a finished round's score and streak. Practice at a daily game leaves no score. */
export function recordScore(
  { scores, played, player }: GameData,
  game: GameInfo,
  setup: Setup,
  { score, assisted = false }: Outcome,
  { at, replay, level }: Pick<Score, 'at' | 'replay' | 'level'>,
): ScoreNews {
  if (score === undefined) return {};
  const { seed, daily, isLate } = setup;
  const counted = daily ? played.day(game.id, daily)?.result : undefined;
  const isPractice = setup.isPractice || counted !== undefined;
  if (daily)
    played.noteFinish(game.id, daily, {
      isLate,
      result: isPractice ? counted : { score, assisted, variant: variantOf(game, setup.choices) },
    });
  if (isPractice)
    return {
      standing: `Practice. ${counted ? `Your first try made ${markedScore(game, counted)}` : 'Only the first try counts'}`,
    };

  const entry = {
    game: game.id,
    mode: tableOf(setup),
    score,
    player: player.name,
    at,
    seed,
    assisted,
    replay,
    level,
  };
  const standing = standingOf(game, entry, scores.rivalsOf(game, setup));
  scores.add(game, entry);
  if (!daily) return { standing };
  const days = isLate ? 'played later' : `streak ${streak(played.dailies(game.id), daily)}`;
  return { standing, share: `teabreak ${game.title} ${daily}: ${markedScore(game, entry)}, ${days}` };
}

interface RoundSaverHost {
  info: GameInfo;
  game: Game;
  gameData: GameData;
  clock: Clock;
  /** The finished round's code. It throws a Failure if there can be none. */
  code(): string;
}

/** Stores what a round leaves behind: its save or its result, and its change to the bank. */
export class RoundSaver {
  result?: ScoreNews;
  private banked?: Bank;

  constructor(
    private readonly round: Round,
    private readonly host: RoundSaverHost,
  ) {
    this.banked = round.match.rules.bankOf?.(round.state);
  }

  /** Saves the round, or stores its result if it is decided. After a result, it does nothing. */
  store(): void {
    if (this.result) return;
    const { match, setup, state } = this.round;
    const { info, game, gameData, clock } = this.host;
    const [outcome, save, saves] = [outcomeOf(match, setup), this.round.toSave(), gameData.saves(info.id)];
    const { hasBegun, ...recording } = save;
    gameData.played.note(info.id, setup.daily ? undefined : setup.mode);
    if (setup.daily && (hasBegun || outcome)) gameData.played.noteTry(info.id, setup.daily);
    this.settleBank();
    if (!outcome) return saves.write(save);
    const at = new Date(clock.now()).toISOString();
    const version = game.versionOf?.(setup.mode);
    this.result = recordScore(gameData, info, setup, outcome, {
      // The file may have been saved again during the round.
      level: version && { ...version, fingerprint: recording.fingerprint ?? version.fingerprint },
      at,
      replay: outcome.score === undefined ? undefined : orElse(this.host.code),
    });
    if (this.result.share)
      this.result.share += ` ${stripOf(timelineOf(match.rules, recording), info.scoring)}`;
    if (setup.daily) recordDailyResults({ info, gameData, at }, setup.daily);
    game.finished?.(state, recording);
    saves.clear(setup);
  }

  /** Stores only the change, so that a game in another pane keeps what it has banked. */
  private settleBank(): void {
    const [before = {}, now = {}] = [this.banked, this.round.match.rules.bankOf?.(this.round.state)];
    this.banked = now;
    for (const name in now) {
      const change = now[name] - before[name];
      if (change === 0) continue;
      const bank = this.host.gameData.bank(this.host.info.id);
      bank.updateOrRemember((stored) => ({ ...stored, [name]: Math.max(0, (stored[name] ?? 0) + change) }));
    }
  }
}
