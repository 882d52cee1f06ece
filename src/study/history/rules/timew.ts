import { sliceOf } from '../../timer/rules/parts.js';
import { titleOf } from '../../todo/rules/tags.js';
import type { LoggedSession } from './stats.js';

interface Interval {
  id: number;
  start: string;
  end: string;
  tags?: string[];
}

const stampOf = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');

/** As `timew export` gives them: one for each run of the clock, so pauses are left out, and the newest has id 1. */
export function timewIntervals(sessions: readonly LoggedSession[]): Interval[] {
  const intervals = sessions
    .flatMap(({ stretches, task, projects }) => {
      const tags = [...new Set([...(task === null ? [] : [titleOf(task)]), ...projects])].sort();
      return sliceOf(stretches, 0).map(([from, to]) => ({
        start: stampOf(from),
        end: stampOf(to),
        ...(tags.length > 0 && { tags }),
      }));
    })
    .filter(({ start, end }) => start !== end)
    .sort((a, b) => (a.start < b.start ? -1 : 1));
  return intervals.map((interval, index) => ({ id: intervals.length - index, ...interval }));
}
