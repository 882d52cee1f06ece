import { spanText } from '../timer/rules/duration.js';
import type { FocusLength } from '../timer/rules/timer.js';
import { DRINKS, HOUSE_DRINK, STOPWATCH_DRINK, type Drink } from './drinks.js';
import { PLACES, type Place } from './places.js';
import type { UsualOrderStore } from './usual.js';

export interface Order {
  place: Place;
  drink: Drink;
  /** The stopwatch keeps that of the order before, for estimates such as the day's plan. */
  lengthMs: number;
}

export const lengthOf = ({ drink, lengthMs }: Order): FocusLength =>
  drink === STOPWATCH_DRINK ? 'open' : lengthMs;

/** `25 min`, or `stopwatch`. */
const lengthText = (length: FocusLength): string => (length === 'open' ? 'stopwatch' : spanText(length));

export const orderText = (order: Order): string => `${order.drink.name}, ${lengthText(lengthOf(order))}`;

/** What is served for a length of focus: the drink of that price or, if there is none, the usual one. */
export function orderFor(length: FocusLength, usual: UsualOrderStore): Order {
  const last = usual.read();
  const drink =
    DRINKS.find((listed) => listed.lengthMs === length) ??
    DRINKS.find((listed) => listed.id === last?.drink && listed !== STOPWATCH_DRINK) ??
    HOUSE_DRINK;
  const lengthMs = length === 'open' ? usual.lengthMs() : length;
  return { place: PLACES.find(({ id }) => id === last?.place) ?? PLACES[0], drink, lengthMs };
}

/** The last order, if there ever was one. */
export function usualOrder(usual: UsualOrderStore): Order | undefined {
  const last = usual.read();
  return last && orderFor(last.drink === STOPWATCH_DRINK.id ? 'open' : last.lengthMs, usual);
}
