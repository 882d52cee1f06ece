import { daysAfter, daysBetween, isDate, weekdayOn } from '../core/calendar.js';
import { digest } from '../core/digest.js';
import type { GameInfo, Twist } from './game.js';
import type { Setup } from './rules/rules.js';

const SEED_PREFIX = 'daily-';

export const dailySeed = (date: string): string => SEED_PREFIX + date;

export function dateOfSeed(seed: string): string | undefined {
  const date = seed.slice(SEED_PREFIX.length);
  return seed.startsWith(SEED_PREFIX) && isDate(date) ? date : undefined;
}

export function twistOf({ twists = [] }: Pick<GameInfo, 'twists'>, date: string): Twist | undefined {
  const inTurn = twists.filter(({ weekly }) => !weekly);
  return (
    twists.find(({ weekly }) => weekly?.weekday === weekdayOn(date) && weekly.from <= date) ??
    inTurn.at(daysBetween('1970-01-01', date) % inTurn.length)
  );
}

export function dailySetup(game: Pick<GameInfo, 'modes' | 'twists'>, date: string): Setup {
  const twist = twistOf(game, date);
  return { mode: twist?.mode ?? game.modes[0].id, seed: dailySeed(date), daily: date, twist: twist?.id };
}

/** A game with languages has a version of the day's game in each alphabet. Only results in one are compared. */
export const variantOf = (game: Pick<GameInfo, 'language'>, choices: Setup['choices']): string | undefined =>
  game.language && choices && digest(JSON.stringify(choices));

/** Days in a row up to today. A streak is not broken until today has passed unplayed. */
export function streak(dates: readonly string[], today: string): number {
  const days = new Set(dates);
  const last = days.has(today) ? today : daysAfter(today, -1);
  let length = 0;
  while (days.has(daysAfter(last, -length))) length++;
  return length;
}
