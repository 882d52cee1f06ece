import * as v from 'valibot';
import { orElse } from '../../core/failure.js';
import type { Format } from '../../storage/format.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { changedRenames, RENAME_SOURCES, type Rename, type RenamesChange } from './rules/renames.js';

export const RENAME = v.object({
  from: v.string(),
  to: v.string(),
  at: v.number(),
  since: v.optional(v.number()),
  source: v.optional(v.picklist(RENAME_SOURCES), 'unknown'),
});

const FORMAT: Format<{ renames: Rename[]; holdsList?: boolean }> = {
  folder: 'data',
  name: 'task-names.json',
  version: 2,
  // Version 1 also held a copy of the todo list. The flag makes `read` remove that from the disk at once.
  migrations: { 1: ({ renames }) => ({ renames, holdsList: true }) },
  collections: ['renames'],
  schema: v.object({ renames: v.array(RENAME), holdsList: v.optional(v.boolean()) }),
  empty: () => ({ renames: [] }),
};

/** The renames in force, oldest first. */
export class RenamesFile {
  private readonly store: Store<{ renames: Rename[]; holdsList?: boolean }>;

  constructor(storage: Storage) {
    this.store = storage.open(FORMAT);
  }

  /** Problems become notices. */
  read(): readonly Rename[] {
    const stored = this.store.read();
    if (stored.holdsList) orElse(() => this.store.update(({ renames }) => ({ renames })));
    return stored.renames;
  }

  /** Changes whenever the renames do. */
  stamp(): string {
    return this.store.stamp();
  }

  /** Throws a Failure. */
  change(change: RenamesChange): void {
    if (change.added.length + change.removed.length === 0) return;
    this.store.update(({ renames }) => ({ renames: changedRenames(renames, change) }));
  }
}
