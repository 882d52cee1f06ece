import type { Canvas } from '../graphics/canvas.js';
import type { Box, Rect } from '../graphics/geometry.js';
import type { InputEvent } from '../terminal/events.js';
import type { Command } from '../ui/elements/button.js';
import type { DialogCommand, DialogSpec } from '../ui/elements/dialog.js';
import type { KeyRow } from '../ui/keys.js';
import type { Match } from './rules/match.js';
import type { Setup } from './rules/rules.js';
import type { Save } from './stores/saves.js';

export type Question = Pick<DialogSpec, 'title' | 'lines' | 'actions'>;

/** Turns input into actions, which it hands to `Round.act`. */
export interface Controls {
  /** The keys that work now. Help, pause and leaving are added. */
  keys(): readonly KeyRow[];
  /** For the mouse and held keys. It comes before the table, and returns whether it used the event. */
  handle?(event: InputEvent): boolean;
  /** Keys that start the round again at once, also during its last animation. */
  restartKeys?(): readonly string[];
  /** While this holds, no time passes: the round waits for its first key. */
  isWaiting?(): boolean;
  /** The most milliseconds that may pass now, for a round that must wait at an exact moment. */
  timeLeft?(): number;
  /** Before time passes: with fixed steps, before each one. */
  beforeTick?(): void;
  /** Releases every held key and button. It is called on a pause, since their real releases will not arrive. */
  letGo?(): void;
  /** A question that the rules are waiting on, if there is one. Each answer must call `Round.act`. */
  question?(): Question | undefined;
}

/** A choice for a child who cannot read. */
export interface PictureCommand extends Command {
  /** The mode that it plays, if it plays one. */
  mode?: string;
  draw(canvas: Canvas, box: Box): void;
  /** Says its name. */
  say(): void;
}

/** What the end screen says beside the score. */
export interface Ending {
  title: string;
  /** Up to three short lines. They are read again for every frame, so a late result can fill in. */
  lines?: readonly string[];
  /** Shown large, for a round whose outcome has no score. */
  score?: string;
  /** The label of "Play again". */
  again?: string;
  /** Shown in place of the mode and seed, for a round that has no seed. */
  footnote?: string;
  /** A button before "Play again", such as the next level, and buttons after it. */
  next?: Command;
  commands?: readonly Command[];
  /** With `within`: large pictures in place of every button, and no score table or code. */
  pictures?(own: { again(): void; leave(): void }): readonly PictureCommand[];
  /** Space or a click anywhere plays again at once. */
  quickRestart?: boolean;
  /** A clear, pale part of the picture. The words go there with no card: the title large, the score beneath. */
  within?: Rect;
  /** The part of the window that the card keeps to, where the rest must stay in view. */
  room?: Rect;
  /** Drawn in place of the large score, which `lines` should then give. */
  emblem?(canvas: Canvas, area: Rect): void;
  isEmblemLarge?: boolean;
}

/** Shows a round, and never changes its state. */
export interface View<Happened = unknown> {
  /** For a round against the clock: a pause shows the game's cover in place of the board. */
  readonly hidesWhenPaused?: boolean;
  /** It draws in dots, so it needs no finer pixels. */
  readonly isPixelArt?: boolean;
  /** Time has passed: one step, for rules with fixed steps. It comes after `show`. */
  advance?(): void;
  /** Starts the sounds and animations of what has just happened. */
  show(happened: Happened[]): void;
  /** Paints the whole canvas, in plain characters if `canvas.plain`. */
  draw(canvas: Canvas): void;
  /** Milliseconds until the picture changes by itself: 0 for 60 frames a second, undefined for never. */
  nextFrameIn(): number | undefined;
  /** Asked once the round is over. Undefined until its last animation has been seen. */
  ending(): Ending | undefined;
  /** More entries for the pause dialog. */
  pauseCommands?(): readonly DialogCommand[];
  close?(): void;
}

export interface Presentation<Happened = unknown> {
  view: View<Happened>;
  controls: Controls;
}

/** After a stall, fixed steps slow for a moment instead of running on unseen. */
const MOST_CATCH_UP_MS = 250;
/** A frame that comes this many steps early or late is still on the beat. */
const BEAT_JITTER = 0.4;
/** How many steps the match may be ahead of the clock or behind it, to keep each such frame at one step. */
const MOST_DRIFT = 0.8;

const COUNTDOWN_MS = 2400;
const COUNTDOWN_FROM = 3;

/** What a round is shown with. */
interface RoundExtras<State = unknown, Action = unknown> {
  /** The best score before it that had no help. */
  best?: number;
  /** Another run through the same game, which keeps pace with this one. */
  ghost?: Match<State, Action>;
  /** Says what is being watched. */
  caption?: string;
  isRecorded?: boolean;
}

/** A match in real time, between its controls and its view. */
export class Round<State = unknown, Action = unknown, Happened = unknown> {
  readonly view: View<Happened>;
  readonly controls: Controls;
  /** Called whenever the match has moved and has an outcome. */
  onDecided?: () => void;
  /** Ticks that have passed and are not yet taken. Below zero, one was taken early. */
  private owed = 0;
  private countdownMs = 0;

  constructor(
    readonly match: Match<State, Action, Happened>,
    readonly setup: Setup,
    present: (round: Round<State, Action, Happened>) => Presentation<Happened>,
    readonly extras: RoundExtras<State, Action> = {},
  ) {
    // A save begins part of the way through.
    if (match.time > 0) extras.ghost?.advance(match.time);
    ({ view: this.view, controls: this.controls } = present(this));
    match.listener = (happened) => {
      if (match.isDecided) this.onDecided?.();
      this.view.show(happened);
    };
  }

  get state(): State {
    return this.match.state;
  }

  get time(): number {
    return this.match.time;
  }

  get isWatched(): boolean {
    return this.match.script !== undefined;
  }

  /** The number that a countdown has come to, or 0 while the round runs. */
  get count(): number {
    return Math.ceil((this.countdownMs / COUNTDOWN_MS) * COUNTDOWN_FROM);
  }

  toSave(): Save {
    return { ...this.match.recording(this.setup), hasBegun: this.match.rules.hasBegun(this.state) };
  }

  /** Holds the match and its ghost for a count of three, in which no action is taken. */
  countDown(): void {
    if (!this.match.isOver) this.countdownMs = COUNTDOWN_MS;
  }

  stopCountdown(): void {
    this.countdownMs = 0;
  }

  act(action: Action): void {
    if (!this.isWatched && this.count === 0) this.match.act(action);
  }

  /**
   * Lets time pass. With 60 frames and 60 fixed steps a second, each frame should take one step. Rounding alone
   * fails when frames fall halfway between steps: 0.49 steps owed takes none, so the picture stands still, and
   * 1.51 at the next frame takes two. So a frame on the beat takes one step unless the drift has grown large.
   */
  elapse(elapsedMs: number): void {
    const ms = Math.min(elapsedMs - this.countdownMs, this.controls.timeLeft?.() ?? Infinity);
    this.countdownMs = Math.max(0, -ms);
    if (ms < 0 || this.controls.isWaiting?.()) return;
    const { tickMs, paceOf } = this.match.rules;
    const passed = tickMs ? (Math.min(ms, MOST_CATCH_UP_MS) * (paceOf?.(this.state) ?? 1)) / tickMs : ms;
    this.owed += passed;
    if (!tickMs) this.take(Math.round(this.owed));
    else if (Math.abs(passed - 1) < BEAT_JITTER && Math.abs(this.owed - 1) < MOST_DRIFT) this.take(1);
    else while (this.owed >= 0.5) this.take(1);
  }

  /** Takes the next fixed step at once, so that the very next frame shows a key. */
  hurry(): void {
    if (this.count === 0 && this.owed >= -MOST_DRIFT) this.take(1);
  }

  /** Skips the wait before the script's next action. Returns false if there is none. */
  skipWait(): boolean {
    const ticks = this.match.nextActionAt - this.time;
    if (ticks < Infinity) this.advance(ticks);
    return ticks < Infinity;
  }

  nextFrameIn(): number | undefined {
    if (this.count > 0) return this.countdownMs - ((this.count - 1) * COUNTDOWN_MS) / COUNTDOWN_FROM;
    const scripted = (this.match.nextActionAt - this.time) * (this.match.rules.tickMs ?? 1);
    const wait = Math.min(scripted, this.view.nextFrameIn() ?? Infinity);
    return wait < Infinity ? wait : undefined;
  }

  private take(ticks: number): void {
    this.owed -= ticks;
    this.controls.beforeTick?.();
    this.advance(ticks);
  }

  private advance(ticks: number): void {
    if (!this.match.isOver) this.extras.ghost?.advance(this.time + ticks);
    this.match.advance(this.time + ticks);
    this.view.advance?.();
  }
}
