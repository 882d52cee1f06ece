import type { FocusEntry } from '../../timer/rules/timer.js';
import { asOneLine, projectsOf } from '../../todo/rules/task.js';
import { projectKey } from './projects.js';

/** Adds the projects that the text does not name yet. A project has no spaces, so `Web site` gives `+Web-site`. */
export function withProjects(text: string, names: readonly string[]): string {
  return names
    .map((name) => name.trim().replace(/^\+/, '').replace(/\s+/g, '-'))
    .reduce((task, name) => {
      const isNamed = projectsOf(task).some((project) => projectKey(project) === projectKey(name));
      return name === '' || isNamed ? task : `${task} +${name}`.trimStart();
    }, text);
}

/**
 * The task for an interval of timewarrior, which has only tags. A tag of one word becomes a project, so that our
 * totals by project are its totals by tag. The others describe the work: `acme` and `Fix the form` give
 * `Fix the form +acme`.
 */
export function taskOfTags(tags: readonly string[]): string {
  const lines = tags.map(asOneLine);
  const isPhrase = (tag: string): boolean => /\s/.test(tag);
  return withProjects(
    lines.filter(isPhrase).join(' / '),
    lines.filter((tag) => !isPhrase(tag)),
  );
}

/** Whether the task was made from the tags, which then stand for it, and are out of date once it changes. */
export const isNamedByTags = ({ task, tags }: FocusEntry): boolean =>
  tags !== undefined && taskOfTags(tags) === task;
