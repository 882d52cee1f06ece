import type { FocusEntry } from '../../timer/rules/timer.js';
import { projectsOf } from '../../todo/rules/task.js';
import { idOf, type HistoryChange } from './entries.js';
import { identityOf } from './identity.js';
import { isNamedByTags } from './imported-tags.js';
import { projectKey } from './projects.js';
import type { Rename, RenamesChange } from './renames.js';

/** The old name and the new, without their `+`. */
export type ProjectRename = [from: string, to: string];

/** The project, if the text is one and nothing else. */
export const projectNamed = (text: string): string | undefined => /^\+(\S+)$/.exec(text)?.[1];

const namesProject = (text: string, name: string): boolean =>
  projectsOf(text).some((project) => projectKey(project) === projectKey(name));

/** If the text has both projects, it keeps one. */
export function withProjectRenamed(text: string, [from, to]: ProjectRename): string {
  if (!namesProject(text, from)) return text;
  let isNamed = false;
  return text.replace(/(^|\s+)\+(\S+)/g, (whole, space: string, name: string) => {
    if (![from, to].map(projectKey).includes(projectKey(name))) return whole;
    if (isNamed) return '';
    isNamed = true;
    return `${space}+${to}`;
  });
}

export function changeOfEntries(entries: readonly FocusEntry[], names: ProjectRename): HistoryChange {
  const [from, to] = names;
  const renamedTag = (tag: string): string =>
    projectKey(tag) === projectKey(from) ? to : withProjectRenamed(tag, names);
  const removed = entries.filter(({ task }) => task !== null && withProjectRenamed(task, names) !== task);
  const added = removed.map((entry) => ({
    ...entry,
    id: idOf(entry),
    task: withProjectRenamed(entry.task!, names),
    ...(isNamedByTags(entry) && { tags: [...new Set(entry.tags!.map(renamedTag))] }),
  }));
  return { removed, added };
}

/** Renames know a task by its words and projects, so they must follow, or their time would fall apart again. */
export function changeOfRenames(renames: readonly Rename[], names: ProjectRename): RenamesChange {
  const followed = (rename: Rename): Rename => ({
    ...rename,
    from: identityOf(withProjectRenamed(rename.from, names)),
    to: withProjectRenamed(rename.to, names),
  });
  const removed = renames.filter(({ from, to }) => [from, to].some((text) => namesProject(text, names[0])));
  return { removed, added: removed.map(followed) };
}
