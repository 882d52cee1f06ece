import type { Canvas } from '../graphics/canvas.js';
import type { Size } from '../graphics/geometry.js';
import type { InputEvent } from '../terminal/events.js';

export interface KeyHint {
  /** As shown: `esc`, `space`, `←→`, `drag`. */
  key: string;
  label: string;
  /** The key that a click on the hint presses. By default `key`, where that names one key. */
  send?: string;
}

export interface Help {
  title: string;
  lines: readonly string[];
}

/** One screen. The stage keeps a stack of them, and only the top one runs. Times are `performance.now()`. */
export interface Scene {
  /** Returns true if the event was used. Unused keys go on to `?` (help), `m` (mute), `+` and `-` (volume). */
  handle(event: InputEvent, now: number): boolean;
  /** Runs before every frame, also under a dialog and for frames that a slow terminal drops. */
  update?(now: number): void;
  /** Paints the whole canvas, which is the window without the key bar. It only reads state. */
  draw(canvas: Canvas): void;
  /** For the bottom row, most useful first: those that do not fit are left out, but help and the last go last. */
  keys(): readonly KeyHint[];
  help(): Help;
  /** Milliseconds until the picture changes by itself: 0 for 60 frames a second, undefined for never. */
  nextFrameIn?(): number | undefined;
  /** Below this the stage interrupts the scene and says what size it needs. */
  readonly minSize?: Size;
  /** For a scene whose lowest rows hold buttons, which a toast would cover. */
  readonly toastsAtTop?: boolean;
  /** By default a window of five rows or more has a key bar. */
  hasKeyBar?(window: Size): boolean;
  /** Told when it comes to be, or stops being, the thing that the user is dealing with. */
  setActive?(active: boolean, now: number): void;
  /** The user's attention is elsewhere: the focus is lost, the program is suspended, or the break is over. */
  interrupt?(): void;
  /** It left the stack, or the program is ending. Must be synchronous. */
  close?(): void;
}
