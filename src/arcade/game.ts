import type { Sliced } from '../core/sliced.js';
import type { Storage } from '../storage/storage.js';
import type { Illustration } from '../ui/elements/layer.js';
import type { Canvas } from '../graphics/canvas.js';
import type { Rect, Size } from '../graphics/geometry.js';
import type { Format } from '../storage/format.js';
import type { Store } from '../storage/store.js';
import type { Command } from '../ui/elements/button.js';
import type { Scene } from '../ui/elements/scene.js';
import type { Stage } from '../ui/stage.js';
import type { Colours } from '../ui/theme.js';
import type { Ending, PictureCommand, Presentation, Round } from './round.js';
import type { VersionOf } from './stores/level-versions.js';
import type { Outcome, Recording, Rules, Script, Setup } from './rules/rules.js';
import type { Versus } from './versus/versus.js';
import type { SharedRound } from './stores/rivals.js';

export const MIN_GAME_SIZE: Size = { cols: 72, rows: 20 };

export interface Mode {
  id: string;
  title: string;
  /** One sentence of at most 66 characters, for the title screen. */
  about: string;
  /** Its rounds have no score, so it has no table. */
  isUnscored?: boolean;
  /** Start calls `Game.begin` in place of a round: always, or only where no seed was given. */
  opensMap?: 'always' | 'unseeded';
  /** With `opensMap: 'unseeded'`: the mode's title while Start would open the map. */
  mapTitle?: string;
}

/** What sets one day's game apart. Its id reaches the rules as `Setup.twist`. */
export interface Twist {
  id: string;
  /** At most 16 characters. */
  title: string;
  /** One sentence of at most 48 characters. */
  about: string;
  mode: string;
  /** From the date `from`, it has every such weekday, where Monday is 0. It takes no turn among the others. */
  weekly?: { weekday: number; from: string };
}

/** What a game shows on a player's page, beside the best score and the streak. */
export interface Achievements {
  /** One or two, such as 12 of 36 stars. */
  counts: readonly { label: string; have: number; of: number }[];
  /** Those that were earned. Each is drawn in about 8×4 cells or more, over the page's own paper. */
  stickers: readonly { name: string; draw(canvas: Canvas, area: Rect): void }[];
}

export interface GameModule {
  createGame(context: GameContext): Game;
  /** The rules for a setup from a stranger's code. It reads no file but a shipped level, and may throw a Failure. */
  sharedRules(setup: Setup, fingerprint?: number): Rules;
  /** Where a setup names a level that everyone is given alike, such as a daily one: makes that level's text. */
  namedLevel?(setup: Setup): Sliced<string> | undefined;
  /** For a game whose own levels have scores. */
  levelVersions?(storage: Storage): VersionOf;
}

/** For a game whose command takes a level file. */
interface FileArgument {
  about: string;
  /** Flags that need the file. `parse` throws an Error that says what it wants. */
  options: readonly { flags: string; about: string; parse?(text: string): unknown }[];
  examples: readonly string[];
  /** `readFile` runs before the screen is taken over, so that mistakes are printed like any others. */
  load(): Promise<{
    readFile(path: string, options: object, storage: Storage): (context: GameContext) => void;
  }>;
}

/** For a game whose command takes `--language`. */
interface LanguageOption {
  about: string;
  /** `readLanguage` runs before the screen is taken over, as `readFile` does. What it returns stores the player's choice. */
  load(): Promise<{ readLanguage(asked: string): (files: Pick<GameContext, 'store'>) => void }>;
}

/** What the menu and the command line know of a game. Every command loads it, so it holds none of the game's code. */
export interface GameInfo {
  /** The command's name. */
  id: string;
  title: string;
  tagline: string;
  /** The first is the one that a seed deals. Each level is a mode too, but not listed. */
  modes: readonly Mode[];
  /** What screens call a shipped level, by its id. */
  levelTitle?(id: string): string | undefined;
  /** The mode that the title offers to a new player, in place of the first. A seed or the daily game ignores it. */
  firstMode?: string;
  /** The daily game takes these in turn. Without any, it is the first mode. */
  twists?: readonly Twist[];
  /** `points`: higher is better. `seconds`: lower is better. */
  scoring: 'points' | 'seconds';
  /** Whether a mode is a time trial: the same game at every try, scored in seconds whatever `scoring` says. */
  isTimeTrial?(mode: string): boolean;
  /** For the title and end screens. */
  colours: Colours;
  /** More entries for the title screen's menu: one or two. */
  pages?: readonly { label: string; key: string }[];
  file?: FileArgument;
  language?: LanguageOption;
  /** Imports the game's `game.ts`. */
  loadGame(): Promise<GameModule>;
  loadAchievements?(): Promise<{ achievementsOf(files: Pick<GameContext, 'store'>): Achievements }>;
}

/** All that controls and views know of the window, the speakers and the settings. */
export type GameScreen = Pick<
  Stage,
  | 'clock'
  | 'view'
  | 'look'
  | 'hasFontBlocks'
  | 'reportsReleases'
  | 'sound'
  | 'preferences'
  | 'toast'
  | 'refresh'
>;

/**
 * A window that is too small shows no round, but the round is still updated, and may be begun. So its view is
 * told of the smallest window that games are played in, and need not cope with any less.
 */
export function gameScreenOf(stage: Stage): GameScreen {
  return {
    clock: stage.clock,
    sound: stage.sound,
    preferences: stage.preferences,
    toast: (text) => stage.toast(text),
    refresh: () => stage.refresh(),
    get view() {
      const { cols, rows } = stage.view;
      // The key bar takes one row.
      return { cols: Math.max(cols, MIN_GAME_SIZE.cols), rows: Math.max(rows, MIN_GAME_SIZE.rows - 1) };
    },
    get look() {
      return stage.look;
    },
    get hasFontBlocks() {
      return stage.hasFontBlocks;
    },
    get reportsReleases() {
      return stage.reportsReleases;
    },
  };
}

/** The friend's round in a challenge. */
export interface Opponent {
  /** How the player stands against it, for a corner of the screen. */
  badge(round: Round): string;
  /** Stores the result of a try that the rules have decided. It may be called more than once. */
  decided(round: Round): void;
  /** The id of its code, for the try that counted. */
  answeredBy(round: Round): string | undefined;
}

/** How a round is played. "Play again" uses the same options. */
export interface PlayOptions {
  /** In place of `Game.rules`, for a level that is already read. */
  rules?: Rules;
  /** Nothing is scored or banked, and only a challenge is saved. */
  unrecorded?: boolean;
  /** `q` asks no question. */
  leavesAtOnce?: boolean;
  /** Plays the round, to be watched. It is not recorded. */
  script?: Script;
  caption?: string;
  ghost?: Recording;
  /** Counts to three before the round begins, and after each pause. A race against a ghost in fixed steps does, unless it is a time trial. */
  countdown?: boolean;
  /** The name of the friend whose code is being played. Unless it is a daily game, the setup is used as it is. */
  friend?: string;
  opponent?: Opponent;
  /** Replaces what the view would say at the end. */
  ending?: Ending | ((own: Ending, outcome: Outcome) => Ending);
  /** Paints over the view. */
  overlay?(canvas: Canvas): void;
}

/** What the arcade does for a game. */
export interface GameContext {
  readonly screen: GameScreen;
  /** The player's name, which may be empty. For another player the game is created anew. */
  readonly player: string;
  /** Plays a round above the current scene, or in place of the one that is being played. */
  play(setup: Setup, options?: PlayOptions): void;
  /** A mode or a level, with a fresh seed or the one that the command line gave. */
  newSetup(mode: string): Setup;
  /** The round that was played last. */
  readonly round?: Round;
  /** A mode's save, if it had begun. */
  saved(mode: string): Recording | undefined;
  /** Continues a save, or says why not. It returns false if the save is no use, so a new round may take its place. */
  resume(save: Recording): boolean;
  lastMode(): string | undefined;
  /** What is remembered of the rounds of this game that came from friends. */
  friendsRounds(): (SharedRound & { friend: string })[];
  /** The player's own rounds whose codes are kept with their scores, and still play. */
  keptRounds(): Promise<Recording[]>;
  /** Opens a file of the game's own, named `GAME-*.json`. In the `data` folder, each player has their own. */
  store<T extends object>(format: Format<T>): Store<T>;
  /** Does long work between frames. Returns a function that gives it up. */
  inSlices<T>(work: Sliced<T>, done: (result: T) => void): () => void;
  /** The same, behind a screen that says what is going on. */
  waitFor<T>(message: string, work: Sliced<T>, done: (result: T) => void): void;
  /** Runs until the game is left. */
  every(ms: number, run: () => void): void;
  /** Shows a scene of the game's own, such as a map. */
  open(create: (stage: Stage) => Scene): void;
  /** Opens a code of any kind and of any game in a pasted text. Without a text, it asks for one. */
  openCode(text?: string): void;
  leaveRound(): void;
}

/** Something to watch before a `PictureMenu`. Times are on the stage's clock. */
export interface Opening {
  readonly isPlaying: boolean;
  update(now: number): void;
  draw(canvas: Canvas, clear: Rect): void;
  nextFrameIn(): number | undefined;
  skip(): void;
}

/** A first screen of pictures, which has the unscored modes. The usual title then has only the scored ones. */
export interface PictureMenu {
  /** At most six, of which the last runs `openTitle`. With none, the game is not on offer just now. */
  pictures(openTitle: () => void): PictureCommand[];
  /** As `Game.drawCover`. */
  draw(canvas: Canvas, clear: Rect): void;
  /** Plays for a new player in place of the menu, until it ends or a key or a click skips it. */
  opening(): Opening;
  /** Keys for a grown-up. */
  readonly commands: readonly Command[];
}

export interface Game<State = unknown, Action = unknown, Happened = unknown> {
  /**
   * The rules for a setup. It may read a level's file, and throw a Failure. A recording gives its fingerprint,
   * which picks the edition that it was made on if a shipped level has been mended since.
   */
  rules(setup: Setup, fingerprint?: number): Rules<State, Action, Happened>;
  present(round: Round<State, Action, Happened>): Presentation<Happened>;
  /** Paragraphs for the help dialog. */
  howToPlay(): readonly string[];
  helpPicture?: Illustration;
  /** A still picture over the whole canvas, with the title and the subject inside `clear`, beside the menu. */
  drawCover(canvas: Canvas, clear: Rect): void;
  pictureMenu?: PictureMenu;
  /** The `choices` of this player's new rounds, such as their language. A save or a code keeps its own. */
  choices?(): Setup['choices'];
  /** Asked before a round or a contest is begun or continued. It returns true if none may be, and has then said why. */
  refusesToBegin?(): boolean;
  /** Completes a setup before it is played, as with a level that takes time to generate. */
  prepare?(setup: Setup, ready: (setup: Setup) => void): void;
  /** Stores the game's own progress, at the moment that the rules decide a recorded round. */
  finished?(state: State, recording: Recording): void;
  /** What `GameModule.levelVersions` gives. */
  versionOf?: VersionOf;
  /** The setup as it goes into a code: a level of the player's own as `level`, and no path. */
  portable?(setup: Setup): Setup;
  /** Runs on Start in place of a round, in a mode that `opensMap`. */
  begin?(mode: string): void;
  /** Runs just before a saved round is shown, to open the scene that leaving it returns to, such as a map. */
  continued?(setup: Setup): void;
  /** Its contest for two players at one keyboard. */
  versus: Versus;
  /** Opens each of `GameInfo.pages`, by its label. */
  pages?: Record<string, () => void>;
}
