import { easeInOut, lerp } from '../../../core/easing.js';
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

/** A dot let go at a time, from this many rows above its place. */
interface Fall {
  rows: number;
  at: number;
}

interface Effect {
  place: Point;
  at: number;
}

/** `progress` runs from 0 to 1. */
type Running<T> = T & { progress: number };

const landsAt = ({ rows, at }: Fall): number => at + 1000 * Math.sqrt((2 * rows) / FEEL.gravity);

/** What is still moving on the screen. The rules never wait for it, so a drag during a fall is not lost. */
export class Animation {
  /** How many dots the latest move cleared, and whether the board had to be mixed after it. */
  last?: { count: number; shuffled: boolean };
  private falls: Fall[];
  /** Where each dot lay before a reshuffle, which starts once they have all landed. */
  private shuffle?: { origins: number[]; at: number };
  private touched: Effect[] = [];
  private popped: (Effect & { colour: number })[] = [];

  constructor(
    private readonly grid: Board,
    public time: number,
  ) {
    // A new board rains in from the left; a resumed one is simply there.
    const dealt = (cell: number): number =>
      grid.rows + columnOf(grid, cell) * 0.9 + (grid.rows - rowOf(grid, cell)) * 0.6;
    this.falls = grid.dots.map((_, cell) =>
      time === 0 ? { rows: dealt(cell), at: 0 } : { rows: 0, at: -Infinity },
    );
  }

  add(event: DotsEvent): void {
    const start = (cell: number): Effect => ({ place: this.placeOf(cell), at: this.time });
    if (event.kind === 'chained') {
      const cells = isLoop(event.chain) ? event.chain.slice(1) : event.added;
      this.touched = [...this.ripples(), ...cells.map(start)];
    } else if (event.kind === 'cleared') {
      const { cells, colour, drops } = event;
      this.last = { count: cells.length, shuffled: false };
      this.touched = [];
      this.popped = [...this.pops(), ...cells.map((cell) => ({ ...start(cell), colour }))];
      this.falls = drops.map((drop, cell) => this.fallInto(cell, drop));
      this.shuffle = undefined;
    } else if (event.kind === 'shuffled') {
      this.shuffle = { origins: event.origins, at: this.settlesAt() };
      if (this.last) this.last.shuffled = true;
    }
  }

  isMoving(): boolean {
    const stillAt = this.settlesAt() + (this.shuffle ? FEEL.shuffleMs : 0);
    return this.time < stillAt || this.ripples().length > 0 || this.pops().length > 0;
  }

  /** The column and row at which a cell's dot is now. */
  placeOf(cell: number, reducedMotion = false): Point {
    const { grid, shuffle } = this;
    const from = shuffle?.origins[cell] ?? cell;
    const mixed = shuffle ? easeInOut((this.time - shuffle.at) / FEEL.shuffleMs) : 0;
    const row = rowOf(grid, from) - this.heightOf(from) - (reducedMotion ? 0 : this.reboundOf(from));
    return [lerp(columnOf(grid, from), columnOf(grid, cell), mixed), lerp(row, rowOf(grid, cell), mixed)];
  }

  ripples(): Running<Effect>[] {
    return this.running(this.touched, FEEL.rippleMs);
  }

  pops(): Running<Effect & { colour: number }>[] {
    return this.running(this.popped, FEEL.popMs);
  }

  private running<T extends Effect>(effects: T[], lengthMs: number): Running<T>[] {
    return effects
      .map((effect) => ({ ...effect, progress: (this.time - effect.at) / lengthMs }))
      .filter(({ progress }) => progress < 1);
  }

  /** A dot that is already falling keeps its speed, so quick moves never leave the board hanging. */
  private fallInto(cell: number, drop: number): Fall {
    const from = cell - drop * this.grid.columns;
    const at = this.time + FEEL.hangMs;
    // New dots queue above whatever is still falling in their column.
    if (from < 0) return { rows: drop + this.heightOf(columnOf(this.grid, cell)) + 0.5, at };
    const fall = this.falls[from];
    return drop === 0 || this.time < landsAt(fall) ? { ...fall, rows: fall.rows + drop } : { rows: drop, at };
  }

  private settlesAt(): number {
    return Math.max(...this.falls.map(landsAt)) + FEEL.bounceMs;
  }

  private heightOf(cell: number): number {
    const { rows, at } = this.falls[cell];
    return Math.max(0, rows - (FEEL.gravity / 2) * (Math.max(0, this.time - at) / 1000) ** 2);
  }

  private reboundOf(cell: number): number {
    const progress = (this.time - landsAt(this.falls[cell])) / FEEL.bounceMs;
    return progress > 0 && progress < 1 ? FEEL.bounce * 4 * progress * (1 - progress) : 0;
  }
}
