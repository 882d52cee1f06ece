import { orElse } from '../../core/failure.js';
import type { StudyData } from '../study-data.js';
import { retitleTask } from '../timer/rules/actions.js';
import type { FocusEntry } from '../timer/rules/timer.js';
import { tasksOf } from '../todo/rules/list.js';
import { endOf } from './rules/entries.js';
import { identityOf } from './rules/identity.js';
import { changeForEdit, renamed } from './rules/renames.js';
import { groupedByTask } from './rules/stats.js';
import { sessionsUnderWay } from './rules/under-way.js';

/** All the time that a rename can move: what is logged, and what soon will be. Throws a Failure. */
export function allSessions({ history, timer, clock }: StudyData): FocusEntry[] {
  const current = timer.read();
  return [...history.since(0), ...current.unlogged, ...sessionsUnderWay(current, clock.now())];
}

export const openTexts = ({ todo }: StudyData): string[] =>
  orElse(() => tasksOf(todo.read()))?.flatMap(({ done, text }) => (done ? [] : text)) ?? [];

/**
 * After an edit of ours, once the list has the new words: the task keeps its history and, if it is the
 * current one, its focus. Problems become notices.
 */
export function renameTask(data: StudyData, oldText: string, newText: string): void {
  const { renames, timer, clock } = data;
  if (timer.read().task === oldText) timer.adjust(retitleTask(oldText, newText));
  const [from, to] = [identityOf(oldText), identityOf(newText)];
  if (from === to) return;
  data.storage.notices.attempt(() => {
    const { removed, added } = changeForEdit(
      renames.read(),
      [oldText, newText],
      openTexts(data),
      clock.now(),
    );
    const timed = groupedByTask(renamed(allSessions(data), renames.read()));
    // Words that have no time stay out of our files. Those of a task that has some are needed by an undo.
    const needed = added.filter(({ since }) =>
      since === undefined
        ? timed.has(from) || timed.has(to)
        : timed.get(from)?.some((session) => endOf(session) > since),
    );
    renames.change({ removed, added: needed });
  });
}
