import { counted } from '../../core/words.js';
import { goalsOf, MOST_STARS, type Goal, type GoalCounts } from './rules/journey/level.js';

export const nameFor = (count: number, things: Goal): string =>
  count === 1 ? things.replace(/s$/, '') : things;

/** Lists goals, such as "20 red, 3 loops and 8 ice". */
export function describeGoals(goals: GoalCounts): string {
  const parts = goalsOf({ goals }).map((goal) => counted(goals[goal], nameFor(1, goal), goal));
  return new Intl.ListFormat('en-GB').format(parts);
}

export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(MOST_STARS, '☆');
