import type { PixelSize } from '../cells.js';

/** A picture with more pixels than this takes too long to paint even once. */
const MOST_PIXELS = 2_200_000;
const LEAST_CELL_WIDTH = 4;
/** The lower resolutions, as shares of the cell's width. */
const SHARES = [3 / 4, 0.55, 0.4, 1 / 4, 1 / 6, 1 / 8];

const SAMPLE_MS = 500;
const LEAST_FRAMES = 2;
/** Shares of the time spent painting. Above the first the resolution is lowered; below the second it may rise. */
const MOST_WORK_SHARE = 0.6;
const SAFE_WORK_SHARE = 0.45;
/** Blocks are a great loss, so the last pixels are kept until the frame rate itself drops. */
const MOST_WORK_SHARE_BEFORE_BLOCKS = 0.85;
/** The share of the time that may be spent waiting for the terminal. */
const MOST_HELD_SHARE = 0.5;
const SMOOTH_FRAME_MS = 1000 / 20;
const FAR_TOO_SLOW_MS = 35;
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 240_000;
/** A running timer changes once a second, which must not pass for still. */
const STILL_MS = 1200;
/** Two changes that are wanted this close together are motion. One alone, such as a key's answer, is not. */
const MOTION_GAP_MS = 150;

const area = ({ width, height }: PixelSize): number => width * height;

/** What the frames since `start` have cost. */
interface Sample {
  start: number;
  frames: number;
  workMs: number;
  slowestMs: number;
  heldMs: number;
}

const newSample = (start: number): Sample => ({ start, frames: 0, workMs: 0, slowestMs: 0, heldMs: 0 });

/** The pixels to a cell that a window may be painted with, finest first. */
export function densities(cell: PixelSize, cells: number): PixelSize[] {
  // Even sides hold whole dots, which makes pixel art far quicker to paint.
  const even = (length: number): number => 2 * Math.round(length / 2);
  const widths = new Set(SHARES.map((share) => Math.max(LEAST_CELL_WIDTH, even(cell.width * share))));
  const lower = [...widths].map((width) => ({ width, height: even((cell.height * width) / cell.width) }));
  const all = [cell, ...lower.filter(({ width }) => width < cell.width)];
  return all.filter((size, index) => area(size) * cells <= MOST_PIXELS || index === all.length - 1);
}

/**
 * Lowers the resolution while frames cannot keep up, and tries a higher one again once they have for a while.
 * This applies only to motion. A still screen costs one frame, so it gets the finest resolution until it moves.
 */
export class ResolutionScaler {
  private step = 0;
  private isStill = false;
  private changedAt = -Infinity;
  private sample?: Sample;
  private heldSince?: number;
  private calmSince = 0;
  private raisedAt = -Infinity;
  private retryMs = FIRST_RETRY_MS;

  /** An undefined step, which can only be the last, stands for blocks. */
  constructor(private readonly steps: readonly (PixelSize | undefined)[]) {}

  get density(): PixelSize | undefined {
    return this.steps[this.isStill ? 0 : this.step];
  }

  /** When to call `review` if no frame comes, so that a still screen gets its pixels back. */
  get nextReviewAt(): number | undefined {
    if (this.step === 0 || this.isStill) return undefined;
    return Math.min(this.changedAt + STILL_MS, this.calmSince + this.retryMs);
  }

  /** A frame was due, but the link or the terminal was behind. */
  held(now: number): void {
    this.heldSince ??= now;
  }

  /** A frame took `workMs` to paint and encode, and then `heldMs` to write. */
  shown(now: number, workMs: number, heldMs = 0, hasChanged = true): void {
    const { sample, heldSince = now } = this;
    this.heldSince = undefined;
    const isMotion =
      hasChanged && Math.min(heldSince, now - workMs - heldMs) - this.changedAt < MOTION_GAP_MS;
    if (hasChanged) this.changedAt = now;
    if (this.isStill) return void (this.isStill = !isMotion);
    // The first frame at a resolution fills the caches, and says little about the rest.
    if (!sample) return void (this.sample = newSample(now));
    sample.frames++;
    sample.workMs += workMs;
    sample.slowestMs = Math.max(sample.slowestMs, workMs);
    sample.heldMs += Math.max(heldMs, now - workMs - heldSince);
    const ms = now - sample.start;
    if (ms < SAMPLE_MS || sample.frames < LEAST_FRAMES) return;
    this.sample = newSample(now);
    // One slow frame, as when a new scene is first painted, is no reason to lower anything.
    const usualMs = sample.workMs - sample.slowestMs;
    const [work, held] = [usualMs / (ms - sample.slowestMs), sample.heldMs / ms];
    if (work > (this.steps[this.step + 1] ? MOST_WORK_SHARE : MOST_WORK_SHARE_BEFORE_BLOCKS))
      this.lower(now, usualMs / (sample.frames - 1) > FAR_TOO_SLOW_MS ? 2 : 1);
    else if (held > MOST_HELD_SHARE && ms / sample.frames > SMOOTH_FRAME_MS) this.lower(now, 1);
    else if (work * this.growth() > SAFE_WORK_SHARE || held > MOST_HELD_SHARE / 2) this.calmSince = now;
  }

  /** Returns whether it raised the resolution. */
  review(now: number): boolean {
    if (now < (this.nextReviewAt ?? Infinity)) return false;
    // A screen that was waiting for the terminal is not still.
    this.isStill = (this.heldSince ?? now) >= this.changedAt + STILL_MS;
    if (!this.isStill && now < this.calmSince + this.retryMs) return false;
    this.sample = undefined;
    if (this.isStill) return true;
    this.step--;
    this.raisedAt = now;
    // If this resolution keeps up, the next higher one is tried sooner.
    this.calmSince = now - this.retryMs + FIRST_RETRY_MS / 2;
    return true;
  }

  /** How much more work the next finer step would be. Much of it is by the tile or the cell, so it grows less than the area. */
  private growth(): number {
    const finer = this.steps[this.step - 1];
    return finer && this.density ? finer.width / this.density.width : 2;
  }

  private lower(now: number, by: number): void {
    const wasTooSoon = now - this.raisedAt < 2 * FIRST_RETRY_MS;
    if (wasTooSoon) this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2);
    this.raisedAt = -Infinity;
    this.step = Math.min(this.steps.length - 1, this.step + by);
    this.sample = undefined;
    this.calmSince = now;
  }
}
