import { Failure } from '../../core/failure.js';
import type { Help } from '../../ui/elements/layer.js';
import type { Scene } from '../../ui/elements/scene.js';
import type { Stage } from '../../ui/stage.js';
import type { Game, GameContext, GameInfo } from '../game.js';
import { Round } from '../round.js';
import { Match, replayed } from '../rules/match.js';
import type { Recording, Setup } from '../rules/rules.js';
import { PlayScene } from '../scenes/play-scene.js';
import type { GameData } from '../stores/game-data.js';
import { shownName, type Player } from '../stores/players.js';
import { isSameRival, tallyText } from '../stores/rivals.js';
import { contestantsOf } from './contestants.js';
import { otherSeat, VERSUS, type ContestOutcome, type Pair, type Seat } from '../rules/contest.js';
import type { Choices, Contestant, Versus } from './versus.js';
import { withWinnerCard } from './winner-card.js';

export interface ContestHost extends Pick<GameContext, 'newSetup' | 'leaveRound'> {
  readonly stage: Stage;
  readonly info: GameInfo;
  readonly game: Game;
  readonly gameData: GameData;
  showPlaying(scene: Scene): void;
}

/** Starts, continues and records the contests of one game, between its player and a rival. */
export class Contests {
  constructor(readonly host: ContestHost) {}

  get versus(): Versus {
    return this.host.game.versus;
  }

  /** The rival in a contest, unless that player has been removed. */
  private rivalIn({ contest }: Setup): Player | undefined {
    return this.host.gameData.players.all().find(({ id }) => id === contest?.rival);
  }

  /** Such as "vs Ana", for a saved contest. */
  titleOf(setup: Setup): string | undefined {
    const rival = this.rivalIn(setup);
    return setup.contest && (rival ? `vs ${shownName(rival.name)}` : 'contest');
  }

  contestants(rival: Player): Pair<Contestant> {
    return contestantsOf([this.host.gameData.player, rival]);
  }

  saved(rival: Player): Recording | undefined {
    const { gameData, info } = this.host;
    const save = gameData.saves(info.id).latest(({ contest }) => contest?.rival === rival.id);
    return save?.hasBegun ? save : undefined;
  }

  /** Such as "Ana leads 3–1 in Dots". */
  standing(rival: Player): string {
    const { gameData, info } = this.host;
    const { won, lost, tied } = gameData.rivals.tally(gameData.player, rival, info.id);
    if (won + lost + tied === 0) return `Your first contest in ${info.title}`;
    const lead =
      won === lost ? 'You are even at' : `${this.contestants(rival)[won > lost ? 0 : 1].name} leads`;
    const text = tallyText({ won: Math.max(won, lost), lost: Math.min(won, lost), tied });
    return `${lead} ${text} in ${info.title}`;
  }

  help(): Help {
    return { title: `${this.host.info.title} for two`, lines: this.versus.howToPlay };
  }

  start(rival: Player, choices: Choices): void {
    const { host, versus } = this;
    const { info, stage } = host;
    if (host.game.refusesToBegin?.()) return;
    const first = this.firstSeat(rival);
    const setup = host.newSetup(VERSUS);
    // A seed may be given again and again, so it cannot name a contest alone.
    const contest = { id: `${info.id} ${setup.seed} ${stage.clock.now()}`, rival: rival.id, first };
    const begin = (ready: Setup): void => {
      const rules = versus.rules(ready);
      host.leaveRound();
      this.show(new Match(rules, rules.start(ready)), ready, rival);
    };
    const whole = { ...setup, choices: { ...setup.choices, ...choices }, contest };
    if (versus.prepare) versus.prepare(whole, begin);
    else begin(whole);
  }

  /** Throws a Failure that says why the save cannot be continued. */
  resume(save: Recording): void {
    const { gameData, info } = this.host;
    const rival = this.rivalIn(save.setup);
    if (rival)
      return this.show(replayed(this.versus.rules(save.setup, save.fingerprint), save), save.setup, rival);
    gameData.saves(info.id).clear(save.setup);
    throw new Failure('Its other player has been removed.');
  }

  private show(match: Match, setup: Setup, rival: Player): void {
    const { host, versus } = this;
    const { stage, info, game, gameData } = host;
    const players = this.contestants(rival);
    const card = {
      players,
      colour: info.colours.accent,
      winner: () => (match.rules.outcome(match.state) as ContestOutcome).winner,
      standing: () => this.standing(rival),
    };
    const round = new Round(match, setup, (round) => {
      const { view, controls } = versus.present(round, players);
      return { controls, view: withWinnerCard(view, stage, card) };
    });
    const again = (): void => {
      if (game.refusesToBegin?.()) return;
      host.leaveRound();
      gameData.saves(info.id).clear(setup);
      this.start(rival, setup.choices as Choices);
    };
    let isRecorded = false;
    const store = (): void => {
      if (!isRecorded) this.store(round, rival);
      isRecorded = match.isDecided;
    };
    const scene = new PlayScene(stage, {
      info,
      round,
      options: {},
      saver: { store },
      again,
      drawCover: game.drawCover,
      help: () => this.help(),
    });
    host.showPlaying(scene);
  }

  /** Saves the contest, or adds its result to the tally. */
  private store(round: Round, rival: Player): void {
    const { match, setup, state } = round;
    const { gameData, info, stage } = this.host;
    const saves = gameData.saves(info.id);
    const outcome: ContestOutcome | undefined = match.rules.outcome(state);
    gameData.played.note(info.id);
    if (!outcome) return saves.write(round.toSave());
    // Another pane may have removed the rival, with their tallies. `Rivals` sees to a removed player.
    if (!gameData.players.isRemoved(rival))
      gameData.rivals.record({
        id: setup.contest!.id,
        game: info.id,
        at: new Date(stage.clock.now()).toISOString(),
        between: [gameData.player, rival],
        winner: outcome.winner,
      });
    saves.clear(setup);
  }

  /** The two take it in turns to begin, from one finished contest to the next, whichever of them opens the game. */
  private firstSeat(rival: Player): Seat {
    const { gameData, info } = this.host;
    const played = gameData.rivals.results(gameData.player, rival).filter(({ game }) => game === info.id);
    const opener: Seat = played.length > 0 && isSameRival(played[0].between[0], rival) ? 1 : 0;
    return played.length % 2 === 0 ? opener : otherSeat(opener);
  }
}
