import type { Stage } from '../../ui/stage.js';
import { variantOf } from '../daily.js';
import type { Game, GameContext, GameInfo, Opponent, PlayOptions } from '../game.js';
import type { Ending, Round } from '../round.js';
import { outcomeOf, type Match } from '../rules/match.js';
import type { Outcome, Recording } from '../rules/rules.js';
import type { GameData } from '../stores/game-data.js';
import { isSameRival, type Rival } from '../stores/rivals.js';
import { formatScore, markedScore } from '../stores/scores.js';
import { leadText } from './badge.js';
import {
  finishOf,
  noteOpened,
  rivalName,
  sentFinishOf,
  tallyLine,
  winnerOf,
  type Finish,
  type ResultsContext,
} from './results.js';
import { codeId, type Replay } from './round-code.js';
import { standingOf, timelineOf, type Standing } from './timeline.js';

export interface ChallengeHost extends Pick<GameContext, 'play' | 'round'> {
  stage: Stage;
  info: GameInfo;
  game: Pick<Game, 'choices'>;
  gameData: GameData;
  today: string;
  playDaily(date: string, options?: PlayOptions): void;
  resume(save: Recording, options: PlayOptions): boolean;
}

export function copyCode(stage: Stage, code: string): void {
  stage.copy(code);
  stage.toast('Copied, and printed when you quit. Paste it into teabreak to open it.');
}

export const resultsContext = ({ info, gameData, stage }: ChallengeHost): ResultsContext => ({
  info,
  gameData,
  at: new Date(stage.clock.now()).toISOString(),
});

/** Who won, and a line more where help has decided it. */
export function verdict(replay: Replay, friend: string, own: Finish): { title: string; reason: string[] } {
  const { info } = replay;
  const theirs = sentFinishOf(replay);
  const winner = winnerOf(info, own, theirs);
  const isByHelp = winner !== winnerOf(info, { ...own, assisted: false }, { ...theirs, assisted: false });
  const tie = own.score === undefined ? 'Round over' : 'A tie!';
  return {
    title: winner === undefined ? tie : winner === 0 ? 'You win!' : `${friend} wins`,
    reason: isByHelp
      ? [`With help, ${winner === undefined ? 'a better score ties' : 'an equal score loses'}`]
      : [],
  };
}

/** The date of the code's daily game, unless the player's own is another variant of it. */
export function sharedDaily(
  { info, game, gameData }: ChallengeHost,
  { daily, recording }: Replay,
): string | undefined {
  if (daily === undefined) return undefined;
  const result = gameData.played.day(info.id, daily)?.result;
  const own = result ? result.variant : variantOf(info, game.choices?.());
  return own === variantOf(info, recording.setup.choices) ? daily : undefined;
}

/** The date of the code's daily game, if the player's one try at it is still to be made or finished. */
export function ownDailyToPlay(host: ChallengeHost, replay: Replay): string | undefined {
  const { info, gameData, today } = host;
  const daily = sharedDaily(host, replay);
  if (daily === undefined || daily > today) return undefined;
  const isSaved = gameData.saves(info.id).latest((setup) => setup.daily === daily && !setup.isPractice);
  return !gameData.played.day(info.id, daily) || isSaved?.hasBegun ? daily : undefined;
}

/** The player's unfinished try at a code's round. */
export function savedChallenge({ info, gameData }: ChallengeHost, { id }: Replay): Recording | undefined {
  const save = gameData
    .saves(info.id)
    .latest(({ challenge }) => challenge !== undefined && codeId(challenge.code) === id);
  return save?.hasBegun ? save : undefined;
}

/** Saves a try at a friend's round, or forgets the save of one that is decided. */
export function saveChallenge({ info, gameData }: ChallengeHost, round: Round): void {
  const saves = gameData.saves(info.id);
  gameData.played.note(info.id);
  if (round.match.isDecided) saves.clear(round.setup);
  else saves.write(round.toSave());
}

/** The round from a code as the opponent of every try at it. */
class Challenge implements Opponent {
  readonly name: string;
  private readonly sender: Rival;
  private readonly timeline: Standing[];
  /** The try that made the result. */
  private counted?: Round;

  constructor(
    private readonly host: ChallengeHost,
    private readonly replay: Replay,
  ) {
    this.sender = noteOpened(resultsContext(host), replay);
    this.name = rivalName(host.gameData, this.sender);
    this.timeline = replay.rules.progressOf ? timelineOf(replay.rules, replay.recording) : [];
  }

  /** Where a game has no measure of its own, the two rounds are compared at the same time. */
  badge({ match: { rules }, state, extras }: Round): string {
    const { name } = this;
    if (!rules.tally) return `Against ${name}`;
    const { progress, tally } = standingOf(rules, state);
    const ghost = extras.ghost!;
    if (!rules.progressOf) return leadText(name, rules.tally(ghost.state), tally, ghost.isOver);
    const theirs = this.timeline.findLast((standing) => standing.progress <= progress)!;
    return leadText(name, theirs.tally, tally, theirs === this.timeline.at(-1));
  }

  decided(round: Round): void {
    const { id, info, isPractice } = this.replay;
    const { gameData, at } = resultsContext(this.host);
    const { player, rivals } = gameData;
    // A first try at a daily game is set only against another first try, which `RoundSaver` does.
    const isDailyTry = sharedDaily(this.host, this.replay) !== undefined && !isPractice;
    if (isDailyTry || this.isOwn || rivals.result(id, player, this.sender)) return;
    const own = finishOf(outcomeOf(round.match, round.setup)!, round.match);
    const winner = winnerOf(info, own, sentFinishOf(this.replay));
    rivals.record({ id, game: info.id, at, between: [player, this.sender], winner });
    this.counted = round;
  }

  answeredBy(round: Round): string | undefined {
    return round === this.counted ? this.replay.id : undefined;
  }

  ending({ within, room, quickRestart }: Ending, outcome: Outcome): Ending {
    const { host, replay } = this;
    const round = host.round!;
    const isOwnDaily = round !== this.counted && round.setup.daily !== undefined && !round.setup.isPractice;
    const { title, reason } = verdict(replay, this.name, finishOf(outcome, round.match));
    const counts = round === this.counted || isOwnDaily;
    const tally = `${counts ? '' : 'Practice. '}${tallyLine(host.gameData, this.sender)}`;
    return {
      within,
      room,
      quickRestart,
      title,
      lines: [this.resultLine(round.match), ...reason, ...(this.isOwn ? [] : [tally])],
      commands: [{ label: 'Watch', key: 'w', run: () => watch(host, replay) }],
    };
  }

  private get isOwn(): boolean {
    return isSameRival(this.sender, this.host.gameData.player);
  }

  /** A race that is scored in points also gives both times. */
  private resultLine(own: Match): string {
    const { info, rules, outcome } = this.replay;
    const { score, assisted } = outcome;
    const made = `${this.name} made ${score === undefined ? 'no score' : markedScore(info, { score, assisted })}`;
    const { tickMs } = rules;
    if (!tickMs || info.scoring === 'seconds') return made;
    // Tenths are cut off, as on the game's own clock.
    const timeOf = ({ state }: Match): string =>
      formatScore(
        { ...info, scoring: 'seconds' },
        Math.floor(Math.round(rules.timeOf(state) * tickMs) / 100) / 10,
      );
    return `${made} in ${timeOf(this.replay.finished)} · your time ${timeOf(own)}`;
  }
}

/**
 * Plays the same game beside the friend's. It changes the tally, and no score or progress. The exception is
 * a daily game that the player has yet to try: that is played as their own, which a challenge would give away.
 */
export function challenge(host: ChallengeHost, replay: Replay): void {
  const { rules, recording, id, daily } = replay;
  const { rivals, player } = host.gameData;
  const ownDaily = ownDailyToPlay(host, replay);
  const opponent = new Challenge(host, replay);
  const options = {
    opponent,
    ghost: recording,
    friend: opponent.name,
    ending: opponent.ending.bind(opponent),
  };
  if (ownDaily) return host.playDaily(ownDaily, options);
  const assisted = rivals.round(id)?.seenBy?.includes(player.id);
  // A friend in another time zone can be a day ahead, and this shows the player tomorrow's game.
  if (daily !== undefined && daily > host.today) rivals.noteSeen(id, player);
  const isPractice = daily === undefined ? undefined : true;
  const save = savedChallenge(host, replay);
  const code = save?.setup.challenge?.code ?? replay.code();
  const setup = { ...recording.setup, assisted, isPractice, challenge: { code, friend: opponent.name } };
  const unrecorded = { ...options, rules, unrecorded: true };
  if (!save || !host.resume({ ...save, setup }, unrecorded)) host.play(setup, unrecorded);
}

export function watch(host: ChallengeHost, replay: Replay): void {
  const { id, rules, recording, player } = replay;
  const friend = rivalName(host.gameData, noteOpened(resultsContext(host), replay));
  host.gameData.rivals.noteSeen(id, host.gameData.player);
  const ending = ({ within, room }: Ending): Ending => ({
    within,
    room,
    title: player ? `That was ${friend}` : 'That was the round',
    next: { label: 'Your turn', key: 'y', run: () => challenge(host, replay) },
  });
  host.play(recording.setup, {
    rules,
    script: recording,
    friend,
    caption: player ? `Watching ${friend}` : 'Replay',
    ending,
  });
}
