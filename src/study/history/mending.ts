import * as v from 'valibot';
import { Failure } from '../../core/failure.js';
import { Store } from '../../storage/store.js';
import type { StudyData } from '../study-data.js';
import { focusSince, type TimerAction } from '../timer/rules/actions.js';
import { spanText } from '../timer/rules/duration.js';
import { focusedUntil, isBegun, type Stretch } from '../timer/rules/timer.js';
import { isEntry } from './history.js';
import {
  changed,
  checkRoom,
  idOf,
  reversed,
  startOf,
  withFreeId,
  type Entry,
  type EntryChanges,
  type Mend,
} from './rules/entries.js';

const MOST_UNDOS = 100;

const isSame = (a: Entry, b: Entry): boolean => a.task === b.task && `${a.stretches}` === `${b.stretches}`;

/** Changes the record by hand, and keeps the way back. Methods throw a Failure. */
export class Mending {
  private readonly journal = new Store<{ mends: Mend[] }>({
    folder: 'data',
    name: 'log-undo.json',
    version: 1,
    collections: ['mends'],
    schema: v.object({
      mends: v.array(
        v.object({ removed: v.array(v.custom<Entry>(isEntry)), added: v.array(v.custom<Entry>(isEntry)) }),
      ),
    }),
    empty: () => ({ mends: [] }),
  });

  constructor(private readonly data: StudyData) {}

  find(id: string, entries: Entry[] = this.data.history.since(0)): Entry {
    const entry = entries.findLast((entry) => idOf(entry) === id.trim().toLowerCase());
    if (!entry) throw new Failure(`There is no entry "${id.slice(0, 40)}". "teabreak log" shows the ids.`);
    return entry;
  }

  add(start: number, lengthMs: number, task: string | null): Mend {
    const entry: Entry = { stretches: [[start, start + lengthMs]], finished: true, task };
    return this.mend((entries) => ({ removed: [], added: [withFreeId(entry, entries)] }));
  }

  edit(id: string, changes: EntryChanges): Mend {
    return this.mend((entries) => {
      const entry = this.find(id, entries);
      return { removed: [entry], added: [changed(entry, changes)] };
    });
  }

  remove(id: string): Mend {
    return this.mend((entries) => ({ removed: [this.find(id, entries)], added: [] }));
  }

  /** Makes again a change that was undone. */
  redo(mend: Mend): Mend {
    return this.mend(() => mend);
  }

  /** Takes back this change, or else the last, and gives it. */
  undo(wanted?: Mend): Mend {
    return this.whileStill(() => {
      const { mends } = this.journal.read();
      const index = wanted ? mends.findLastIndex((mend) => sameMend(mend, wanted)) : mends.length - 1;
      if (index < 0) throw new Failure('There is no change of the record to undo.');
      const back = reversed(mends[index]);
      const entries = this.data.history.since(0);
      // After a kill, either side of the change may be in the record, or both.
      const isKnown = (entry: Entry): boolean =>
        [...back.removed, ...back.added].some((own) => isSame(own, entry));
      if (wanted && !back.removed.every((own) => entries.some((entry) => isSame(own, entry))))
        throw changedSince();
      this.checkRoom(
        back,
        entries.filter((entry) => !isKnown(entry)),
      );
      const removed = back.removed.filter((own) => entries.some((entry) => isSame(own, entry)));
      this.data.history.replace({ ...back, removed });
      this.journal.update(() => ({ mends: mends.toSpliced(index, 1) }));
      return mends[index];
    });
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

  /** The journal is written first, so that whatever a kill leaves can be undone. */
  private mend(make: (entries: Entry[]) => Mend): Mend {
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
        this.data.history.replace(mend);
      } catch (error) {
        this.journal.update(() => before);
        throw error;
      }
      return mend;
    });
  }

  /** Time that the record had already needs no room, so an old overlap can be shortened or given to another task. */
  private checkRoom({ removed, added }: Mend, others: readonly Entry[]): void {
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
    this.data.names.follow();
    return this.data.timer.locked(work);
  }
}

const changedSince = (): Failure => new Failure('That entry has been changed since.');

const sameMend = (a: Mend, b: Mend): boolean =>
  (['removed', 'added'] as const).every(
    (side) =>
      a[side].length === b[side].length && a[side].every((entry, index) => isSame(entry, b[side][index])),
  );
