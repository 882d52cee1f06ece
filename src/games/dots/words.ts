import { counted } from '../../core/words.js';
import { goalsOf, MOST_STARS, type Goal, type Wanted } from './rules/journey/level.js';

export const nameFor = (count: number, things: Goal): string =>
  count === 1 ? things.replace(/s$/, '') : things;

/** Such as "20 red, 3 loops and 8 ice". */
export function describeGoals(goals: Wanted): string {
  const parts = goalsOf({ goals }).map((goal) => counted(goals[goal], nameFor(1, goal), goal));
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ');
}

export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(MOST_STARS, '☆');
