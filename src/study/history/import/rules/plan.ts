import { DAY_MS } from '../../../../core/calendar.js';
import { localDate } from '../../../../core/local-date.js';
import { spanText } from '../../../timer/rules/duration.js';
import { clipped, sliceOf } from '../../../timer/rules/parts.js';
import { LONGEST_PHASE_MS, totalMs, type FocusEntry, type Stretch } from '../../../timer/rules/timer.js';
import { endOf, entryText, idOf, startOf, type Superseded } from '../../rules/entries.js';
import { timesText } from '../../rules/local-time.js';
import { groupedBy } from '../../rules/versions.js';
import { movedRows } from './moved-rows.js';
import { rowId, rowIdIn } from './row-id.js';
import { hasSameTask, type Remark, type Row, type Skip, type SkipReason } from './row.js';
import { unused, UsedTime, type Use } from './used-time.js';

/** Most exports give whole seconds and the record is finer, so a smaller difference is only rounding. */
const ROUNDING_MS = 1000;

/** The record into which rows are imported. */
export interface Destination {
  entries: readonly FocusEntry[];
  underWay: readonly Stretch[];
  superseded: readonly Superseded[];
  now: number;
}

export interface ImportPlan {
  added: FocusEntry[];
  /** How many rows the record had already. */
  present: number;
  skipped: Skip[];
  warnings: Remark[];
}

type Owner = FocusEntry | Row | 'under way';

const isEntry = (owner: Owner): owner is FocusEntry => owner !== 'under way' && 'finished' in owner;

function ownerText(owner: Owner): string {
  if (owner === 'under way') return 'the focus under way';
  return isEntry(owner) ? `${idOf(owner)} (${entryText(owner)})` : `row ${owner.number}`;
}

const rowText = (row: Row): string =>
  `${localDate(startOf(row))} ${timesText(startOf(row), endOf(row))}${row.task === null ? '' : `, ${row.task}`}`;

const hasHiddenPauses = ({ stretches, lengthMs, slackMs = 0 }: Row): boolean =>
  totalMs(stretches) - lengthMs > slackMs;

function hasTimes(row: Row, from: number, to: number): boolean {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= (row.slackMs ?? ROUNDING_MS);
  return isNear(from, startOf(row)) && isNear(to, endOf(row));
}

/** Whether this is the row's own time, as when teabreak and timewarrior both timed it. */
const isSameWork = (row: Row, { stretch, owner }: Use<Owner>): boolean =>
  isEntry(owner) &&
  (hasTimes(row, ...stretch) || hasTimes(row, startOf(owner), endOf(owner)) || hasSameTask(row, owner));

/**
 * Returns a function that finds the entry which a row was exported from, before the user edited or deleted it.
 * An export of ours may hold only a part of an entry, where its range cut it. Another program's row must have the
 * very times, since the user may have deleted a rough entry to make room for it.
 */
function originalFinder(superseded: readonly Superseded[]): (row: Row) => Superseded | undefined {
  const dayOf = (instant: number): number => Math.floor(instant / DAY_MS);
  const daysOf = ({ stretches }: Superseded): Set<number> => new Set(stretches.flat().map(dayOf));
  const dated = superseded.flatMap((entry) => [...daysOf(entry)].map((day) => ({ day, entry })));
  const byDay = groupedBy(dated, ({ day }) => String(day));
  const isFrom = (row: Row, entry: Superseded): boolean => {
    const slackMs = row.slackMs ?? ROUNDING_MS;
    const isPart = startOf(row) >= startOf(entry) - slackMs && endOf(row) <= endOf(entry) + slackMs;
    const hasItsTimes = row.isOwn ? isPart : entry.stretches.some((stretch) => hasTimes(row, ...stretch));
    return hasItsTimes && hasSameTask(row, entry);
  };
  return (row) => byDay.get(String(dayOf(startOf(row))))?.findLast(({ entry }) => isFrom(row, entry))?.entry;
}

/**
 * The free time that a row gets, and the uses that stand in its way.
 *
 * Say a row has 25 minutes of work between 9:00 and 9:40, and does not say when the pause was. In an empty record
 * it gets 9:00 to 9:25. If the record has 25 minutes in that span, it gets nothing: the 15 that are free were
 * the pause.
 */
function placed(row: Row, used: UsedTime<Owner>, now: number): { stretches: Stretch[]; uses: Use<Owner>[] } {
  const last = row.stretches.at(-1)!;
  const span = clipped(row.stretches.with(-1, [last[0], last[1] + (row.slackMs ?? 0)]), 0, now);
  const uses = used.within(span);
  if (uses.length === 0) return { stretches: sliceOf(span, 0, row.lengthMs), uses };
  const logged = uses.filter(
    (use) => isEntry(use.owner) && (use.stretch[0] < last[1] || isSameWork(row, use)),
  );
  const wantedMs = row.lengthMs - (totalMs(span) - totalMs(unused(span, logged)));
  const free = unused(span, uses).filter(([from, to]) => to - from >= ROUNDING_MS);
  return { stretches: wantedMs < ROUNDING_MS ? [] : sliceOf(free, 0, wantedMs), uses };
}

/** As many entries as the time needs, since one entry is at most `LONGEST_PHASE_MS` long. */
function entriesFor(row: Row, stretches: readonly Stretch[]): FocusEntry[] {
  const { task, note, tags } = row;
  return Array.from({ length: Math.ceil(totalMs(stretches) / LONGEST_PHASE_MS) }, (_, index) => ({
    stretches: sliceOf(stretches, index * LONGEST_PHASE_MS, (index + 1) * LONGEST_PHASE_MS),
    finished: false,
    task,
    id: rowId(row) + (index === 0 ? '' : `-${index + 1}`),
    ...(note !== undefined && { note }),
    ...(tags !== undefined && { tags }),
  }));
}

/** What importing the rows would add. No moment is counted twice, and all time that is left out is accounted for. */
export function planImport(
  rows: readonly Row[],
  { entries, underWay, superseded, now }: Destination,
  keepsBoth = false,
): ImportPlan {
  const plan: ImportPlan = { added: [], present: 0, skipped: [], warnings: [] };
  const imported = new Set(entries.map((entry) => rowIdIn(idOf(entry))));
  const deleted = new Set(superseded.flatMap((entry) => (entry.isDeleted ? rowIdIn(idOf(entry)) : [])));
  const originalOf = originalFinder(superseded);
  const moved = keepsBoth ? undefined : movedRows(rows, entries);
  const taken = new Map<string, Row>();
  const used = new UsedTime<Owner>();
  for (const entry of entries) used.add(entry.stretches, entry);
  used.add(underWay, 'under way');

  const skip = (row: Row, reason: SkipReason, why: string, ms = row.lengthMs): void =>
    void plan.skipped.push({ row: row.number, reason, ms, message: `${rowText(row)}: ${why}.` });
  const warn = (row: Row, message: string): void =>
    void plan.warnings.push({ row: row.number, message: `${rowText(row)}: ${message}` });

  function take(row: Row): void {
    const id = rowId(row);
    const original = originalOf(row);
    if (imported.has(id) || (original && !original.isDeleted)) return void plan.present++;
    if (deleted.has(id) || original) return skip(row, 'deleted', 'The record had it, and you deleted it');
    if (taken.has(id)) return skip(row, 'overlap', `It has the same times as row ${taken.get(id)!.number}`);
    if (row.lengthMs === 0) return skip(row, 'empty', 'It has no length');
    if (endOf(row) > now) return skip(row, 'future', 'It ends in the future');
    const old = moved?.get(row);
    if (old) return skip(row, 'moved', `It may replace ${ownerText(old)}, which this file no longer has`);
    const { stretches, uses } = placed(row, used, now);
    if (stretches.length === 0 && uses.length > 0) {
      const others = uses.filter((use) => !isSameWork(row, use));
      const ownMs = totalMs(uses.flatMap((use) => (others.includes(use) ? [] : [use.stretch])));
      if (others.length === 0 || ownMs > row.lengthMs - ROUNDING_MS) return void plan.present++;
    }
    const lostMs = row.lengthMs - totalMs(stretches);
    if (uses.length > 0 && (lostMs >= ROUNDING_MS || stretches.length === 0)) {
      const owners = [...new Set(uses.map(({ owner }) => owner))];
      const names = ownerText(owners[0]) + (owners.length > 1 ? ` and ${owners.length - 1} more` : '');
      const part = stretches.length === 0 ? 'It' : `${spanText(lostMs)} of it`;
      skip(row, 'overlap', `${part} overlaps ${names}`, lostMs);
    }
    const added = entriesFor(row, stretches);
    if (added.length === 0) return;
    if (added.length > 1)
      warn(row, `It is ${spanText(row.lengthMs)} long, and is kept as ${added.length} entries.`);
    if (row.warning) warn(row, row.warning);
    for (const entry of added) plan.added.push(entry);
    used.add(stretches, row);
    taken.set(id, row);
  }

  // A row that hides a pause goes last, since another row may lie in that pause.
  rows
    .toSorted((a, b) => Number(hasHiddenPauses(a)) - Number(hasHiddenPauses(b)) || startOf(a) - startOf(b))
    .forEach(take);
  return plan;
}
