import { Failure } from '../../../core/failure.js';
import type { TimerAction } from './actions.js';
import { phaseText } from './announcement.js';
import { spanText } from './duration.js';
import { clipped, partsOf, withShare } from './parts.js';
import {
  focusedUntil,
  isInFocus,
  isUnderWay,
  MINUTE_MS,
  phaseStartOf,
  totalMs,
  type Paused,
  type Running,
  type TaskShare,
  type Timer,
} from './timer.js';

// Actions that take effect some time ago, within the phase under way. They throw a Failure if it began later.

/** People round, so "15 minutes ago" may mean the start of a phase that began 14 min 40 s ago. */
function instantWithin(current: Running | Paused, agoMs: number, now: number): number {
  const start = phaseStartOf(current) ?? now;
  if (start - (now - agoMs) < MINUTE_MS) return Math.max(start, now - agoMs);
  throw new Failure(
    `This ${phaseText(current)} began only ${spanText(now - start)} ago. Earlier time is mended in the record.`,
  );
}

/** How the focus under way was shared among tasks up to an instant. */
function sharesUntil(timer: Timer, instant: number, now: number): TaskShare[] {
  return partsOf(focusedUntil(timer, now), timer).reduce<TaskShare[]>(
    (shares, { task, stretches }) => withShare(shares, { task, ms: totalMs(clipped(stretches, 0, instant)) }),
    [],
  );
}

/** Does something that stops the clock, such as a pause, as of `agoMs` ago. The time since then is dropped. */
export function backdated(action: TimerAction, agoMs: number): TimerAction {
  return (timer, now, config) => {
    const { current } = timer;
    if (!isUnderWay(current)) return action(timer, now, config);
    const instant = instantWithin(current, agoMs, now);
    const stretches = clipped(current.stretches, 0, instant);
    const rewound: Timer = {
      ...timer,
      earlierTasks: timer.earlierTasks.length > 0 ? sharesUntil(timer, instant, now) : [],
      current:
        current.state === 'running'
          ? { ...current, stretches, since: Math.min(current.since, instant) }
          : { ...current, stretches },
    };
    return action(rewound, instant, config);
  };
}

function sharesBefore(timer: Timer, agoMs: number, now: number): TaskShare[] {
  if (!isInFocus(timer.current))
    throw new Failure('No focus is under way. Earlier time is mended in the record.');
  return sharesUntil(timer, instantWithin(timer.current, agoMs, now), now);
}

/** Makes a task the current one as of `agoMs` ago. */
export function pickTaskSince(task: string | null, agoMs: number): TimerAction {
  return (timer, now) => ({ ...timer, task, earlierTasks: sharesBefore(timer, agoMs, now) });
}

/** Gives what the focus has counted in the last `agoMs` to a task. The current task stays current. */
export function assignLast(agoMs: number, task: string | null): TimerAction {
  return (timer, now) => {
    const before = sharesBefore(timer, agoMs, now);
    const ms = lastFocusedMs(timer, agoMs, now);
    if (ms < 1000) throw new Failure(`The focus has counted nothing in the last ${spanText(agoMs)}.`);
    return { ...timer, earlierTasks: withShare(before, { task, ms }) };
  };
}

/** What the focus under way has counted in the last `agoMs`. That is less than `agoMs` if it was paused. */
export const lastFocusedMs = (timer: Timer, agoMs: number, now: number): number =>
  totalMs(clipped(focusedUntil(timer, now), now - agoMs));
