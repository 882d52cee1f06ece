import * as v from 'valibot';
import type { GameContext } from '../../arcade/game.js';
import { Count, wholeNumber } from '../../arcade/rules/bounds.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { JOURNEY } from './journey.js';
import { MOST_STARS } from './rules/journey/level.js';

/** The most stars, and the fewest moves, with which a level was won. */
const BestSchema = v.looseObject({ stars: wholeNumber(1, MOST_STARS), moves: Count });

export type Best = Pick<v.InferOutput<typeof BestSchema>, 'stars' | 'moves'>;
export type Bests = Record<string, Best | undefined>;

const FORMAT: Format<{ levels: Record<string, Best> }> = {
  folder: 'data',
  name: 'dots-journey.json',
  version: 1,
  schema: v.object({ levels: v.record(v.string(), BestSchema) }),
  collections: ['levels'],
  empty: () => ({ levels: {} }),
};

export const ALL_STARS = JOURNEY.length * MOST_STARS;

export const starsIn = (bests: Bests): number =>
  JOURNEY.reduce((sum, id) => sum + (bests[id]?.stars ?? 0), 0);

/** The place of the last level that is open: the one after the furthest that was won. */
export const furthestIn = (bests: Bests): number =>
  Math.min(JOURNEY.length - 1, JOURNEY.findLastIndex((id) => bests[id]) + 1);

/** Stores a player's best result in each level of the journey. */
export class JourneyProgress {
  private readonly store: Store<{ levels: Record<string, Best> }>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.store = files.store(FORMAT);
  }

  bests(): Bests {
    return this.store.read().levels;
  }

  addWin(id: string, win: Best): void {
    this.store.updateOrRemember(({ levels }) => {
      const old = levels[id] ?? win;
      const best = { ...old, stars: Math.max(old.stars, win.stars), moves: Math.min(old.moves, win.moves) };
      return { levels: { ...levels, [id]: best } };
    });
  }
}
