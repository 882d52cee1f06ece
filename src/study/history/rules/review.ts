import { HOUR_MS, MINUTE_MS } from '../../timer/rules/timer.js';
import { nameOf, type Links } from '../../todo/rules/dependencies.js';
import { estimateIn, tagIn } from '../../todo/rules/tags.js';
import type { Task } from '../../todo/rules/task.js';
import { dayStart, startOfDate, type Calendar } from './days.js';
import { identityOf } from './identity.js';
import { datesOf, daysOf, periodBefore, within, type Period } from './period.js';
import { groupKey, groupName } from './projects.js';
import { roundedRows, roundedSpans } from './rounding.js';
import {
  dayIn,
  groupedByTask,
  ranked,
  tallyBy,
  tallyDays,
  tallyOf,
  totalsOf,
  type DayTally,
  type LoggedEntry,
  type Tally,
} from './stats.js';

/** A project's or a task's time, against the period before. The name is null for time that has none. */
export interface ComparedTally extends Tally {
  name: string | null;
  beforeMs: number;
}

export interface Estimate {
  title: string;
  estimated: number;
  /** The focuses that it had had by the end of the period. */
  took: number;
  done: boolean;
}

export interface Review {
  total: Tally;
  before: Tally;
  days: DayTally[];
  projects: ComparedTally[];
  tasks: ComparedTally[];
  finished: string[];
  estimates: Estimate[];
  /** The time focused in each of the 24 hours of the local clock. */
  hoursMs: number[];
}

/** The key for time that has no project or no task. No real name is empty. */
const NONE = '';

function timeByHour(entries: readonly LoggedEntry[]): number[] {
  const hoursMs = Array<number>(24).fill(0);
  for (const [start, end] of entries.flatMap((entry) => entry.stretches)) {
    for (let from = start; from < end;) {
      const date = new Date(from);
      const intoHourMs = date.getMinutes() * MINUTE_MS + (from % MINUTE_MS);
      const to = Math.min(end, from - intoHourMs + HOUR_MS);
      hoursMs[date.getHours()] += to - from;
      from = to;
    }
  }
  return hoursMs;
}

/** The first of the two hours in a row that hold the most focus. */
export function bestHour(hoursMs: readonly number[]): number | undefined {
  const pairs = hoursMs.map((ms, hour) => (ms === 0 ? 0 : ms + (hoursMs[hour + 1] ?? 0)));
  return Math.max(...pairs) > 0 ? pairs.indexOf(Math.max(...pairs)) : undefined;
}

/** Rows for both periods, longest first. Those that had time only in the earlier period come last. */
function compared(
  now: readonly LoggedEntry[],
  before: readonly LoggedEntry[],
  keysOf: (entry: LoggedEntry) => readonly string[],
  nameOf: (key: string) => string,
): ComparedTally[] {
  const [these, those] = [now, before].map((entries) => tallyBy(entries, keysOf));
  for (const [key] of ranked(those)) if (!these.has(key)) these.set(key, tallyOf([]));
  return ranked(these).map(([key, tally]) => ({
    name: key === NONE ? null : nameOf(key),
    ...tally,
    beforeMs: those.get(key)?.focusMs ?? 0,
  }));
}

/** When work on an estimate began. For a recurring task, that is the day after it was last done. */
function workBegan(task: Task, tasks: readonly Task[], calendar: Calendar): number {
  if (!tagIn(task.text, 'rec')) return 0;
  const identity = identityOf(task.text);
  const dates = tasks.flatMap(({ text, completed }) =>
    completed && completed < (task.completed ?? '9999') && identityOf(text) === identity ? completed : [],
  );
  return dates.length === 0 ? 0 : dayStart(startOfDate(dates.sort().at(-1)!, calendar), calendar, 1);
}

/** `entries` are all that there are, and `tasks` those of the list and its archive. */
export function reviewOf(
  entries: readonly LoggedEntry[],
  tasks: readonly Task[],
  period: Period,
  calendar: Calendar,
  links: Links = new Set(),
): Review {
  const [now, before] = [period, periodBefore(period, calendar)].map((days) => within(entries, days));
  const days = tallyDays(now, calendar);
  const worked = groupedByTask([...before, ...now]);
  const groups = totalsOf([...before, ...now], calendar).projects;
  const [first, last] = datesOf(period, calendar);
  const finished = tasks.filter(
    ({ completed }) => completed !== null && completed >= first && completed <= last,
  );
  const workedOnNow = groupedByTask(now);
  const isEstimated = ({ text }: Task): boolean => estimateIn(text) !== undefined;
  const open = tasks.filter(
    (task) => !task.done && isEstimated(task) && workedOnNow.has(identityOf(task.text)),
  );
  const estimated = [...finished.filter(isEstimated), ...open];
  const history = groupedByTask(estimated.length > 0 ? entries : []);
  const estimates = estimated.flatMap((task) => {
    const sinceBegun = { start: workBegan(task, tasks, calendar), end: period.end };
    const work = within(history.get(identityOf(task.text)) ?? [], sinceBegun);
    const estimate = { title: nameOf(task.text, links), estimated: estimateIn(task.text)!, done: task.done };
    return work.length > 0 ? { ...estimate, took: tallyOf(work).focuses } : [];
  });
  const projectKeys = ({ projects }: LoggedEntry): string[] => [groupKey(groupName(projects))];
  const taskKeys = ({ task }: LoggedEntry): string[] => [task ? identityOf(task) : NONE];
  return {
    total: tallyOf(now),
    before: tallyOf(before),
    days: daysOf(period, calendar).map((start) => dayIn(days, start)),
    projects: compared(now, before, projectKeys, (key) => groups.get(key)!.text),
    tasks: compared(now, before, taskKeys, (key) => nameOf(worked.get(key)!.at(-1)!.task!, links)),
    finished: finished.map(({ text }) => nameOf(text, links)),
    estimates,
    hoursMs: timeByHour(now),
  };
}

/** Rounds a review for display, so that each table adds up to the total, and its changes to the change of the total. */
export function roundedReview(review: Review): Review {
  const rounded = (rows: readonly ComparedTally[]): ComparedTally[] => {
    const before = roundedSpans(rows.map(({ beforeMs }) => beforeMs));
    return roundedRows(rows).map((row, index) => ({ ...row, beforeMs: before[index] }));
  };
  const { days, projects, tasks } = review;
  return { ...review, days: roundedRows(days), projects: rounded(projects), tasks: rounded(tasks) };
}
