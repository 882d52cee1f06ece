import type { Size } from '../graphics/geometry.js';
import { Dialog, type DialogSpec } from './elements/dialog.js';
import type { InputLayer, StackedScene } from './elements/layer.js';
import type { Screen } from './elements/screen.js';
import { TooSmallNotice } from './elements/too-small-notice.js';

/** The open scenes and the dialogs above them, lowest first, and which of them takes input. */
export class SceneStack {
  readonly scenes: StackedScene[] = [];
  dialogs: Dialog[] = [];
  readonly tooSmall: TooSmallNotice;
  /** The scene that was last told `setActive(true)`. */
  private active?: StackedScene;

  constructor(
    readonly screen: Screen,
    private readonly window: Size,
    private readonly listener: { changed(): void; leaveTop(): void },
  ) {
    this.tooSmall = new TooSmallNotice(screen, listener.leaveTop);
  }

  get top(): StackedScene | undefined {
    return this.scenes.at(-1);
  }

  /** What takes input now. */
  get layer(): InputLayer | undefined {
    return this.neededSize ? this.tooSmall : (this.dialogs.at(-1) ?? this.top);
  }

  /** The size that the top scene needs, if the window is smaller. */
  get neededSize(): Size | undefined {
    const { cols, rows } = this.window;
    const needed = this.top?.config.minSize;
    return needed && (cols < needed.cols || rows < needed.rows) ? needed : undefined;
  }

  push(scene: StackedScene): void {
    this.closeSceneDialogs();
    this.scenes.push(scene);
    this.listener.changed();
  }

  /** Closes a scene and those above it. */
  close(scene: StackedScene): void {
    this.closeSceneDialogs();
    while (this.scenes.includes(scene)) {
      const top = this.scenes.pop()!;
      if (top === this.active) this.active = undefined;
      top.destroy();
    }
  }

  /** Returns a function that closes the dialog. */
  openDialog(spec: DialogSpec, now: number): () => void {
    const close = (): void => this.closeDialogs((open) => open === dialog);
    const dialog = new Dialog(this.screen, spec, now, close);
    this.dialogs.push(dialog);
    this.listener.changed();
    return close;
  }

  /**
   * Tells scenes when they start and stop taking input. The stage calls this between events and frames, not
   * on each change, so a scene that is uncovered and covered again by one key press is told nothing.
   */
  updateActive(now: number): void {
    const { top, neededSize } = this;
    if (neededSize && this.active === top && this.dialogs.length === 0) top?.interrupt();
    const next = this.dialogs.length > 0 || neededSize ? undefined : top;
    if (next === this.active) return;
    const previous = this.active;
    this.active = next;
    previous?.setActive?.(false, now);
    next?.setActive?.(true, now);
  }

  /** A guarded dialog, such as "The break is over", concerns the whole game, so it stays when scenes change. */
  private closeSceneDialogs(): void {
    this.closeDialogs(({ spec }) => !spec.guarded);
  }

  private closeDialogs(shouldClose: (dialog: Dialog) => boolean): void {
    this.dialogs.filter(shouldClose).forEach((dialog) => dialog.destroy());
    this.dialogs = this.dialogs.filter((dialog) => !dialog.destroyed);
    this.listener.changed();
  }
}
