import { Failure, orElse } from '../../core/failure.js';
import type { StudyData } from '../study-data.js';
import { retitleTask } from '../timer/rules/actions.js';
import { focusedUntil, type Stretch, type FocusEntry } from '../timer/rules/timer.js';
import { planImport, type ImportPlan } from './import/rules/plan.js';
import type { Row } from './import/rules/row.js';
import { allEntries, openTexts } from './rename-task.js';
import {
  changed,
  checkTimeIsFree,
  idOf,
  isAmong,
  overlap,
  reversed,
  splitAt,
  withFreeId,
  type EntryEdit,
  type HistoryChange,
} from './rules/entries.js';
import { identityOf } from './rules/identity.js';
import { withoutOverlap } from './rules/overlaps.js';
import {
  changeOfEntries,
  changeOfRenames,
  withProjectRenamed,
  type ProjectRename,
} from './rules/project-rename.js';
import { unusedInstant, renamed, type Rename } from './rules/renames.js';
import { groupedByTask } from './rules/stats.js';
import { UndoJournal, type JournalItem, type StoredItem } from './undo-journal.js';

/** As much of a change as was undone. `left` counts the entries of a bulk change that stay, having been edited since. */
export type Undone = JournalItem & { left?: number };

/** Makes the user's corrections to the record, and keeps a journal for undoing them. Methods throw a Failure. */
export class HistoryEditor {
  private readonly journal: UndoJournal;

  constructor(private readonly data: StudyData) {
    this.journal = new UndoJournal(data.storage);
  }

  find(id: string, entries: FocusEntry[] = this.data.history.since(0)): FocusEntry {
    const entry = entries.findLast((entry) => idOf(entry) === id.trim().toLowerCase());
    if (!entry) throw new Failure(`There is no entry "${id.slice(0, 40)}". "teabreak log" shows the ids.`);
    return entry;
  }

  add(start: number, lengthMs: number, task: string | null, note?: string | null): HistoryChange {
    const entry: FocusEntry = {
      stretches: [[start, start + lengthMs]],
      finished: true,
      task,
      ...(note && { note }),
    };
    return this.apply((entries) => ({ removed: [], added: [this.withNewId(entry, entries)] }));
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

  /** Takes from an entry the time that another has too. */
  removeOverlap(id: string): HistoryChange {
    return this.apply((entries) => {
      const entry = this.find(id, entries);
      return { removed: [entry], added: withoutOverlap(entry, entries) };
    });
  }

  /** Makes two entries of one. The second goes to `task`, if that is given. */
  split(id: string, at: number, task?: string | null): HistoryChange {
    return this.apply((entries) => {
      const entry = this.find(id, entries);
      const [first, second] = splitAt(entry, at, task, entries);
      return { removed: [entry], added: [first, this.withNewId(second, entries)] };
    });
  }

  /** What `import` would do. */
  planImport(rows: readonly Row[], keepsBoth = false): ImportPlan {
    const { history, timer, clock } = this.data;
    const [current, now] = [timer.read(), clock.now()];
    return planImport(
      rows,
      {
        entries: [...history.since(0), ...current.unlogged],
        underWay: focusedUntil(current, now),
        superseded: history.superseded(),
        now,
      },
      keepsBoth,
    );
  }

  /** Adds the rows as one change. If they add nothing there is no change, so an undo still takes back the last. */
  import(rows: readonly Row[], fileName: string, keepsBoth = false): ImportPlan {
    return this.withTimerLocked(() => {
      const plan = this.planImport(rows, keepsBoth);
      if (plan.added.length > 0)
        this.commit({ removed: [], added: plan.added, bulk: `the import of ${fileName}` });
      return plan;
    });
  }

  /** Changes the project in every entry that names it. */
  renameProject(names: ProjectRename): JournalItem {
    const [from, to] = names;
    const change = this.apply((entries) => {
      const { removed, added } = changeOfEntries(entries, names);
      if (added.length === 0)
        throw new Failure(`No entry has +${from} to change to +${to}. "teabreak stats" shows the projects.`);
      return {
        removed,
        added,
        renames: changeOfRenames(this.data.renames.read(), names),
        retitled: this.retitled((task) => withProjectRenamed(task, names)),
        bulk: `the change of +${from} to +${to}`,
      };
    });
    if (change.retitled) this.data.timer.adjust(retitleTask(change.retitled.from, change.retitled.to));
    return change;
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
            : `No task in the record reads "${oldText}". Give all its words and projects, as "teabreak log" shows them. ` +
                'To rename a project, write + before both names.',
        );
      }
      const at = unusedInstant(renames.read(), clock.now());
      return {
        removed: [],
        added: [],
        renames: { removed: [], added: [{ from, to: newText, at, source: 'command' }] },
        retitled: this.retitled((task) => (identityOf(task) === from ? newText : task)),
      };
    });
    if (change.retitled) timer.adjust(retitleTask(change.retitled.from, change.retitled.to));
    return change.renames!.added[0];
  }

  /** Drops the newest rename of these words, or the newest of those that lead to `newText`. */
  forgetRename(oldText: string, newText?: string): Rename {
    const isMeant = ({ from, to }: Rename): boolean =>
      (from === oldText || from.normalize() === identityOf(oldText)) &&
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

  /** Undoes `wanted`, or the last change if none is given. Returns as much of the change as was undone. */
  undo(wanted?: HistoryChange): Undone {
    const explained = (failure: Failure): never => {
      throw wanted ? failure : cannotUndo(failure);
    };
    const change = this.takeFromJournal(wanted, (item) => {
      const whole = orElse(() => this.journal.load(item), explained);
      const entries = this.data.history.since(0);
      const change = whole.bulk === undefined ? whole : stillStanding(whole, entries);
      const back = reversed(change);
      // After a kill, either side of the change may be in the record, or both.
      const removed = back.removed.filter(isAmong(entries));
      if (wanted && removed.length < back.removed.length) throw changedSince();
      // A bulk change moves no time, so its undo can take none that is not free.
      if (change.bulk === undefined) {
        const isOwn = isAmong([...back.removed, ...back.added]);
        if (wasChangedSince(change, entries)) explained(changedSince());
        const others = entries.filter((entry) => !isOwn(entry) && !change.overlapped?.includes(idOf(entry)));
        orElse(() => this.checkTimeIsFree(back, others), explained);
      }
      this.write({ ...back, removed, renames: change.renames && reversed(change.renames) }, { isUndo: true });
      return change;
    });
    if (change.retitled) this.data.timer.adjust(retitleTask(change.retitled.to, change.retitled.from));
    return change;
  }

  /** Lets the last change stand, so that the next undo takes back the one before. Returns the skipped change. */
  skipUndo(): Undone {
    return this.takeFromJournal(undefined, (item) => item);
  }

  /** The current task takes new words only if the list no longer has a line with the old ones. */
  private retitled(reworded: (task: string) => string): JournalItem['retitled'] {
    const { task } = this.data.timer.read();
    if (task === null || reworded(task) === task) return undefined;
    const isListed = openTexts(this.data).some((text) => identityOf(text) === identityOf(task));
    return isListed ? undefined : { from: task, to: reworded(task) };
  }

  private withNewId(entry: FocusEntry, others: readonly FocusEntry[]): FocusEntry {
    return withFreeId(this.data.history.withNewIds([entry])[0], others);
  }

  /** Passes a change to `use`, and then removes it from the journal. It stays there if `use` throws. */
  private takeFromJournal(wanted: HistoryChange | undefined, use: (item: StoredItem) => Undone): Undone {
    return this.withTimerLocked(() => {
      const items = this.journal.items();
      const index = items.findLastIndex((item) => !wanted || isSameChange(item, wanted));
      if (index < 0) throw new Failure('There is no change of the record to undo.');
      const change = use(items[index]);
      this.journal.remove(index);
      return change;
    });
  }

  private apply(make: (entries: FocusEntry[]) => JournalItem): JournalItem {
    return this.withTimerLocked(() => {
      const entries = this.data.history.since(0);
      const change = make(entries);
      if (change.bulk !== undefined) return this.commit(change);
      if (!change.removed.every(isAmong(entries))) throw changedSince();
      const ids = change.removed.map(idOf);
      const others = entries.filter((entry) => !ids.includes(idOf(entry)));
      this.checkTimeIsFree(change, others);
      const had = change.removed.flatMap(({ stretches }) => stretches);
      const overlapped = others.filter(({ stretches }) => overlap(had, stretches)).map(idOf);
      return this.commit(overlapped.length > 0 ? { ...change, overlapped } : change);
    });
  }

  private commit(change: JournalItem): JournalItem {
    this.journal.record(change, this.data.clock.now(), () => this.write(change));
    return change;
  }

  private write({ removed, added, renames }: JournalItem, options?: { isUndo: boolean }): void {
    this.data.history.replace({ removed, added }, options);
    if (renames) this.data.renames.change(renames);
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
    (side) => a[side].length === b[side].length && a[side].every(isAmong(b[side])),
  );

/** Whether an entry of the change has been edited or deleted since, as on another machine. An undo would overwrite that. */
function wasChangedSince({ removed, added }: HistoryChange, entries: readonly FocusEntry[]): boolean {
  const sides = [...removed, ...added];
  // A kill may have kept the change from being written, but new entries are written first.
  const isWritten = added.some(isAmong(entries));
  return sides.some((side) => {
    const present = entries.find((entry) => idOf(entry) === idOf(side));
    const isEdit = sides.filter((other) => idOf(other) === idOf(side)).length > 1;
    return present ? !isAmong(sides)(present) : isEdit || (isWritten && added.includes(side));
  });
}

/** A bulk change without the entries that have been changed since, as on another machine. Those stay as they are. */
function stillStanding(change: JournalItem, entries: readonly FocusEntry[]): Undone {
  const added = change.added.filter(isAmong(entries));
  const ids = new Set(added.map(idOf));
  const others = new Set(change.added.map(idOf).filter((id) => !ids.has(id)));
  const isUnwritten = isAmong(change.removed);
  const left = entries.filter((entry) => others.has(idOf(entry)) && !isUnwritten(entry)).length;
  return { ...change, added, removed: change.removed.filter((entry) => ids.has(idOf(entry))), left };
}
