import { sumBy } from '../../../core/sum.js';
import { HOUR_MS, MINUTE_MS, totalMs, type FocusEntry, type Stretch } from '../../timer/rules/timer.js';
import { daysIntoWeek, dayStart, type Calendar } from './days.js';
import { identityOf } from './identity.js';
import { groupKey, groupName, projectKey, projectsIn } from './projects.js';

/** An entry as it is read from history, which also stores the projects that its task named. */
export interface LoggedEntry extends FocusEntry {
  projects: string[];
  /** The name of the machine that logged it, which no other machine of the record has. Older entries have none. */
  machine?: string;
}

export interface Tally {
  /** How many focuses ran to their end. */
  focuses: number;
  focusMs: number;
}

export interface DayTally extends Tally {
  start: number;
}

export interface NamedTally extends Tally {
  text: string;
}

export interface Totals {
  /** The days with any focus, by their first instant. */
  days: Map<number, DayTally>;
  /** By identity, each with its newest wording. */
  tasks: Map<string, NamedTally>;
  /** By `groupKey`, so that no time is in two of them. */
  projects: Map<string, NamedTally>;
}

export interface Stats extends Totals {
  today: DayTally;
  /** The last seven days, ending with today. */
  week: DayTally[];
  total: Tally;
  streak: number;
  longestStreak: number;
}

const SHORTEST_DAY_MS = 22 * HOUR_MS;

/** Time is split where a day ends, and an entry counts on the day on which it ended. */
export function tallyDays(
  entries: readonly FocusEntry[],
  calendar: Calendar,
  days = new Map<number, DayTally>(),
): Map<number, DayTally> {
  let day: DayTally = { start: 0, focuses: 0, focusMs: 0 };
  let dayEnd = 0;
  // The calendar is slow to ask, and entries come in order: most fall on the same day as the last, or the next.
  const dayAt = (instant: number): DayTally => {
    if (instant >= day.start && instant < dayEnd) return day;
    const isNext = dayEnd > 0 && instant >= dayEnd && instant < dayEnd + SHORTEST_DAY_MS;
    day = dayIn(days, isNext ? dayEnd : dayStart(instant, calendar));
    dayEnd = dayStart(instant, calendar, 1);
    days.set(day.start, day);
    return day;
  };
  const addStretch = (stretch: Stretch): void => {
    for (let from = stretch[0]; from < stretch[1]; from = dayEnd) {
      dayAt(from).focusMs += Math.min(stretch[1], dayEnd) - from;
    }
  };
  entries.forEach(({ stretches, finished }) => {
    stretches.forEach(addStretch);
    if (finished) dayAt(stretches[stretches.length - 1][1] - 1).focuses += 1;
  });
  return days;
}

export function dayIn(days: Map<number, DayTally>, start: number): DayTally {
  return days.get(start) ?? { start, focuses: 0, focusMs: 0 };
}

export function tallyBy(
  entries: readonly LoggedEntry[],
  namesOf: (entry: LoggedEntry) => readonly string[],
): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  entries.forEach((entry) =>
    namesOf(entry).forEach((name) => {
      let tally = tallies.get(name);
      if (!tally) tallies.set(name, (tally = { focuses: 0, focusMs: 0 }));
      tally.focuses += Number(entry.finished);
      tally.focusMs += totalMs(entry.stretches);
    }),
  );
  return tallies;
}

export const tallyOf = (entries: readonly FocusEntry[]): Tally => ({
  focuses: entries.filter((entry) => entry.finished).length,
  focusMs: sumBy(entries, (entry) => totalMs(entry.stretches)),
});

/** Keyed by `identityOf` the task. Entries with no task are left out. */
export function groupedByTask<S extends FocusEntry>(entries: readonly S[]): Map<string, S[]> {
  const byIdentity = new Map<string, S[]>();
  const byText = new Map<string, S[]>();
  for (const entry of entries) {
    const { task } = entry;
    if (task === null) continue;
    if (!byText.has(task)) {
      const identity = identityOf(task);
      if (!byIdentity.has(identity)) byIdentity.set(identity, []);
      byText.set(task, byIdentity.get(identity)!);
    }
    byText.get(task)!.push(entry);
  }
  return byIdentity;
}

/** Adds up the tallies of wordings that have the same key. */
function merged(
  byText: Iterable<[string, Tally]>,
  keyOf: (text: string) => string,
  sums = new Map<string, NamedTally>(),
): Map<string, NamedTally> {
  for (const [text, tally] of byText) {
    const key = keyOf(text);
    const sum = sums.get(key) ?? { focuses: 0, focusMs: 0 };
    sums.set(key, { text, focuses: sum.focuses + tally.focuses, focusMs: sum.focusMs + tally.focusMs });
  }
  return sums;
}

/** The totals of single projects. Time for a task with two projects counts in full for both. */
export const eachProject = (groups: Totals['projects']): Map<string, NamedTally> =>
  merged(
    [...groups.values()].flatMap((group) =>
      projectsIn(group.text).map((name): [string, Tally] => [name, group]),
    ),
    projectKey,
  );

/** Longest first. */
export function ranked<T extends Tally>(tallies: Map<string, T>): [name: string, tally: T][] {
  return [...tallies].sort((a, b) => b[1].focusMs - a[1].focusMs);
}

const taskOf = ({ task }: FocusEntry): string[] => (task === null ? [] : [task]);
const groupOf = ({ projects }: LoggedEntry): string[] => (projects.length > 0 ? [groupName(projects)] : []);

/** For each day with any focus, how many such days in a row end on it. */
function streaksOf(days: Map<number, DayTally>): Map<number, number> {
  const streaks = new Map<number, number>();
  let [streak, previous] = [0, -Infinity];
  for (const start of [...days.keys()].sort((a, b) => a - b)) {
    streak = start - previous < 2 * SHORTEST_DAY_MS ? streak + 1 : 1;
    streaks.set(start, streak);
    previous = start;
  }
  return streaks;
}

export const noTotals = (): Totals => ({ days: new Map(), tasks: new Map(), projects: new Map() });

/** Adds the entries to `earlier`, whose maps are changed in place. */
export function totalsOf(entries: readonly LoggedEntry[], calendar: Calendar, earlier?: Totals): Totals {
  return {
    days: tallyDays(entries, calendar, earlier?.days),
    tasks: merged(tallyBy(entries, taskOf), identityOf, earlier?.tasks),
    projects: merged(tallyBy(entries, groupOf), groupKey, earlier?.projects),
  };
}

export function statsOf(
  entries: readonly LoggedEntry[],
  now: number,
  calendar: Calendar,
  earlier?: Totals,
): Stats {
  const totals = totalsOf(entries, calendar, earlier);
  const { days } = totals;
  const streaks = streaksOf(days);
  const total = tallyOf([]);
  for (const day of days.values()) {
    total.focuses += day.focuses;
    total.focusMs += day.focusMs;
  }
  return {
    today: dayIn(days, dayStart(now, calendar)),
    week: Array.from({ length: 7 }, (_, index) => dayIn(days, dayStart(now, calendar, index - 6))),
    total,
    // A streak is not broken until the day is over.
    streak: streaks.get(dayStart(now, calendar)) ?? streaks.get(dayStart(now, calendar, -1)) ?? 0,
    longestStreak: Math.max(0, ...streaks.values()),
    ...totals,
  };
}

/** The least minutes for each step of the heat map above the first. */
const HEAT_MINUTES = [0, 45, 120, 240];

/** From 0 for no focus to 4. */
export const heatOf = ({ focusMs }: Tally): number =>
  focusMs === 0 ? 0 : HEAT_MINUTES.findLastIndex((minutes) => focusMs >= minutes * MINUTE_MS) + 1;

/** The weeks of the heat map, oldest first. The last ends with today. */
export function heatMapWeeks({ days, today }: Stats, weeks: number, calendar: Calendar): DayTally[][] {
  const first = -daysIntoWeek(today.start, calendar) - 7 * (weeks - 1);
  return Array.from({ length: weeks }, (_, week) => {
    const firstDay = first + 7 * week;
    return Array.from({ length: Math.min(7, 1 - firstDay) }, (_, day) =>
      dayIn(days, dayStart(today.start, calendar, firstDay + day)),
    );
  });
}

/** What a full bar of a chart of days stands for: the best day, but at least an hour. */
export const scaleMs = (days: readonly Pick<DayTally, 'focusMs'>[]): number =>
  days.reduce((most, day) => Math.max(most, day.focusMs), HOUR_MS);
