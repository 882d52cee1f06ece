import { MINUTE_MS, type FocusLength } from '../timer/rules/timer.js';

export interface Drink {
  id: string;
  name: string;
  /** Its price: the length of a focus phase. */
  lengthMs: FocusLength;
}

const drink = (name: string, minutes: number): Drink => ({
  id: name.toLowerCase().replace(' ', '-'),
  name,
  lengthMs: minutes * MINUTE_MS,
});

export const HOUSE_DRINK = drink('Strawberry matcha', 25);

export const STOPWATCH_DRINK: Drink = { id: 'endless-tea', name: 'Endless tea', lengthMs: 'open' };

export const DRINKS: readonly Drink[] = [
  drink('Watermelon juice', 10),
  drink('Iced tea', 15),
  HOUSE_DRINK,
  drink('Mango matcha', 30),
  drink('Iced latte', 45),
  drink('Matcha latte', 50),
  drink('Hot latte', 60),
  drink('Cinnamon latte', 90),
  STOPWATCH_DRINK,
];
