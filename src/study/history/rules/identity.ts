import { folded } from '../../../core/words.js';
import { withoutTags } from '../../todo/rules/tags.js';
import { wordsOf } from '../../todo/rules/task.js';

/** A line's priority is no part of its text, but a task that was given to the record may begin with one. */
const withoutPriority = (typed: string): string => typed.replace(/^\([A-Z]\) +/, '');

/**
 * A task as a client reads it, with no priority and none of our tags. It is empty if the task has nothing else:
 * the dot keeps `withoutTags` from giving such a text back as it is.
 */
export const wordingOf = (typed: string): string => withoutTags(`. ${withoutPriority(typed)}`).slice(2);

/**
 * The key under which a task's time is added up. It leaves out whatever changes as a task is planned, postponed and
 * repeated: case, priority, contexts and our tags. `(A) Read +Kant @home due:2027-01-05` gives `read +kant`.
 * Projects stay in, so the same words for another project are another task.
 */
export function identityOf(typed: string): string {
  const words = wordsOf(folded(withoutTags(withoutPriority(typed))));
  const projects = words.filter((word) => /^\+./.test(word)).sort();
  return [...words.filter((word) => !/^[+@]./.test(word)), ...projects].join(' ') || typed;
}
