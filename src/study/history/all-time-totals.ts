import * as v from 'valibot';
import { orElse } from '../../core/failure.js';
import type { Format } from '../../storage/format.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import type { History } from './history.js';
import type { RenamesFile } from './renames-file.js';
import type { Calendar } from './rules/days.js';
import { startOf } from './rules/entries.js';
import { countedOnce } from './rules/overlaps.js';
import { within } from './rules/period.js';
import { renamed } from './rules/renames.js';
import {
  noTotals,
  statsOf,
  totalsOf,
  type LoggedEntry,
  type NamedTally,
  type Stats,
  type Tally,
  type Totals,
} from './rules/stats.js';
import { digestOf } from './rules/versions.js';
import { monthOf } from './store/file-names.js';

/** Tallies as three lists of one length, which are read far faster than thousands of objects. */
interface Columns<Key> {
  keys: Key[];
  /** The counts of finished focuses, under the name that the cache file has for them. */
  sessions: number[];
  focusMs: number[];
}

/** The keys are stored beside the wordings, because they are slow to work out. */
interface NamedColumns extends Columns<string> {
  texts: string[];
}

interface Summary {
  /** A digest of the files, the renames, the time zone and the start of the day that it was made from. */
  source: string;
  days: Columns<number>;
  tasks: NamedColumns;
  projects: NamedColumns;
}

const listOf = <T>(type: string): v.GenericSchema<unknown, T[]> =>
  v.custom<T[]>((list) => Array.isArray(list) && list.every((item) => typeof item === type));
const TALLIES = { sessions: listOf<number>('number'), focusMs: listOf<number>('number') };
const NAMED = v.object({ keys: listOf<string>('string'), texts: listOf<string>('string'), ...TALLIES });

function packed<Key>(tallies: Map<Key, Tally>): Columns<Key> {
  const all = [...tallies.values()];
  return {
    keys: [...tallies.keys()],
    sessions: all.map((tally) => tally.focuses),
    focusMs: all.map((tally) => tally.focusMs),
  };
}

function summarised(source: string, { days, tasks, projects }: Totals): Summary {
  const named = (tallies: Map<string, NamedTally>): NamedColumns => ({
    ...packed(tallies),
    texts: Array.from(tallies.values(), ({ text }) => text),
  });
  return { source, days: packed(days), tasks: named(tasks), projects: named(projects) };
}

function totalsIn({ days, tasks, projects }: Summary): Totals {
  const named = ({ keys, texts, sessions, focusMs }: NamedColumns): Map<string, NamedTally> =>
    new Map(keys.map((key, i) => [key, { text: texts[i], focuses: sessions[i], focusMs: focusMs[i] }]));
  const { keys, sessions, focusMs } = days;
  return {
    days: new Map(keys.map((start, i) => [start, { start, focuses: sessions[i], focusMs: focusMs[i] }])),
    tasks: named(tasks),
    projects: named(projects),
  };
}

const emptySummary = (): Summary => summarised('', noTotals());

const FORMAT: Format<Summary> = {
  folder: 'cache',
  name: 'history-totals.json',
  version: 2,
  migrations: { 1: () => ({ ...emptySummary() }) },
  schema: v.object({
    source: v.string(),
    days: v.object({ keys: listOf<number>('number'), ...TALLIES }),
    tasks: NAMED,
    projects: NAMED,
  }),
  empty: emptySummary,
};

/** The totals of all history, kept quick by a cache. */
export class AllTimeTotals {
  private readonly cache: Store<Summary>;

  constructor(
    storage: Storage,
    private readonly history: History,
    private readonly renames: RenamesFile,
  ) {
    this.cache = storage.open(FORMAT);
  }

  /** Past months seldom change, so the totals of the time before this month are cached. Throws a Failure. */
  stats(now: number, calendar: Calendar): Stats {
    const border = Date.parse(monthOf(now));
    const months = this.history.stampsBefore(border);
    const renames = this.renames.read();
    const recent = this.history.since(border);
    const counted = (entries: readonly LoggedEntry[], start: number, end: number): LoggedEntry[] =>
      within(renamed(countedOnce(entries), renames), { start, end });
    const addUpPast = (): Totals => totalsOf(counted(this.history.since(0), 0, border), calendar);
    // An entry that was moved into the past is not in the files of those months.
    const early = recent.filter((entry) => startOf(entry) < border);
    const offsets = months.map(([month]) => new Date(`${month}-15`).getTimezoneOffset());
    const source = [border, process.env.TZ, offsets, calendar.dayStartMinutes, renames, months, early];
    const past = months.length + early.length === 0 ? noTotals() : this.cached(digestOf(source), addUpPast);
    return statsOf(counted(recent, border, Infinity), now, calendar, past);
  }

  private cached(source: string, addUp: () => Totals): Totals {
    const summary = this.cache.read();
    if (summary.source === source) return totalsIn(summary);
    const totals = addUp();
    // Without a cache, stats are only slower.
    orElse(() => this.cache.update(() => summarised(source, totals)));
    return totals;
  }
}
