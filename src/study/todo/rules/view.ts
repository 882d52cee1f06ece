import { dateIn, tagIn } from './tags.js';
import { withPlainSpaces, type Task } from './task.js';

/** Which tasks a screen shows, and in what order. It never changes the file. */
export interface View {
  isToday: boolean;
  byUrgency: boolean;
  showsFinished: boolean;
  /** Hidden tasks are those with `h:1`, or with a `t:` that is still to come. */
  showsHidden: boolean;
}

export const WHOLE_FILE: View = { isToday: false, byUrgency: false, showsFinished: true, showsHidden: true };

/** Tells whether a line in lower case holds all the words, in any case. */
export function matcherOf(words: readonly string[]): (loweredLine: string) => boolean {
  const wanted = words.map((word) => withPlainSpaces(word).toLowerCase());
  return (line) => wanted.every((word) => (word.includes(' ') ? withPlainSpaces(line) : line).includes(word));
}

const hasCome = (date: string | undefined, today: string): boolean => date !== undefined && date <= today;

/** A task that was chosen for a day stays chosen until it is done. */
export const isChosen = ({ text }: Task, today: string): boolean => hasCome(dateIn(text, 'plan'), today);

export function isHidden(task: Task, today: string): boolean {
  const isPutOff = tagIn(task.text, 'h') === '1' || (dateIn(task.text, 't') ?? today) > today;
  return isPutOff && !task.done && !isChosen(task, today);
}

/** It is due, overdue or chosen, or was so when it was finished today. */
export function isForToday(task: Task, today: string): boolean {
  if (task.done && task.completed !== today) return false;
  return isChosen(task, today) || (hasCome(dateIn(task.text, 'due'), today) && !isHidden(task, today));
}

/** Open before finished; then by due date, with undated tasks last; then by priority; then as in the file. */
export function byUrgency(tasks: readonly Task[]): Task[] {
  return tasks
    .map((task) => ({
      task,
      rank: task.done ? 'done' : `${dateIn(task.text, 'due') ?? '9999-99-99'}${task.priority ?? '~'}`,
    }))
    .sort((a, b) => (a.rank === b.rank ? 0 : a.rank < b.rank ? -1 : 1))
    .map(({ task }) => task);
}

export function inView(tasks: readonly Task[], view: View, today: string): readonly Task[] {
  const shown = tasks.filter(
    (task) =>
      (view.showsFinished || !task.done) &&
      (view.isToday ? isForToday(task, today) : view.showsHidden || !isHidden(task, today)),
  );
  return view.isToday || view.byUrgency ? byUrgency(shown) : shown;
}
