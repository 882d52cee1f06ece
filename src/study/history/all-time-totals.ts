import * as v from 'valibot';
import { orElse } from '../../core/failure.js';
import { fileStamp } from '../../storage/files.js';
import { Store } from '../../storage/store.js';
import type { History } from './history.js';
import type { RenamesFile } from './renames-file.js';
import { renamed, type Rename } from './rules/renames.js';
import { statsOf, totalsOf, type Stats, type Tally, type Totals } from './rules/stats.js';

/** Tallies as three lists of one length, which are read far faster than thousands of objects. */
interface Columns<Key> {
  keys: Key[];
  sessions: number[];
  focusMs: number[];
}

interface Summary {
  /** The files, the renames and the time zone that it was made from. */
  source: string;
  days: Columns<number>;
  tasks: Columns<string>;
  /** Those of the tasks' texts, which are slow to work out. */
  identities?: string[];
  projects: Columns<string>;
}

const listOf = <T>(type: string): v.GenericSchema<unknown, T[]> =>
  v.custom<T[]>((list) => Array.isArray(list) && list.every((item) => typeof item === type));
const columnsOf = <Key>(type: string): v.GenericSchema<unknown, Columns<Key>> =>
  v.object({
    keys: listOf<Key>(type),
    sessions: listOf<number>('number'),
    focusMs: listOf<number>('number'),
  });

function packed<Key>(tallies: Map<Key, Tally>): Columns<Key> {
  const all = [...tallies.values()];
  return {
    keys: [...tallies.keys()],
    sessions: all.map((tally) => tally.sessions),
    focusMs: all.map((tally) => tally.focusMs),
  };
}

function unpacked<Key, T>(
  { keys, sessions, focusMs }: Columns<Key>,
  make: (key: Key, sessions: number, focusMs: number) => T,
  under = keys,
): Map<Key, T> {
  const tallies = new Map<Key, T>();
  keys.forEach((key, index) => tallies.set(under[index], make(key, sessions[index], focusMs[index])));
  return tallies;
}

function summarised(source: string, { days, tasks, projects }: Totals): Summary {
  return {
    source,
    days: packed(days),
    tasks: { ...packed(tasks), keys: Array.from(tasks.values(), ({ text }) => text) },
    identities: [...tasks.keys()],
    projects: packed(projects),
  };
}

/** The totals of all history, kept quick by a cache. */
export class AllTimeTotals {
  private readonly cache = new Store<Summary>({
    folder: 'cache',
    name: 'history-totals.json',
    version: 1,
    schema: v.object({
      source: v.string(),
      days: columnsOf<number>('number'),
      tasks: columnsOf<string>('string'),
      identities: v.optional(listOf<string>('string')),
      projects: columnsOf<string>('string'),
    }),
    empty: () => summarised('', totalsOf([])),
  });

  constructor(
    private readonly history: History,
    private readonly renames: RenamesFile,
  ) {}

  /** Throws a Failure. */
  stats(now: number): Stats {
    const paths = this.history.monthPaths();
    const renames = this.renames.read();
    const latest = renamed(this.history.readMonths(paths.slice(-1)), renames);
    return statsOf(latest, now, this.pastTotals(paths.slice(0, -1), renames));
  }

  /** Past months seldom change, so their totals are cached. */
  private pastTotals(paths: string[], renames: readonly Rename[]): Totals {
    if (paths.length === 0) return totalsOf([]);
    const offsetIn = (path: string): number => new Date(`${path.slice(-13, -6)}-15`).getTimezoneOffset();
    const source = [
      process.env.TZ,
      this.renames.stamp(),
      ...paths.map((path) => `${fileStamp(path)}${offsetIn(path)}`),
    ].join('|');
    const summary = this.cache.read();
    if (summary.source === source && summary.identities) {
      return {
        days: unpacked(summary.days, (start, sessions, focusMs) => ({ start, sessions, focusMs })),
        tasks: unpacked(
          summary.tasks,
          (text, sessions, focusMs) => ({ text, sessions, focusMs }),
          summary.identities,
        ),
        projects: unpacked(summary.projects, (_, sessions, focusMs) => ({ sessions, focusMs })),
      };
    }
    const totals = totalsOf(renamed(this.history.readMonths(paths), renames));
    // Without a cache, stats are only slower.
    orElse(() => this.cache.update(() => summarised(source, totals)));
    return totals;
  }
}
