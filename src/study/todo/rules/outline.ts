import type { Task } from './task.js';

/** Where a step is shown. */
interface Nesting {
  parentId: number;
  /** From 1. */
  depth: number;
}

/** Tasks in the order of their rows, with each step under its parent. */
export interface Outline {
  tasks: readonly Task[];
  /** By line number. A task at the margin has no entry. */
  nesting: readonly (Nesting | undefined)[];
}

/**
 * Puts each step under the first of its parents that is among the tasks, and otherwise keeps their order. An open
 * step is not put under a finished task, where it would be overlooked. Every task appears once, even in a cycle.
 */
export function outlineOf(
  tasks: readonly Task[],
  parentsOf: (task: Task) => readonly Task[] | undefined,
): Outline {
  if (!tasks.some((task) => parentsOf(task))) return { tasks, nesting: [] };
  // This runs at every key of a filter, so it keeps to arrays by line number, which are quicker than maps.
  const size = tasks.reduce((last, { id }) => Math.max(last, id), 0) + 1;
  const nesting = new Array<Nesting | undefined>(size);
  const stepsOf = new Array<Task[] | undefined>(size);
  const unplaced = new Uint8Array(size);
  for (const { id } of tasks) unplaced[id] = 1;
  const roots: Task[] = [];
  for (const task of tasks) {
    const parent = parentsOf(task)?.find(({ id, done }) => unplaced[id] && (task.done || !done));
    (parent ? (stepsOf[parent.id] ??= []) : roots).push(task);
  }
  const rows: Task[] = [];
  // A chain of steps may be longer than the call stack is deep.
  const place = (root: Task): void => {
    const stack = [root];
    for (let task = stack.pop(); task; task = stack.pop()) {
      unplaced[task.id] = 0;
      rows.push(task);
      const steps = stepsOf[task.id];
      if (!steps) continue;
      const under = { parentId: task.id, depth: (nesting[task.id]?.depth ?? 0) + 1 };
      for (const step of steps.reverse()) {
        if (!unplaced[step.id]) continue;
        nesting[step.id] = under;
        stack.push(step);
      }
    }
  };
  roots.forEach(place);
  // What is left lies in a cycle, or under one.
  for (const task of tasks) if (unplaced[task.id]) place(task);
  return { tasks: rows, nesting };
}

/** The tasks that share the task's parent, itself included. A task moves among these, and its steps go with it. */
export function siblingsOf({ tasks, nesting }: Outline, task: Task): Task[] {
  const parentId = nesting[task.id]?.parentId;
  return tasks.filter(({ id }) => nesting[id]?.parentId === parentId);
}
