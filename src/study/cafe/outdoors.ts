import { localHemisphere } from './hemisphere.js';

export const SEASONS = ['winter', 'spring', 'summer', 'autumn'] as const;
export type Season = (typeof SEASONS)[number];
export type TimeOfDay = 'dawn' | 'morning' | 'afternoon' | 'evening' | 'night';

/** What the café's window looks out on. */
export interface Outdoors {
  timeOfDay: TimeOfDay;
  /** Undefined where there are no seasons, or the hemisphere is not known. The view is then green all year. */
  season?: Season;
}

/** The hours of sunrise and sunset at middle latitudes. */
const DAYLIGHT: Record<Season, [number, number]> = {
  winter: [7.5, 17],
  spring: [6.5, 19],
  summer: [5.5, 20.5],
  autumn: [7, 18.5],
};

function timeOfDayAt(hour: number, season?: Season): TimeOfDay {
  const [sunrise, sunset] = season ? DAYLIGHT[season] : [6, 18];
  if (hour < sunrise - 1 || hour >= sunset + 1) return 'night';
  if (hour < sunrise + 1) return 'dawn';
  if (hour < 12) return 'morning';
  return hour < sunset - 1 ? 'afternoon' : 'evening';
}

/** `seasons` is the setting of that name. A season is three whole months, and a northern winter begins with December. */
export function outdoorsAt(now: number, seasons: string): Outdoors {
  const date = new Date(now);
  const hemisphere = seasons === 'auto' ? localHemisphere() : seasons;
  const quarter = Math.floor((date.getMonth() + 1) / 3) + (hemisphere === 'south' ? 2 : 0);
  const season = hemisphere === 'north' || hemisphere === 'south' ? SEASONS[quarter % 4] : undefined;
  return { timeOfDay: timeOfDayAt(date.getHours() + date.getMinutes() / 60, season), season };
}

/** It differs whenever the view does. */
export const outdoorsKey = ({ season, timeOfDay }: Outdoors): string =>
  season ? `${season} ${timeOfDay}` : timeOfDay;

/** `a winter morning`, or `an evening`. */
export function outdoorsText(outdoors: Outdoors): string {
  const words = outdoorsKey(outdoors);
  return `${/^[ae]/.test(words) ? 'an' : 'a'} ${words}`;
}
