import type { FocusEntry } from '../../timer/rules/timer.js';
import { idOf, startOf } from '../rules/entries.js';
import {
  firstVersion,
  groupedBy,
  isSameValue,
  itemsOf,
  nextVersion,
  overruled,
  type Author,
  type Item,
  type Version,
} from '../rules/versions.js';
import { monthOf, monthOfId } from './file-names.js';
import type { RecordFiles } from './record-files.js';
import { storedEntry, type StoredEntry } from './values.js';

type EntryItem = Item<StoredEntry>;

interface Month {
  byId: Map<string, EntryItem>;
  /** Deleted entries are left out. */
  byStart: Map<string, EntryItem[]>;
}

/** Collects the versions that one change of the record adds. It reads only the months that it needs. */
export class EntryWriter {
  private readonly months = new Map<string, Month>();
  private readonly versions: Version<StoredEntry>[] = [];
  private readonly addedIds = new Set<string>();

  constructor(
    readonly files: RecordFiles,
    private readonly author: Author,
  ) {}

  itemsIn(month: string): Iterable<EntryItem> {
    return this.month(month).byId.values();
  }

  /** The entries that were logged with this start, and still have it. */
  beginningAt(start: number): EntryItem[] {
    return this.month(monthOf(start)).byStart.get(`${start}`) ?? [];
  }

  /** An entry without an id, such as one that the timer holds, is known by its times and its task. */
  find(entry: FocusEntry): EntryItem | undefined {
    if (entry.id !== undefined) return this.withId(entry.id);
    const isSame = ({ standing: { value } }: EntryItem): boolean =>
      value?.task === entry.task && isSameValue(value.stretches, entry.stretches);
    return this.beginningAt(startOf(entry)).find(isSame) ?? this.withId(idOf(entry));
  }

  /** Null deletes the entry. */
  set(item: EntryItem, entry: FocusEntry | null): void {
    const value = entry && storedEntry(entry);
    if (!isSameValue(value, item.standing.value)) this.versions.push(nextVersion(item, value, this.author));
  }

  /** Deletes an entry at the user's wish. */
  discard(item: EntryItem): void {
    this.versions.push({ ...nextVersion(item, null, this.author), isUnwanted: true });
  }

  /**
   * An entry with the id of a deleted one brings that back. If a different entry has the id, this one gets another,
   * unless it may replace that one.
   */
  add(entry: FocusEntry, { mayReplace }: { mayReplace: boolean }): void {
    const value = storedEntry(entry);
    const isTaken = (id: string): boolean => {
      const held = this.withId(id)?.standing.value;
      return this.addedIds.has(id) || Boolean(held && !mayReplace && !isSameValue(held, value));
    };
    let id = idOf(entry);
    while (isTaken(id)) id += 'x';
    this.addedIds.add(id);
    const item = this.withId(id);
    if (item) this.set(item, entry);
    else this.versions.push(firstVersion(id, value, this.author));
  }

  dismissOthers(id: string): void {
    const item = this.withId(id);
    if (item) this.versions.push(nextVersion(item, item.standing.value, this.author, overruled(item)));
  }

  /** New entries come first, so that a split which is cut short has lost no time. Throws a Failure. */
  save(): void {
    const isEdit = ({ replaces }: Version): number => Number(replaces !== undefined);
    this.versions.sort((a, b) => isEdit(a) - isEdit(b));
    this.files.append(groupedBy(this.versions, ({ id }) => monthOfId(id)));
  }

  private withId(id: string): EntryItem | undefined {
    return this.month(monthOfId(id)).byId.get(id);
  }

  private month(name: string): Month {
    let month = this.months.get(name);
    if (!month) {
      const items = itemsOf(this.files.read<StoredEntry>(name));
      const present = items.filter(({ standing }) => standing.value);
      month = {
        byId: new Map(items.map((item) => [item.id, item])),
        byStart: groupedBy(present, ({ standing }) => `${startOf(standing.value!)}`),
      };
      this.months.set(name, month);
    }
    return month;
  }
}
