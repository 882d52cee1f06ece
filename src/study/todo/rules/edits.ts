import { Failure } from '../../../core/failure.js';
import { withoutPlan, withoutTagsSetBy, withTag } from './tags.js';
import { openLine, readTask, withPlainSpaces, wordsOf } from './task.js';
import { isForToday } from './view.js';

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

/** A task that was nothing but the tag or project to be removed would vanish. */
function refuseIfEmpty(line: string): string {
  if (readTask(line, 0).text === '') throw new Failure('That would leave the task with no words.');
  return line;
}

/** Makes the task due on the date, or on none. If that takes it out of Today, it gives up its place there. */
export function withDueDate(line: string, date: string | undefined, today: string): string {
  const dated = withTag(withTag(line, 'recday', undefined), 'due', date);
  return refuseIfEmpty(isForToday(readTask(dated, 0), today) ? dated : withTag(dated, 'dayorder', undefined));
}

/** Takes the task off the day's plan, and makes it due on the date. */
export const postponed = (line: string, date: string): string =>
  withTag(withTag(withoutPlan(line), 'recday', undefined), 'due', date);

/** Gives Today so many focuses of the task, or all of it. A task that is not in Today is chosen for it. */
export function withPartToday(line: string, focuses: number | undefined, today: string): string {
  const chosen = isForToday(readTask(line, 0), today) ? line : withTag(line, 'plan', today);
  return withTag(chosen, 'dayest', focuses?.toString());
}

/** Makes it the task's only project, where the first one stood. With no name, the task has none. */
export function withProject(line: string, name: string | undefined): string {
  let toPlace = name;
  const rest = line.replace(/(^|\s)\+\S+/g, (_, space: string) => {
    const replacement = toPlace === undefined ? '' : `${space}+${toPlace}`;
    toPlace = undefined;
    return replacement;
  });
  return refuseIfEmpty(toPlace === undefined ? rest.trimStart() : `${line} +${toPlace}`);
}

/** What was typed, as a project's name, which has no spaces. */
export const asProjectName = (typed: string): string =>
  wordsOf(typed.replace(/^[\s+]+/, '').trim()).join('-');
