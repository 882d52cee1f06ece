import * as v from 'valibot';
import { Store } from '../../storage/store.js';
import { SCENES, type Scene } from '../art/scenes.js';
import { LONGEST_PHASE_MS } from '../timer/rules/timer.js';
import { DRINKS, HOUSE_DRINK, type Drink } from './drinks.js';

export interface Order {
  place: Scene;
  drink: Drink;
  lengthMs: number;
}

const schema = v.object({
  usual: v.nullable(
    v.object({
      place: v.string(),
      drink: v.string(),
      lengthMs: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_PHASE_MS)),
    }),
  ),
});

const store = new Store<v.InferOutput<typeof schema>>({
  folder: 'data',
  name: 'cafe.json',
  version: 1,
  schema,
  empty: () => ({ usual: null }),
});

/** The last order, if there ever was one. */
export function readUsual(): Order | undefined {
  const { usual } = store.read();
  if (!usual) return undefined;
  return {
    place: SCENES.find(({ id }) => id === usual.place) ?? SCENES[0],
    drink: DRINKS.find(({ id }) => id === usual.drink) ?? HOUSE_DRINK,
    lengthMs: usual.lengthMs,
  };
}

export function rememberUsual({ place, drink, lengthMs }: Order): void {
  store.updateOrRemember(() => ({ usual: { place: place.id, drink: drink.id, lengthMs } }));
}

/** What is served for a length of focus: the drink of that price or, if there is none, the usual one. */
export function orderFor(lengthMs: number, usual = readUsual()): Order {
  const drink = DRINKS.find((listed) => listed.lengthMs === lengthMs) ?? usual?.drink ?? HOUSE_DRINK;
  return { place: usual?.place ?? SCENES[0], drink, lengthMs };
}
