import type { Clock } from '../core/clock.js';
import type { SettingsFile } from '../storage/settings.js';
import type { Storage } from '../storage/storage.js';
import type { Store } from '../storage/store.js';
import type { UsualOrderStore } from './cafe/usual.js';
import type { AllTimeTotals } from './history/all-time-totals.js';
import type { History } from './history/history.js';
import type { RenamesFile } from './history/renames-file.js';
import type { SharedTimer } from './timer/shared-timer.js';
import type { TodoFile } from './todo/todo-file.js';
import type { SavedView } from './todo/view-file.js';

/** The clock and the files behind Study. `cli/` builds them. */
export interface StudyData {
  clock: Clock;
  storage: Storage;
  settings: SettingsFile;
  timer: SharedTimer;
  todo: TodoFile;
  listView: Store<SavedView>;
  history: History;
  renames: RenamesFile;
  totals: AllTimeTotals;
  usual: UsualOrderStore;
}
