import * as v from 'valibot';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { isEntry } from './history.js';
import { RENAME } from './renames-file.js';
import type { HistoryChange } from './rules/entries.js';
import type { FocusEntry } from '../timer/rules/timer.js';
import type { RenamesChange } from './rules/renames.js';

/** A change of the record as `log undo` keeps it: of entries, or else of renames. */
export interface JournalItem extends HistoryChange {
  renames?: RenamesChange;
  /** The current task, if a rename changed its words too. */
  retitled?: { from: string; to: string };
}

const ENTRIES = v.array(v.custom<FocusEntry>(isEntry));

export interface Journal {
  /** The changes, oldest first. */
  mends: JournalItem[];
}

export const undoJournal = (storage: Storage): Store<Journal> =>
  storage.open({
    folder: 'data',
    name: 'log-undo.json',
    version: 2,
    collections: ['mends'],
    schema: v.object({
      mends: v.array(
        v.object({
          removed: ENTRIES,
          added: ENTRIES,
          renames: v.optional(v.object({ removed: v.array(RENAME), added: v.array(RENAME) })),
          retitled: v.optional(v.object({ from: v.string(), to: v.string() })),
        }),
      ),
    }),
    empty: () => ({ mends: [] }),
  });
