import { localDate } from '../../../core/local-date.js';
import { sum } from '../../../core/sum.js';
import { withoutLinks, type Links } from '../../todo/rules/dependencies.js';
import type { Calendar } from './days.js';
import { wordingOf } from './identity.js';
import { wholeSeconds } from './rounding.js';
import { ranked, tallyOf, totalsOf, type LoggedEntry } from './stats.js';

export type Grouping = 'day' | 'task' | 'project';

export interface BillTerms {
  by: Grouping;
  /** Each row is rounded up to a multiple of this. */
  roundSeconds?: number;
  /** The price of an hour, with at most four decimals. */
  rate?: number;
}

export interface Charge {
  seconds: number;
  /** To two decimals. */
  hours: number;
  /** `hours` times the rate, to two decimals. It is null without a rate. */
  amount: number | null;
}

export interface Bill {
  /** The key is null for time that has no task, or no project. */
  rows: ({ key: string | null } & Charge)[];
  total: Charge;
}

type Group = [key: string | null, ms: number];

/** Days are in order, and tasks and projects have the longest first. No time is in two groups. */
function groupsOf(entries: readonly LoggedEntry[], by: Grouping, calendar: Calendar, links: Links): Group[] {
  const worded = entries.map((entry) => ({
    ...entry,
    task: withoutLinks(wordingOf(entry.task ?? ''), links) || null,
  }));
  const { days, tasks, projects } = totalsOf(worded, calendar);
  if (by === 'day')
    return [...days].sort(([a], [b]) => a - b).map(([start, { focusMs }]) => [localDate(start), focusMs]);
  const named = ranked(by === 'task' ? tasks : projects).map(([, row]): Group => [row.text, row.focusMs]);
  const restMs = tallyOf(entries).focusMs - sum(named.map(([, ms]) => ms));
  return restMs > 0 ? [...named, [null, restMs]] : named;
}

/**
 * A client can check every figure from those that are printed: a row's amount is its hours, as rounded, times the
 * rate, and the total is the sum of the rows. The sums are of whole hundredths, since 0.1 + 0.2 is not 0.3 in binary.
 */
export function billOf(
  entries: readonly LoggedEntry[],
  terms: BillTerms,
  calendar: Calendar,
  links: Links,
): Bill {
  const { by, roundSeconds = 1, rate } = terms;
  const groups = groupsOf(entries, by, calendar, links);
  const seconds = wholeSeconds(groups.map(([, ms]) => ms));
  const hundredths = seconds.map((exact) =>
    Math.round((Math.ceil(exact / roundSeconds) * roundSeconds) / 36),
  );
  const cents = hundredths.map((hours) => Math.round((hours * Math.round((rate ?? 0) * 1e4)) / 1e4));
  const charge = (pick: (column: number[]) => number): Charge => ({
    seconds: pick(seconds),
    hours: pick(hundredths) / 100,
    amount: rate === undefined ? null : pick(cents) / 100,
  });
  return {
    rows: groups.map(([key], index) => ({ key, ...charge((column) => column[index]) })),
    total: charge(sum),
  };
}
