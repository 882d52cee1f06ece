import { projectKey } from '../../history/rules/projects.js';
import { eachProject, ranked, type Stats } from '../../history/rules/stats.js';
import { HOUR_MS } from '../../timer/rules/timer.js';
import type { RegularId, Reward, ThingId, TrickId } from './rewards.js';

export interface Shelf {
  /** The project's key after a `+`. The shelf of the time that has no project is `+` alone. */
  id: string;
  name: string;
  focusMs: number;
}

/** What the pictures of the café show. Each list of ids is in the order of arrival. */
export interface Room {
  /** Of each plant, only the latest stage that is shown. */
  things: readonly ThingId[];
  regulars: readonly RegularId[];
  tricks: readonly TrickId[];
  shelves: readonly Shelf[];
}

/** The project with the most time comes first, and the time that has no project comes last. */
export function shelvesOf({ projects, total }: Pick<Stats, 'projects' | 'total'>): Shelf[] {
  const shelves = ranked(eachProject(projects)).map(([, { text, focusMs }]) => ({
    id: `+${projectKey(text)}`,
    name: text,
    focusMs,
  }));
  const restMs = [...projects.values()].reduce((rest, { focusMs }) => rest - focusMs, total.focusMs);
  return restMs > 0 ? [...shelves, { id: '+', name: 'No project', focusMs: restMs }] : shelves;
}

/**
 * How thick each book of a shelf is, where 1 is a whole one. The newest book thickens until it is whole, and then another begins.
 * The first takes an hour, the second two, and so on up to eight books. After those 36 hours, all of them go on
 * thickening, towards half as much again.
 */
export function booksOf({ focusMs }: Shelf): number[] {
  const hours = focusMs / HOUR_MS;
  const swelling = 1.5 - 0.5 * Math.min(1, Math.sqrt(36 / hours));
  const hoursOf = (book: number): number => hours - (book * (book - 1)) / 2;
  return Array.from(
    { length: 8 },
    (_, index) => Math.min(1, hoursOf(index + 1) / (index + 1)) * swelling,
  ).filter((thickness) => thickness > 0);
}

/** `hidden` holds the ids of the rewards and shelves that the user has put away. */
export function roomOf(
  earned: readonly Reward[],
  shelves: readonly Shelf[],
  hidden: readonly string[] = [],
): Room {
  const shown = earned.filter(({ id }) => !hidden.includes(id));
  const things = shown.filter((reward) => reward.kind === 'thing');
  return {
    things: things
      .filter(({ plant, id }) => !plant || things.findLast((other) => other.plant === plant)?.id === id)
      .map(({ id }) => id),
    regulars: shown.flatMap((reward) => (reward.kind === 'regular' ? [reward.id] : [])),
    tricks: shown.flatMap((reward) => (reward.kind === 'trick' ? [reward.id] : [])),
    shelves: shelves.filter(({ id }) => !hidden.includes(id)),
  };
}
