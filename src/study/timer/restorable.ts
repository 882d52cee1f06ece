import { Failure } from '../../core/failure.js';
import { entryText, idOf, overlap, startOf } from '../history/rules/entries.js';
import { focusedUntil, type FocusEntry } from './rules/timer.js';
import { beginsWithin, cutsPhaseShort, type Transition } from './rules/undo.js';

/** A refusal that the user can lift, by undoing or mending the entry that it names. */
export class RecordInTheWay extends Failure {}

/** Whether two entries have the same task, note and times. */
export const isSameEntry = (a: FocusEntry, b: FocusEntry): boolean =>
  a.task === b.task && a.note === b.note && `${a.stretches}` === `${b.stretches}`;

/**
 * Throws a Failure unless the end of a focus can be undone. Undoing it takes its entries out of the record again.
 * So they must still be as they were logged, or an edit would be lost. And no other entry may cover that time,
 * or it would count twice.
 */
export function checkRestorable(change: Transition, readEntries: () => readonly FocusEntry[]): void {
  const focused = cutsPhaseShort(change) ? focusedUntil(change.before, change.at) : [];
  if (focused.length === 0) return;
  const entries = readEntries();
  const own = change.after.unlogged.filter((entry) => beginsWithin(entry, focused));
  for (const logged of own) {
    if (entries.some((entry) => isSameEntry(logged, entry))) continue;
    // In a shared record, the id that an entry is given is longer than the one that its start gives.
    const entry = entries.find((entry) => idOf(entry).startsWith(idOf(logged)));
    const fate = entry ? `changed since, to ${entryText(entry)}` : 'deleted since';
    throw new RecordInTheWay(`Its entry ${idOf(entry ?? logged)} has been ${fate}.`);
  }
  const other = entries.find(
    (entry) => overlap(focused, entry.stretches) && !own.some((logged) => startOf(logged) === startOf(entry)),
  );
  if (other)
    throw new RecordInTheWay(`The entry ${idOf(other)} (${entryText(other)}) has taken its time since.`);
}
