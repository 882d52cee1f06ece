import { easeInOut, lerp } from '../../../core/easing.js';
import type { Point } from '../../../graphics/geometry.js';
import { columnOf, isDot, rowOf, type Board } from '../rules/board.js';
import { isLoop } from '../rules/chain.js';
import type { DotsEvent } from '../rules/events.js';

const MOTION = {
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
  /** A weight drops this many rows out of the board. */
  sinkRows: 1.5,
};

/** A dot starts to fall at the time `at`, from `rows` above its cell. */
interface Fall {
  rows: number;
  at: number;
}

interface Effect {
  place: Point;
  at: number;
}

/** A blast, cracked ice, a landed weight or a new flame. */
interface LevelEffect extends Effect {
  kind: 'blasted' | 'cracked' | 'landed' | 'spread';
}

/** `progress` runs from 0 to 1. */
type Running<T> = T & { progress: number };

const landsAt = ({ rows, at }: Fall): number => at + 1000 * Math.sqrt((2 * rows) / MOTION.gravity);

/** What is still moving on the screen. The rules never wait for it, so a drag during a fall is not lost. */
export class BoardAnimation {
  /** How many dots the latest move cleared, and whether the board had to be mixed after it. */
  last?: { count: number; shuffled: boolean; hasSpread?: boolean };
  private falls: Fall[];
  /** Where each dot lay before a reshuffle, which starts once they have all landed. */
  private shuffle?: { origins: number[]; at: number };
  private touched: Effect[] = [];
  private popped: (Effect & { colour: number })[] = [];
  private levelEffects: LevelEffect[] = [];
  /** Weights on their way out, each falling to a place below the board. */
  private sunk: { place: Point; fall: Fall }[] = [];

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
      const { cells, colour, drops, pieces } = event;
      this.last = { count: pieces?.filter(isDot).length ?? cells.length, shuffled: false };
      this.touched = [];
      this.popped = [
        ...this.pops(),
        ...cells.map((cell, index) => ({ ...start(cell), colour: pieces?.[index] ?? colour })),
      ];
      this.falls = drops.map((drop, cell) => this.fallInto(cell, drop));
      this.shuffle = undefined;
    } else if (event.kind === 'shuffled') {
      this.shuffle = { origins: event.origins, at: this.settlesAt() };
      if (this.last) this.last.shuffled = true;
    } else if (event.kind === 'blasted' || event.kind === 'cracked') {
      for (const cell of event.cells) this.addLevelEffect(event.kind, cell, this.time);
    } else if (event.kind === 'landed') {
      for (const cell of event.cells) this.sink(cell);
      this.falls = event.drops.map((drop, cell) => this.fallInto(cell, drop));
    } else if (event.kind === 'spread') {
      this.addLevelEffect('spread', event.cell, Math.max(this.time, landsAt(this.falls[event.cell])));
      if (this.last) this.last.hasSpread = true;
    }
  }

  isMoving(): boolean {
    const stillAt = this.settlesAt() + (this.shuffle ? MOTION.shuffleMs : 0);
    const effects = [this.ripples(), this.pops(), this.runningLevelEffects(), this.sinking()];
    return this.time < stillAt || effects.some(({ length }) => length > 0);
  }

  /** The column and row at which a cell's dot is now. */
  placeOf(cell: number, reducedMotion = false): Point {
    const { grid, shuffle } = this;
    const from = shuffle?.origins[cell] ?? cell;
    const mixed = shuffle ? easeInOut((this.time - shuffle.at) / MOTION.shuffleMs) : 0;
    const row = rowOf(grid, from) - this.heightOf(from) - (reducedMotion ? 0 : this.reboundOf(from));
    return [lerp(columnOf(grid, from), columnOf(grid, cell), mixed), lerp(row, rowOf(grid, cell), mixed)];
  }

  ripples(): Running<Effect>[] {
    return this.running(this.touched, MOTION.rippleMs);
  }

  pops(): Running<Effect & { colour: number }>[] {
    return this.running(this.popped, MOTION.popMs);
  }

  /** Some have yet to begin, with a progress below 0. */
  runningLevelEffects(): Running<LevelEffect>[] {
    return this.running(this.levelEffects, MOTION.popMs);
  }

  sinking(): Point[] {
    return this.sunk
      .filter(({ fall }) => this.time < landsAt(fall))
      .map(({ place: [column, row], fall }) => [column, row - this.heightAfter(fall)]);
  }

  private addLevelEffect(kind: LevelEffect['kind'], cell: number, at: number): void {
    const place: Point = [columnOf(this.grid, cell), rowOf(this.grid, cell)];
    this.levelEffects = [...this.runningLevelEffects(), { kind, place, at }];
  }

  private sink(cell: number): void {
    const { rows, at } = this.falls[cell];
    const place: Point = [columnOf(this.grid, cell), rowOf(this.grid, cell) + MOTION.sinkRows];
    const falling = this.sunk.filter(({ fall }) => this.time < landsAt(fall));
    this.sunk = [...falling, { place, fall: { rows: rows + MOTION.sinkRows, at } }];
    this.addLevelEffect('landed', cell, landsAt({ rows, at }));
  }

  private running<T extends Effect>(effects: T[], lengthMs: number): Running<T>[] {
    return effects
      .map((effect) => ({ ...effect, progress: (this.time - effect.at) / lengthMs }))
      .filter(({ progress }) => progress < 1);
  }

  /** A dot that is already falling keeps its speed, so quick moves never leave the board hanging. */
  private fallInto(cell: number, drop: number): Fall {
    const from = cell - drop * this.grid.columns;
    const at = this.time + MOTION.hangMs;
    // New dots queue above whatever is still falling in their column.
    if (from < 0) return { rows: drop + this.heightOf(columnOf(this.grid, cell)) + 0.5, at };
    const fall = this.falls[from];
    return drop === 0 || this.time < landsAt(fall) ? { ...fall, rows: fall.rows + drop } : { rows: drop, at };
  }

  private settlesAt(): number {
    return Math.max(...this.falls.map(landsAt)) + MOTION.bounceMs;
  }

  private heightOf(cell: number): number {
    return this.heightAfter(this.falls[cell]);
  }

  private heightAfter({ rows, at }: Fall): number {
    return Math.max(0, rows - (MOTION.gravity / 2) * (Math.max(0, this.time - at) / 1000) ** 2);
  }

  private reboundOf(cell: number): number {
    const progress = (this.time - landsAt(this.falls[cell])) / MOTION.bounceMs;
    return progress > 0 && progress < 1 ? MOTION.bounce * 4 * progress * (1 - progress) : 0;
  }
}
