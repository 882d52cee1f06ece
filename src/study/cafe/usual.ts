import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { LONGEST_PHASE_MS, MINUTE_MS } from '../timer/rules/timer.js';
import { HOUSE_DRINK, STOPWATCH_DRINK } from './drinks.js';

export interface OrderIds {
  place: string;
  drink: string;
  lengthMs: number;
}

/** `focusMinutes` is the setting as it stood at the order. */
type Stored = { usual: (OrderIds & { focusMinutes?: number }) | null };

const FORMAT: Format<Stored> = {
  folder: 'data',
  name: 'cafe.json',
  version: 1,
  schema: v.object({
    usual: v.nullable(
      v.object({
        place: v.string(),
        drink: v.string(),
        lengthMs: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_PHASE_MS)),
        focusMinutes: v.optional(v.number()),
      }),
    ),
  }),
  empty: () => ({ usual: null }),
};

/** Stores the last order. If the focusMinutes setting has been changed since, that takes the place of the order's length. */
export class UsualOrderStore {
  private readonly store: Store<Stored>;

  constructor(private readonly storage: Storage) {
    this.store = storage.open(FORMAT);
  }

  read(): OrderIds | undefined {
    const { usual } = this.store.read();
    if (!usual) return undefined;
    const { focusMinutes } = this.storage.settings.read();
    const isOutdated = (usual.focusMinutes ?? focusMinutes) !== focusMinutes;
    const lengthMs = isOutdated ? Math.round(focusMinutes * MINUTE_MS) : usual.lengthMs;
    const drink = isOutdated && usual.drink === STOPWATCH_DRINK.id ? HOUSE_DRINK.id : usual.drink;
    return { place: usual.place, drink, lengthMs };
  }

  /** The length of a focus that counts down: that of the last order, or else the setting. */
  lengthMs(): number {
    return this.read()?.lengthMs ?? Math.round(this.storage.settings.read().focusMinutes * MINUTE_MS);
  }

  remember({
    place,
    drink,
    lengthMs,
  }: Record<'place' | 'drink', { id: string }> & { lengthMs: number }): void {
    const { focusMinutes } = this.storage.settings.read();
    this.store.updateOrRemember(() => ({
      usual: { place: place.id, drink: drink.id, lengthMs, focusMinutes },
    }));
  }
}
