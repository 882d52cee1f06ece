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
  nesting: ReadonlyMap<number, Nesting>;
}

/**
 * Puts each step under the first of its parents that is among the tasks, and otherwise keeps their order. An open
 * step is not put under a finished task, where it would be overlooked. Every task appears once, even in a cycle.
 */
export function outlineOf(
  tasks: readonly Task[],
  parentsOf: (task: Task) => readonly Task[] | undefined,
): Outline {
  const nesting = new Map<number, Nesting>();
  if (!tasks.some(parentsOf)) return { tasks, nesting };
  const unplaced = new Set(tasks);
  const stepsOf = new Map<Task, Task[]>();
  const roots: Task[] = [];
  for (const task of tasks) {
    const parent = parentsOf(task)?.find((parent) => unplaced.has(parent) && (task.done || !parent.done));
    if (!parent) roots.push(task);
    else if (!stepsOf.get(parent)?.push(task)) stepsOf.set(parent, [task]);
  }
  const rows: Task[] = [];
  // A chain of steps may be longer than the call stack is deep.
  const place = (root: Task): void => {
    const stack = [root];
    for (let task = stack.pop(); task; task = stack.pop()) {
      unplaced.delete(task);
      rows.push(task);
      const steps = stepsOf.get(task);
      if (!steps) continue;
      const under = { parentId: task.id, depth: (nesting.get(task.id)?.depth ?? 0) + 1 };
      for (const step of steps.toReversed().filter((step) => unplaced.has(step))) {
        nesting.set(step.id, under);
        stack.push(step);
      }
    }
  };
  roots.forEach(place);
  // What is left lies in a cycle, or under one.
  unplaced.forEach(place);
  return { tasks: rows, nesting };
}

/** The tasks that share the task's parent, itself included. A task moves among these, and its steps go with it. */
export function siblingsOf({ tasks, nesting }: Outline, task: Task): Task[] {
  const parentId = nesting.get(task.id)?.parentId;
  return tasks.filter(({ id }) => nesting.get(id)?.parentId === parentId);
}

/** The rows on which a new day begins, each with that day. */
export function headingsOf(rows: readonly Task[], days: ReadonlyMap<Task, string>): Map<number, string> {
  const headings = new Map<number, string>();
  rows.forEach((task, index) => {
    const day = days.get(task);
    if (day && day !== days.get(rows[index - 1])) headings.set(index, day);
  });
  return headings;
}
