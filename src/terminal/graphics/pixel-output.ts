import { clamp } from '../../core/easing.js';
import type { PixelSize } from '../cells.js';
import { KittyLayer } from '../pictures/kitty-layer.js';
import type { PictureLayer } from '../pictures/picture.js';
import { PlaceholderLayer } from '../pictures/placeholder-layer.js';
import { SixelLayer } from '../pictures/sixel-layer.js';
import type { Choice } from './choice.js';
import { densities, Governor } from './governor.js';

export interface Situation {
  choice: Exclude<Choice, { way: 'blocks' }>;
  /** How many cells the window has. */
  cells: number;
  mayFallToBlocks: boolean;
  pane?: number;
  isRemote?: boolean;
}

/** A little under the beats of 60 and 30 a second. A flood of mouse reports shares these frames. */
const LEAST_GAP_MS = { kitty: 12, sixel: 31 };
/** tmux takes all that we send at once, and before 3.6 nothing tells us how far behind its terminal is. */
const TMUX_BYTES_A_MS = { local: 2000, remote: 200 };
/** A study pane changes once a second, which must not pass for still. */
const RENEWAL_MS = { still: 1500, soonest: 5000, latest: 15_000 };
/** A little under the 20 kB/s that a pane may use. */
const RENEWAL_BYTES_A_MS = 18;

/** Drawing in pixels in one window: the layer that does it, how finely, and how often. */
export class PixelOutput {
  readonly layer: PictureLayer;
  readonly governor: Governor;
  /** The frame in hand sends the whole picture again, for tmux's sake. */
  isRenewing = false;
  private restsUntil = 0;
  private busyUntil = 0;
  private unrenewed?: { since: number; latest: number; bytes: number };
  private wholeBytes = 0;

  constructor(
    readonly situation: Situation,
    lastLayer?: PictureLayer,
  ) {
    const { choice, cells, mayFallToBlocks, pane } = situation;
    const { cell, quirks } = choice;
    const painted = { width: Math.ceil(cell.width), height: Math.ceil(cell.height) };
    const steps: (PixelSize | undefined)[] = densities(painted, cells);
    this.governor = new Governor(mayFallToBlocks ? [...steps, undefined] : steps);
    if (choice.way === 'sixel') this.layer = new SixelLayer(cell, pane !== undefined, quirks);
    else if (pane === undefined) this.layer = new KittyLayer(painted, process.pid, quirks);
    else if (lastLayer instanceof PlaceholderLayer) this.layer = lastLayer.withCell(painted, quirks);
    else this.layer = new PlaceholderLayer(painted, pane, quirks);
  }

  /** When a frame is due although nothing on the screen may have changed. */
  get nextChoreAt(): number {
    return Math.min(this.governor.nextReviewAt ?? Infinity, this.renewalAt);
  }

  /** Returns how long the next frame must wait. If that is 0, it has seen to its chores. */
  prepare(now: number): number {
    if (now >= this.restsUntil && now < this.busyUntil) this.governor.held(now);
    const waitMs = Math.max(0, this.restsUntil - now, this.busyUntil - now);
    if (waitMs > 0) return waitMs;
    this.governor.review(now);
    this.isRenewing = now >= this.renewalAt;
    if (this.isRenewing) this.layer.forget();
    return 0;
  }

  /** A frame that was begun at this time has gone out. */
  sent(begunAt: number, bytes: number): void {
    const { choice, pane, isRemote } = this.situation;
    if (this.isRenewing || !this.governor.density) this.unrenewed = undefined;
    if (!this.governor.density) return;
    this.restsUntil = begunAt + LEAST_GAP_MS[choice.way];
    if (pane === undefined || bytes === 0) return;
    this.busyUntil = begunAt + bytes / TMUX_BYTES_A_MS[isRemote ? 'remote' : 'local'];
    if (choice.way !== 'sixel') return;
    if (this.isRenewing || this.wholeBytes === 0) return void (this.wholeBytes = bytes);
    const { since = begunAt, bytes: earlier = 0 } = this.unrenewed ?? {};
    this.unrenewed = { since, latest: begunAt, bytes: earlier + bytes };
  }

  /** tmux redraws from its latest few sixel images, unasked and untold, so patches are followed by a whole picture. */
  private get renewalAt(): number {
    if (!this.unrenewed) return Infinity;
    const { since, latest, bytes } = this.unrenewed;
    const affordedIn = clamp(
      (bytes + this.wholeBytes) / RENEWAL_BYTES_A_MS,
      RENEWAL_MS.soonest,
      RENEWAL_MS.latest,
    );
    return Math.min(latest + RENEWAL_MS.still, since + affordedIn);
  }
}
