import { Failure } from '../../core/failure.js';
import type { Canvas } from '../../graphics/canvas.js';
import { CONFETTI_MS, drawConfetti } from '../../graphics/particles.js';
import type { Help } from '../../ui/elements/layer.js';
import type { Scene } from '../../ui/elements/scene.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import type { Game, GameContext, GameInfo } from '../game.js';
import { Round, type Ending, type View } from '../round.js';
import { Match, replayed } from '../rules/match.js';
import type { Recording, Setup } from '../rules/rules.js';
import { PlayScene } from '../scenes/play-scene.js';
import type { GameData } from '../stores/game-data.js';
import { shownName, type Player } from '../stores/players.js';
import { tallyText } from '../stores/rivals.js';
import { contestantsOf, drawFaceOff } from './contestants.js';
import { VERSUS, type ContestOutcome, type Pair, type Seat } from '../rules/contest.js';
import type { Choices, Contestant, Versus } from './versus.js';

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
    const lead = won === lost ? 'Level at' : `${this.contestants(rival)[won > lost ? 0 : 1].name} leads`;
    const text = tallyText({ won: Math.max(won, lost), lost: Math.min(won, lost), tied });
    return `${lead} ${text} in ${info.title}`;
  }

  help(): Help {
    return { title: `${this.host.info.title} for two`, lines: this.versus.howToPlay };
  }

  /** The players take it in turns to go first, from one finished contest to the next. */
  start(rival: Player, choices: Choices): void {
    const { host, versus } = this;
    const { gameData, info, stage } = host;
    const played = gameData.rivals.results(gameData.player, rival).filter(({ game }) => game === info.id);
    const first: Seat = played.length % 2 === 0 ? 0 : 1;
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
    const round = new Round(match, setup, (round) => {
      const { view, controls } = versus.present(round, players);
      return { controls, view: this.withWinnerCard(view, round, rival) };
    });
    const again = (): void => {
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
  private store({ match, setup, state }: Round, rival: Player): void {
    const { gameData, info, stage } = this.host;
    const saves = gameData.saves(info.id);
    const outcome: ContestOutcome | undefined = match.rules.outcome(state);
    gameData.played.note(info.id);
    if (!outcome) return saves.write({ ...match.recording(setup), hasBegun: match.rules.hasBegun(state) });
    gameData.rivals.record({
      id: setup.contest!.id,
      game: info.id,
      at: new Date(stage.clock.now()).toISOString(),
      between: [gameData.player, rival],
      winner: outcome.winner,
    });
    saves.clear(setup);
  }

  /** The game's view, ending on the winner's name and picture, with confetti in their colour. */
  private withWinnerCard(view: View, { match }: Round, rival: Player): View {
    const { stage, info } = this.host;
    const players = this.contestants(rival);
    let end: { at: number; card: Ending; winner?: Seat } | undefined;
    const sinceEnd = (): number => (end ? stage.clock.elapsed() - end.at : Infinity);
    const celebrate = ({ score = 'VS', lines, footnote }: Ending): typeof end => {
      const { winner }: ContestOutcome = match.rules.outcome(match.state)!;
      const faceOff = { players, score, winner, colour: info.colours.accent };
      const card: Ending = {
        title: winner === undefined ? 'A tie!' : `${players[winner].name} wins!`,
        score,
        lines,
        emblem: (canvas, area) => drawFaceOff(canvas, area, faceOff),
        isEmblemLarge: true,
        footnote: [this.standing(rival), footnote].filter(Boolean).join(' · '),
        again: 'Rematch',
      };
      stage.sound.play('fanfare');
      return { at: stage.clock.elapsed(), card, winner };
    };
    return {
      hidesWhenPaused: view.hidesWhenPaused,
      isPixelArt: view.isPixelArt,
      advance: () => view.advance?.(),
      show: (happened) => view.show(happened),
      pauseCommands: () => view.pauseCommands?.() ?? [],
      close: () => view.close?.(),
      draw(canvas: Canvas) {
        view.draw(canvas);
        if (end?.winner !== undefined)
          drawConfetti(canvas, sinceEnd(), [players[end.winner].colour, THEME.ink]);
      },
      nextFrameIn: () => (sinceEnd() < CONFETTI_MS ? 0 : view.nextFrameIn()),
      ending() {
        const own = end ? undefined : view.ending();
        if (own) end = celebrate(own);
        return end?.card;
      },
    };
  }
}
