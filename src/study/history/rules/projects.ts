import { folded } from '../../../core/words.js';

/** `+acme` and `+Acme` are the same project. */
export const projectKey = (name: string): string => folded(name);

/** Each project once, as it was last spelt. */
export const distinctProjects = (names: readonly string[]): string[] => [
  ...new Map(names.map((name) => [projectKey(name), name])).values(),
];

/**
 * The row of a report that time for these projects goes in, such as `acme & beta`. Time for two projects has
 * a row of its own, since rows that each held all of it would not add up to their total.
 */
export const groupName = (projects: readonly string[]): string => distinctProjects(projects).join(' & ');

/** Splitting is safe, since a project's name has no spaces. */
export const projectsIn = (group: string): string[] => group.split(' & ');

export const groupKey = (group: string): string => projectsIn(projectKey(group)).sort().join(' & ');

/** For an export, whose reader would take `acme` and `Acme` for two projects: the newest spelling throughout. */
export function withOneSpelling<S extends { projects: string[] }>(entries: readonly S[]): S[] {
  const newest = new Map(entries.flatMap(({ projects }) => projects).map((name) => [projectKey(name), name]));
  return entries.map((entry) => ({
    ...entry,
    projects: distinctProjects(entry.projects).map((name) => newest.get(projectKey(name))!),
  }));
}
