import { added, type TodoList } from './list.js';
import { withPlainSpaces } from './task.js';

/** For each line that is on its way between the list and the archive, how many copies the two should hold. */
export type Copies = [line: string, count: number][];

export function keeping(list: TodoList, isKept: (line: string, index: number) => boolean): TodoList {
  const kept = list.lines.map(isKept);
  if (!kept.includes(false)) return list;
  const filtered = (all: readonly string[]): string[] => all.filter((_, index) => kept[index]);
  return { ...list, lines: filtered(list.lines), endings: filtered(list.endings) };
}

export const isFinished = (line: string): boolean => withPlainSpaces(line.slice(0, 2)) === 'x ';

/** It also drops empty lines, as todo.sh does. */
export const withoutFinished = (list: TodoList): TodoList =>
  keeping(list, (line) => line !== '' && !isFinished(line));

export function copiesOf(lines: readonly string[], ...lists: TodoList[]): Copies {
  const counts = new Map(lines.map((line) => [line, 0]));
  for (const list of lists)
    for (const line of list.lines) if (counts.has(line)) counts.set(line, counts.get(line)! + 1);
  return [...counts];
}

/** The archive without its last copies of the lines that it and the list now hold too often. */
export function withoutDuplicates(done: TodoList, list: TodoList, copies: Copies): TodoList {
  const lines = copies.map(([line]) => line);
  const held = copiesOf(lines, list, done);
  const excess = new Map(held.map(([line, count], index) => [line, count - copies[index][1]]));
  const duplicates = new Set<number>();
  for (let index = done.lines.length - 1; index >= 0; index--) {
    const line = done.lines[index];
    if ((excess.get(line) ?? 0) <= 0) continue;
    excess.set(line, excess.get(line)! - 1);
    duplicates.add(index);
  }
  return keeping(done, (_, index) => !duplicates.has(index));
}

/** The list with archived lines back at their old numbers, which must be in ascending order. */
export function withArchived(list: TodoList, archived: readonly { id: number; line: string }[]): TodoList {
  // Adding them at the end gives each its line ending. One pass then sorts them in, as there may be very many.
  const lines = archived.map(({ line }) => line);
  const whole = added(list, lines);
  const count = list.lines.length;
  let [kept, back] = [0, 0];
  const order = whole.lines.map((_, index) =>
    kept === count || archived[back]?.id === index + 1 ? count + back++ : kept++,
  );
  return {
    ...whole,
    lines: order.map((index) => whole.lines[index]),
    endings: order.map((index) => whole.endings[index]),
  };
}
