import * as v from 'valibot';
import type { GameContext } from '../../arcade/game.js';
import { Count } from '../../arcade/rules/bounds.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { isOver, withPlay, type Sitting } from './rules/sitting.js';

const Milliseconds = v.pipe(v.number(), v.minValue(0));

export const SITTING_FORMAT: Format<Sitting> = {
  folder: 'data',
  name: 'letters-sitting.json',
  version: 1,
  schema: v.object({ minutes: Count, played: Milliseconds, lastAt: Milliseconds }),
  empty: () => ({ minutes: 0, played: 0, lastAt: 0 }),
};

/** Play is noted no more often than this, since a drag of the mouse is many events. */
const NOTE_EVERY_MS = 2000;

/** Times one player's sitting. It is stored, so that opening the game again does not begin a new one. */
export class SittingTimer {
  private readonly store: Store<Sitting>;

  constructor(private readonly context: Pick<GameContext, 'store' | 'screen'>) {
    this.store = context.store(SITTING_FORMAT);
  }

  get minutes(): number {
    return this.store.read().minutes;
  }

  get isOver(): boolean {
    return isOver(this.store.read(), this.context.screen.clock.now());
  }

  notePlay(): void {
    const now = this.context.screen.clock.now();
    const { minutes, lastAt } = this.store.read();
    if (minutes > 0 && Math.abs(now - lastAt) >= NOTE_EVERY_MS)
      this.store.updateOrRemember((old) => withPlay(old, now));
  }

  /** Begins a new sitting of this length. */
  restart(minutes = this.minutes): void {
    this.store.updateOrRemember(() => ({ minutes, played: 0, lastAt: 0 }));
  }
}
