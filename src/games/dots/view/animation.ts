import { easeInOut, lerp } from '../../../graphics/easing.js';
import type { Point } from '../../../graphics/geometry.js';
import { columnOf, rowOf, type Board } from '../rules/board.js';
import { isLoop } from '../rules/chain.js';
import type { DotsEvent } from '../rules/play.js';

const FEEL = {
  /** In rows a second, each second. */
  gravity: 80,
  /** The rebound, in rows, and how long it lasts. */
  bounce: 0.2,
  bounceMs: 170,
  /** Dots hang while those below them shrink away. */
  hangMs: 70,
  shuffleMs: 500,
  rippleMs: 320,
  popMs: 480,
};

export interface Effect {
  place: Point;
  colour: number;
  /** From 0 to 1. */
  progress: number;
}

interface Started {
  place: Point;
  at: number;
}

/** What is still moving on the screen. The rules never wait for it, so a drag during a fall is not lost. */
export class Animation {
  /** What the latest move cleared, and whether the board had to be mixed after it. */
  last?: { count: number; colour: number; shuffled: boolean };
  private heights: number[];
  private fallsAt: number;
  /** Where each dot lay before a reshuffle. */
  private origins?: number[];
  private touched: Started[] = [];
  private popped: (Started & { colour: number })[] = [];

  constructor(
    private readonly grid: Board,
    public time: number,
  ) {
    // A new board rains in from the left; a resumed one is simply there.
    const dealt = (cell: number): number =>
      grid.rows + columnOf(grid, cell) * 0.9 + (grid.rows - rowOf(grid, cell)) * 0.6;
    this.heights = grid.dots.map((_, cell) => (time === 0 ? dealt(cell) : 0));
    this.fallsAt = time;
  }

  add(event: DotsEvent): void {
    const start = (cell: number): Started => ({ place: this.placeOf(cell), at: this.time });
    if (event.kind === 'chained' && event.added.length > 0) {
      const cells = isLoop(event.chain) ? event.chain.slice(1) : event.added;
      this.touched = [
        ...this.touched.filter(({ at }) => this.time - at < FEEL.rippleMs),
        ...cells.map(start),
      ];
    } else if (event.kind === 'cleared') {
      const { cells, colour, drops } = event;
      this.last = { count: cells.length, colour, shuffled: false };
      this.touched = [];
      this.popped = cells.map((cell) => ({ ...start(cell), colour }));
      this.heights = drops.map((drop, cell) => {
        const from = cell - drop * this.grid.columns;
        // New dots queue above whatever is still falling in their column.
        return (
          drop + (from < 0 ? this.heightOf(columnOf(this.grid, cell), true) + 0.5 : this.heightOf(from, true))
        );
      });
      this.fallsAt = this.time + FEEL.hangMs;
      this.origins = undefined;
    } else if (event.kind === 'shuffled') {
      this.origins = event.origins;
      if (this.last) this.last.shuffled = true;
    }
  }

  isMoving(): boolean {
    const settlesAt = this.landsAt() + (this.origins ? FEEL.shuffleMs : 0);
    return this.time < settlesAt || this.ripples().length > 0 || this.pops().length > 0;
  }

  /** The column and row at which a cell's dot is now. */
  placeOf(cell: number, calm = false): Point {
    const { grid } = this;
    const from = this.origins?.[cell] ?? cell;
    const mixed = this.origins ? easeInOut((this.time - this.landsAt()) / FEEL.shuffleMs) : 0;
    const row = rowOf(grid, from) - this.heightOf(from, calm);
    return [lerp(columnOf(grid, from), columnOf(grid, cell), mixed), lerp(row, rowOf(grid, cell), mixed)];
  }

  ripples(): Omit<Effect, 'colour'>[] {
    return this.running(this.touched, FEEL.rippleMs);
  }

  pops(): Effect[] {
    return this.running(this.popped, FEEL.popMs);
  }

  private running<T extends Started>(effects: T[], lengthMs: number): (T & { progress: number })[] {
    return effects
      .map((effect) => ({ ...effect, progress: (this.time - effect.at) / lengthMs }))
      .filter(({ progress }) => progress < 1);
  }

  private landsAt(): number {
    const highest = Math.max(...this.heights);
    return highest === 0 ? this.fallsAt : this.fallsAt + fallMs(highest) + FEEL.bounceMs;
  }

  private heightOf(cell: number, withoutBounce: boolean): number {
    const height = this.heights[cell];
    const age = Math.max(0, this.time - this.fallsAt);
    const rebound = (age - fallMs(height)) / FEEL.bounceMs;
    if (rebound < 0) return height - (FEEL.gravity / 2) * (age / 1000) ** 2;
    return height === 0 || rebound >= 1 || withoutBounce ? 0 : FEEL.bounce * 4 * rebound * (1 - rebound);
  }
}

function fallMs(rows: number): number {
  return 1000 * Math.sqrt((2 * rows) / FEEL.gravity);
}
