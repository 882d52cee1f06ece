import { Failure } from '../../../core/failure.js';
import { localDate } from '../../../core/local-date.js';
import { spanText, timeOfDayText } from '../../timer/rules/duration.js';
import { clipped, sliceOf } from '../../timer/rules/parts.js';
import {
  LONGEST_PHASE_MS,
  MINUTE_MS,
  totalMs,
  type FocusEntry,
  type Stretch,
} from '../../timer/rules/timer.js';
import { asOneLine } from '../../todo/rules/task.js';
import { exactTimeText, timesText } from './local-time.js';

/** A session with the name that the user mends it by. */
export interface Entry extends FocusEntry {
  /** Kept only once it has been moved; until then its start gives it. */
  id?: string;
}

export interface Change<T> {
  removed: T[];
  added: T[];
}

/** One change of the record's entries. */
export type HistoryChange = Change<Entry>;

/** What is left out stays as it is. */
export interface EntryChanges {
  task?: string | null;
  start?: number;
  lengthMs?: number;
}

export const startOf = ({ stretches }: FocusEntry): number => stretches[0][0];
export const endOf = ({ stretches }: FocusEntry): number => stretches[stretches.length - 1][1];

const idAt = (instant: number): string => Math.floor(instant / 1000).toString(36);
export const idOf = (entry: Entry): string => entry.id ?? idAt(startOf(entry));

/** The text as it was given: it is no line of a todo.txt, so a leading `x` or date is a word. Nothing is no task. */
export const taskTyped = (typed: string): string | null => asOneLine(typed) || null;

export const reversed = <T>({ removed, added }: Change<T>): Change<T> => ({ removed: added, added: removed });

/** An entry that was moved away may still have the id that this one's start gives. */
export function withFreeId(entry: Entry, others: readonly Entry[]): Entry {
  const taken = new Set(others.map(idOf));
  let id = idOf(entry);
  while (taken.has(id)) id += 'x';
  return id === idOf(entry) ? entry : { ...entry, id };
}

/** A length is taken from the end or added to it, and pauses move with the rest. */
export function changed(
  entry: Entry,
  { task = entry.task, start = startOf(entry), lengthMs }: EntryChanges,
): Entry {
  const byMs = start - startOf(entry);
  const stretches = sliceOf(entry.stretches, 0, lengthMs).map(([from, to]): Stretch => [
    from + byMs,
    to + byMs,
  ]);
  if (lengthMs !== undefined) stretches[stretches.length - 1][1] += lengthMs - totalMs(stretches);
  const id = byMs === 0 ? entry.id : idOf(entry);
  return { stretches, finished: entry.finished, task, ...(id !== undefined && { id }) };
}

/** `2026-01-05 09:30-09:55, 25 min, Read`. */
export function entryText(entry: FocusEntry): string {
  const when = `${localDate(startOf(entry))} ${timesText(startOf(entry), endOf(entry))}`;
  return [when, spanText(totalMs(entry.stretches)), ...(entry.task === null ? [] : [entry.task])].join(', ');
}

const overlap = (a: readonly Stretch[], b: readonly Stretch[]): boolean =>
  a.some(([from, to]) => clipped(b, from, to).length > 0);

/** An overlap of seconds does not show in times that are written to the minute. */
function narrowly(stretches: readonly Stretch[], other: Entry): string {
  if (totalMs(stretches.flatMap(([from, to]) => clipped(other.stretches, from, to))) >= MINUTE_MS) return '';
  const isBefore = startOf(other) < stretches[0][0];
  const edge = isBefore ? Math.ceil(endOf(other) / 1000) * 1000 : startOf(other);
  return `, which ${isBefore ? 'ends' : 'begins'} at ${exactTimeText(edge)}`;
}

/** Throws a Failure unless this time has passed, and is neither logged nor part of the focus under way. */
export function checkRoom(
  stretches: readonly Stretch[],
  others: readonly Entry[],
  underWay: readonly Stretch[],
  now: number,
): void {
  const [start, end] = [stretches[0][0], stretches[stretches.length - 1][1]];
  const wanted = timesText(start, end);
  if (totalMs(stretches) > LONGEST_PHASE_MS)
    throw new Failure(`An entry is at most ${spanText(LONGEST_PHASE_MS)} long.`);
  if (end > now) {
    throw new Failure(
      `${localDate(start)} ${wanted} would end in the future. It is ${timeOfDayText(now)} now.`,
    );
  }
  const other = others.find((entry) => overlap(stretches, entry.stretches));
  if (other)
    throw new Failure(
      `${wanted} would overlap ${idOf(other)} (${entryText(other)})${narrowly(stretches, other)}.`,
    );
  if (overlap(stretches, underWay)) {
    throw new Failure(
      `${wanted} would overlap the focus under way, which began at ${timeOfDayText(underWay[0][0])}.`,
    );
  }
}
