import { daysAfter, daysBetween, isDate } from '../../../core/calendar.js';
import { periodAfter, type RelativePeriod } from './calendar.js';
import {
  dateIn,
  ignoredTags,
  isReadable,
  recurrenceIn,
  tagIn,
  withoutPlan,
  withTag,
  type Tag,
} from './tags.js';
import { openLine, type Task } from './task.js';

const dayOf = (date: string): number => Number(date.slice(8));
const lastDayIn = (date: string): number => [31, 30, 29].find((day) => isDate(date.slice(0, 8) + day)) ?? 28;

/**
 * The next date of a strict recurrence, and the day of the month that was meant if that month is too short.
 *
 * A month after 31 October is 30 November. Counting on from there alone would give 30 December, and the 30th
 * for ever after. So that successor carries `recday:31`, which leads back to 31 December. The tag counts only
 * while the date is the last of its month, since any other date was chosen by hand.
 */
function nextStrictly(
  from: string,
  period: RelativePeriod,
  text: string,
): { date?: string; recday?: string } {
  const date = periodAfter(from, period);
  if (!date || (period.unit !== 'm' && period.unit !== 'y')) return { date };
  const carried = dayOf(from) === lastDayIn(from) ? Number(tagIn(text, 'recday')) : 0;
  const meant = carried > dayOf(from) && carried <= 31 ? carried : dayOf(from);
  const lastDay = lastDayIn(date);
  return {
    date: daysAfter(date, Math.min(meant, lastDay) - dayOf(date)),
    recday: meant > lastDay ? String(meant) : undefined,
  };
}

/** An unreadable date from which the successor's dates would have to be counted. */
export function missingDateOf({ text }: Task): Tag | undefined {
  const recurrence = recurrenceIn(text);
  const isNeeded = recurrence && (recurrence.isStrict || (tagIn(text, 'due') && tagIn(text, 't')));
  return isNeeded
    ? ignoredTags(text).find((tag) => (tag.key === 'due' || tag.key === 't') && !isReadable(tag))
    : undefined;
}

/** The line that follows a `rec:` task which is done on that date. As in topydo, a lone `t:` gains no `due:`. */
export function successorOf(task: Task, tickedOn: string): string | undefined {
  const recurrence = recurrenceIn(task.text);
  if (!recurrence || missingDateOf(task)) return undefined;
  const { period, isStrict } = recurrence;
  const [due, start] = [dateIn(task.text, 'due'), dateIn(task.text, 't')];
  const { date, recday } = isStrict
    ? nextStrictly(due ?? start ?? tickedOn, period, task.text)
    : { date: periodAfter(tickedOn, period), recday: undefined };
  if (!date) return undefined;
  let text = withoutPlan(task.text);
  text = withTag(text, tagIn(text, 't') && !due ? 't' : 'due', date);
  if (due && start) text = withTag(text, 't', daysAfter(date, -Math.max(0, daysBetween(start, due))));
  return openLine({ ...task, created: tickedOn, text: withTag(text, 'recday', recday) });
}
