import { join } from 'node:path';
import * as v from 'valibot';
import { orElse } from '../../../core/failure.js';
import { readIfPresent } from '../../../storage/files.js';
import { decodeFile, type Format } from '../../../storage/format.js';
import type { Storage } from '../../../storage/storage.js';
import { idOf, startOf } from '../rules/entries.js';
import type { Rename } from '../rules/renames.js';
import type { LoggedEntry } from '../rules/stats.js';
import { digestOf, type Version } from '../rules/versions.js';
import { monthOfId, recordFileNamed, RENAMES } from './file-names.js';
import { namesIn, readLines, readVersions, type FileContent } from './lines.js';
import { isStoredEntry, RENAME, renameId, storedEntry, storedRename } from './values.js';

export interface Incoming {
  shard: string;
  version: Version;
  /** It comes from a file of an earlier release. */
  isMigrated?: boolean;
}

/** A file whose content belongs in the record: one of an earlier release, or of a folder where the record was. */
export interface Source {
  path: string;
  /** Throws a Failure. */
  read(): FileContent<Incoming>;
}

/** Both also match conflict copies, however the syncing program names them. */
const OLD_MONTH = /^\d{4}-\d\d(?!-?\d)(.*)\.jsonl$/;
const OLD_RENAMES = /^task-names.*\.json$/;

/*
 * The old format did not say when a line was written. Of two versions of an entry, one that has been moved is the
 * later, since only a move stored the id. Failing that, a month's file is newer than its conflict copy.
 */
const RANK_IF_MOVED = 2e6;
const RANK_IF_NO_COPY = 1e6;

const OLD_RENAMES_FORMAT: Format<{ renames: Rename[]; holdsList?: boolean }> = {
  folder: 'data',
  name: 'task-names.json',
  version: 2,
  // Version 1 also held a copy of the todo list. The flag has that removed from the disk at once.
  migrations: { 1: ({ renames }) => ({ renames, holdsList: true }) },
  collections: ['renames'],
  schema: v.object({ renames: v.array(RENAME), holdsList: v.optional(v.boolean()) }),
  empty: () => ({ renames: [] }),
};

/** Its `rev` depends on its content alone, so every machine that migrates it makes the same version. */
const migrated = (shard: string, id: string, value: object, rank: number): Incoming => ({
  shard,
  version: { id, rev: digestOf(value), at: rank, value },
  isMigrated: true,
});

const isOldEntry = (line: unknown): line is LoggedEntry =>
  isStoredEntry(line) && (line as { version?: unknown }).version === 1;

/** Two entries that began in the same second had one id. The first keeps it, and the other adds its milliseconds. */
function idsOf(entries: readonly LoggedEntry[]): string[] {
  const firstStarts = new Map<string, number>();
  for (const entry of entries.filter(({ id }) => id === undefined))
    firstStarts.set(idOf(entry), Math.min(startOf(entry), firstStarts.get(idOf(entry)) ?? Infinity));
  return entries.map((entry) => {
    const isFirst = entry.id !== undefined || firstStarts.get(idOf(entry)) === startOf(entry);
    return isFirst ? idOf(entry) : idOf(entry) + (startOf(entry) % 1000).toString(36);
  });
}

function readOldMonth({ notices }: Storage, path: string, isCopy: boolean): FileContent<Incoming> {
  const { values, isDamaged } = readLines(path, isOldEntry, notices);
  const ids = idsOf(values);
  const incoming = values.map((entry, index) => {
    const rank = (entry.id === undefined ? 0 : RANK_IF_MOVED) + (isCopy ? 0 : RANK_IF_NO_COPY);
    return migrated(monthOfId(ids[index]), ids[index], storedEntry(entry, entry.projects), rank);
  });
  return { values: incoming, isDamaged };
}

function readOldRenames(storage: Storage, name: string): FileContent<Incoming> {
  const store = storage.open({ ...OLD_RENAMES_FORMAT, name });
  const reading = decodeFile(OLD_RENAMES_FORMAT, readIfPresent(store.path));
  const { renames, holdsList } = 'value' in reading ? reading.value : OLD_RENAMES_FORMAT.empty();
  const isDamaged = reading.kind !== 'whole';
  if (isDamaged) {
    storage.notices.report(
      `${store.path} is damaged or from a newer teabreak. It is kept, but not all of its renames count.`,
    );
  }
  if (holdsList) orElse(() => store.update((stored) => ({ renames: stored.renames })));
  return { values: renames.map((old) => migrated(RENAMES, renameId(old), storedRename(old), 0)), isDamaged };
}

/** The months of an earlier release among these files. */
export const oldMonthsIn = (storage: Storage, folder: string, names: readonly string[]): Source[] =>
  names.flatMap((name) => {
    const mark = recordFileNamed(name) ? undefined : OLD_MONTH.exec(name)?.[1];
    if (mark === undefined) return [];
    const path = join(folder, name);
    return { path, read: () => readOldMonth(storage, path, mark !== '') };
  });

/** Throws a Failure. */
export const oldRenames = (storage: Storage): Source[] =>
  (namesIn(storage.folder('data')) ?? [])
    .filter((name) => OLD_RENAMES.test(name))
    .map((name) => ({ path: storage.path('data', name), read: () => readOldRenames(storage, name) }));

/** The files of today's format among these. */
export const recordFilesIn = ({ notices }: Storage, folder: string, names: readonly string[]): Source[] =>
  names.flatMap((name) => {
    const shard = recordFileNamed(name)?.shard;
    if (shard === undefined) return [];
    const path = join(folder, name);
    const read = (): FileContent<Incoming> => {
      const { values, isDamaged } = readVersions(path, shard, notices);
      return { values: values.map((version) => ({ shard, version })), isDamaged };
    };
    return { path, read };
  });

/** What the shard lacks of the incoming versions. Of migrated ones that rank alike, the one met last ranks higher. */
export function missingFrom(held: readonly Version[], incoming: readonly Incoming[]): Version[] {
  const revs = new Map<string, Set<string>>();
  const revsOf = ({ id }: Version): Set<string> => revs.get(id) ?? revs.set(id, new Set()).get(id)!;
  for (const version of held) revsOf(version).add(version.rev);
  // The sort is stable, and puts a month's file before its copies.
  return incoming
    .toSorted((a, b) => (b.isMigrated ? b.version.at : 0) - (a.isMigrated ? a.version.at : 0))
    .flatMap(({ version, isMigrated }) => {
      const known = revsOf(version);
      if (known.has(version.rev)) return [];
      known.add(version.rev);
      return isMigrated ? { ...version, at: version.at + known.size } : version;
    });
}
