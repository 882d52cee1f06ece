import { Failure } from '../core/failure.js';
import { localDate } from '../core/local-date.js';
import { runInSlices, type Sliced } from '../core/sliced.js';
import type { Format } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import type { Help } from '../ui/elements/layer.js';
import type { Scene } from '../ui/elements/scene.js';
import type { Stage } from '../ui/stage.js';
import { dailySetup, dateOfSeed } from './daily.js';
import {
  gameScreenOf,
  type Game,
  type GameContext,
  type GameInfo,
  type GameScreen,
  type PlayOptions,
} from './game.js';
import { RoundSaver } from './round-saver.js';
import { copyCode, resultsContext, saveChallenge, watch } from './replay/friend.js';
import { openCode, type CodesRead, type ReadCode } from './replay/open-code.js';
import { noteOpened, noteSent, rivalName } from './replay/results.js';
import { readRound, roundCode, type Replay } from './replay/round-code.js';
import { Round } from './round.js';
import { Match, matchOf, replayed } from './rules/match.js';
import type { Recording, Rules, Setup } from './rules/rules.js';
import { GuestRootScene } from './scenes/guest-root-scene.js';
import { PlayScene } from './scenes/play-scene.js';
import { ScoresScene } from './scenes/scores-scene.js';
import { WaitingScene } from './scenes/waiting-scene.js';
import { freshSeed } from './seeds.js';
import type { GameData } from './stores/game-data.js';
import { isSameName } from './stores/players.js';
import type { SharedRound } from './stores/rivals.js';
import { isOwnRoundOf, type Saves } from './stores/saves.js';
import { infoFor, tableOf } from './stores/scores.js';
import type { Player } from './stores/players.js';
import { Contests } from './versus/contests.js';
import { LobbyScene } from './versus/lobby-scene.js';
import { RivalScene } from './versus/rival-scene.js';

/** What the command line or the menu asked for when it opened a game. */
export interface OpenOptions {
  mode?: string;
  /** Start plays today's daily game. */
  daily?: boolean;
  /** Every new round is then the same game. */
  seed?: string;
  /** The name of a second player, with whom a contest is offered at once. */
  versus?: string;
  /** For a break: goes straight to the latest save, if there is one. */
  resume?: boolean;
  /** Opens something else first, such as a level file or the editor. */
  insteadOfTitle?(host: GameHost): void;
}

/** A code, with the game that it is for. */
export interface OpenableCode extends ReadCode {
  info: GameInfo;
  open(host: GameHost): void;
}

/** What `cli/` tells each game of all the others. */
export interface Catalogue {
  games: readonly GameInfo[];
  /** Fails with a Failure if the text holds no code that can be opened. */
  readCodes(text: string): Promise<CodesRead<OpenableCode>>;
}

/** Starts, restarts and resumes the rounds of one game. */
export class GameHost implements GameContext {
  readonly stage: Stage;
  readonly screen: GameScreen;
  readonly contests = new Contests(this);
  game: Game;
  round?: Round;
  /** The scene of the round that is being played, or waited for. */
  private playing?: Scene;
  /** How many of the game's own scenes are open. A round that is continued from one returns to it. */
  private ownScenes = 0;

  constructor(
    private readonly root: Scene,
    readonly info: GameInfo,
    private readonly createGame: (context: GameContext) => Game,
    readonly gameData: GameData,
    readonly catalogue: Catalogue,
    readonly asked: OpenOptions,
  ) {
    this.stage = root.stage;
    this.screen = gameScreenOf(root.stage);
    this.game = createGame(this);
    gameData.scores.levelFiles.set(info.id, this.game.versionOf);
  }

  get player(): string {
    return this.gameData.player.name;
  }

  get saves(): Saves {
    return this.gameData.saves(this.info.id).offeredWith(this.game.choices?.());
  }

  get today(): string {
    return localDate(this.stage.clock.now());
  }

  /** The game holds one player's files, so another player gets a new one. */
  changePlayer(): void {
    this.game = this.createGame(this);
  }

  newSetup(mode: string): Setup {
    return this.withChoices({ mode, seed: this.asked.seed ?? freshSeed() });
  }

  play(setup: Setup, options: PlayOptions = {}): void {
    if (this.game.refusesToBegin?.()) return;
    const start = (ready: Setup): void => {
      const rules = options.rules ?? this.game.rules(ready);
      const wasPaused = this.playing instanceof PlayScene && this.stage.layer !== this.playing;
      // The round before goes first, so that the bank is settled and closing it cannot stop the new music.
      this.leaveRound();
      const whole =
        options.friend === undefined || ready.daily ? this.completed(ready, rules, options) : ready;
      this.show(new Match(rules, rules.start(whole), options.script), whole, options);
      if (wasPaused) this.stage.interrupt();
    };
    if (this.game.prepare) this.game.prepare(setup, start);
    else start(setup);
  }

  /** There is one game a day, so one that was begun is taken up again. */
  playDaily(date: string, options?: PlayOptions): void {
    const save = this.saves.latest(({ daily }) => daily === date);
    if (!save?.hasBegun || !this.resume(save, options))
      this.play(this.withChoices(dailySetup(this.info, date)), options);
  }

  /** Shows a round that a score has kept. */
  watch(code: string): void {
    this.stage.whenLoaded(readRound(code, [this.info]), (replay) => watch(this, replay));
  }

  /** Copies the code that a score has kept, and remembers its round, so that an answer to it can be counted. */
  copyRound(code: string): void {
    copyCode(this.stage, code);
    const note = (replay: Replay): void => void noteOpened(resultsContext(this), replay);
    this.stage.whenLoaded(readRound(code, [this.info]), note);
  }

  openCode(text?: string): void {
    const { stage, gameData, catalogue } = this;
    openCode(stage, { gameData, read: catalogue.readCodes, show: (code) => this.showCode(code) }, text);
  }

  saved(mode: string): Recording | undefined {
    const save = this.saves.latest((setup) => isOwnRoundOf(mode, setup));
    return save?.hasBegun ? save : undefined;
  }

  resume(saved: Recording, options: PlayOptions = {}): boolean {
    if (this.game.refusesToBegin?.()) return true;
    const save = { ...saved, setup: this.markedIfSeen(saved.setup) };
    const { contest, challenge } = save.setup;
    // The friend's round is in the code, whose first screen offers to continue.
    if (challenge && !options.opponent) return (this.openCode(challenge.code), true);
    try {
      if (contest) return (this.contests.resume(save), true);
      const match = replayed(options.rules ?? this.game.rules(save.setup, save.fingerprint), save);
      const { continuing, bankOf } = match.rules;
      const bank = challenge ? bankOf?.(match.state) : this.gameData.bank(this.info.id).read();
      if (continuing) match.act(continuing(bank ?? {}));
      if (challenge) this.leaveRound();
      else if (this.ownScenes === 0) this.game.continued?.(save.setup);
      this.show(match, save.setup, options);
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.stage.toast(`That saved game cannot be continued. ${error.message.split('\n')[0]}`);
      return false;
    }
  }

  lastMode(): string | undefined {
    return this.gameData.played.lastMode(this.info.id);
  }

  friendsRounds(): (SharedRound & { friend: string })[] {
    const rounds = this.gameData.rivals.friendsRounds(this.info.id);
    return rounds.map((round) => ({ ...round, friend: rivalName(this.gameData, round.by) }));
  }

  async keptRounds(): Promise<Recording[]> {
    const own = this.gameData.scores.of(this.info).filter(({ player }) => isSameName(player, this.player));
    const reads = own.flatMap(({ replay }) => (replay ? readRound(replay, [this.info]) : []));
    return (await Promise.allSettled(reads)).flatMap((read) =>
      read.status === 'fulfilled' ? read.value.recording : [],
    );
  }

  store<T extends object>(format: Format<T>): Store<T> {
    return this.gameData.open(format);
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
    const scene = create(this.stage);
    this.ownScenes++;
    scene.onClose(() => this.ownScenes--);
    this.stage.push(scene);
  }

  showPlaying(scene: Scene): void {
    this.playing = scene;
    scene.onClose(() => (this.playing = undefined));
    this.stage.push(scene);
  }

  leaveRound(): void {
    this.playing?.close();
  }

  help(): Help {
    return {
      title: `How to play ${this.info.title}`,
      lines: this.game.howToPlay(),
      picture: this.game.helpPicture,
    };
  }

  /** Asks who the second player is, unless that is known, and offers them a contest. */
  openVersus(rival?: Player): void {
    const { stage, gameData, contests } = this;
    if (rival) stage.push(new LobbyScene(contests, rival, (save) => this.resume(save)));
    else stage.push(new RivalScene(stage, gameData, (picked) => this.openVersus(picked)));
  }

  showScores(mode: string): void {
    this.stage.push(new ScoresScene(this, mode));
  }

  private withChoices(setup: Setup): Setup {
    const choices = this.game.choices?.();
    return choices ? { ...setup, choices } : setup;
  }

  /** A code of another game opens above this one, so that leaving it comes back here. */
  private showCode({ info, open }: OpenableCode): void {
    if (info.id === this.info.id) return open(this);
    this.stage.whenLoaded(info.loadGame(), ({ createGame }) => {
      const root = new GuestRootScene(this.stage);
      const guest = new GameHost(root, info, createGame, this.gameData, this.catalogue, {});
      this.stage.push(root);
      open(guest);
    });
  }

  /** Adds what the player brings to a round: their bank, and how a daily game counts for them. */
  private completed(setup: Setup, rules: Rules, { script }: PlayOptions): Setup {
    const { info, gameData } = this;
    const whole = rules.bankOf ? { ...setup, bank: gameData.bank(info.id).read() } : setup;
    const seen = script && dateOfSeed(setup.seed);
    if (seen && dailySetup(info, seen).mode === setup.mode) gameData.played.noteTry(info.id, seen);
    if (!setup.daily || script) return whole;
    const isPractice = gameData.played.day(info.id, setup.daily) !== undefined;
    const twist = info.twists?.find(({ id }) => id === setup.twist);
    if (isPractice) this.stage.toast('This is practice: only the first try counts.');
    else if (twist) this.stage.toast(`${twist.title}. ${twist.about}`);
    return { ...this.markedIfSeen(whole), isPractice, isLate: setup.daily < this.today };
  }

  /** Having watched someone's round of a daily game is help with it, also in the middle of one's own. */
  private markedIfSeen(setup: Setup): Setup {
    const { rivals, player } = this.gameData;
    return setup.daily && rivals.hasSeenDaily(player, this.info.id, setup.daily)
      ? { ...setup, assisted: true }
      : setup;
  }

  /** Throws a Failure that says why a round has no code. */
  private codeOf({ match, setup }: Round, answers?: string): string {
    const recording = match.recording(this.game.portable?.(setup) ?? setup);
    const tag = this.gameData.rivals.tagOf(this.gameData.player);
    return roundCode(this.info.id, this.player, match.rules, recording, { answers, tag });
  }

  private show(match: Match, setup: Setup, options: PlayOptions): void {
    const { game, gameData, stage } = this;
    const info = infoFor(this.info, setup.mode);
    const { script, unrecorded, caption, ghost, friend } = options;
    const isRecorded = !script && !unrecorded;
    const round = new Round(match, setup, (round) => game.present(round), {
      caption,
      isRecorded,
      best: script
        ? undefined
        : gameData.scores.rivalsOf(info, setup).find(({ assisted }) => !assisted)?.score,
      ghost: ghost && matchOf(match.rules, ghost),
    });
    let written: string | undefined;
    const code = (): string => (written ??= this.codeOf(round, options.opponent?.answeredBy(round)));
    const codeToSend = (): string => {
      noteSent(resultsContext(this), code(), round);
      return code();
    };
    const saver = isRecorded
      ? new RoundSaver(round, { info, game, gameData, clock: stage.clock, code })
      : setup.challenge && { store: () => saveChallenge(this, round) };
    const again = (): void => {
      if (game.refusesToBegin?.()) return;
      const isSameGame = setup.daily || setup.assisted || script || ghost || info.isTimeTrial?.(setup.mode);
      this.leaveRound();
      if (saver) this.saves.clear(setup);
      const dealt = setup.seed === '' ? { mode: setup.mode, seed: '' } : this.newSetup(setup.mode);
      this.play(isSameGame ? { ...setup, snapshot: undefined } : dealt, options);
    };
    const showScores = (): void => this.showScores(tableOf(setup));
    // A time trial and its ghost wait for the first key instead, as they did for the friend.
    const isRace = ghost !== undefined && match.rules.tickMs !== undefined && !info.isTimeTrial?.(setup.mode);
    this.round = round;
    this.showPlaying(
      new PlayScene(stage, {
        info,
        round,
        options: { countdown: isRace, ...options },
        saver,
        again,
        showScores: isRecorded ? showScores : undefined,
        code: !script && (isRecorded || friend) ? codeToSend : undefined,
        drawCover: game.drawCover,
        help: () => this.help(),
      }),
    );
  }
}
