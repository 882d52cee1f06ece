import type { InputEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import type { Stage } from '../stage.js';
import type { Live } from './element.js';
import { InputLayer, type Help, type SceneOptions, type StackedScene } from './layer.js';

type InputCapture = (event: InputEvent, now: number) => boolean;

/**
 * One screen. A subclass makes its elements in its constructor, and provides `keys` and `help`. One that
 * moves by itself adds `update` and `nextFrameIn`. Times are milliseconds on the stage's clock.
 */
export abstract class Scene extends InputLayer implements StackedScene {
  private readonly cleanUps: (() => void)[] = [];
  private readonly inputCaptures: InputCapture[] = [];
  private interruptHandler?: () => void;

  constructor(
    readonly stage: Stage,
    readonly config: SceneOptions = {},
  ) {
    super(stage.screen);
    this.hidden = true;
    this.on('destroy', () => {
      stage.timers.cancelAllOf(this);
      for (const cleanUp of this.cleanUps.splice(0).reverse()) cleanUp();
    });
  }

  abstract help(): Help;
  /** Runs before every frame, also under a dialog and for frames that a slow terminal drops. */
  update?(now: number): void;
  /** The time until the picture changes by itself: 0 for 60 frames a second, undefined for never. */
  nextFrameIn?(): number | undefined;
  /** The scene starts or stops taking input, as when a dialog or another scene covers it. */
  setActive?(active: boolean, now: number): void;

  get isOnTop(): boolean {
    return this.stage.top === this;
  }

  /** Closes it and the scenes above it. Closing the lowest one ends the program. */
  close(): void {
    this.stage.close(this);
  }

  /** Runs as the scene closes, also when the program ends, so it must be synchronous. */
  onClose(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  /** Runs while the scene is open, under others too. It draws nothing unless it calls `stage.refresh`. */
  every(ms: Live<number>, run: () => void): void {
    this.stage.timers.every(ms, run, this);
  }

  after(ms: number, run: () => void): void {
    this.stage.timers.after(ms, run, this);
  }

  /** For the stage: whether the scene has called `onInterrupt`. */
  get canPause(): boolean {
    return this.interruptHandler !== undefined;
  }

  /** For the stage: runs what `onInterrupt` was given. */
  interrupt(): void {
    this.interruptHandler?.();
  }

  /** For the stage: runs what `captureInput` was given, latest first, until one keeps the event. */
  captures(event: InputEvent, now: number): boolean {
    return this.inputCaptures.some((capture) => capture(event, now));
  }

  /** Runs when the user stops attending: the focus is lost, the program is suspended, or the break is over. */
  protected onInterrupt(pause: () => void): void {
    this.interruptHandler = pause;
  }

  /** `capture` sees every event before any element or dialog does, and returns true to keep it from them. */
  protected captureInput(capture: InputCapture): void {
    this.inputCaptures.unshift(capture);
  }

  /** The row of the key table that closes the scene. */
  protected closeKey(label = 'back', keys = ['escape', 'q']): KeyRow {
    return { keys, label, run: () => this.close() };
  }
}
