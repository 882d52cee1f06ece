import type { PixelSize } from '../cells.js';

/** More than this takes too long to paint even once. */
const MOST_PIXELS = 2_200_000;
const LEAST_CELL_WIDTH = 4;
const SHARES = [3 / 4, 0.55, 0.4, 1 / 4, 1 / 6, 1 / 8];

const SPELL_MS = 500;
const LEAST_FRAMES = 2;
/** Shares of the time: painting that leaves too little for a steady beat, and painting that is safe. */
const OVERWORKED = 0.6;
const COMFORTABLE = 0.45;
/** Blocks are a great loss, so the last pixels are kept until the beat itself is lost. */
const LAGGING = 0.85;
const HELD_UP = 0.5;
const SMOOTH_FRAME_MS = 1000 / 20;
const FAR_TOO_SLOW_MS = 35;
const FIRST_PATIENCE_MS = 4000;
const LONGEST_PATIENCE_MS = 240_000;
/** A running timer changes once a second, which must not pass for still. */
const STILL_MS = 1200;
/** Two changes that are wanted this close together are motion. One alone, such as a key's answer, is not. */
const MOTION_GAP_MS = 150;

const area = ({ width, height }: PixelSize): number => width * height;

/** The frames since `start`. */
interface Spell {
  start: number;
  frames: number;
  workMs: number;
  slowestMs: number;
  heldMs: number;
}

const spellFrom = (start: number): Spell => ({ start, frames: 0, workMs: 0, slowestMs: 0, heldMs: 0 });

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
 * Lowers the resolution while frames cannot keep up, and tries a higher one again after a calm. That step is for
 * motion only. A still screen costs one frame, so it gets the finest resolution until it moves again.
 */
export class Governor {
  private step = 0;
  private isStill = false;
  private changedAt = -Infinity;
  private spell?: Spell;
  private heldSince?: number;
  private calmSince = 0;
  private raisedAt = -Infinity;
  private patienceMs = FIRST_PATIENCE_MS;

  /** An undefined step, which can only be the last, stands for blocks. */
  constructor(private readonly steps: readonly (PixelSize | undefined)[]) {}

  get density(): PixelSize | undefined {
    return this.steps[this.isStill ? 0 : this.step];
  }

  /** When to call `review` if no frame comes, so that a still screen gets its pixels back. */
  get nextReviewAt(): number | undefined {
    if (this.step === 0 || this.isStill) return undefined;
    return Math.min(this.changedAt + STILL_MS, this.calmSince + this.patienceMs);
  }

  /** A frame was due, but the link or the terminal was behind. */
  held(now: number): void {
    this.heldSince ??= now;
  }

  /** A frame took `workMs` to paint and encode, and then `heldMs` to write. */
  shown(now: number, workMs: number, heldMs = 0, hasChanged = true): void {
    const { spell, heldSince = now } = this;
    this.heldSince = undefined;
    const isMotion =
      hasChanged && Math.min(heldSince, now - workMs - heldMs) - this.changedAt < MOTION_GAP_MS;
    if (hasChanged) this.changedAt = now;
    if (this.isStill) return void (this.isStill = !isMotion);
    // The first frame at a resolution fills the caches, and says little about the rest.
    if (!spell) return void (this.spell = spellFrom(now));
    spell.frames++;
    spell.workMs += workMs;
    spell.slowestMs = Math.max(spell.slowestMs, workMs);
    spell.heldMs += Math.max(heldMs, now - workMs - heldSince);
    const ms = now - spell.start;
    if (ms < SPELL_MS || spell.frames < LEAST_FRAMES) return;
    this.spell = spellFrom(now);
    // One slow frame, as when a new scene is first painted, is no reason to lower anything.
    const usualMs = spell.workMs - spell.slowestMs;
    const [work, held] = [usualMs / (ms - spell.slowestMs), spell.heldMs / ms];
    if (work > (this.steps[this.step + 1] ? OVERWORKED : LAGGING))
      this.lower(now, usualMs / (spell.frames - 1) > FAR_TOO_SLOW_MS ? 2 : 1);
    else if (held > HELD_UP && ms / spell.frames > SMOOTH_FRAME_MS) this.lower(now, 1);
    else if (work * this.growth() > COMFORTABLE || held > HELD_UP / 2) this.calmSince = now;
  }

  /** Returns whether it raised the resolution. */
  review(now: number): boolean {
    if (now < (this.nextReviewAt ?? Infinity)) return false;
    // A screen that was waiting for the terminal is not still.
    this.isStill = (this.heldSince ?? now) >= this.changedAt + STILL_MS;
    if (!this.isStill && now < this.calmSince + this.patienceMs) return false;
    this.spell = undefined;
    if (this.isStill) return true;
    this.step--;
    this.raisedAt = now;
    // If this one holds, the next follows sooner.
    this.calmSince = now - this.patienceMs + FIRST_PATIENCE_MS / 2;
    return true;
  }

  /** How much more work the next finer step would be. Much of it is by the tile or the cell, so it grows less than the area. */
  private growth(): number {
    const finer = this.steps[this.step - 1];
    return finer && this.density ? finer.width / this.density.width : 2;
  }

  private lower(now: number, by: number): void {
    const wasTooSoon = now - this.raisedAt < 2 * FIRST_PATIENCE_MS;
    if (wasTooSoon) this.patienceMs = Math.min(LONGEST_PATIENCE_MS, this.patienceMs * 2);
    this.raisedAt = -Infinity;
    this.step = Math.min(this.steps.length - 1, this.step + by);
    this.spell = undefined;
    this.calmSince = now;
  }
}
