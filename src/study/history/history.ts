import type { Clock } from '../../core/clock.js';
import type { Storage } from '../../storage/storage.js';
import type { FocusEntry, Stretch } from '../timer/rules/timer.js';
import { beginsWithin } from '../timer/rules/undo.js';
import { idOf, startOf, type HistoryChange, type Superseded } from './rules/entries.js';
import type { LoggedEntry } from './rules/stats.js';
import { compareText, digestOf, itemsOf, overruled, type Item, type Version } from './rules/versions.js';
import { EntryWriter } from './store/entry-writer.js';
import { machineSigned, monthOf, RENAMES, signatureOf } from './store/file-names.js';
import { machineNames } from './store/machines.js';
import type { RecordFiles } from './store/record-files.js';
import type { RecordFolder } from './store/record-folder.js';
import { storedEntry, type StoredEntry } from './store/values.js';

/** An entry as one machine left it. A version from an earlier release has no `machine` and no `at`. */
export interface EntryVersion {
  /** Null if it was deleted. */
  entry: LoggedEntry | null;
  machine?: string;
  at?: number;
}

/** An entry that two machines changed, neither knowing of the other's change. */
export interface Conflict {
  id: string;
  standing: EntryVersion;
  /** Newest first. */
  others: EntryVersion[];
}

type EntryItem = Item<StoredEntry>;
type NameOf = (signature: string) => string;

const monthsOf = (files: RecordFiles, instant: number): string[] =>
  files.shards(monthOf(Math.max(0, instant))).filter((shard) => shard !== RENAMES);

function entryOf({ id, first }: EntryItem, value: StoredEntry, nameOf: NameOf): LoggedEntry {
  const entry: LoggedEntry = {
    stretches: value.stretches,
    finished: value.finished,
    task: value.task,
    projects: value.projects,
    id,
  };
  if (value.note !== undefined) entry.note = value.note;
  if (value.tags !== undefined) entry.tags = value.tags;
  if (first.by !== undefined) entry.machine = nameOf(first.by);
  return entry;
}

/** The record of focuses, from all machines. Changes are made under the timer's lock. Methods throw a Failure. */
export class History {
  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
    readonly folder: RecordFolder,
  ) {}

  /** Every entry that ended at this instant or later, and perhaps some earlier ones. Oldest first. */
  since(instant: number): LoggedEntry[] {
    const files = this.folder.open();
    const nameOf = machineNames(files.all);
    const entries: LoggedEntry[] = [];
    for (const month of monthsOf(files, instant)) {
      for (const item of itemsOf(files.read<StoredEntry>(month)))
        if (item.standing.value) entries.push(entryOf(item, item.standing.value, nameOf));
    }
    return entries.sort((a, b) => startOf(a) - startOf(b) || compareText(a.id, b.id));
  }

  /** How entries read before the user edited or deleted them, on any machine. */
  superseded(): Superseded[] {
    const files = this.folder.open();
    return monthsOf(files, 0).flatMap((month) =>
      itemsOf(files.read<StoredEntry>(month))
        .filter(({ standing }) => standing.value ?? standing.isUnwanted)
        .flatMap(({ id, versions, standing }) =>
          versions.flatMap((version) =>
            version.value && version !== standing ? { ...version.value, id, isDeleted: !standing.value } : [],
          ),
        ),
    );
  }

  /** Like `since`, for screens: a failure becomes a notice and an empty list. */
  sinceOrNone(instant: number): LoggedEntry[] {
    return this.storage.notices.attempt(() => this.since(instant)) ?? [];
  }

  /** Whether nothing has ever been logged. It reads no entry. */
  isUnused(): boolean {
    return monthsOf(this.folder.open(), 0).length === 0;
  }

  /** Changes whenever an entry is logged or changed, here or on another machine. */
  stamp(): string {
    return this.folder.stamp(/^\d.*\.jsonl$/);
  }

  /** A stamp for each month before that of the instant. They cover all entries that `since` would leave out. */
  stampsBefore(instant: number): [month: string, stamp: string][] {
    const files = this.folder.open();
    const months = monthsOf(files, 0).filter((month) => month < monthOf(instant));
    return months.map((month) => [month, files.stamp(month)]);
  }

  /**
   * Gives new entries the ids that they will keep. An entry's start makes its id, but another machine may be logging
   * a different entry with that start. So where the record is shared, three characters for its content are added.
   */
  withNewIds(entries: readonly FocusEntry[]): FocusEntry[] {
    const isShared = this.folder.chosen() !== '' || this.folder.open().all.some(({ by }) => !this.isOwn(by));
    if (!isShared) return [...entries];
    return entries.map((entry) => ({
      ...entry,
      id: entry.id ?? idOf(entry) + digestOf(storedEntry(entry)).slice(0, 3),
    }));
  }

  /** Logs this machine's focuses. Logging one with the same start again replaces it. */
  log(entries: readonly FocusEntry[]): void {
    if (entries.length === 0) return;
    const writer = this.writer();
    for (const entry of this.withNewIds([...new Map(entries.map((one) => [startOf(one), one])).values()])) {
      const logged = writer.beginningAt(startOf(entry)).find(({ first }) => this.isOwn(first.by));
      if (logged) writer.set(logged, entry);
      else writer.add(entry, { mayReplace: false });
    }
    writer.save();
  }

  /** An added entry with the id of a removed one is an edit of it. If writing fails, nothing is changed. */
  replace({ removed, added }: HistoryChange, { isUndo = false } = {}): void {
    if (removed.length + added.length === 0) return;
    const writer = this.writer();
    const leaving = new Map(removed.map((entry) => [idOf(entry), writer.find(entry)]));
    for (const entry of added) {
      const edited = leaving.get(idOf(entry));
      leaving.delete(idOf(entry));
      if (edited) writer.set(edited, entry);
      else writer.add(entry, { mayReplace: entry.id !== undefined });
    }
    for (const item of leaving.values()) {
      if (item && isUndo) writer.set(item, null);
      else if (item) writer.discard(item);
    }
    writer.save();
  }

  /** Removes this machine's entries of a focus whose end was undone, since the timer holds that time again. */
  removeWithin(stretches: readonly Stretch[]): void {
    if (stretches.length === 0) return;
    const writer = this.writer();
    for (const month of monthsOf(writer.files, stretches[0][0])) {
      for (const item of writer.itemsIn(month)) {
        const { value } = item.standing;
        if (value && this.isOwn(item.first.by) && beginsWithin(value, stretches)) writer.set(item, null);
      }
    }
    writer.save();
  }

  /** Those of which a version ended at this instant or later, and perhaps some earlier ones. Oldest first. */
  conflicts(instant = 0): Conflict[] {
    const files = this.folder.open();
    const nameOf = machineNames(files.all);
    const items = monthsOf(files, instant).flatMap((month) => itemsOf(files.read<StoredEntry>(month)));
    return items
      .filter((item) => overruled(item).length > 0)
      .sort((a, b) => compareText(a.id, b.id))
      .map((item) => {
        const described = ({ value, by, at }: Version<StoredEntry>): EntryVersion => ({
          entry: value && entryOf(item, value, nameOf),
          ...(by !== undefined && { machine: nameOf(by), at }),
        });
        return { id: item.id, standing: described(item.standing), others: overruled(item).map(described) };
      });
  }

  /** Ends an entry's conflict on every machine, by keeping the version that stands. */
  keepStanding(id: string): void {
    const writer = this.writer();
    writer.dismissOthers(id);
    writer.save();
  }

  /** What an earlier release logged counts as this machine's. */
  private isOwn(signature: string | undefined): boolean {
    return signature === undefined || machineSigned(signature).id === this.storage.machine.id;
  }

  private writer(): EntryWriter {
    return new EntryWriter(this.folder.open(), {
      by: signatureOf(this.storage.machine),
      now: this.clock.now(),
    });
  }
}
