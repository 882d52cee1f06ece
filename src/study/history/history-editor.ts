import { Failure, orElse } from '../../core/failure.js';
import type { Store } from '../../storage/store.js';
import type { StudyData } from '../study-data.js';
import { focusSince, retitleTask, type TimerAction } from '../timer/rules/actions.js';
import { spanText } from '../timer/rules/duration.js';
import { focusedUntil, isBegun, type Stretch } from '../timer/rules/timer.js';
import { allSessions, openTexts } from './rename-task.js';
import {
  changed,
  checkRoom,
  idOf,
  reversed,
  startOf,
  withFreeId,
  type Entry,
  type EntryChanges,
  type HistoryChange,
} from './rules/entries.js';
import { identityOf } from './rules/identity.js';
import { freeInstant, renamed, type Rename } from './rules/renames.js';
import { groupedByTask } from './rules/stats.js';
import { undoJournal, type RecordChange } from './undo-journal.js';

const MOST_UNDOS = 100;

const isSame = (a: Entry, b: Entry): boolean => a.task === b.task && `${a.stretches}` === `${b.stretches}`;

/** Changes the record by hand, and keeps the way back. Methods throw a Failure. */
export class HistoryEditor {
  private readonly journal: Store<{ mends: RecordChange[] }>;

  constructor(private readonly data: StudyData) {
    this.journal = undoJournal(data.storage);
  }

  find(id: string, entries: Entry[] = this.data.history.since(0)): Entry {
    const entry = entries.findLast((entry) => idOf(entry) === id.trim().toLowerCase());
    if (!entry) throw new Failure(`There is no entry "${id.slice(0, 40)}". "teabreak log" shows the ids.`);
    return entry;
  }

  add(start: number, lengthMs: number, task: string | null): HistoryChange {
    const entry: Entry = { stretches: [[start, start + lengthMs]], finished: true, task };
    return this.mend((entries) => ({ removed: [], added: [withFreeId(entry, entries)] }));
  }

  edit(id: string, changes: EntryChanges): HistoryChange {
    return this.mend((entries) => {
      const entry = this.find(id, entries);
      return { removed: [entry], added: [changed(entry, changes)] };
    });
  }

  remove(id: string): HistoryChange {
    return this.mend((entries) => ({ removed: [this.find(id, entries)], added: [] }));
  }

  /** Counts the time so far of one task under other words. The entries keep their own. */
  rename(oldText: string, newText: string): Rename {
    const { renames, timer, clock } = this.data;
    const from = identityOf(oldText);
    const change = this.mend(() => {
      if (!groupedByTask(renamed(allSessions(this.data), renames.read())).has(from)) {
        const earlier = renames.read().findLast((rename) => rename.from === from);
        throw new Failure(
          earlier
            ? `The time of "${oldText}" already counts under "${earlier.to}". Rename that, or use --forget first.`
            : `No time is logged for "${oldText}". Give all its words and projects, as "teabreak log" shows them.`,
        );
      }
      const isOld = (text: string): boolean => identityOf(text) === from;
      const at = freeInstant(renames.read(), clock.now());
      const { task } = timer.read();
      // A current task that still has its line goes on reading as that does.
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
    return this.mend(() => {
      const rename = this.data.renames.read().findLast(isMeant);
      if (!rename) {
        const wanted = `"${oldText}"${newText === undefined ? '' : ` to "${newText}"`}`;
        throw new Failure(`There is no rename of ${wanted}. "teabreak log rename --list" shows them.`);
      }
      return { removed: [], added: [], renames: { removed: [rename], added: [] } };
    }).renames!.removed[0];
  }

  /** Makes again a change that was undone. */
  redo(mend: HistoryChange): HistoryChange {
    return this.mend(() => mend);
  }

  /** Takes back this change, or else the last, and gives it. */
  undo(wanted?: HistoryChange): RecordChange {
    const change = this.takeFromJournal(wanted, (change) => {
      if (change.renames) return this.data.renames.change(reversed(change.renames));
      const back = reversed(change);
      const entries = this.data.history.since(0);
      // After a kill, either side of the change may be in the record, or both.
      const isKnown = (entry: Entry): boolean =>
        [...back.removed, ...back.added].some((own) => isSame(own, entry));
      const removed = back.removed.filter((own) => entries.some((entry) => isSame(own, entry)));
      if (wanted && removed.length < back.removed.length) throw changedSince();
      const others = entries.filter((entry) => !isKnown(entry));
      orElse(
        () => this.checkRoom(back, others),
        (failure) => {
          throw wanted ? failure : cannotUndo(failure);
        },
      );
      this.data.history.replace({ ...back, removed });
    });
    if (change.retitled) this.data.timer.adjust(retitleTask(change.retitled.to, change.retitled.from));
    return change;
  }

  /** Lets the last change stand, so that the next undo takes back the one before. Gives it. */
  skipUndo(): RecordChange {
    return this.takeFromJournal(undefined, () => {});
  }

  /** Begins a focus in the past. Without a length it has the usual one. */
  focusSince(agoMs: number, lengthMs?: number): TimerAction {
    return (timer, now, plan) => {
      const begun = focusSince(agoMs, lengthMs)(timer, now, plan);
      if (isBegun(begun.current) && begun.current.lengthMs <= agoMs) {
        const length = spanText(begun.current.lengthMs);
        throw new Failure(
          `A focus of ${length} that began ${spanText(agoMs)} ago is over. Give a longer one, or use "teabreak log add".`,
        );
      }
      checkRoom(
        [[now - agoMs, now]],
        [...this.data.history.since(now - agoMs), ...timer.unlogged],
        focusedUntil(timer, now),
        now,
      );
      return begun;
    };
  }

  /** The change stays in the journal if `use` throws. */
  private takeFromJournal(
    wanted: HistoryChange | undefined,
    use: (change: RecordChange) => void,
  ): RecordChange {
    return this.whileStill(() => {
      const { mends } = this.journal.read();
      const index = wanted ? mends.findLastIndex((mend) => sameMend(mend, wanted)) : mends.length - 1;
      if (index < 0) throw new Failure('There is no change of the record to undo.');
      use(mends[index]);
      this.journal.update(() => ({ mends: mends.toSpliced(index, 1) }));
      return mends[index];
    });
  }

  /** The journal is written first, so that whatever a kill leaves can be undone. */
  private mend(make: (entries: Entry[]) => RecordChange): RecordChange {
    return this.whileStill(() => {
      const entries = this.data.history.since(0);
      const mend = make(entries);
      if (!mend.removed.every((own) => entries.some((entry) => isSame(own, entry)))) throw changedSince();
      this.checkRoom(
        mend,
        entries.filter((entry) => !mend.removed.some((own) => startOf(own) === startOf(entry))),
      );
      const before = this.journal.read();
      this.journal.update(({ mends }) => ({ mends: [...mends, mend].slice(-MOST_UNDOS) }));
      try {
        if (mend.renames) this.data.renames.change(mend.renames);
        else this.data.history.replace(mend);
      } catch (error) {
        this.journal.update(() => before);
        throw error;
      }
      return mend;
    });
  }

  /** Time that the record had already needs no room, so an old overlap can be shortened or given to another task. */
  private checkRoom({ removed, added }: HistoryChange, others: readonly Entry[]): void {
    const { timer, clock } = this.data;
    const had = removed.flatMap((entry) => entry.stretches);
    const isNew = ([from, to]: Stretch): boolean => !had.some(([start, end]) => start <= from && to <= end);
    const [current, now] = [timer.read(), clock.now()];
    for (const { stretches } of added) {
      if (stretches.some(isNew))
        checkRoom(stretches, [...others, ...current.unlogged], focusedUntil(current, now), now);
    }
  }

  /** With every focus that has ended logged, and no other process logging one. */
  private whileStill<T>(work: () => T): T {
    this.data.timer.keepUp();
    return this.data.timer.locked(work);
  }
}

const changedSince = (): Failure => new Failure('That entry has been changed since.');

const cannotUndo = ({ message }: Failure): Failure =>
  new Failure(
    `The last change cannot be undone: ${message}\n` +
      '"teabreak log undo --skip" lets it stand, so that you can undo those before it.',
  );

const sameMend = (a: HistoryChange, b: HistoryChange): boolean =>
  (['removed', 'added'] as const).every(
    (side) =>
      a[side].length === b[side].length && a[side].every((entry, index) => isSame(entry, b[side][index])),
  );
