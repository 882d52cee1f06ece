import { dayOrderIn, withTag } from './tags.js';
import type { Task } from './task.js';

/** A task, and the line that is to take its place. */
export interface LineChange {
  task: Task;
  line: string;
}

const numbered = (task: Task, place: number | undefined): LineChange[] =>
  dayOrderIn(task.text) === place ? [] : [{ task, line: withTag(task.line, 'dayorder', place?.toString()) }];

/**
 * The changes that move one of Today's open tasks to the place of another.
 *
 * Numbered tasks come first in Today, and the rest follow by urgency. So only the top of the list needs numbers:
 * when the second of a thousand tasks moves up, it alone gains `dayorder:1`, and the task it passed is next anyway.
 */
export function reordered(todays: readonly Task[], from: number, to: number): LineChange[] {
  const order = todays.toSpliced(from, 1).toSpliced(to, 0, todays[from]);
  const last = Math.max(
    to,
    order.findLastIndex(({ text }) => dayOrderIn(text) !== undefined),
  );
  return order.slice(0, last + 1).flatMap((task, index) => numbered(task, index + 1));
}

/** The changes that leave the tasks in order of urgency again. */
export const unordered = (todays: readonly Task[]): LineChange[] =>
  todays.flatMap((task) => numbered(task, undefined));
