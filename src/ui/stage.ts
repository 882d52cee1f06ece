import type { Sound } from '../audio/sound.js';
import type { Look } from '../graphics/canvas.js';
import { clamp } from '../core/easing.js';
import type { Size } from '../graphics/geometry.js';
import { Failure } from '../core/failure.js';
import { freshKey, keyPressed, type InputEvent } from '../terminal/events.js';
import type { Display } from '../terminal/terminal.js';
import { Dialog, type DialogSpec } from './dialog.js';
import { HammerGuard } from './hammer-guard.js';
import { HeldKeys } from './held-keys.js';
import { HintClicks, type Corner } from './key-bar.js';
import { Painter } from './painter.js';
import type { Preferences } from './preferences.js';
import type { Scene } from './scene.js';
import { Toasts } from './toasts.js';

interface StageHost {
  /** Has `frame` called after the delay, where 0 is the next of 60 a second; without one, at once. */
  requestFrame(delayMs?: number): void;
  onEmpty(): void;
}

const RETRY_MS = 250;

/** Runs a stack of scenes and their dialogs: hands input to the one on top, and has it painted. */
export class Stage {
  corner?: Corner;
  /** Printed when the program ends, where the mouse can select them, as it cannot on a screen. */
  readonly partingLines = new Set<string>();
  private readonly scenes: Scene[] = [];
  private dialogs: Dialog[] = [];
  private returns: { depth: number; run(): void }[] = [];
  private active?: Scene;
  private readonly toasts = new Toasts();
  private readonly painter = new Painter();
  private readonly hints = new HintClicks();
  private readonly heldKeys = new HeldKeys();
  private readonly guard = new HammerGuard();

  constructor(
    private readonly display: Display,
    readonly sound: Sound,
    readonly preferences: Preferences,
    private readonly host: StageHost,
  ) {}

  /** The size of the canvas that the top scene draws on. */
  get view(): Size {
    const { cols, rows } = this.display;
    const hasKeyBar = this.top?.hasKeyBar?.({ cols, rows }) ?? rows >= 5;
    return { cols, rows: hasKeyBar ? rows - 1 : rows };
  }

  get look(): Look {
    return this.preferences.look;
  }

  /** Whether key releases arrive. It can turn true just after the start, when the terminal answers. */
  get reportsReleases(): boolean {
    return this.display.reportsReleases;
  }

  get depth(): number {
    return this.scenes.length;
  }

  get top(): Scene | undefined {
    return this.scenes.at(-1);
  }

  push(scene: Scene): void {
    this.closeSceneDialogs();
    this.scenes.push(scene);
    this.refresh();
  }

  /** Leaves the top scene; leaving the last one ends the program. */
  pop(): void {
    this.popTo(this.depth - 1);
  }

  popTo(depth: number): void {
    this.closeSceneDialogs();
    while (this.depth > Math.max(0, depth)) this.drop();
    const due = this.returns.filter((waiting) => waiting.depth >= this.depth);
    this.returns = this.returns.filter((waiting) => !due.includes(waiting));
    due.forEach(({ run }) => run());
    if (this.depth > 0) return this.refresh();
    this.host.onEmpty();
  }

  /** Closes the top scene to make way for the next `push`. */
  drop(): void {
    const scene = this.scenes.pop();
    if (scene === this.active) this.active = undefined;
    scene?.close?.();
  }

  replace(scene: Scene): void {
    this.drop();
    this.push(scene);
  }

  /** Runs once, when the stack is next popped down to this depth. */
  onReturnTo(depth: number, run: () => void): void {
    this.returns.push({ depth, run });
  }

  /** Returns a function that closes the dialog. */
  openDialog(spec: DialogSpec): () => void {
    const close = (): void => {
      this.dialogs = this.dialogs.filter((open) => open.spec !== spec);
      this.refresh();
    };
    this.dialogs.push(new Dialog(spec, performance.now(), this.sound, close));
    this.refresh();
    return close;
  }

  showHelp(): void {
    if (this.top)
      this.openDialog({
        ...this.top.help(),
        actions: [{ label: 'Got it', run() {} }],
        closeKeys: ['?', 'q'],
      });
  }

  /** Shows a passing message in place of the one that is up. */
  toast(text: string): void {
    this.toasts.replace(text);
    this.refresh();
  }

  /** Shows a message once those before it have had their time. */
  queueToast(text: string): void {
    this.toasts.queue(text);
    this.refresh();
  }

  bell(): void {
    this.display.bell();
  }

  /** Pauses whatever is being played. */
  interrupt(): void {
    if (this.dialogs.length === 0) this.top?.interrupt?.();
    this.settle(performance.now());
    this.refresh();
  }

  /** Asks for a frame. Input does so by itself; a file watcher or a promise must call this. */
  refresh(): void {
    if (this.depth > 0) this.host.requestFrame();
  }

  /** Runs an action of the user's, and shows a Failure as a message instead of ending the program. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.toast(error.message);
    }
  }

  handle(event: InputEvent, now: number): void {
    this.settle(now);
    this.attempt(() => this.route(event, now));
    this.settle(now);
    this.refresh();
  }

  frame(now: number): void {
    this.settle(now);
    this.attempt(() => this.top?.update?.(now));
    this.settle(now);
    const scene = this.top;
    if (!scene) return;
    const toastMs = this.toasts.advance(now);
    if (toastMs !== undefined) this.host.requestFrame(toastMs);
    if (this.display.isReady()) this.paint(scene);
    else this.host.requestFrame(RETRY_MS);
    const wait = this.neededSize() ? undefined : scene.nextFrameIn?.();
    if (wait !== undefined) this.host.requestFrame(wait);
  }

  /** The size that the top scene needs, if the window is smaller. */
  private neededSize(): Size | undefined {
    const { cols, rows } = this.display;
    const needed = this.top?.minSize;
    return needed && (cols < needed.cols || rows < needed.rows) ? needed : undefined;
  }

  /** A guarded dialog is about the whole game, so it outlasts the scene that it cut into. */
  private closeSceneDialogs(): void {
    this.dialogs = this.dialogs.filter(({ spec }) => spec.guarded);
  }

  /** Tells scenes when they start and stop being what the user deals with. */
  private settle(now: number): void {
    const isTooSmall = this.neededSize() !== undefined;
    if (isTooSmall && this.active === this.top && this.dialogs.length === 0) this.active?.interrupt?.();
    const next = this.dialogs.length > 0 || isTooSmall ? undefined : this.top;
    if (next === this.active) return;
    const previous = this.active;
    this.active = next;
    previous?.setActive?.(false, now);
    next?.setActive?.(true, now);
  }

  private route(input: InputEvent, now: number): void {
    const dialog = this.dialogs.at(-1);
    const event = this.heldKeys.sift(input, now, dialog ?? this.top);
    const isConsidered = this.guard.admits(input, now, dialog?.openedAt ?? now);
    if (dialog?.spec.guarded && !isConsidered) return dialog.refuse();
    if (!event) return;
    const { widgets } = this.painter;
    const key = keyPressed(event);
    const taps = event.type === 'mouse' && this.hints.take(event, widgets.idAt(event), this.reportsReleases);

    if (taps) taps.forEach((tap) => this.route(tap, now));
    else if (event.type === 'focus' && !event.focused) this.interrupt();
    else if (key === 'ctrl+l') this.display.forget();
    else if (this.neededSize()) {
      if (key === 'q' || key === 'escape') this.pop();
    } else if (dialog) dialog.handle(event, (id) => widgets.rectOf(id));
    else if (!this.top?.handle(event, now)) this.handleSharedKey(event);
  }

  private handleSharedKey(event: InputEvent): void {
    const { preferences } = this;
    const key = keyPressed(event);
    if (key === '?' || key === 'f1') this.showHelp();
    else if (freshKey(event) === 'm') {
      preferences.change({ mute: !preferences.muted });
      this.toast(preferences.muted ? 'Sound off' : 'Sound on');
    } else if (key === '+' || key === '=' || key === '-') {
      preferences.change({ volume: clamp(preferences.settings.volume + (key === '-' ? -10 : 10), 0, 100) });
      this.toast(`Volume ${preferences.settings.volume}%`);
      this.sound.play('pop');
    }
  }

  private paint(scene: Scene): void {
    const { display, view, look, corner } = this;
    const cells = this.painter.paint({
      window: { cols: display.cols, rows: display.rows },
      view,
      look,
      scene,
      corner,
      needed: this.neededSize(),
      dialog: this.dialogs.at(-1),
      toast: this.toasts.text,
      hoveredKey: this.hints.hovered,
    });
    display.show(cells);
  }
}
