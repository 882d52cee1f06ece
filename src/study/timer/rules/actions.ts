import { begin, endPhase, logFocus, pauseAt } from './phases.js';
import {
  breakAfter,
  isBegun,
  LONGEST_PHASE_MS,
  MINUTE_MS,
  nextPhase,
  stretchesUntil,
  totalMs,
  type Plan,
  type Timer,
} from './timer.js';

/** Something that the user does to a timer that has caught up. It returns the same object if it does not apply. */
export type Action = (timer: Timer, now: number, plan: Plan) => Timer;

/** A focus that started by itself and is taken back within this time never happened. */
const FALSE_START_MS = 2 * MINUTE_MS;

export const pause: Action = (timer, now) => pauseAt(timer, now, false);

export const resume: Action = (timer, now) => {
  const { current } = timer;
  if (current.state !== 'paused') return timer;
  const { phase, lengthMs, stretches } = current;
  return {
    ...timer,
    current: { state: 'running', phase, lengthMs, stretches, since: now, automatic: false },
  };
};

/** Begins the next phase of the cycle. It never cuts one short: a paused phase goes on. */
export const startNext: Action = (timer, now, plan) =>
  isBegun(timer.current) ? resume(timer, now, plan) : begin(timer, nextPhase(timer, now), now, plan);

export const pauseOrStart: Action = (timer, now, plan) =>
  (timer.current.state === 'running' ? pause : startNext)(timer, now, plan);

/** Begins one focus phase of this length, in place of whatever is under way. */
export function focusFor(lengthMs: number): Action {
  return (timer, now, plan) => begin(logFocus(timer, now), 'focus', now, plan, lengthMs);
}

/** Like `focusFor`, and later focus phases have this length too. */
export function order(lengthMs: number): Action {
  return (timer, now, plan) => focusFor(lengthMs)({ ...timer, orderMs: lengthMs }, now, plan);
}

export const backToWork: Action = (timer, now, plan) =>
  isBegun(timer.current) && timer.current.phase === 'focus'
    ? resume(timer, now, plan)
    : begin(timer, 'focus', now, plan);

/** Ends the phase that is under way, or passes over the one that waits to begin. */
export const skip: Action = (timer, now, plan) =>
  timer.current.state === 'idle'
    ? timer
    : endPhase({ ...startNext(timer, now, plan), attended: true }, now, plan);

export const stop: Action = (timer, now) =>
  timer.current.state === 'idle'
    ? timer
    : { ...logFocus(timer, now), current: { state: 'idle' }, focusesEnded: 0, orderMs: null };

/** Lengthens the phase that is under way, or takes up again a break that has ended. */
export function addTime(ms: number): Action {
  return (timer, now, plan) => {
    const { current } = timer;
    if (isBegun(current)) {
      const lengthMs = Math.min(LONGEST_PHASE_MS, current.lengthMs + ms);
      return lengthMs > current.lengthMs ? { ...timer, current: { ...current, lengthMs } } : timer;
    }
    return current.state === 'finished' && current.phase !== 'focus'
      ? begin(timer, current.phase, now, plan, ms)
      : timer;
  };
}

/** More of the last break, even if the next focus has begun. That focus keeps its place in the cycle. */
export function extendBreak(ms: number): Action {
  return (timer, now, plan) => {
    const { current } = timer;
    if (current.state === 'idle') return timer;
    if (current.phase !== 'focus') return resume(addTime(ms)(timer, now, plan), now, plan);
    const falseStart =
      current.state === 'running' &&
      current.automatic &&
      totalMs(stretchesUntil(current, now)) < FALSE_START_MS;
    return begin(falseStart ? timer : logFocus(timer, now), breakAfter(timer.focusesEnded), now, plan, ms);
  };
}

export function pickTask(task: string | null): Action {
  return (timer) => (timer.task === task ? timer : { ...timer, task });
}

export const attend: Action = (timer) => (timer.attended ? timer : { ...timer, attended: true });
