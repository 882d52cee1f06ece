import { clipped, without } from '../../timer/rules/parts.js';
import { totalMs, type FocusEntry, type Stretch } from '../../timer/rules/timer.js';
import { endOf, idOf, startOf } from './entries.js';

// Two machines that are out of touch can each log the same hour. The record keeps both entries whole, and totals
// count the hour once, for the entry that began first. With 09:00-11:00 for acme on a laptop and 10:00-12:00 for
// globex on a desktop, acme has two hours and globex one. So `countedOnce` must see all entries before any are
// picked out, or a bill for globex alone would hold the hour again.

/** Time that an entry shares with another. */
export interface Overlap<S> {
  other: S;
  stretches: Stretch[];
  /** The other began first, so that this time does not count here. */
  isOtherFirst: boolean;
}

/** The id settles a tie, so that every machine counts alike. */
const byStart = (a: FocusEntry, b: FocusEntry): number =>
  startOf(a) - startOf(b) || (idOf(a) < idOf(b) ? -1 : 1);

/** Holds only the entries that overlap another. */
export function overlapsOf<S extends FocusEntry>(entries: readonly S[]): Map<S, Overlap<S>[]> {
  const overlaps = new Map<S, Overlap<S>[]>();
  const add = (entry: S, overlap: Overlap<S>): void =>
    void overlaps.set(entry, [...(overlaps.get(entry) ?? []), overlap]);
  let open: S[] = [];
  for (const entry of entries.toSorted(byStart)) {
    open = open.filter((other) => endOf(other) > startOf(entry));
    for (const other of open) {
      const stretches = other.stretches.flatMap(([from, to]) => clipped(entry.stretches, from, to));
      if (stretches.length === 0) continue;
      add(entry, { other, stretches, isOtherFirst: true });
      add(other, { other: entry, stretches, isOtherFirst: false });
    }
    open.push(entry);
  }
  return overlaps;
}

/** What is left of an entry without these overlaps, under the same id. It is nothing if they cover it. */
function remainder<S extends FocusEntry>(entry: S, overlaps: readonly Overlap<unknown>[]): S[] {
  if (overlaps.length === 0) return [entry];
  const stretches = without(
    entry.stretches,
    overlaps.flatMap((overlap) => overlap.stretches),
  );
  return stretches.length === 0 ? [] : [{ ...entry, id: idOf(entry), stretches }];
}

/** The entries as totals count them: each without the time that an earlier one has. */
export function countedOnce<S extends FocusEntry>(entries: readonly S[]): readonly S[] {
  const overlaps = overlapsOf(entries);
  if (overlaps.size === 0) return entries;
  return entries.flatMap((entry) =>
    remainder(entry, overlaps.get(entry)?.filter(({ isOtherFirst }) => isOtherFirst) ?? []),
  );
}

/** One of the entries, without the time that any other has too. */
export const withoutOverlap = <S extends FocusEntry>(entry: S, entries: readonly S[]): S[] =>
  remainder(entry, overlapsOf(entries).get(entry) ?? []);

/** How much of these stretches the overlaps cover. */
export function overlappingMs(stretches: Stretch[], overlaps: readonly Overlap<unknown>[]): number {
  const shared = overlaps.flatMap((overlap) => overlap.stretches);
  return totalMs(stretches) - totalMs(without(stretches, shared));
}

/** How much of these stretches of an entry counts for it. */
export const countedMs = (stretches: Stretch[], overlaps: readonly Overlap<unknown>[]): number =>
  totalMs(stretches) -
  overlappingMs(
    stretches,
    overlaps.filter(({ isOtherFirst }) => isOtherFirst),
  );
