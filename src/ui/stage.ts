import type { Sound } from '../audio/sound.js';
import type { Clock } from '../core/clock.js';
import { orElse } from '../core/failure.js';
import type { Look } from '../graphics/canvas.js';
import type { Rect, Size } from '../graphics/geometry.js';
import { tapOf, type InputEvent } from '../terminal/events.js';
import type { Display } from '../terminal/terminal.js';
import { askAdult } from './child-lock.js';
import type { DialogSpec } from './elements/dialog.js';
import type { InputLayer, StackedScene } from './elements/layer.js';
import { Screen } from './elements/screen.js';
import { ExitTasks } from './exit-tasks.js';
import { InputRouter } from './input-router.js';
import { keyHelpLines } from './keys.js';
import type { Preferences } from './preferences.js';
import { SceneStack } from './scene-stack.js';
import { sharedKeys } from './shared-keys.js';
import { StageRenderer } from './stage-renderer.js';
import { Timers } from './timers.js';

interface StageHost {
  clock: Clock;
  /** Has `frame` called after the delay, where 0 is the next of 60 a second; without one, at once. */
  requestFrame(delayMs?: number): void;
  /** Has `runTimers` called after the delay, in place of the last such request. */
  requestTimers(delayMs: number): void;
  onEmpty(): void;
}

const SETTINGS_POLL_MS = 1000;

/**
 * What a scene calls to open scenes and dialogs, show toasts and read the preferences. The host calls `handle`
 * for each event and `frame` for each frame. The work is done by the parts that the constructor makes.
 */
export class Stage {
  readonly screen: Screen;
  readonly timers: Timers;
  readonly atExit = new ExitTasks();
  private readonly stack: SceneStack;
  private readonly router: InputRouter;
  private readonly renderer: StageRenderer;
  private changedArea?: Rect;

  constructor(
    private readonly display: Display,
    readonly sound: Sound,
    readonly preferences: Preferences,
    private readonly host: StageHost,
  ) {
    this.screen = new Screen(sound);
    this.timers = new Timers(host.clock, host.requestTimers, (work) => this.attempt(work));
    this.stack = new SceneStack(this.screen, display, {
      changed: () => this.refresh(),
      leaveTop: () => this.close(this.top),
    });
    this.router = new InputRouter(this.stack, {
      interrupt: () => this.interrupt(),
      redraw: () => display.forget(),
      sharedKeys: () => Object.values(this.sharedKeys),
    });
    this.renderer = new StageRenderer(this.stack, display, preferences, (key) => {
      for (const event of tapOf(key, this.reportsReleases))
        this.router.route(event, this.clock.elapsed(), true);
    });
    this.renderer.layOut();
    this.timers.every(SETTINGS_POLL_MS, () => preferences.reload() && this.refresh());
  }

  get clock(): Clock {
    return this.host.clock;
  }

  /** The window without its key bar. */
  get view(): Size {
    return this.renderer.view;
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
    return this.stack.top;
  }

  /** The child lock is on and a game is open, so Ctrl+Z does not lead to the shell. */
  get isChildLocked(): boolean {
    return (
      this.preferences.settings.childLock && this.stack.scenes.some((scene) => scene.config.isForChildren)
    );
  }

  /** What takes input now. */
  get layer(): InputLayer | undefined {
    return this.stack.layer;
  }

  push(scene: StackedScene): void {
    this.stack.push(scene);
  }

  /** Closes a scene and those above it; by default all of them, which ends the program. */
  close(scene = this.stack.scenes[0]): void {
    const place = this.stack.scenes.indexOf(scene);
    if (place < 0) return;
    this.atExit.isEnding = place === 0;
    this.stack.close(scene);
    if (!this.top) this.host.onEmpty();
  }

  /** Closes the scenes above this one. */
  closeAbove(scene: StackedScene): void {
    const { scenes } = this.stack;
    const next = scenes[scenes.indexOf(scene) + 1];
    if (next && scenes.includes(scene)) this.close(next);
  }

  /** Returns a function that closes the dialog. */
  openDialog(spec: DialogSpec): () => void {
    return this.stack.openDialog(spec, this.clock.elapsed());
  }

  /** Runs something at once or, if the child lock is on, once an adult has answered its question. */
  asAdult(run: () => void): void {
    if (this.preferences.settings.childLock) askAdult(this, run);
    else run();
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
    this.renderer.toasts.replace(text);
    this.refresh();
  }

  /** Shows a message after those that are already waiting. */
  queueToast(text: string): void {
    this.renderer.toasts.queue(text);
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
    this.stack.updateActive(this.clock.elapsed());
    this.refresh();
  }

  /** Asks for a frame. Input does so by itself; a timer or a promise must call this. */
  refresh(): void {
    this.renderer.needsFullPaint = true;
    if (this.top) this.host.requestFrame();
  }

  /** Runs a user's action, and shows a Failure as a message instead of ending the program. */
  attempt(action: () => void): void {
    orElse(action, ({ message }) => this.toast(message));
  }

  /** Called from `update`, it says that only these cells have changed with time. Input and `refresh` paint all. */
  repaintOnly(area: Rect | undefined): void {
    this.changedArea = area;
  }

  runTimers(): void {
    this.timers.runDue();
  }

  handle(event: InputEvent): void {
    const now = this.clock.elapsed();
    this.stack.updateActive(now);
    // Events may come faster than frames, and each must meet the layout that the one before led to.
    this.renderer.layOut();
    this.attempt(() => this.router.route(event, now));
    this.stack.updateActive(now);
    this.refresh();
  }

  frame(): void {
    const now = this.clock.elapsed();
    if (this.timers.isAnyDue) this.timers.runDue();
    this.stack.updateActive(now);
    this.changedArea = undefined;
    this.attempt(() => this.top?.update?.(now));
    this.stack.updateActive(now);
    const { top } = this;
    if (!top) return;
    const rendererWait = this.renderer.render(now, this.changedArea);
    const sceneWait = this.stack.neededSize ? undefined : top.nextFrameIn?.();
    for (const wait of [rendererWait, sceneWait]) if (wait !== undefined) this.host.requestFrame(wait);
  }
}
