import { copiesOf } from './archive.js';
import { findAgain, isBlank, taskAt, type TodoList } from './list.js';
import { openLine, readTask, tickedLine, wordsOf, type Task } from './task.js';

const PARTS = ['done', 'completed', 'priority', 'created', 'text'] as const;

/** Like `findAgain`, or else the task on the same line if it still has most of the words. */
export function findReworded(list: TodoList, seen: Task): Task | undefined {
  const same = findAgain(list, seen);
  const there = taskAt(list, seen.id);
  if (same || !there) return same;
  const words = wordsOf(seen.text);
  const theirWords = new Set(wordsOf(there.text));
  return words.filter((word) => theirWords.has(word)).length * 2 > words.length ? there : undefined;
}

/** The line with my changes to `base` and theirs, or undefined if we changed one part in two ways. */
export function mergedLine(base: Task, myLine: string, theirs: Task): string | undefined {
  if (theirs.line === base.line) return myLine;
  const mine = readTask(myLine, base.id);
  const changed = PARTS.filter((part) => mine[part] !== base[part]);
  if (changed.some((part) => theirs[part] !== base[part] && theirs[part] !== mine[part])) return undefined;
  if (changed.every((part) => theirs[part] === mine[part])) return theirs.line;
  const merged: Task = { ...theirs, ...Object.fromEntries(changed.map((part) => [part, mine[part]])) };
  const open = openLine(merged);
  if (!merged.done) return open;
  return merged.completed ? tickedLine(open, merged.completed) : `x ${open}`;
}

/** Whether `now` was made from `before` by a program that never saw our change to `after`. */
export function lacksChange(now: TodoList, before: TodoList, after: TodoList): boolean {
  const places = [...Array(Math.max(before.lines.length, after.lines.length)).keys()].filter(
    (index) => before.lines[index] !== after.lines[index],
  );
  const touched = places
    .flatMap((index) => [before.lines[index] ?? '', after.lines[index] ?? ''])
    .filter((line) => !isBlank(line));
  const [had, meant, has] = [before, after, now].map((list) => {
    const counts = new Map(copiesOf(touched, list));
    return (line: string): number => counts.get(line)!;
  });
  const written = touched.filter((line) => meant(line) > had(line));
  if (written.length > 0) return written.every((line) => has(line) <= had(line));
  const deleted = touched.filter((line) => meant(line) < had(line));
  if (deleted.length > 0) return deleted.every((line) => has(line) >= had(line));
  // What is left is a change of order.
  const likeness = ({ lines }: TodoList): number =>
    places.filter((index) => now.lines[index] === lines[index]).length;
  return likeness(before) > likeness(after);
}
