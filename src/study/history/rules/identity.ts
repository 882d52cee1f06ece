import { withoutTags } from '../../todo/rules/tags.js';
import { wordsOf } from '../../todo/rules/task.js';

/** What stays of a task while it is planned, postponed and repeated. The same words for another project are another task. */
export function identityOf(text: string): string {
  const words = wordsOf(withoutTags(text).toLowerCase());
  const projects = words.filter((word) => /^\+./.test(word)).sort();
  return [...words.filter((word) => !/^[+@]./.test(word)), ...projects].join(' ') || text;
}
