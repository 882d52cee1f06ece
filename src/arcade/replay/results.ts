import { truncate } from '../../graphics/text.js';
import { dailySeed, dailySetup, variantOf } from '../daily.js';
import type { GameInfo } from '../game.js';
import type { Round } from '../round.js';
import { outcomeOf, type Match } from '../rules/match.js';
import type { Outcome, Setup } from '../rules/rules.js';
import type { GameData } from '../stores/game-data.js';
import { isSameName, shownName } from '../stores/players.js';
import { isSameRival, tallyText, type Rival, type SharedRound } from '../stores/rivals.js';
import { isBetter, ranked, tableOf } from '../stores/scores.js';
import { codeId, type Replay } from './round-code.js';

/**
 * Two friends have no server between them, yet both should come to the same tally. A contest counts in one of
 * three ways, each under an id that keeps it from counting again:
 *
 * - Sam opens Robin's code and finishes the challenge. Sam's side stores the result under that code's id.
 * - The code of that try names the code which it answers. When Robin opens it, Robin's side finds the round
 *   that was sent, and stores the same result with no need to play.
 * - Both have made their first try at a daily game. Whoever opens the other's code stores it under the date.
 */
export interface ResultsContext {
  info: GameInfo;
  gameData: GameData;
  /** The time, in ISO form. */
  at: string;
}

const NAME_COLS = 16;

const friendName = (name: string): string => truncate(name, NAME_COLS) || 'A friend';

/** Of two friends with one name, the later is such as `Sam (2)`. */
export function rivalName({ players, rivals }: GameData, rival: Rival): string {
  if ('id' in rival) return shownName(players.all().find(({ id }) => id === rival.id)?.name ?? '');
  const friends = rivals.friends();
  const known = friends.find((friend) => isSameRival(friend, rival)) ?? rival;
  const name = friendName(known.friend);
  const place = friends.filter(({ friend }) => isSameName(friendName(friend), name)).indexOf(known);
  return place > 0 ? `${name} (${place + 1})` : name;
}

export const tallyLine = (gameData: GameData, rival: Rival): string =>
  `Tally with ${rivalName(gameData, rival)}: ${tallyText(gameData.rivals.tally(gameData.player, rival))}`;

/** An outcome and, for a race, how long it took. A daily game is stored without that. */
export type Finish = Outcome & { ticks?: number };

export const finishOf = (outcome: Outcome, { rules, state }: Match): Finish => ({
  ...outcome,
  ticks: rules.tickMs ? rules.timeOf(state) : undefined,
});

/** A daily game goes by its score alone: it may have been lost, and the quicker loss is not the better. */
export const sentFinishOf = ({ outcome, finished, daily }: Replay): Finish =>
  daily ? outcome : finishOf(outcome, finished);

/**
 * Which of two rounds wins, or undefined for a tie. Help never beats a clean round: 61* loses to 61, and 70*
 * only ties with it. That it does not lose keeps a challenge worth playing after the round has been watched.
 * If nothing else parts them, the faster one wins a race.
 */
export function winnerOf(info: GameInfo, ...sides: [Finish, Finish]): 0 | 1 | undefined {
  const beats = (own: Finish, other: Finish): boolean => {
    if (own.score === undefined || other.score === undefined) return own.score !== undefined;
    const isFaster = own.ticks !== undefined && other.ticks !== undefined && own.ticks < other.ticks;
    if (own.score === other.score) return !own.assisted === !other.assisted ? isFaster : !own.assisted;
    return isBetter(info, own.score, other.score) && (!own.assisted || !!other.assisted);
  };
  return beats(sides[0], sides[1]) ? 0 : beats(sides[1], sides[0]) ? 1 : undefined;
}

/** The round behind a code's id, if it was opened or copied here, or is still among the scores. */
export function knownRound(
  { info, gameData: { rivals, scores, players } }: Omit<ResultsContext, 'at'>,
  id: string,
): (Finish & { by: Rival }) | undefined {
  const noted = rivals.round(id);
  if (noted) return noted;
  const entry = scores.of(info).find(({ replay }) => replay !== undefined && codeId(replay) === id);
  const by = entry && players.named(entry.player);
  return by && { by, score: entry.score, assisted: entry.assisted };
}

/** Who played a code's round: a player here, or else a friend. */
export const senderOf = (context: Omit<ResultsContext, 'at'>, { id, player, tag }: Replay): Rival =>
  knownRound(context, id)?.by ?? { friend: player, tag };

/** Each friend's first try at one variant of a day's game. Of two codes that both say so, the first to be opened stands. */
function friendsDailies({ rivals }: GameData, game: string, date: string, variant?: string): SharedRound[] {
  const tries = rivals
    .friendsRounds(game)
    .filter((round) => round.daily === date && !round.isPractice && round.variant === variant);
  return tries.filter((round) => tries.find(({ by }) => isSameRival(by, round.by)) === round);
}

/** Sets the player's first try at a day's game against each friend's and each other player's. Call it when either has become known. */
export function recordDailyResults({ info, gameData, at }: ResultsContext, date: string): void {
  const own = gameData.played.day(info.id, date)?.result;
  if (!own) return;
  const here = gameData.players.all().flatMap((by) => {
    const result =
      by.id === gameData.player.id ? undefined : gameData.playedBy(by).day(info.id, date)?.result;
    return result && result.variant === own.variant ? { ...result, by } : [];
  });
  for (const theirs of [...here, ...friendsDailies(gameData, info.id, date, own.variant)])
    gameData.rivals.record({
      id: `${info.id}-${dailySeed(date)}`,
      game: info.id,
      at,
      between: [gameData.player, theirs.by],
      winner: winnerOf(info, own, theirs),
    });
}

/** Remembers a code that has been opened, with any result that it decides. Returns who played it. */
export function noteOpened(context: ResultsContext, replay: Replay): Rival {
  const { gameData, at } = context;
  const { id, info, rules, recording, finished, daily, isPractice, answers } = replay;
  const outcome = sentFinishOf(replay);
  const by = senderOf(context, replay);
  const [mode, reach] = [tableOf(recording.setup), rules.reachOf?.(finished.state)];
  const variant = daily && variantOf(info, recording.setup.choices);
  gameData.rivals.noteRound({
    id,
    game: info.id,
    at,
    by,
    mode,
    daily,
    variant,
    isPractice,
    reach,
    ...outcome,
  });
  if (daily) recordDailyResults(context, daily);
  const sent = answers === undefined ? undefined : knownRound(context, answers);
  if (sent && 'id' in sent.by && 'friend' in by) {
    const winner = winnerOf(info, sent, outcome);
    gameData.rivals.record({ id, game: info.id, at, between: [sent.by, by], winner });
  }
  return by;
}

/** Remembers a round whose code is being copied, so that an answer to it can be counted. */
export function noteSent(
  { info, gameData, at }: ResultsContext,
  code: string,
  { match, setup }: Round,
): void {
  const { daily, isPractice } = setup;
  const round = { game: info.id, at, by: gameData.player, mode: tableOf(setup), daily, isPractice };
  gameData.rivals.noteRound({ id: codeId(code)!, ...round, ...finishOf(outcomeOf(match, setup)!, match) });
}

export interface DailyRow {
  name: string;
  score: number;
  assisted?: boolean;
  isOwn: boolean;
}

/** The first tries at a day's game, of the players here and of friends. As among scores, clean ones come first. */
export function dailyTable(
  gameData: GameData,
  info: GameInfo,
  date: string,
  choices?: Setup['choices'],
): DailyRow[] {
  const { name } = gameData.player;
  const own = gameData.played.day(info.id, date)?.result;
  const variant = own ? own.variant : variantOf(info, choices);
  const others = gameData.scores
    .of(info, tableOf({ ...dailySetup(info, date), choices }))
    .filter(({ seed, player }) => seed === dailySeed(date) && !isSameName(player, name));
  const rows: DailyRow[] = [
    ...(own ? [{ ...own, name: 'You', isOwn: true }] : []),
    ...others.map(({ player, score, assisted }) => ({
      name: shownName(player),
      score,
      assisted,
      isOwn: false,
    })),
    ...friendsDailies(gameData, info.id, date, variant).flatMap(({ by, score, assisted }) =>
      score === undefined ? [] : [{ name: rivalName(gameData, by), score, assisted, isOwn: false }],
    ),
  ];
  const sign = info.scoring === 'seconds' ? 1 : -1;
  return ranked(rows.sort((a, b) => sign * (a.score - b.score)));
}
