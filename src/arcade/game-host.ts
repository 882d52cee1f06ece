import { Failure } from '../core/failure.js';
import { runInSlices, type Sliced } from '../core/sliced.js';
import type { Format } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import type { Help } from '../ui/elements/layer.js';
import type { Scene } from '../ui/elements/scene.js';
import type { Stage } from '../ui/stage.js';
import type { Game, GameContext, GameInfo, GameScreen, PlayOptions } from './game.js';
import { Recorder } from './recorder.js';
import { Round } from './round.js';
import { Match, matchOf, replayed } from './rules/match.js';
import type { Recording, Setup } from './rules/rules.js';
import { PlayScene } from './scenes/play-scene.js';
import { ScoresScene } from './scenes/scores-scene.js';
import { WaitingScene } from './scenes/waiting-scene.js';
import { freshSeed } from './seeds.js';
import type { Records } from './stores/records.js';
import type { Saves } from './stores/saves.js';

/** Starts, restarts and resumes the rounds of one game. */
export class GameHost implements GameContext {
  readonly stage: Stage;
  readonly screen: GameScreen;
  readonly saves: Saves;
  readonly game: Game;
  round?: Round;
  /** The scene of the round that is being played, or waited for. */
  private playing?: Scene;

  constructor(
    private readonly root: Scene,
    readonly info: GameInfo,
    createGame: (context: GameContext) => Game,
    readonly records: Records,
    /** Given on the command line: every new round is then the same game. */
    readonly fixedSeed?: string,
  ) {
    this.stage = this.screen = root.stage;
    this.saves = records.saves(info.id);
    this.game = createGame(this);
  }

  get player(): string {
    return this.stage.preferences.settings.player;
  }

  newSetup(mode: string): Setup {
    return { mode, seed: this.fixedSeed ?? freshSeed() };
  }

  play(setup: Setup, options: PlayOptions = {}): void {
    const start = (ready: Setup): void => {
      const rules = options.rules ?? this.game.rules(ready);
      const wasPaused = this.playing instanceof PlayScene && this.stage.layer !== this.playing;
      // The round before goes first, so that the bank is settled and closing it cannot stop the new music.
      this.leaveRound();
      const whole = rules.bankOf ? { ...ready, bank: this.records.bank(this.info.id).read() } : ready;
      this.show(new Match(rules, rules.start(whole), options.script), whole, options);
      if (wasPaused) this.stage.interrupt();
    };
    if (this.game.prepare) this.game.prepare(setup, start);
    else start(setup);
  }

  saved(mode: string): Recording | undefined {
    const save = this.saves.latest((setup) => !setup.daily && setup.mode === mode);
    return save?.hasBegun ? save : undefined;
  }

  resume(save: Recording): boolean {
    try {
      const match = replayed(this.game.rules(save.setup), save);
      const { continuing } = match.rules;
      if (continuing) match.act(continuing(this.records.bank(this.info.id).read()));
      this.show(match, save.setup, {});
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.stage.toast(`That saved game cannot be continued. ${error.message.split('\n')[0]}`);
      return false;
    }
  }

  lastMode(): string | undefined {
    return this.records.played.lastMode(this.info.id);
  }

  store<T extends object>(format: Format<T>): Store<T> {
    return this.records.open(format);
  }

  inSlices<T>(work: Sliced<T>, done: (result: T) => void): () => void {
    return runInSlices(work, this.stage.clock, (result) => {
      this.stage.attempt(() => done(result));
      this.stage.refresh();
    });
  }

  waitFor<T>(message: string, work: Sliced<T>, done: (result: T) => void): void {
    const scene = new WaitingScene(this.stage, message, this.game.drawCover);
    scene.onClose(this.inSlices(work, done));
    this.leaveRound();
    this.showPlaying(scene);
  }

  every(ms: number, run: () => void): void {
    this.root.every(ms, run);
  }

  open(create: (stage: Stage) => Scene): void {
    if (this.playing instanceof PlayScene) this.playing.pausesOnReturn = true;
    this.stage.push(create(this.stage));
  }

  leaveRound(): void {
    this.playing?.close();
  }

  help(): Help {
    return { title: `How to play ${this.info.title}`, lines: this.game.howToPlay() };
  }

  showScores(mode: string): void {
    this.stage.push(new ScoresScene(this.stage, this.info, this.records.scores, mode));
  }

  private showPlaying(scene: Scene): void {
    this.playing = scene;
    scene.onClose(() => (this.playing = undefined));
    this.stage.push(scene);
  }

  private show(match: Match, setup: Setup, options: PlayOptions): void {
    const { info, game, records, stage } = this;
    const { script, unrecorded, caption, ghost } = options;
    const isRecorded = !script && !unrecorded;
    const round = new Round(match, setup, (round) => game.present(round), {
      caption,
      isRecorded,
      best: script ? undefined : records.scores.of(info, setup.mode)[0]?.score,
      ghost: ghost && matchOf(match.rules, ghost),
    });
    const { player } = stage.preferences.settings;
    const recorder = isRecorded
      ? new Recorder(round, { info, game, records, clock: stage.clock, player })
      : undefined;
    const again = (): void => {
      const isSameGame = setup.daily || setup.assisted || script || ghost;
      this.leaveRound();
      if (recorder) this.saves.clear(setup);
      const dealt = setup.seed === '' ? { mode: setup.mode, seed: '' } : this.newSetup(setup.mode);
      this.play(isSameGame ? { ...setup, snapshot: undefined } : dealt, options);
    };
    const showScores = (): void => this.showScores(setup.mode);
    this.round = round;
    this.showPlaying(
      new PlayScene(stage, {
        info,
        round,
        options,
        recorder,
        again,
        showScores,
        drawCover: game.drawCover,
        help: () => this.help(),
      }),
    );
  }
}
