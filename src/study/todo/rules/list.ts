import { readTask, type Task } from './task.js';

/** A todo.txt, held so that writing it gives back every byte. */
export interface TodoList {
  bom: string;
  lines: readonly string[];
  /** What follows each line. The last may have nothing. */
  endings: readonly string[];
}

export function readList(content: string): TodoList {
  const bom = content.startsWith('\ufeff') ? '\ufeff' : '';
  // todo.sh counts lines by LF, so a CR alone ends a line only in a file that has no LF.
  const parts = content.slice(bom.length).split(content.includes('\n') ? /(\r?\n)/ : /(\r)/);
  if (parts.at(-1) === '') parts.pop();
  else parts.push('');
  return {
    bom,
    lines: parts.filter((_, index) => index % 2 === 0),
    endings: parts.filter((_, index) => index % 2 === 1),
  };
}

export function listContent({ bom, lines, endings }: TodoList): string {
  return bom + lines.map((line, index) => line + endings[index]).join('');
}

const isBlank = (line: string): boolean => line.trim() === '';

export function tasksOf({ lines }: TodoList): Task[] {
  const tasks: Task[] = [];
  lines.forEach((line, index) => isBlank(line) || tasks.push(readTask(line, index + 1)));
  return tasks;
}

export function taskAt({ lines }: TodoList, id: number): Task | undefined {
  return isBlank(lines[id - 1] ?? '') ? undefined : readTask(lines[id - 1], id);
}

/** The task that the user saw, wherever its line is now, even if it was ticked or given a priority since. */
export function findAgain(list: TodoList, seen: Task): Task | undefined {
  if (list.lines[seen.id - 1] === seen.line) return seen;
  const namesakes = tasksOf(list)
    .filter((task) => task.text === seen.text)
    .sort((a, b) => Math.abs(a.id - seen.id) - Math.abs(b.id - seen.id));
  return (
    namesakes.find((task) => task.line === seen.line) ?? (namesakes.length === 1 ? namesakes[0] : undefined)
  );
}

const usualEnding = ({ endings }: TodoList): string => endings.findLast((ending) => ending !== '') ?? '\n';

export function withLine(list: TodoList, id: number, line: string): TodoList {
  return list.lines[id - 1] === line ? list : { ...list, lines: list.lines.with(id - 1, line) };
}

function inserted(list: TodoList, index: number, line: string): TodoList {
  const ending = usualEnding(list);
  const endings = list.endings.toSpliced(index, 0, ending);
  if (endings[index - 1] === '') endings[index - 1] = ending;
  return { ...list, lines: list.lines.toSpliced(index, 0, line), endings };
}

export const added = (list: TodoList, line: string): TodoList => inserted(list, list.lines.length, line);

/** Leaves a blank line, as todo.sh does, so that no other task changes its number. */
export function removed(list: TodoList, id: number): TodoList {
  const endings = list.endings.with(id - 1, list.endings[id - 1] || usualEnding(list));
  return { ...withLine(list, id, ''), endings };
}

/** Puts a removed task back: in its blank line if that is still there, and never over another task. */
export function restored(list: TodoList, task: Task): TodoList {
  return list.lines[task.id - 1] === ''
    ? withLine(list, task.id, task.line)
    : inserted(list, Math.min(task.id - 1, list.lines.length), task.line);
}

export function swapped(list: TodoList, one: Task, other: Task): TodoList {
  return withLine(withLine(list, one.id, other.line), other.id, one.line);
}
