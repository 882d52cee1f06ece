import { withoutTags } from '../../todo/rules/tags.js';
import { wordsOf } from '../../todo/rules/task.js';

/** What stays of a task while it is planned, postponed and repeated. The same words for another project are another task. */
export function identityOf(typed: string): string {
  // A line's priority is no part of its text, but a task that was given to the record may begin with one.
  const text = typed.replace(/^\([A-Z]\) +/, '');
  const words = wordsOf(withoutTags(text).toLowerCase());
  const projects = words.filter((word) => /^\+./.test(word)).sort();
  return [...words.filter((word) => !/^[+@]./.test(word)), ...projects].join(' ') || typed;
}
