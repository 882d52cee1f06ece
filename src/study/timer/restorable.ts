import { Failure } from '../../core/failure.js';
import { entryText, idOf, startOf, type Entry } from '../history/rules/entries.js';
import { clipped } from './rules/parts.js';
import { focusedUntil } from './rules/timer.js';
import { beginsWithin, cutsPhaseShort, type Transition } from './rules/undo.js';

/** Whether an entry of the record is still as the timer logged it. */
export const isUnchanged = (logged: Entry, entry: Entry): boolean =>
  logged.task === entry.task && `${logged.stretches}` === `${entry.stretches}`;

/**
 * A focus that comes back takes its minutes out of the record again. So the record must hold them as they were
 * logged, and nothing else at that time, or an edit would be lost or minutes counted twice. Throws a Failure.
 */
export function checkRestorable(change: Transition, readEntries: () => readonly Entry[]): void {
  const focused = cutsPhaseShort(change) ? focusedUntil(change.before, change.at) : [];
  if (focused.length === 0) return;
  const entries = readEntries();
  const own = change.after.unlogged.filter((session) => beginsWithin(session, focused));
  for (const logged of own) {
    if (entries.some((entry) => isUnchanged(logged, entry))) continue;
    const entry = entries.find((entry) => idOf(entry) === idOf(logged));
    const fate = entry ? `changed since, to ${entryText(entry)}` : 'deleted since';
    throw new Failure(`Its entry ${idOf(logged)} has been ${fate}.`);
  }
  const other = entries.find(
    (entry) =>
      focused.some(([from, to]) => clipped(entry.stretches, from, to).length > 0) &&
      !own.some((logged) => startOf(logged) === startOf(entry)),
  );
  if (other) throw new Failure(`The entry ${idOf(other)} (${entryText(other)}) has taken its time since.`);
}
