import * as v from 'valibot';
import type { Clock } from '../../core/clock.js';
import { orElse } from '../../core/failure.js';
import { Store } from '../../storage/store.js';
import { taskAt, tasksOf, type TodoList } from '../todo/rules/list.js';
import { tagIn } from '../todo/rules/tags.js';
import type { TodoFile } from '../todo/todo-file.js';
import { identityOf } from './rules/identity.js';
import { findRenames, type Rename, type SeenLine } from './rules/renames.js';

/** A copy of a longer list would slow every change of it. */
const MOST_LINES_COPIED = 20_000;

interface Names {
  /** The list as it was last seen. */
  seen: { path: string; stamp: string; lines: SeenLine[] };
  renames: Rename[];
}

/** Checked without a schema, which is slow on a long list. */
const isSeenLine = (line: unknown): boolean =>
  Array.isArray(line) && typeof line[0] === 'string' && typeof line[1] === 'boolean';

const linesOf = (list: TodoList): SeenLine[] =>
  list.lines.map((_, index) => {
    const task = taskAt(list, index + 1);
    return [task?.text ?? '', task?.done ?? false];
  });

/**
 * Follows tasks through changes of their words, by comparing the list with a copy. The list gets no ids.
 * One that cannot be read tells nothing, and whoever shows it says why.
 */
export class TaskNames {
  private readonly store = new Store<Names>({
    folder: 'data',
    name: 'task-names.json',
    version: 1,
    collections: ['renames'],
    schema: v.object({
      seen: v.object({
        path: v.string(),
        stamp: v.string(),
        lines: v.custom<SeenLine[]>((lines) => Array.isArray(lines) && lines.every(isSeenLine)),
      }),
      renames: v.array(v.object({ from: v.string(), to: v.string(), at: v.number() })),
    }),
    empty: () => ({ seen: { path: '', stamp: '', lines: [] }, renames: [] }),
  });

  constructor(
    private readonly todo: TodoFile,
    private readonly clock: Clock,
  ) {}

  /** Looks at the list if it has changed, and gives every rename so far, oldest first. */
  follow(): readonly Rename[] {
    const stored = this.store.read();
    const current = this.caughtUp(stored);
    if (current === stored) return stored.renames;
    const update = (): Names =>
      this.store.update((names) =>
        names.seen.stamp === stored.seen.stamp && names.renames.length === stored.renames.length
          ? current
          : this.caughtUp(names),
      );
    return (orElse(update) ?? current).renames;
  }

  /** For an edit of our own, which need not be guessed. Call it once the list has the new words. */
  rename(oldText: string, newText: string): void {
    const from = identityOf(oldText);
    if (from === identityOf(newText)) return;
    this.store.updateOrRemember((stored) => {
      const { seen, renames } = this.caughtUp(stored);
      const guessed = renames.slice(stored.renames.length).filter((rename) => rename.from !== from);
      // A namesake that is still in the list keeps the history.
      const isShared = seen.lines.some(([text, done]) => !done && identityOf(text) === from);
      const told = isShared ? [] : [{ from, to: newText, at: this.clock.now() }];
      return { seen, renames: [...stored.renames, ...guessed, ...told] };
    });
  }

  /** The task as it reads now, or null if it is done or gone. A missing or empty list may be in mid-save. It writes nothing. */
  openTask(text: string): string | null {
    const list = orElse(() => this.todo.read());
    if (!list || list.lines.length === 0) return text;
    const tasks = tasksOf(list);
    const same = tasks.filter((task) => task.text === text);
    if (same.length > 0) return same.some((task) => !task.done) ? text : null;
    // The successor of a task that recurs is for another day.
    if (tagIn(text, 'rec') && this.archivedTexts().has(text)) return null;
    const open = new Map(
      tasks.filter((task) => !task.done).map((task) => [identityOf(task.text), task.text]),
    );
    const follow = (identity: string, { from, to }: Rename): string =>
      from === identity && !open.has(identity) ? identityOf(to) : identity;
    return open.get(this.caughtUp(this.store.read()).renames.reduce(follow, identityOf(text))) ?? null;
  }

  private archivedTexts(): Set<string> {
    return new Set(orElse(() => tasksOf(this.todo.readDone()))?.map((task) => task.text));
  }

  private caughtUp(names: Names): Names {
    const { path } = this.todo;
    const stamp = this.todo.stamp();
    const list = stamp === names.seen.stamp ? undefined : orElse(() => this.todo.read());
    if (!list || list.lines.length === 0) return names;
    const lines = list.lines.length > MOST_LINES_COPIED ? [] : linesOf(list);
    let archived: Set<string> | undefined;
    const wasArchived = (text: string): boolean => (archived ??= this.archivedTexts()).has(text);
    const found =
      path === names.seen.path ? findRenames(names.seen.lines, lines, wasArchived, this.clock.now()) : [];
    return {
      seen: { path, stamp, lines },
      renames: found.length > 0 ? [...names.renames, ...found] : names.renames,
    };
  }
}
