import { counted } from '../../core/words.js';
import { goalsOf, MOST_STARS, type Goal, type GoalCounts } from './rules/journey/level.js';

export const nameFor = (count: number, things: Goal): string =>
  count === 1 ? things.replace(/s$/, '') : things;

/** Lists goals, such as "20 red, 3 loops and 8 ice". */
export function describeGoals(goals: GoalCounts): string {
  const parts = goalsOf({ goals }).map((goal) => counted(goals[goal], nameFor(1, goal), goal));
  return new Intl.ListFormat('en-GB').format(parts);
}

/** A level's name, after its number if it has a place in the journey. */
export const levelHeading = (name: string, place: number | undefined): string =>
  place === undefined ? name : `Level ${place + 1}: ${name}`;

export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(MOST_STARS, '☆');
