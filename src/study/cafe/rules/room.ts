import { eachProject, ranked, type Stats } from '../../history/rules/stats.js';
import type { RegularId, Reward, ThingId, TrickId } from './rewards.js';

export interface ProjectShelf {
  name: string;
  focusMs: number;
}

/** What the pictures of the café show. Each list of ids is in the order of arrival. */
export interface Room {
  things: readonly ThingId[];
  regulars: readonly RegularId[];
  tricks: readonly TrickId[];
  /** The project with the most time comes first. */
  shelves: readonly ProjectShelf[];
}

export const shelvesOf = (projects: Stats['projects']): ProjectShelf[] =>
  ranked(eachProject(projects)).map(([, { text, focusMs }]) => ({ name: text, focusMs }));

export const roomOf = (shown: readonly Reward[], shelves: readonly ProjectShelf[]): Room => ({
  things: shown.flatMap((reward) => (reward.kind === 'thing' ? [reward.id] : [])),
  regulars: shown.flatMap((reward) => (reward.kind === 'regular' ? [reward.id] : [])),
  tricks: shown.flatMap((reward) => (reward.kind === 'trick' ? [reward.id] : [])),
  shelves,
});
