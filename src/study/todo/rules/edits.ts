import { withoutTagsSetBy, withTag } from './tags.js';
import { openLine, readTask, withPlainSpaces, wordsOf } from './task.js';

export const withPriority = (line: string, priority: string | null): string =>
  (priority ? `(${priority}) ` : '') + line.replace(/^\([A-Za-z]\)\s/, '');

/**
 * As in todo.sh, text that begins with a comma or the like goes on with the sentence.
 * A new `due:` or other tag of ours drops the old one, which would otherwise go on counting.
 */
export const appended = (line: string, more: string): string =>
  withoutTagsSetBy(line, more) + (/^[,.:;]/.test(more) ? '' : ' ') + more;

/** The priority and the date of creation stay, unless the new text brings its own. */
export function replaced(line: string, text: string): string {
  const [old, fresh] = [readTask(line, 0), readTask(text, 0)];
  if (old.done || fresh.done) return text;
  return openLine({
    ...fresh,
    priority: fresh.priority ?? old.priority,
    created: fresh.created ?? old.created,
  });
}

/** Takes the term out wherever it stands, and closes the gaps. */
export const withoutTerm = (line: string, term: string): string =>
  wordsOf(withPlainSpaces(line).replaceAll(withPlainSpaces(term), '').trim()).join(' ');

/** Takes the task off the day's plan, and makes it due on the date. */
export const postponed = (line: string, date: string): string =>
  withTag(withTag(withTag(line, 'plan', undefined), 'recday', undefined), 'due', date);
