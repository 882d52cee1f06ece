import { DAY_MS } from '../../../core/calendar.js';
import { sumBy } from '../../../core/sum.js';
import { breakLengthMs } from '../../timer/rules/break-length.js';
import {
  breakAfter,
  elapsedMs,
  isCounting,
  isInFocus,
  nextPhase,
  remainingMs,
  type TimerConfig,
  type Timer,
} from '../../timer/rules/timer.js';
import { dayEstimateIn, estimateIn } from './tags.js';
import type { Task } from './task.js';

/** The focuses that were finished on a task. */
export interface FocusCounts {
  focusesOn(task: Task): number;
  focusesTodayOn(task: Task): number;
}

/**
 * A task needs the rest of its estimate, or one more focus if it has none or is past it. `dayest:` limits that to
 * the day's part: `est:20 dayest:3` needs two more after today's first focus, none after the third, and three
 * again tomorrow.
 */
function focusesLeftOn(task: Task, counts: FocusCounts): number {
  const [estimate, part] = [estimateIn(task.text), dayEstimateIn(task.text)];
  const rest = Math.max(1, (estimate ?? 0) - counts.focusesOn(task));
  if (part === undefined) return rest;
  return Math.min(Math.max(0, part - counts.focusesTodayOn(task)), estimate === undefined ? part : rest);
}

/** The focuses that the open tasks still need today. */
export const focusesLeft = (tasks: readonly Task[], counts: FocusCounts): number =>
  sumBy(tasks, (task) => (task.done ? 0 : focusesLeftOn(task, counts)));

/**
 * When the last of so many focuses would end, with the breaks between them. One under way is the first.
 * It looks no more than a day ahead.
 */
export function finishOf(focuses: number, timer: Timer, config: TimerConfig, now: number): number {
  const counts = isCounting(timer.current) ? 1 : 0;
  const isBreakNext = nextPhase(timer, now) !== 'focus';
  let end = now + remainingMs(timer.current, now);
  const { current } = timer;
  const underWayMs = isInFocus(current) ? elapsedMs(current, now) + remainingMs(current, now) : 0;
  let focusedMs = underWayMs + (counts ? 0 : timer.focusedMs);
  for (let index = counts; index < focuses && end < now + DAY_MS; index++) {
    if (index > 0 || isBreakNext)
      end += breakLengthMs(breakAfter(timer.focusesEnded + index, config.cycleLength), focusedMs, config);
    focusedMs = timer.orderMs ?? config.lengthMs.focus;
    end += focusedMs;
  }
  return end;
}
