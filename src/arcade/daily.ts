import type { GameInfo, Twist } from './game.js';
import type { Setup } from './rules/rules.js';

const DAY_MS = 86_400_000;

export function twistOf({ twists = [] }: Pick<GameInfo, 'twists'>, date: string): Twist | undefined {
  return twists.at((Date.parse(date) / DAY_MS) % twists.length);
}

export function dailySetup(game: Pick<GameInfo, 'modes' | 'twists'>, date: string): Setup {
  const twist = twistOf(game, date);
  return { mode: twist?.mode ?? game.modes[0].id, seed: `daily-${date}`, daily: date, twist: twist?.id };
}

/** Days in a row up to today. A streak is not broken until today has passed unplayed. */
export function streak(dates: readonly string[], today: string): number {
  const days = new Set(dates.map((date) => Date.parse(date)));
  const last = Date.parse(today) - (dates.includes(today) ? 0 : DAY_MS);
  let length = 0;
  while (days.has(last - length * DAY_MS)) length++;
  return length;
}
