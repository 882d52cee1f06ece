import { readTask, withPlainSpaces, type Task } from './task.js';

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

export const isBlank = (line: string): boolean => line.trim() === '';

export function* eachTask({ lines }: TodoList): Generator<Task> {
  for (const [index, line] of lines.entries()) if (!isBlank(line)) yield readTask(line, index + 1);
}

export const tasksOf = (list: TodoList): Task[] => [...eachTask(list)];

export function taskAt({ lines }: TodoList, id: number): Task | undefined {
  return isBlank(lines[id - 1] ?? '') ? undefined : readTask(lines[id - 1], id);
}

/** The task that the user saw, wherever its line is now, even if it was ticked or given a priority since. */
export function findAgain(list: TodoList, seen: Task): Task | undefined {
  if (list.lines[seen.id - 1] === seen.line) return seen;
  const namesakes = list.lines
    .flatMap((line, index) =>
      withPlainSpaces(line).includes(seen.text) ? (taskAt(list, index + 1) ?? []) : [],
    )
    .filter((task) => task.text === seen.text)
    .sort((a, b) => Math.abs(a.id - seen.id) - Math.abs(b.id - seen.id));
  return (
    namesakes.find((task) => task.line === seen.line) ??
    namesakes.find((task) => task.id === seen.id || namesakes.length === 1)
  );
}

const usualEnding = ({ endings }: TodoList): string => endings.findLast((ending) => ending !== '') ?? '\n';

export function withLine(list: TodoList, id: number, line: string): TodoList {
  return list.lines[id - 1] === line ? list : { ...list, lines: list.lines.with(id - 1, line) };
}

function inserted(list: TodoList, index: number, lines: readonly string[]): TodoList {
  const ending = usualEnding(list);
  const splice = (old: readonly string[], more: readonly string[]): string[] =>
    old.slice(0, index).concat(more, old.slice(index));
  const endings = splice(
    list.endings,
    lines.map(() => ending),
  );
  if (endings[index - 1] === '') endings[index - 1] = ending;
  return { ...list, lines: splice(list.lines, lines), endings };
}

export const added = (list: TodoList, lines: readonly string[]): TodoList =>
  inserted(list, list.lines.length, lines);

/** Leaves a blank line, as todo.sh does, so that no other task changes its number. */
export function removed(list: TodoList, id: number): TodoList {
  const endings = list.endings.with(id - 1, list.endings[id - 1] || usualEnding(list));
  return { ...withLine(list, id, ''), endings };
}

/** Puts a removed task back: in its blank line if that is still there, and never over another task. */
export function restored(list: TodoList, task: Task): TodoList {
  return list.lines[task.id - 1] === ''
    ? withLine(list, task.id, task.line)
    : inserted(list, Math.min(task.id - 1, list.lines.length), [task.line]);
}

/** Takes added tasks out again, leaving no blank lines at the end for them. Undefined if one is not there. */
export function withdrawn(list: TodoList, tasks: readonly Task[]): TodoList | undefined {
  const lines = [...list.lines];
  for (const seen of tasks.toReversed()) {
    const task = findAgain({ ...list, lines }, seen);
    if (!task) return undefined;
    if (task.id === lines.length) lines.pop();
    else lines[task.id - 1] = '';
  }
  return { ...list, lines, endings: list.endings.slice(0, lines.length) };
}

/** Moves a task past `by` others, or as many as there are. Blank lines and line endings stay in place. */
export function moved(
  list: TodoList,
  task: Task,
  by: number,
): { list: TodoList; task: Task; passed: number } {
  const lines = [...list.lines];
  const step = Math.sign(by);
  let at = task.id - 1;
  let passed = 0;
  for (let next = at + step; passed !== by && next >= 0 && next < lines.length; next += step) {
    if (isBlank(lines[next])) continue;
    [lines[at], lines[next]] = [lines[next], lines[at]];
    at = next;
    passed += step;
  }
  return { list: passed === 0 ? list : { ...list, lines }, task: { ...task, id: at + 1 }, passed };
}
