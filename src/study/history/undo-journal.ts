import { existsSync, rmSync } from 'node:fs';
import * as v from 'valibot';
import { digest } from '../../core/digest.js';
import { errorCode, Failure, fileFailure } from '../../core/failure.js';
import { makeFolderFor, renamePatiently } from '../../storage/files.js';
import { machineFileName } from '../../storage/machine-files.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { isEntry, RENAME } from './store/values.js';
import type { HistoryChange } from './rules/entries.js';
import type { FocusEntry } from '../timer/rules/timer.js';
import type { RenamesChange } from './rules/renames.js';

const NAME = 'log-undo.json';
const MAX_UNDOS = 100;

/** A change of the record as `log undo` keeps it: of entries, of renames, or of both. */
export interface JournalItem extends HistoryChange {
  renames?: RenamesChange;
  /** The current task, if a rename changed its words too. */
  retitled?: { from: string; to: string };
  /** The ids of entries that overlapped the removed ones already, and so do not stand in the way of an undo. */
  overlapped?: string[];
  /** Marks a change of any number of entries, and names it, as in `the import of work.csv`. */
  bulk?: string;
}

/** A bulk change has no entries here, but the name of a file that holds them. */
export type StoredItem = JournalItem & { file?: string };

const ENTRIES = v.array(v.custom<FocusEntry>(isEntry));

/**
 * The changes that this machine can undo. Every correction rewrites the journal, so the entries of a bulk change, which may
 * be years of them, lie in a file of their own that only its undo reads. Methods throw a Failure.
 */
export class UndoJournal {
  private readonly store: Store<{ mends: StoredItem[] }>;

  constructor(private readonly storage: Storage) {
    this.store = storage.open({
      folder: 'data',
      name: machineFileName(storage, NAME),
      version: 3,
      collections: ['mends'],
      schema: v.object({
        mends: v.array(
          v.object({
            removed: ENTRIES,
            added: ENTRIES,
            renames: v.optional(v.object({ removed: v.array(RENAME), added: v.array(RENAME) })),
            retitled: v.optional(v.object({ from: v.string(), to: v.string() })),
            overlapped: v.optional(v.array(v.string())),
            bulk: v.optional(v.string()),
            file: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9]+$/))),
          }),
        ),
      }),
      empty: () => ({ mends: [] }),
    });
  }

  /** Oldest first. */
  items(): readonly StoredItem[] {
    this.adoptEarlierJournal();
    return this.store.read().mends;
  }

  /** The item with its entries. */
  load({ file, ...item }: StoredItem): JournalItem {
    if (file === undefined) return item;
    const store = this.bulkStore(file);
    const { removed, added } = store.readOrFail();
    if (added.length === 0) throw new Failure(`${store.path} is missing or damaged.`);
    return { ...item, removed, added };
  }

  /** Stores a change and then calls `make`, so that whatever a kill leaves can be undone. */
  record(change: JournalItem, now: number, make: () => void): void {
    const before = this.items();
    const all = [...before, change.bulk === undefined ? change : this.storedApart(change, now)];
    const keep = (mends: readonly StoredItem[]): void =>
      void this.store.update(() => ({ mends: [...mends] }));
    try {
      keep(all.slice(-MAX_UNDOS));
      make();
    } catch (error) {
      // Part of a bulk change may have been written, and that must still be undoable.
      if (change.bulk === undefined) keep(before);
      throw error;
    }
    all.slice(0, -MAX_UNDOS).forEach((item) => this.removeFile(item));
  }

  remove(index: number): void {
    const items = this.items();
    this.store.update(() => ({ mends: items.toSpliced(index, 1) }));
    this.removeFile(items[index]);
  }

  /** Earlier releases kept one journal for the whole data folder. The first machine that finds it takes it. */
  private adoptEarlierJournal(): void {
    const earlier = this.storage.path('data', NAME);
    if (existsSync(this.store.path) || !existsSync(earlier)) return;
    try {
      makeFolderFor(this.store.path);
      renamePatiently(earlier, this.store.path);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw fileFailure('move', earlier, error);
    }
  }

  private storedApart({ removed, added, ...rest }: JournalItem, now: number): StoredItem {
    const file = digest(`${now} ${this.store.stamp()}`);
    this.bulkStore(file).update(() => ({ removed, added }));
    return { ...rest, removed: [], added: [], file };
  }

  private removeFile({ file }: StoredItem): void {
    if (file !== undefined) rmSync(this.bulkStore(file).path, { force: true });
  }

  private bulkStore(file: string): Store<HistoryChange> {
    return this.storage.open({
      folder: 'data',
      name: machineFileName(this.storage, `log-undo-${file}.json`),
      version: 1,
      schema: v.object({ removed: ENTRIES, added: ENTRIES }),
      empty: () => ({ removed: [], added: [] }),
    });
  }
}
