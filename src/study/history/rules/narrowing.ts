import { folded } from '../../../core/words.js';
import { projectsOf, wordsOf } from '../../todo/rules/task.js';
import { matcherOf } from '../../todo/rules/view.js';
import { projectKey } from './projects.js';

const isProject = (word: string): boolean => /^\+\S+$/.test(word);

/**
 * Tells whether a task, with the tags that it was imported with, holds all the words, as in `todo list`.
 * But `+acme` names a whole project, since a bill for it must not take in `+acme-labs`.
 */
export function taskMatcher(typed: readonly string[]): (text: string, tags?: readonly string[]) => boolean {
  const projects = typed.flatMap(wordsOf).filter(isProject);
  const holdsWords = matcherOf(typed);
  return (text, tags = []) => {
    if (!holdsWords(folded([text, ...tags].join('\n')))) return false;
    const named = projectsOf(text).map(projectKey);
    return projects.every((word) => named.includes(projectKey(word.slice(1))));
  };
}

/** The entries whose task, as it was logged, holds the words. */
export function narrowed<S extends { task: string | null; tags?: string[] }>(
  entries: readonly S[],
  words: readonly string[],
): readonly S[] {
  if (words.length === 0) return entries;
  const matches = taskMatcher(words);
  return entries.filter(({ task, tags }) => matches(task ?? '', tags));
}
