import type { Sound } from '../audio/sound.js';
import { Canvas, type Look } from '../graphics/canvas.js';
import { clamp } from '../graphics/easing.js';
import type { Size } from '../graphics/geometry.js';
import { Failure } from '../storage/failure.js';
import { Cells } from '../terminal/cells.js';
import { keyEvent, keyPressed, type InputEvent } from '../terminal/events.js';
import type { Display } from '../terminal/terminal.js';
import { banner, bannerMs } from './banner.js';
import { Dialog, type DialogSpec } from './dialog.js';
import { HammerGuard } from './hammer-guard.js';
import { inWords, keyBar, keyOfWidget, type Corner } from './key-bar.js';
import type { Preferences } from './preferences.js';
import type { KeyHint, Scene } from './scene.js';
import { THEME } from './theme.js';
import { drawTooSmall } from './too-small.js';
import { WidgetLayer, type Widget } from './widgets.js';

export interface StageHost {
  /** Has `frame` called after the delay, where 0 is the next of 60 a second; without one, at once. */
  requestFrame(delayMs?: number): void;
  onEmpty(): void;
}

const TOO_SMALL_KEYS: KeyHint[] = [{ key: 'q', label: 'leave' }];
const RETRY_MS = 250;

/** Runs a stack of scenes: hands them input, and puts their picture under the dialogs and the key bar. */
export class Stage {
  corner?: Corner;
  private readonly scenes: Scene[] = [];
  private dialogs: Dialog[] = [];
  private returns: { depth: number; run(): void }[] = [];
  private active?: Scene;
  private messages: { text: string; until?: number }[] = [];
  private hoveredKey?: string;
  private canvas = new Canvas(0, 0);
  private cells = new Cells(0, 0);
  private readonly widgets = new WidgetLayer();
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
    this.dialogs = [];
    this.scenes.push(scene);
    this.refresh();
  }

  /** Leaves the top scene; leaving the last one ends the program. */
  pop(): void {
    this.popTo(this.depth - 1);
  }

  popTo(depth: number): void {
    this.dialogs = [];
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
    this.messages = [{ text }, ...this.messages.filter(({ until }) => until === undefined)];
    this.refresh();
  }

  /** Shows a message once those before it have had their time. */
  queueToast(text: string): void {
    this.messages.push({ text });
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
    if (this.messages[0]?.until !== undefined && this.messages[0].until <= now) this.messages.shift();
    const [message] = this.messages;
    if (message) this.host.requestFrame(Math.max(1, (message.until ??= now + bannerMs(message.text)) - now));
    if (this.display.isReady()) this.paint(scene);
    else this.host.requestFrame(RETRY_MS);
    const wait = this.isTooSmall() ? undefined : scene.nextFrameIn?.();
    if (wait !== undefined) this.host.requestFrame(wait);
  }

  private isTooSmall(): boolean {
    const needed = this.top?.minSize;
    return needed !== undefined && (this.display.cols < needed.cols || this.display.rows < needed.rows);
  }

  private settle(now: number): void {
    if (this.isTooSmall() && this.active === this.top && this.dialogs.length === 0)
      this.active?.interrupt?.();
    const next = this.dialogs.length > 0 || this.isTooSmall() ? undefined : this.top;
    if (next === this.active) return;
    const previous = this.active;
    this.active = next;
    previous?.setActive?.(false, now);
    next?.setActive?.(true, now);
  }

  private route(event: InputEvent, now: number): void {
    const dialog = this.dialogs.at(-1);
    const isConsidered = this.guard.admits(event, now, dialog?.openedAt ?? now);
    const key = keyPressed(event);
    if (dialog?.spec.guarded && !isConsidered) return;
    if (event.type === 'mouse') this.hoveredKey = keyOfWidget(this.widgets.idAt(event));

    if (event.type === 'focus' && !event.focused) this.interrupt();
    else if (key === 'ctrl+l') this.display.forget();
    else if (event.type === 'mouse' && event.action === 'press' && this.hoveredKey)
      this.tap(this.hoveredKey, now);
    else if (this.isTooSmall()) {
      if (key === 'q' || key === 'escape') this.pop();
    } else if (dialog) dialog.handle(event, (id) => this.widgets.rectOf(id));
    else if (!this.top?.handle(event, now) && key) this.handleSharedKey(key);
  }

  private tap(key: string, now: number): void {
    const text = key === 'space' ? ' ' : key.length === 1 ? key : '';
    this.route(keyEvent(key.toLowerCase(), { text, shift: key !== key.toLowerCase() }), now);
    if (this.reportsReleases) this.route(keyEvent(key.toLowerCase(), { action: 'release' }), now);
  }

  private handleSharedKey(key: string): void {
    const { preferences } = this;
    if (key === '?' || key === 'f1') this.showHelp();
    else if (key === 'm') {
      preferences.change({ mute: !preferences.muted });
      this.toast(preferences.muted ? 'Sound off' : 'Sound on');
    } else if (key === '+' || key === '=' || key === '-') {
      preferences.change({ volume: clamp(preferences.settings.volume + (key === '-' ? -10 : 10), 0, 100) });
      this.toast(`Volume ${preferences.settings.volume}%`);
      this.sound.play('pop');
    }
  }

  private paint(scene: Scene): void {
    const { view } = this;
    const window = { cols: this.display.cols, rows: this.display.rows };
    if (this.canvas.cols !== view.cols || this.canvas.rows !== view.rows)
      this.canvas = new Canvas(view.cols, view.rows);
    if (this.cells.cols !== window.cols || this.cells.rows !== window.rows)
      this.cells = new Cells(window.cols, window.rows);
    const canvas = Object.assign(this.canvas, this.look);
    const needed = this.isTooSmall() ? scene.minSize : undefined;
    const dialog = needed ? undefined : this.dialogs.at(-1);
    const widgets: Widget[] = [];

    canvas.clear();
    if (needed) drawTooSmall(canvas, needed, window);
    else scene.draw(canvas);
    if (dialog) {
      canvas.veil(canvas.area, THEME.night, 0.55);
      widgets.push(dialog.widget(view));
    }
    if (view.rows < window.rows) {
      const hints = needed ? TOO_SMALL_KEYS : (dialog ?? scene).keys();
      widgets.push(
        keyBar(canvas.plain ? hints.map(inWords) : hints, window.cols, this.corner, this.hoveredKey),
      );
    }
    if (this.messages.length > 0) widgets.push(banner(this.messages[0].text, window));

    canvas.renderInto(this.cells);
    this.widgets.show(widgets, window, canvas.plain);
    this.widgets.paintOver(this.cells);
    this.display.show(this.cells);
  }
}
