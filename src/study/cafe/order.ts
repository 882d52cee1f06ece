import { DRINKS, HOUSE_DRINK, type Drink } from './drinks.js';
import { PLACES, type Place } from './places.js';
import type { UsualOrder } from './usual.js';

export interface Order {
  place: Place;
  drink: Drink;
  lengthMs: number;
}

/** What is served for a length of focus: the drink of that price or, if there is none, the usual one. */
export function orderFor(lengthMs: number, usual: UsualOrder): Order {
  const last = usual.read();
  const drink =
    DRINKS.find((listed) => listed.lengthMs === lengthMs) ??
    DRINKS.find(({ id }) => id === last?.drink) ??
    HOUSE_DRINK;
  return { place: PLACES.find(({ id }) => id === last?.place) ?? PLACES[0], drink, lengthMs };
}

/** The last order, if there ever was one. */
export function usualOrder(usual: UsualOrder): Order | undefined {
  const last = usual.read();
  return last && orderFor(last.lengthMs, usual);
}
