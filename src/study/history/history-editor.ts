import { Failure, orElse } from '../../core/failure.js';
import type { Store } from '../../storage/store.js';
import type { StudyData } from '../study-data.js';
import { isSameEntry } from '../timer/restorable.js';
import { focusSince, retitleTask, type TimerAction } from '../timer/rules/actions.js';
import { spanText } from '../timer/rules/duration.js';
import { focusedUntil, isUnderWay, type Stretch, type FocusEntry } from '../timer/rules/timer.js';
import { allEntries, openTexts } from './rename-task.js';
import {
  changed,
  checkTimeIsFree,
  idOf,
  reversed,
  startOf,
  withFreeId,
  type EntryEdit,
  type HistoryChange,
} from './rules/entries.js';
import { identityOf } from './rules/identity.js';
import { unusedInstant, renamed, type Rename } from './rules/renames.js';
import { groupedByTask } from './rules/stats.js';
import { undoJournal, type Journal, type JournalItem } from './undo-journal.js';

const MAX_UNDOS = 100;

/** Makes the user's corrections to the record, and keeps a journal for undoing them. Methods throw a Failure. */
export class HistoryEditor {
  private readonly journal: Store<Journal>;

  constructor(private readonly data: StudyData) {
    this.journal = undoJournal(data.storage);
  }

  find(id: string, entries: FocusEntry[] = this.data.history.since(0)): FocusEntry {
    const entry = entries.findLast((entry) => idOf(entry) === id.trim().toLowerCase());
    if (!entry) throw new Failure(`There is no entry "${id.slice(0, 40)}". "teabreak log" shows the ids.`);
    return entry;
  }

  add(start: number, lengthMs: number, task: string | null): HistoryChange {
    const entry: FocusEntry = { stretches: [[start, start + lengthMs]], finished: true, task };
    return this.apply((entries) => ({ removed: [], added: [withFreeId(entry, entries)] }));
  }

  edit(id: string, changes: EntryEdit): HistoryChange {
    return this.apply((entries) => {
      const entry = this.find(id, entries);
      return { removed: [entry], added: [changed(entry, changes)] };
    });
  }

  remove(id: string): HistoryChange {
    return this.apply((entries) => ({ removed: [this.find(id, entries)], added: [] }));
  }

  /** Makes totals count a task's time so far under new words. The entries themselves are not changed. */
  rename(oldText: string, newText: string): Rename {
    const { renames, timer, clock } = this.data;
    const from = identityOf(oldText);
    const change = this.apply(() => {
      if (!groupedByTask(renamed(allEntries(this.data), renames.read())).has(from)) {
        const earlier = renames.read().findLast((rename) => rename.from === from);
        throw new Failure(
          earlier
            ? `The time of "${oldText}" already counts under "${earlier.to}". Rename that, or use --forget first.`
            : `No time is logged for "${oldText}". Give all its words and projects, as "teabreak log" shows them.`,
        );
      }
      const isOld = (text: string): boolean => identityOf(text) === from;
      const at = unusedInstant(renames.read(), clock.now());
      const { task } = timer.read();
      // The current task takes the new words only if the list no longer has a line with the old ones.
      const isRetitled = task !== null && isOld(task) && !openTexts(this.data).some(isOld);
      return {
        removed: [],
        added: [],
        renames: { removed: [], added: [{ from, to: newText, at, source: 'command' }] },
        retitled: isRetitled ? { from: task, to: newText } : undefined,
      };
    });
    if (change.retitled) timer.adjust(retitleTask(change.retitled.from, change.retitled.to));
    return change.renames!.added[0];
  }

  /** Drops the newest rename of these words, or the newest of those that lead to `newText`. */
  forgetRename(oldText: string, newText?: string): Rename {
    const isMeant = ({ from, to }: Rename): boolean =>
      (from === oldText || from === identityOf(oldText)) &&
      (newText === undefined || identityOf(to) === identityOf(newText));
    return this.apply(() => {
      const rename = this.data.renames.read().findLast(isMeant);
      if (!rename) {
        const wanted = `"${oldText}"${newText === undefined ? '' : ` to "${newText}"`}`;
        throw new Failure(`There is no rename of ${wanted}. "teabreak log rename --list" shows them.`);
      }
      return { removed: [], added: [], renames: { removed: [rename], added: [] } };
    }).renames!.removed[0];
  }

  /** Makes again a change that was undone. */
  redo(change: HistoryChange): HistoryChange {
    return this.apply(() => change);
  }

  /** Undoes `wanted`, or the last change if none is given. Returns the change that was undone. */
  undo(wanted?: HistoryChange): JournalItem {
    const change = this.takeFromJournal(wanted, (change) => {
      if (change.renames) return this.data.renames.change(reversed(change.renames));
      const back = reversed(change);
      const entries = this.data.history.since(0);
      // After a kill, either side of the change may be in the record, or both.
      const isKnown = (entry: FocusEntry): boolean =>
        [...back.removed, ...back.added].some((own) => isSameEntry(own, entry));
      const removed = back.removed.filter((own) => entries.some((entry) => isSameEntry(own, entry)));
      if (wanted && removed.length < back.removed.length) throw changedSince();
      const others = entries.filter((entry) => !isKnown(entry));
      orElse(
        () => this.checkTimeIsFree(back, others),
        (failure) => {
          throw wanted ? failure : cannotUndo(failure);
        },
      );
      this.data.history.replace({ ...back, removed });
    });
    if (change.retitled) this.data.timer.adjust(retitleTask(change.retitled.to, change.retitled.from));
    return change;
  }

  /** Lets the last change stand, so that the next undo takes back the one before. Returns the skipped change. */
  skipUndo(): JournalItem {
    return this.takeFromJournal(undefined, () => {});
  }

  /** Begins a focus in the past. Without a length it has the usual one. */
  focusSince(agoMs: number, lengthMs?: number): TimerAction {
    return (timer, now, plan) => {
      const begun = focusSince(agoMs, lengthMs)(timer, now, plan);
      if (isUnderWay(begun.current) && begun.current.lengthMs <= agoMs) {
        const length = spanText(begun.current.lengthMs);
        throw new Failure(
          `A focus of ${length} that began ${spanText(agoMs)} ago is over. Give a longer one, or use "teabreak log add".`,
        );
      }
      const others = [...this.data.history.since(now - agoMs), ...timer.unlogged];
      checkTimeIsFree([[now - agoMs, now]], others, focusedUntil(timer, now), now);
      return begun;
    };
  }

  /** Passes a change to `use`, and then removes it from the journal. It stays there if `use` throws. */
  private takeFromJournal(
    wanted: HistoryChange | undefined,
    use: (change: JournalItem) => void,
  ): JournalItem {
    return this.withTimerLocked(() => {
      const changes = this.journal.read().mends;
      const index = changes.findLastIndex((change) => !wanted || isSameChange(change, wanted));
      if (index < 0) throw new Failure('There is no change of the record to undo.');
      use(changes[index]);
      this.journal.update(() => ({ mends: changes.toSpliced(index, 1) }));
      return changes[index];
    });
  }

  /** The journal is written first, so that whatever a kill leaves can be undone. */
  private apply(make: (entries: FocusEntry[]) => JournalItem): JournalItem {
    return this.withTimerLocked(() => {
      const entries = this.data.history.since(0);
      const change = make(entries);
      if (!change.removed.every((own) => entries.some((entry) => isSameEntry(own, entry))))
        throw changedSince();
      const others = entries.filter(
        (entry) => !change.removed.some((own) => startOf(own) === startOf(entry)),
      );
      this.checkTimeIsFree(change, others);
      const before = this.journal.read();
      this.journal.update(({ mends }) => ({ mends: [...mends, change].slice(-MAX_UNDOS) }));
      try {
        if (change.renames) this.data.renames.change(change.renames);
        else this.data.history.replace(change);
      } catch (error) {
        this.journal.update(() => before);
        throw error;
      }
      return change;
    });
  }

  /** Only new time is checked, so an entry that already overlaps another can still be shortened or given a task. */
  private checkTimeIsFree({ removed, added }: HistoryChange, others: readonly FocusEntry[]): void {
    const { timer, clock } = this.data;
    const had = removed.flatMap((entry) => entry.stretches);
    const isNew = ([from, to]: Stretch): boolean => !had.some(([start, end]) => start <= from && to <= end);
    const [current, now] = [timer.read(), clock.now()];
    for (const { stretches } of added) {
      if (stretches.some(isNew))
        checkTimeIsFree(stretches, [...others, ...current.unlogged], focusedUntil(current, now), now);
    }
  }

  /** Logs any focus that has ended, and then runs `work` while no other process can log one. */
  private withTimerLocked<T>(work: () => T): T {
    this.data.timer.sync();
    return this.data.timer.locked(work);
  }
}

const changedSince = (): Failure => new Failure('That entry has been changed since.');

const cannotUndo = ({ message }: Failure): Failure =>
  new Failure(
    `The last change cannot be undone: ${message}\n` +
      '"teabreak log undo --skip" lets it stand, so that you can undo those before it.',
  );

const isSameChange = (a: HistoryChange, b: HistoryChange): boolean =>
  (['removed', 'added'] as const).every(
    (side) =>
      a[side].length === b[side].length &&
      a[side].every((entry, index) => isSameEntry(entry, b[side][index])),
  );
