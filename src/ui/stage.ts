import type { Sound } from '../audio/sound.js';
import type { Clock } from '../core/clock.js';
import { orElse } from '../core/failure.js';
import type { Look } from '../graphics/canvas.js';
import type { Rect, Size } from '../graphics/geometry.js';
import { inDots } from '../graphics/space.js';
import type { Cells } from '../terminal/cells.js';
import { keyPressed, tapOf, type InputEvent } from '../terminal/events.js';
import type { Display } from '../terminal/terminal.js';
import { adultQuestion } from './adult-question.js';
import { Dialog, type DialogSpec } from './elements/dialog.js';
import { current, type Live } from './elements/element.js';
import { KeyBar } from './elements/key-bar.js';
import type { Layer, StackedScene } from './elements/layer.js';
import { Screen } from './elements/screen.js';
import { Toasts } from './elements/toasts.js';
import { TooSmall } from './elements/too-small.js';
import { ExitTasks } from './exit-tasks.js';
import { HammerGuard } from './hammer-guard.js';
import { HeldKeys } from './held-keys.js';
import { keyHelpLines, runKey } from './keys.js';
import { offerMouse } from './mouse.js';
import { Painter } from './painter.js';
import type { Preferences } from './preferences.js';
import { sharedKeys } from './shared-keys.js';
import { Timers } from './timers.js';

interface StageHost {
  clock: Clock;
  /** Has `frame` called after the delay, where 0 is the next of 60 a second; without one, at once. */
  requestFrame(delayMs?: number): void;
  /** Has `runTimers` called after the delay, in place of the last such request. */
  requestTimers(delayMs: number): void;
  onEmpty(): void;
}

const RETRY_MS = 250;
const SETTINGS_POLL_MS = 1000;

/** Runs a stack of scenes and their dialogs on one blessed screen: hands input to the top one, and has it painted. */
export class Stage {
  readonly screen: Screen;
  readonly atExit = new ExitTasks();
  private changedArea?: Rect;
  /** More may have changed since the last painting than a scene's `changedArea`. */
  private isStale = true;
  private readonly scenes: StackedScene[] = [];
  private dialogs: Dialog[] = [];
  private active?: StackedScene;
  private readonly tooSmall: TooSmall;
  private readonly toasts: Toasts;
  private readonly keyBar: KeyBar;
  private readonly timers = new Timers();
  private readonly painter = new Painter();
  private readonly heldKeys = new HeldKeys();
  private readonly guard = new HammerGuard();

  constructor(
    private readonly display: Display,
    readonly sound: Sound,
    readonly preferences: Preferences,
    private readonly host: StageHost,
  ) {
    this.screen = new Screen(sound);
    this.tooSmall = new TooSmall(this.screen, () => this.close(this.top));
    this.toasts = new Toasts(this.screen);
    this.keyBar = new KeyBar(this.screen, {
      keys: () => this.layer?.keys() ?? [],
      corner: () => this.scenes.findLast((scene) => scene.config.corner)?.config.corner?.(),
      isPlain: () => this.look.plain,
      tap: (key) =>
        tapOf(key, this.reportsReleases).forEach((event) => this.route(event, this.clock.elapsed(), true)),
    });
    this.layOut();
    this.schedule(this, SETTINGS_POLL_MS, () => preferences.reload() && this.refresh());
  }

  get clock(): Clock {
    return this.host.clock;
  }

  /** The window without its key bar. */
  get view(): Size {
    const { cols, rows } = this.display;
    const hasKeyBar = rows >= 5;
    return { cols, rows: hasKeyBar ? rows - 1 : rows };
  }

  get look(): Look {
    return this.preferences.look;
  }

  /** Whether key releases arrive. It can turn true just after the start, when the terminal answers. */
  get reportsReleases(): boolean {
    return this.display.reportsReleases;
  }

  /** Whether pictures are drawn in pixels just now, and not in blocks. */
  get showsPixels(): boolean {
    return this.display.resolution?.cellPixels !== undefined;
  }

  /** What `canvas.hasFontBlocks` says, for hit-testing a layout that depends on it. */
  get hasFontBlocks(): boolean {
    return !this.showsPixels && this.display.resolution?.blocks === 'font';
  }

  get sharedKeys(): ReturnType<typeof sharedKeys> {
    return sharedKeys(this);
  }

  get top(): StackedScene | undefined {
    return this.scenes.at(-1);
  }

  /** The child lock is on and a game is open, so Ctrl+Z does not lead to the shell. */
  get isChildLocked(): boolean {
    return this.preferences.settings.childLock && this.scenes.some((scene) => scene.config.isForChildren);
  }

  /** What takes input now. */
  get layer(): Layer | undefined {
    return this.neededSize() ? this.tooSmall : (this.dialogs.at(-1) ?? this.top);
  }

  push(scene: StackedScene): void {
    this.closeSceneDialogs();
    this.scenes.push(scene);
    this.refresh();
  }

  /** Closes a scene and those above it; by default all of them, which ends the program. */
  close(scene = this.scenes[0]): void {
    if (!this.scenes.includes(scene)) return;
    this.atExit.isEnding = scene === this.scenes[0];
    this.closeSceneDialogs();
    while (this.scenes.includes(scene)) {
      const top = this.scenes.pop()!;
      if (top === this.active) this.active = undefined;
      this.timers.cancelAllOf(top);
      top.destroy();
    }
    if (!this.top) this.host.onEmpty();
  }

  /** Closes the scenes above this one. */
  closeAbove(scene: StackedScene): void {
    const next = this.scenes[this.scenes.indexOf(scene) + 1];
    if (next && this.scenes.includes(scene)) this.close(next);
  }

  /** Returns a function that closes the dialog. */
  openDialog(spec: DialogSpec): () => void {
    const close = (): void => this.closeDialogs((open) => open === dialog);
    const dialog = new Dialog(this.screen, spec, this.clock.elapsed(), close);
    this.dialogs.push(dialog);
    this.refresh();
    return close;
  }

  /** Runs what a small child must not: at once, or under the child lock once an adult has answered. */
  asAdult(run: () => void): void {
    if (!this.preferences.settings.childLock) return run();
    const close = this.openDialog(
      adultQuestion(`${this.clock.now()}`, (isRight) => {
        close();
        if (isRight) run();
      }),
    );
  }

  showHelp(): void {
    const scene = this.top;
    if (!scene) return;
    const { title, lines, picture } = scene.help();
    const keys = scene.keys();
    this.openDialog({
      title,
      lines,
      picture,
      lastLines: () => ['', ...keyHelpLines(keys, this.view.cols - 6, this.look.plain)],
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

  /** Not every terminal lets a program copy, so the text is also printed at the end. */
  copy(text: string): void {
    this.display.copy(text);
    this.atExit.lines.add(text);
  }

  /** Uses what `import()` brings, unless another scene has come to the top in the meantime. */
  whenLoaded<T>(loading: Promise<T>, use: (loaded: T) => void): void {
    const { top } = this;
    const settle = (work: () => void): void => {
      if (this.top === top) this.attempt(work);
      this.refresh();
    };
    void loading.then(
      (loaded) => settle(() => use(loaded)),
      (error) =>
        settle(() => {
          throw error;
        }),
    );
  }

  bell(): void {
    this.display.bell();
  }

  /** Pauses whatever is being played. */
  interrupt(): void {
    if (this.layer === this.top) this.top?.interrupt();
    this.settle(this.clock.elapsed());
    this.refresh();
  }

  /** Asks for a frame. Input does so by itself; a timer or a promise must call this. */
  refresh(): void {
    this.isStale = true;
    if (this.top) this.host.requestFrame();
  }

  /** Runs an action of the user's, and shows a Failure as a message instead of ending the program. */
  attempt(action: () => void): void {
    orElse(action, ({ message }) => this.toast(message));
  }

  /** Runs `work` again and again until its owner closes, or just once. */
  schedule(owner: object, ms: Live<number>, work: () => void, repeats = true): void {
    const now = this.clock.elapsed();
    const run = (): number | undefined => (this.attempt(work), repeats ? current(ms) : undefined);
    this.timers.add({ owner, dueAt: now + current(ms), run });
    this.host.requestTimers(this.timers.nextDueAt - now);
  }

  runTimers(): void {
    const now = this.clock.elapsed();
    this.timers.runDue(now);
    this.host.requestTimers(this.timers.nextDueAt - now);
  }

  handle(event: InputEvent): void {
    const now = this.clock.elapsed();
    this.settle(now);
    this.layOut();
    this.attempt(() => this.route(event, now));
    this.settle(now);
    this.refresh();
  }

  /** Called from `update`, it says that only these cells have changed with time. Input and `refresh` paint all. */
  repaintOnly(area: Rect | undefined): void {
    this.changedArea = area;
  }

  frame(): void {
    const now = this.clock.elapsed();
    if (this.timers.nextDueAt <= now) this.runTimers();
    this.settle(now);
    this.changedArea = undefined;
    this.attempt(() => this.top?.update?.(now));
    this.settle(now);
    const scene = this.top;
    if (!scene) return;
    const toastMs = this.toasts.advance(now);
    if (toastMs !== undefined) this.host.requestFrame(toastMs);
    const area = this.layer === scene ? this.changedArea : undefined;
    this.isStale ||= !area;
    if (this.display.isReady()) {
      this.display.show(this.paint(this.isStale ? undefined : area));
      // A toast may go by itself.
      this.isStale = toastMs !== undefined;
    } else this.host.requestFrame(RETRY_MS);
    const wait = this.neededSize() ? undefined : scene.nextFrameIn?.();
    if (wait !== undefined) this.host.requestFrame(wait);
  }

  private paint(area?: Rect): Cells {
    const { painter, view, look } = this;
    const resolution = { ...this.display.resolution };
    if (resolution.cellPixels && this.layer === this.top && current(this.top?.config.isPixelArt))
      resolution.cellPixels = inDots(resolution.cellPixels);
    if (area && painter.fits(view, resolution)) return painter.repaint(this.top!, area, resolution);
    return painter.paint(this.layOut(), this.keyBar, view, look, resolution);
  }

  /** The size that the top scene needs, if the window is smaller. */
  private neededSize(): Size | undefined {
    const { cols, rows } = this.display;
    const needed = this.top?.config.minSize;
    return needed && (cols < needed.cols || rows < needed.rows) ? needed : undefined;
  }

  /** A guarded dialog is about the whole game, so it outlasts the scene that it cut into. */
  private closeSceneDialogs(): void {
    this.closeDialogs(({ spec }) => !spec.guarded);
  }

  private closeDialogs(isMeant: (dialog: Dialog) => boolean): void {
    this.dialogs.filter(isMeant).forEach((dialog) => dialog.destroy());
    this.dialogs = this.dialogs.filter((dialog) => !dialog.destroyed);
    this.refresh();
  }

  /** Tells scenes when they start and stop being what the user deals with. */
  private settle(now: number): void {
    const top = this.top;
    const isTooSmall = this.neededSize() !== undefined;
    if (isTooSmall && this.active === top && this.dialogs.length === 0) this.active?.interrupt();
    const next = this.dialogs.length > 0 || isTooSmall ? undefined : top;
    if (next === this.active) return;
    const previous = this.active;
    this.active = next;
    previous?.setActive?.(false, now);
    next?.setActive?.(true, now);
  }

  /** Has blessed lay out what is on show, and returns that, lowest first. */
  private layOut(): (Layer | Toasts)[] {
    const { display, view, layer, toasts } = this;
    const scene = this.top;
    const shown = [...(layer instanceof Dialog && scene ? [scene] : []), ...(layer ? [layer] : []), toasts];
    for (const element of [...this.scenes, ...this.dialogs, this.tooSmall]) element.hidden = true;
    for (const element of shown) element.place({ col: 0, row: 0, ...view });
    this.keyBar.hidden = view.rows === display.rows;
    this.tooSmall.needed = this.neededSize();
    this.tooSmall.isPaused = scene?.canPause === true && this.dialogs.length > 0;
    toasts.isAtTop = layer instanceof Dialog || current(scene?.config.toastsAtTop) === true;
    layer?.setFront();
    // Last, since its hints depend on how the layer came out.
    this.keyBar.setFront();
    this.screen.layOut(display);
    // Which buttons there are, and so which has the focus and what the key bar says, shows only now.
    if (layer?.holdFocus()) this.screen.layOut(display);
    return shown;
  }

  private route(input: InputEvent, now: number, isVouchedFor = false): void {
    const { layer } = this;
    const dialog = layer instanceof Dialog ? layer : undefined;
    const event = this.heldKeys.sift(input, now, layer);
    const isConsidered = this.guard.admits(input, now, dialog?.openedAt ?? now) || isVouchedFor;
    if (dialog?.spec.guarded && !isConsidered) return void (dialog.hasRefused = true);
    if (!event || !layer) return;
    if (event.type === 'focus' && !event.focused) return this.interrupt();
    if (keyPressed(event) === 'ctrl+l') return this.display.forget();
    if (this.top?.captures(event, now)) return;
    if (event.type === 'mouse' && !offerMouse(event, layer)) return;
    if (layer.onInput?.(event, now) || runKey(layer.keys(), event)) return;
    if (layer === this.top) runKey(Object.values(this.sharedKeys), event);
  }
}
