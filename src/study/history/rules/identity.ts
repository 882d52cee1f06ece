import { withoutTags } from '../../todo/rules/tags.js';
import { wordsOf } from '../../todo/rules/task.js';

/**
 * The key under which a task's time is added up. It leaves out whatever changes as a task is planned, postponed and
 * repeated: case, priority, contexts and our tags. `(A) Read +Kant @home due:2027-01-05` gives `read +kant`.
 * Projects stay in, so the same words for another project are another task.
 */
export function identityOf(typed: string): string {
  // A line's priority is no part of its text, but a task that was given to the record may begin with one.
  const text = typed.replace(/^\([A-Z]\) +/, '');
  const words = wordsOf(withoutTags(text).toLowerCase());
  const projects = words.filter((word) => /^\+./.test(word)).sort();
  return [...words.filter((word) => !/^[+@]./.test(word)), ...projects].join(' ') || typed;
}
