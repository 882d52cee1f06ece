import { DAY_MS } from '../../../../core/calendar.js';
import { totalMs, type FocusEntry } from '../../../timer/rules/timer.js';
import { endOf, idOf, startOf } from '../../rules/entries.js';
import { groupedBy } from '../../rules/versions.js';
import { rowId } from './row-id.js';
import { hasSameTask, type Row } from './row.js';

const dayOf = (timed: Row | FocusEntry): number => Math.floor(startOf(timed) / DAY_MS);

const isAsImported = (entry: FocusEntry): boolean =>
  idOf(entry) === rowId({ ...entry, lengthMs: totalMs(entry.stretches) });

/**
 * The new rows that may be corrections of rows which were imported before, each with the entry of the old row.
 *
 * Exports have no lasting ids. Say Monday's export had a call at 9:00, which the user then moved to 14:00 where it
 * came from. Friday's export has a new row at 14:00, and taking it would bill the call twice. The sign is that the
 * file goes on from an earlier import, and has rows before and after the call's entry but not the call. The nearest
 * new row of that task, within a day, is then in doubt. It is not proof, since the entry may be from another program.
 */
export function movedRows(rows: readonly Row[], entries: readonly FocusEntry[]): Map<Row, FocusEntry> {
  const moved = new Map<Row, FocusEntry>();
  const ids = new Set(entries.map(idOf));
  const fresh = new Set(rows.filter((row) => !ids.has(rowId(row))));
  if (fresh.size === 0 || fresh.size === rows.length) return moved;
  const first = rows.reduce((least, row) => Math.min(least, startOf(row)), Infinity);
  const last = rows.reduce((most, row) => Math.max(most, endOf(row)), 0);
  const byDay = groupedBy(rows, (row) => String(dayOf(row)));
  for (const entry of entries) {
    const [from, to] = [startOf(entry), endOf(entry)];
    if (from < first || to > last) continue;
    const near = [-1, 0, 1].flatMap((days) => byDay.get(String(dayOf(entry) + days)) ?? []);
    if (near.some((row) => startOf(row) <= from && endOf(row) >= to) || !isAsImported(entry)) continue;
    const distance = (row: Row): number => Math.abs(startOf(row) - from);
    const [nearest] = near
      .filter(
        (row) => fresh.has(row) && !moved.has(row) && distance(row) <= DAY_MS && hasSameTask(row, entry),
      )
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) moved.set(nearest, entry);
  }
  return moved;
}
