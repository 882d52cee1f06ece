import { orElse } from '../../core/failure.js';
import type { StudyData } from '../study-data.js';
import { retitleTask } from '../timer/rules/actions.js';
import type { FocusEntry } from '../timer/rules/timer.js';
import { tasksOf } from '../todo/rules/list.js';
import { endOf } from './rules/entries.js';
import { identityOf } from './rules/identity.js';
import { changeForEdit, renamed } from './rules/renames.js';
import { groupedByTask } from './rules/stats.js';
import { entriesUnderWay } from './rules/under-way.js';

/** All the time that a rename can move: what is logged, and what soon will be. Throws a Failure. */
export function allEntries({ history, timer, clock }: StudyData): FocusEntry[] {
  const current = timer.read();
  return [...history.since(0), ...current.unlogged, ...entriesUnderWay(current, clock.now())];
}

export const openTexts = ({ todo }: StudyData): string[] =>
  orElse(() => tasksOf(todo.read()))?.flatMap(({ done, text }) => (done ? [] : text)) ?? [];

/**
 * Call this after teabreak has reworded a line of the list. The task then keeps its history and, if it is the
 * current one, its focus. Problems become notices.
 */
export function renameTask(data: StudyData, oldText: string, newText: string): void {
  const { renames, timer, clock } = data;
  if (timer.read().task === oldText) timer.adjust(retitleTask(oldText, newText));
  const [from, to] = [identityOf(oldText), identityOf(newText)];
  if (from === to) return;
  data.storage.notices.attempt(() => {
    const earlier = renames.read();
    const { removed, added } = changeForEdit(earlier, [oldText, newText], openTexts(data), clock.now());
    const timed = groupedByTask(
      renamed(
        allEntries(data),
        earlier.filter((rename) => !removed.includes(rename)),
      ),
    );
    // A rename is stored only if either wording has time, so other tasks' words stay out of our files.
    const needed = added.filter(({ since }) =>
      since === undefined
        ? timed.has(from) || timed.has(to)
        : timed.get(from)?.some((entry) => endOf(entry) > since),
    );
    renames.change({ removed, added: needed });
  });
}
