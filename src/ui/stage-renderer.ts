import type { Look } from '../graphics/canvas.js';
import type { Rect, Size } from '../graphics/geometry.js';
import { inDots } from '../graphics/coordinate-space.js';
import type { Cells } from '../terminal/cells.js';
import type { Display } from '../terminal/terminal.js';
import { Dialog } from './elements/dialog.js';
import { current, type Element } from './elements/element.js';
import { KeyBar } from './elements/key-bar.js';
import { Toasts } from './elements/toasts.js';
import { Painter } from './painter.js';
import type { SceneStack } from './scene-stack.js';

const LEAST_ROWS_FOR_KEY_BAR = 5;
const RETRY_MS = 250;

/** Lays out the top scene with its dialog, the toasts and the key bar, and sends them to the display. */
export class StageRenderer {
  readonly toasts: Toasts;
  /** More may have changed since the last painting than the area that the scene names. */
  needsFullPaint = true;
  private readonly keyBar: KeyBar;
  private readonly painter = new Painter();

  constructor(
    private readonly stack: SceneStack,
    private readonly display: Display,
    private readonly preferences: { look: Look },
    onHintClick: (key: string) => void,
  ) {
    this.toasts = new Toasts(stack.screen);
    this.keyBar = new KeyBar(stack.screen, {
      keys: () => stack.layer?.keys() ?? [],
      corner: () => stack.scenes.findLast(({ config }) => config.corner)?.config.corner?.(),
      isPlain: () => preferences.look.plain,
      onHintClick,
    });
  }

  /** The window without its key bar. */
  get view(): Size {
    const { cols, rows } = this.display;
    return { cols, rows: rows >= LEAST_ROWS_FOR_KEY_BAR ? rows - 1 : rows };
  }

  /** Shows a frame, or drops it if the terminal is busy. Returns the wait until it needs another. */
  render(now: number, changedArea?: Rect): number | undefined {
    const toastMs = this.toasts.advance(now);
    this.needsFullPaint ||= !changedArea || this.stack.layer !== this.stack.top;
    if (!this.display.isReady()) return Math.min(RETRY_MS, toastMs ?? Infinity);
    this.display.show(this.paint(this.needsFullPaint ? undefined : changedArea));
    // The toast may be gone in the next frame, wherever it lay.
    this.needsFullPaint = toastMs !== undefined;
    return toastMs;
  }

  /** Lays out what is on show, and returns that, lowest first. */
  layOut(): Element[] {
    const { display, view, toasts, keyBar } = this;
    const { screen, scenes, dialogs, tooSmall, top, layer, neededSize } = this.stack;
    const shown = [...(layer instanceof Dialog && top ? [top] : []), ...(layer ? [layer] : []), toasts];
    for (const element of [...scenes, ...dialogs, tooSmall]) element.hidden = true;
    for (const element of shown) element.place({ col: 0, row: 0, ...view });
    keyBar.hidden = view.rows === display.rows;
    tooSmall.needed = neededSize;
    tooSmall.isPaused = top?.canPause === true && dialogs.length > 0;
    toasts.isAtTop = layer instanceof Dialog || current(top?.config.toastsAtTop) === true;
    layer?.setFront();
    // The key bar is laid out last, since its hints depend on the layer's layout.
    keyBar.setFront();
    screen.layOut(display);
    // Only now is it known which buttons exist. If the focus has to move, the hints may change with it.
    if (layer?.keepFocusInside()) screen.layOut(display);
    return shown;
  }

  private paint(area?: Rect): Cells {
    const { painter, view } = this;
    const { top, layer } = this.stack;
    const resolution = { ...this.display.resolution };
    if (resolution.cellPixels && layer === top && current(top?.config.isPixelArt))
      resolution.cellPixels = inDots(resolution.cellPixels);
    if (top && area && painter.fits(view, resolution)) return painter.repaint(top, area, resolution);
    return painter.paint(this.layOut(), this.keyBar, view, this.preferences.look, resolution);
  }
}
