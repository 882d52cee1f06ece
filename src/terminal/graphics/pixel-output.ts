import { clamp } from '../../core/easing.js';
import type { PixelSize } from '../cells.js';
import { KittyLayer } from '../pictures/kitty-layer.js';
import type { PictureLayer } from '../pictures/picture.js';
import { PlaceholderLayer } from '../pictures/placeholder-layer.js';
import { SixelLayer } from '../pictures/sixel-layer.js';
import type { GraphicsChoice } from './choice.js';
import { densities, ResolutionScaler } from './resolution-scaler.js';

export interface OutputConfig {
  choice: Exclude<GraphicsChoice, { way: 'blocks' }>;
  /** How many cells the window has. */
  cells: number;
  mayFallToBlocks: boolean;
  pane?: number;
  isRemote?: boolean;
}

/** A little under a frame at 60 and at 30 a second, so that a flood of mouse reports cannot cause more frames. */
const LEAST_GAP_MS = { kitty: 12, sixel: 31 };
/** tmux takes all that we send at once, and before 3.6 nothing tells us how far behind its terminal is. */
const TMUX_BYTES_A_MS = { local: 2000, remote: 200 };
/** A study pane changes once a second, which must not pass for still. */
const RESEND_MS = { still: 1500, soonest: 5000, latest: 15_000 };
/** A little under the 20 kB/s that a pane may use. */
const RESEND_BYTES_A_MS = 18;

/** Holds the layer that sends pixels to one window, and limits their resolution and their frame rate. */
export class PixelOutput {
  readonly layer: PictureLayer;
  readonly scaler: ResolutionScaler;
  /** The current frame sends the whole picture again; see `resendAt`. */
  isResending = false;
  private restsUntil = 0;
  private busyUntil = 0;
  private patchesSent?: { since: number; latest: number; bytes: number };
  private wholeBytes = 0;

  constructor(
    readonly config: OutputConfig,
    lastLayer?: PictureLayer,
  ) {
    const { choice, cells, mayFallToBlocks, pane } = config;
    const { cell, quirks } = choice;
    const painted = { width: Math.ceil(cell.width), height: Math.ceil(cell.height) };
    const steps: (PixelSize | undefined)[] = densities(painted, cells);
    this.scaler = new ResolutionScaler(mayFallToBlocks ? [...steps, undefined] : steps);
    if (choice.way === 'sixel') this.layer = new SixelLayer(cell, pane !== undefined, quirks);
    else if (pane === undefined) this.layer = new KittyLayer(painted, process.pid, quirks);
    else if (lastLayer instanceof PlaceholderLayer) this.layer = lastLayer.withCell(painted, quirks);
    else this.layer = new PlaceholderLayer(painted, pane, quirks);
  }

  /** When a frame is due although nothing on the screen may have changed. */
  get nextRedrawAt(): number {
    return Math.min(this.scaler.nextReviewAt ?? Infinity, this.resendAt);
  }

  /** Returns how long the next frame must wait. If that is 0, a due change of resolution or resend is set up. */
  prepare(now: number): number {
    if (now >= this.restsUntil && now < this.busyUntil) this.scaler.held(now);
    const waitMs = Math.max(0, this.restsUntil - now, this.busyUntil - now);
    if (waitMs > 0) return waitMs;
    this.scaler.review(now);
    this.isResending = now >= this.resendAt;
    if (this.isResending) this.layer.forget();
    return 0;
  }

  /** A frame that was begun at this time has gone out. */
  sent(begunAt: number, bytes: number): void {
    const { choice, pane, isRemote } = this.config;
    if (this.isResending || !this.scaler.density) this.patchesSent = undefined;
    if (!this.scaler.density) return;
    this.restsUntil = begunAt + LEAST_GAP_MS[choice.way];
    if (pane === undefined || bytes === 0) return;
    this.busyUntil = begunAt + bytes / TMUX_BYTES_A_MS[isRemote ? 'remote' : 'local'];
    if (choice.way !== 'sixel') return;
    if (this.isResending || this.wholeBytes === 0) return void (this.wholeBytes = bytes);
    const { since = begunAt, bytes: earlier = 0 } = this.patchesSent ?? {};
    this.patchesSent = { since, latest: begunAt, bytes: earlier + bytes };
  }

  /** tmux may redraw a pane at any time from only its latest few sixel images, so a whole picture follows patches. */
  private get resendAt(): number {
    if (!this.patchesSent) return Infinity;
    const { since, latest, bytes } = this.patchesSent;
    const affordedIn = clamp(
      (bytes + this.wholeBytes) / RESEND_BYTES_A_MS,
      RESEND_MS.soonest,
      RESEND_MS.latest,
    );
    return Math.min(latest + RESEND_MS.still, since + affordedIn);
  }
}
