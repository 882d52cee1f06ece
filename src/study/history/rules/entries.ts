import { Failure } from '../../../core/failure.js';
import { localDate } from '../../../core/local-date.js';
import { spanText, timeOfDayText } from '../../timer/rules/duration.js';
import { clipped, shifted, sliceOf } from '../../timer/rules/parts.js';
import {
  LONGEST_PHASE_MS,
  MINUTE_MS,
  totalMs,
  type FocusEntry,
  type Stretch,
} from '../../timer/rules/timer.js';
import { asOneLine } from '../../todo/rules/task.js';
import { isNamedByTags } from './imported-tags.js';
import { exactTimeText, timesText } from './local-time.js';

export interface Diff<T> {
  removed: T[];
  added: T[];
}

/** One change of the record's entries. */
export type HistoryChange = Diff<FocusEntry>;

/** An entry as it was before an edit or its deletion. */
export type Superseded = FocusEntry & { isDeleted: boolean };

/** An edit of one entry. A field that is left out stays as it is. */
export interface EntryEdit {
  task?: string | null;
  start?: number;
  lengthMs?: number;
  note?: string | null;
}

type Timed = Pick<FocusEntry, 'stretches'>;

export const startOf = ({ stretches }: Timed): number => stretches[0][0];
export const endOf = ({ stretches }: Timed): number => stretches[stretches.length - 1][1];

export const idAt = (instant: number): string => Math.floor(instant / 1000).toString(36);
export const idOf = (entry: FocusEntry): string => entry.id ?? idAt(startOf(entry));

/** A task typed for an entry, or null if it is empty. Unlike in a todo.txt, a leading `x` or date is just a word. */
export const taskTyped = (typed: string): string | null => asOneLine(typed) || null;

export const reversed = <T>({ removed, added }: Diff<T>): Diff<T> => ({ removed: added, added: removed });

/** Gives a new entry an unused id. An entry that was moved keeps its id, which may be the one that this start gives. */
export function withFreeId(entry: FocusEntry, others: readonly FocusEntry[]): FocusEntry {
  const taken = new Set(others.map(idOf));
  let id = idOf(entry);
  while (taken.has(id)) id += 'x';
  return id === idOf(entry) ? entry : { ...entry, id };
}

/** Applies an edit. A new length moves only the entry's end, and a new start moves its pauses too. */
export function changed(
  entry: FocusEntry,
  { task = entry.task, start = startOf(entry), lengthMs, note = entry.note }: EntryEdit,
): FocusEntry {
  const byMs = start - startOf(entry);
  const stretches = shifted(sliceOf(entry.stretches, 0, lengthMs), byMs);
  if (lengthMs !== undefined) stretches[stretches.length - 1][1] += lengthMs - totalMs(stretches);
  const id = byMs === 0 ? entry.id : idOf(entry);
  const tags = task !== entry.task && isNamedByTags(entry) ? undefined : entry.tags;
  return {
    stretches,
    finished: entry.finished,
    task,
    ...(id !== undefined && { id }),
    ...(note && { note }),
    ...(tags && { tags }),
  };
}

/**
 * Cuts an entry in two. The first part keeps the id, and the second can go to another task. If the entry counted
 * as a focus, the longer part does. Throws a Failure.
 */
export function splitAt(
  entry: FocusEntry,
  at: number,
  task: string | null | undefined,
  others: readonly FocusEntry[],
): [FocusEntry, FocusEntry] {
  const [before, after] = [clipped(entry.stretches, 0, at), clipped(entry.stretches, at)];
  if (Math.min(totalMs(before), totalMs(after)) < 1000) {
    const times = `${exactTimeText(startOf(entry))} and ${exactTimeText(endOf(entry))}`;
    throw new Failure(`${idOf(entry)} can be split only between ${times}, with time left on both sides.`);
  }
  const isFirstLonger = totalMs(before) >= totalMs(after);
  const first = { ...entry, stretches: before, finished: entry.finished && isFirstLonger };
  const second = { ...entry, stretches: after, finished: entry.finished && !isFirstLonger, id: undefined };
  return [changed(first, {}), withFreeId(changed(second, { task }), others)];
}

/** Tells whether an entry is among these, with the same id, times and words. */
export function isAmong(entries: readonly FocusEntry[]): (entry: FocusEntry) => boolean {
  const keyOf = (entry: FocusEntry): string =>
    JSON.stringify([idOf(entry), entry.stretches, entry.task, entry.note]);
  const byStart = new Map<number, FocusEntry[]>();
  for (const entry of entries)
    if (!byStart.get(startOf(entry))?.push(entry)) byStart.set(startOf(entry), [entry]);
  return (entry) => byStart.get(startOf(entry))?.some((own) => keyOf(own) === keyOf(entry)) ?? false;
}

/** `2026-01-05 09:30-09:55, 25 min, Read`. */
export function entryText(entry: FocusEntry): string {
  const when = `${localDate(startOf(entry))} ${timesText(startOf(entry), endOf(entry))}`;
  return [when, spanText(totalMs(entry.stretches)), ...(entry.task === null ? [] : [entry.task])].join(', ');
}

export const overlap = (a: readonly Stretch[], b: readonly Stretch[]): boolean =>
  a.some(([from, to]) => clipped(b, from, to).length > 0);

/** Gives the other entry's edge to the second, if the overlap is too short to show in times such as 09:30. */
function exactEdgeText(stretches: readonly Stretch[], other: FocusEntry): string {
  if (totalMs(stretches.flatMap(([from, to]) => clipped(other.stretches, from, to))) >= MINUTE_MS) return '';
  const isBefore = startOf(other) < stretches[0][0];
  const edge = isBefore ? Math.ceil(endOf(other) / 1000) * 1000 : startOf(other);
  return `, which ${isBefore ? 'ends' : 'begins'} at ${exactTimeText(edge)}`;
}

/** Throws a Failure unless this time has passed, and is neither logged nor part of the focus under way. */
export function checkTimeIsFree(
  stretches: readonly Stretch[],
  others: readonly FocusEntry[],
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
      `${wanted} would overlap ${idOf(other)} (${entryText(other)})${exactEdgeText(stretches, other)}.`,
    );
  if (overlap(stretches, underWay)) {
    throw new Failure(
      `${wanted} would overlap the focus under way, which began at ${timeOfDayText(underWay[0][0])}.`,
    );
  }
}
