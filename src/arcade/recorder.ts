import type { Clock } from '../core/clock.js';
import { streak } from './daily.js';
import type { Game, GameInfo } from './game.js';
import type { Round } from './round.js';
import type { Bank, Outcome, Setup } from './rules/rules.js';
import type { Records } from './stores/records.js';
import { formatScore, isBetter } from './stores/scores.js';

/** What the end screen says of a round, beyond the game's own words. */
interface Result {
  standing?: string;
  /** A daily game's line to paste. */
  share?: string;
}

/** Stores a finished round's score and streak. */
export function recordScore(
  { scores, played }: Records,
  game: GameInfo,
  { mode, seed, daily }: Setup,
  { score, assisted = false }: Outcome,
  by: { player: string; at: string },
): Result {
  if (score === undefined) return {};
  const earlier = scores.of(game, mode);
  scores.add(game, { game: game.id, mode, score, ...by, seed, assisted });

  const [best] = earlier;
  const own = earlier.find(({ player }) => player === by.player);
  let standing = best && `Best ${formatScore(game, best.score)}${best.player ? ` by ${best.player}` : ''}`;
  if (own && isBetter(game, score, own.score)) standing = `Your own best! ${standing}`;
  if (best && isBetter(game, score, best.score)) standing = '★ A new best! ★';
  if (!daily) return { standing };

  played.noteDaily(game.id, daily);
  const days = streak(played.dailies(game.id), daily);
  const shown = `${formatScore(game, score)}${assisted ? '*' : ''}`;
  return { standing, share: `teabreak ${game.title} ${daily}: ${shown}, streak ${days}` };
}

/** Stores what a round leaves behind: its save or its result, and its change to the bank. */
export class Recorder {
  result?: Result;
  private banked?: Bank;

  constructor(
    private readonly round: Round,
    private readonly host: { info: GameInfo; game: Game; records: Records; clock: Clock; player: string },
  ) {
    this.banked = round.match.rules.bankOf?.(round.state);
  }

  /** Once a result is stored, there is nothing more to do. */
  store(): void {
    if (this.result) return;
    const { match, setup, state } = this.round;
    const { info, game, records, clock, player } = this.host;
    const [outcome, recording] = [match.rules.outcome(state), match.recording(setup)];
    const saves = records.saves(info.id);
    records.played.note(info.id, setup.daily ? undefined : setup.mode);
    this.settleBank();
    if (!outcome) return saves.write({ ...recording, hasBegun: match.rules.hasBegun(state) });
    this.result = recordScore(records, info, setup, outcome, {
      player,
      at: new Date(clock.now()).toISOString(),
    });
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
      const bank = this.host.records.bank(this.host.info.id);
      bank.updateOrRemember((stored) => ({ ...stored, [name]: Math.max(0, (stored[name] ?? 0) + change) }));
    }
  }
}
