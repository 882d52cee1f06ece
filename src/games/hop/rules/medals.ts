import type { Level } from './level.js';

const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** The medal that a time earns. */
export function medalFor({ medals }: Level, ticks = Infinity): Medal | undefined {
  return MEDALS[medals.findIndex((most) => ticks <= most)];
}

/** The least medal that a time does not earn, and the time for it. */
export function nextMedal({ medals }: Level, ticks = Infinity): { medal: Medal; ticks: number } | undefined {
  const place = medals.findLastIndex((most) => ticks > most);
  return place < 0 ? undefined : { medal: MEDALS[place], ticks: medals[place] };
}
