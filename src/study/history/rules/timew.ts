import { sliceOf } from '../../timer/rules/parts.js';
import { withoutTags } from '../../todo/rules/tags.js';
import { projectsOf } from '../../todo/rules/task.js';
import { isNamedByTags } from './imported-tags.js';
import { distinctProjects, withOneSpelling } from './projects.js';
import type { LoggedEntry } from './stats.js';

interface TimewInterval {
  id: number;
  start: string;
  end: string;
  tags?: string[];
  annotation?: string;
}

const stampOf = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');

const timewTags = (task: string | null, projects: readonly string[]): string[] =>
  [...new Set([...(task === null ? [] : [withoutTags(task)]), ...distinctProjects(projects)])].sort();

/** What timew takes for an option, an id, a quotation, a sign or a word of a range, however it is escaped. */
const RESERVED = /^(?:'|#$|\d\S*\*$|[-:@]\S*$|rc[.:]|dom\.|(?:from|since|to|for|until|before|after|ago)$)/;

/**
 * A task's tags as words for timew's command line, which has no `--` and reads `1111` as a time and `daily` as
 * a length. It does so before it reads `U+0031` as `1`, so `U+0031111` gives the tag `1111`. All of ASCII's
 * spaces and signs are written that way too, which leaves a shell nothing to expand or to split but the gaps.
 * A backslash becomes a slash, since timew fails to store some tags that have one.
 */
export function timewArguments(task: string | null): string {
  const escaped = (character: string): string =>
    `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  return timewTags(task, projectsOf(task ?? ''))
    .map((tag) => tag.replaceAll('\\', '/'))
    .map((tag) => (RESERVED.test(tag) ? `task ${tag}` : tag).replace(/^\w|[^\w\P{ASCII}]/gu, escaped))
    .join(' ');
}

/** As `timew export` gives them: one for each run of the clock, so pauses are left out, and the newest has id 1. */
export function timewIntervals(entries: readonly LoggedEntry[]): TimewInterval[] {
  const intervals = withOneSpelling(entries)
    .flatMap((entry) => {
      const { stretches, task, projects, note } = entry;
      const own = isNamedByTags(entry) ? [] : timewTags(task, projects);
      const tags = [...new Set([...own, ...(entry.tags ?? [])])].sort();
      return sliceOf(stretches, 0).map(([from, to]) => ({
        start: stampOf(from),
        end: stampOf(to),
        ...(tags.length > 0 && { tags }),
        ...(note !== undefined && { annotation: note }),
      }));
    })
    .filter(({ start, end }) => start !== end)
    .sort((a, b) => (a.start < b.start ? -1 : 1));
  return intervals.map((interval, index) => ({ id: intervals.length - index, ...interval }));
}
