import { daysAfter } from '../../../core/calendar.js';
import { folded } from '../../../core/words.js';
import { dateIn, dayOrderIn, tagIn } from './tags.js';
import { withPlainSpaces, type Task } from './task.js';

export const TABS = ['all', 'today', 'upcoming'] as const;
export type Tab = (typeof TABS)[number];

const UPCOMING_DAYS = 14;

/** Which tasks a screen shows, and in what order. It never changes the file. */
export interface View {
  tab: Tab;
  byUrgency: boolean;
  showsFinished: boolean;
  /** Hidden tasks are those with `h:1`, or with a `t:` that is still to come. */
  showsHidden: boolean;
}

export const WHOLE_FILE: View = { tab: 'all', byUrgency: false, showsFinished: true, showsHidden: true };

/** Tells whether a `folded` line holds all the words, in any case. */
export function matcherOf(words: readonly string[]): (foldedLine: string) => boolean {
  const wanted = words.map((word) => folded(withPlainSpaces(word)));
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

/** The tasks that the user has put in order, and then the rest by urgency. */
function inDayOrder(tasks: readonly Task[]): Task[] {
  return byUrgency(tasks)
    .map((task) => ({ task, place: (!task.done && dayOrderIn(task.text)) || Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.place - b.place)
    .map(({ task }) => task);
}

/**
 * The open tasks of the two weeks from tomorrow, in order, each with its day. That is the first day in those weeks
 * for which it is chosen or due, or else the one on which it can begin.
 */
export function upcomingDays(tasks: readonly Task[], today: string): Map<Task, string> {
  const last = daysAfter(today, UPCOMING_DAYS);
  const dateOf = ({ text }: Task, key: 'plan' | 'due' | 't'): string[] => {
    const date = dateIn(text, key);
    return date && date > today && date <= last ? [date] : [];
  };
  const days = new Map<Task, string>();
  for (const task of tasks) {
    const day = [...dateOf(task, 'plan'), ...dateOf(task, 'due')].sort().at(0) ?? dateOf(task, 't').at(0);
    if (day && !task.done && tagIn(task.text, 'h') !== '1') days.set(task, day);
  }
  const dated = byUrgency([...days.keys()]).map((task) => [task, days.get(task)!] as const);
  return new Map(dated.sort(([, a], [, b]) => (a === b ? 0 : a < b ? -1 : 1)));
}

export function inView(tasks: readonly Task[], view: View, today: string): readonly Task[] {
  if (view.tab === 'upcoming') return [...upcomingDays(tasks, today).keys()];
  const wanted = view.showsFinished ? tasks : tasks.filter((task) => !task.done);
  if (view.tab === 'today') return inDayOrder(wanted.filter((task) => isForToday(task, today)));
  const shown = view.showsHidden ? wanted : wanted.filter((task) => !isHidden(task, today));
  return view.byUrgency ? byUrgency(shown) : shown;
}
