import type { Canvas } from '../graphics/canvas.js';
import type { Rect, Size } from '../graphics/geometry.js';
import type { InputEvent } from '../terminal/events.js';
import type { Action } from '../ui/buttons.js';
import type { KeyHint } from '../ui/scene.js';
import type { Stage } from '../ui/stage.js';
import type { Colours } from '../ui/theme.js';

export const MIN_GAME_SIZE: Size = { cols: 72, rows: 20 };

export interface Mode {
  id: string;
  title: string;
  /** One sentence of at most 66 characters, for the title screen. */
  about: string;
}

/** What the menu and the command line know of a game. It imports nothing, so listing games costs nothing. */
export interface GameInfo {
  /** The command's name. */
  id: string;
  title: string;
  tagline: string;
  /** The first is the default, and the mode of the daily game. Scores may also use modes that are not listed. */
  modes: readonly Mode[];
  /** `points`: higher is better. `seconds`: lower is better. */
  scoring: 'points' | 'seconds';
  /** For the title and end screens. */
  colours: Colours;
  loadCard(): Promise<{ drawCard(canvas: Canvas, area: Rect): void }>;
  loadGame(): Promise<{ game: Game }>;
}

export interface Setup {
  mode: string;
  seed: string;
  /** The local date, as 2026-01-31, if this is that day's daily game. */
  daily?: string;
}

/** What a game is given to play with. */
export interface Table {
  /** For `view`, `look`, `sound`, `reportsReleases`, `preferences.settings`, toasts and a game's own scenes. */
  readonly stage: Stage;
  /** The best score in a mode so far. It reads a file, so ask once a round. */
  best(mode: string): number | undefined;
  /** Plays a round above the current scene, or in place of the round that is on top. */
  play(setup: Setup, options?: PlayOptions): void;
}

export interface PlayOptions {
  /** Makes the round, for this time and for "Play again", in place of `Game.start`. */
  create?(): Round;
  /** For replays, demos and trial levels: nothing is scored, and the saved game is left alone. */
  unrecorded?: boolean;
}

export interface Game {
  /** Goes with every save, and comes back to `resume`. */
  rulesVersion: number;
  /** Paragraphs for the help dialog. */
  howToPlay(table: Table): readonly string[];
  /** A still picture over the whole canvas, with the title and the subject inside `clear`, beside the menu. */
  drawCover(canvas: Canvas, clear: Rect): void;
  start(setup: Setup, table: Table): Round;
  /** Checks and restores what `Round.save` returned. Undefined if it cannot be used. */
  resume(saved: unknown, rulesVersion: number, setup: Setup, table: Table): Round | undefined;
  /** Runs on Start in place of a round, for a game with a map. Not used for daily or seeded games. */
  begin?(table: Table): void;
  /** More entries for the title screen's menu: one or two. */
  titleActions?(table: Table): readonly Action[];
}

export interface Outcome {
  title: string;
  /** Undefined if there is nothing to record. */
  score?: number;
  /** Hints or power-ups were used, so the score is marked. */
  assisted?: boolean;
  /** Up to three short lines. They are read again for every frame, so a late result can fill in. */
  lines?: readonly string[];
  /** Shown in place of the mode and seed, for a round that has no seed. */
  footnote?: string;
  /** Buttons after "Play again". */
  actions?: readonly Action[];
  /** A button before "Play again", such as the next level. */
  next?: Action;
  /** Space or a click anywhere plays again at once. */
  quickRestart?: boolean;
}

/**
 * One game in progress. `time` is the play clock in milliseconds: it starts at 0, stands still in
 * pauses, and goes on from where it was after a save is resumed.
 */
export interface Round {
  /** Called after `advance(time)`. Returns true if the event was used; an unused Esc or `p` pauses, and `q` leaves. */
  handle(event: InputEvent, time: number): boolean;
  /** Brings the rules up to `time` and plays their sounds. It goes on being called under the end screen. */
  advance(time: number): void;
  /** Paints the whole canvas, in plain characters if `canvas.plain`. It only reads state. */
  draw(canvas: Canvas): void;
  /** Milliseconds until the picture changes by itself: 0 for 60 frames a second, undefined for never. */
  nextFrameIn(): number | undefined;
  /** The keys of play. Help and pause are added. */
  keys(): readonly KeyHint[];
  /** Defined once the round is over and its last animation has been seen. */
  outcome(): Outcome | undefined;
  /** Plain JSON for `Game.resume`, or undefined while there is nothing worth continuing. */
  save(): unknown;
  /** True until the first move. Such a round does not replace the save of one that was begun. */
  isUntouched?(): boolean;
  /** On a pause the releases of held keys and buttons are lost, so let go of them here. */
  setPaused?(paused: boolean): void;
  /** More entries for the pause dialog. */
  pauseActions?(): readonly Action[];
  close?(): void;
}
