import { DAY_MS } from '../../../core/calendar.js';
import {
  breakAfter,
  isCounting,
  nextPhase,
  remainingMs,
  type TimerConfig,
  type Timer,
} from '../../timer/rules/timer.js';
import { estimateIn } from './tags.js';
import type { Task } from './task.js';

/** The focuses that the open tasks still need. One with no estimate, or past it, needs one more. */
export function focusesLeft(tasks: readonly Task[], focusesOn: (task: Task) => number): number {
  return tasks
    .filter((task) => !task.done)
    .reduce((sum, task) => sum + Math.max(1, (estimateIn(task.text) ?? 0) - focusesOn(task)), 0);
}

/**
 * When the last of so many focuses would end, with the breaks between them. One under way is the first.
 * It looks no more than a day ahead.
 */
export function finishOf(focuses: number, timer: Timer, config: TimerConfig, now: number): number {
  const counts = isCounting(timer.current) ? 1 : 0;
  const isBreakNext = nextPhase(timer, now) !== 'focus';
  let end = now + remainingMs(timer.current, now);
  for (let index = counts; index < focuses && end < now + DAY_MS; index++) {
    if (index > 0 || isBreakNext)
      end += config.lengthMs[breakAfter(timer.focusesEnded + index, config.cycleLength)];
    end += timer.orderMs ?? config.lengthMs.focus;
  }
  return end;
}
