import { titleOf } from './tags.js';
import { wordsOf, type Task } from './task.js';

/**
 * How tasks depend on each other, by topydo's tags. `id:` names a task, and `p:` names a task's parent:
 *
 *     Hand in the essay id:1
 *     Write a draft p:1
 *
 * The draft is a step of the essay, so it is the essay that waits. The maps are keyed by line number.
 */
export interface Dependencies {
  parents: ReadonlyMap<number, readonly Task[]>;
  /** The open tasks that have an open step, at any depth. */
  waiting: ReadonlySet<number>;
  /** The `id:` and `p:` words that join two tasks. Any other, such as a page number, is only text. */
  links: Links;
}

export type Links = ReadonlySet<string>;

const valuesOf = (text: string, prefix: string): string[] =>
  text.includes(prefix)
    ? wordsOf(text).flatMap((word) => (word.startsWith(prefix) && word.slice(prefix.length)) || [])
    : [];

/** Tasks by their `id:`. A recurring task hands its id to its successor, so an open holder hides finished ones. */
function holdersOf(tasks: readonly Task[]): Map<string, Task[]> {
  const holders = new Map<string, Task[]>();
  for (const task of tasks) {
    const [id] = valuesOf(task.text, 'id:');
    if (id === undefined) continue;
    const others = holders.get(id);
    if (!others || others[0].done) holders.set(id, [task]);
    else if (!task.done) others.push(task);
  }
  return holders;
}

export function dependenciesOf(tasks: readonly Task[]): Dependencies {
  const holders = holdersOf(tasks);
  const parents = new Map<number, Task[]>();
  const links = new Set<string>();
  const steps = holders.size === 0 ? [] : tasks;
  for (const step of steps)
    for (const id of valuesOf(step.text, 'p:')) {
      const named = holders.get(id)?.filter((parent) => parent !== step) ?? [];
      if (named.length === 0) continue;
      parents.set(step.id, (parents.get(step.id) ?? []).concat(named));
      links.add(`id:${id}`).add(`p:${id}`);
    }
  // Iterating over a set also visits what is added on the way, so this climbs through every ancestor once.
  const ancestors = new Set(steps.flatMap((step) => (step.done ? [] : (parents.get(step.id) ?? []))));
  for (const { id } of ancestors) for (const parent of parents.get(id) ?? []) ancestors.add(parent);
  return { parents, links, waiting: new Set([...ancestors].flatMap(({ id, done }) => (done ? [] : id))) };
}

/** Whether the text has a word that would be a link if another task answered it. */
export const mayHaveLink = (text: string): boolean => /(^|\s)(id|p):\S/.test(text);

export const withoutLinks = (text: string, links: Links): string =>
  text.replace(/(?:^|\s)((?:id|p):\S+)/g, (whole, word: string) => (links.has(word) ? '' : whole)).trim();

/** What people read as a task's name: its title without the words that link it, unless it has nothing else. */
export const nameOf = (text: string, links: Links): string => withoutLinks(titleOf(text), links) || text;
