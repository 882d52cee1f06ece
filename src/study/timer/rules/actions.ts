import { begin, endPhase, logFocus, pauseAt } from './phases.js';
import {
  breakAfter,
  hasLapsed,
  isBegun,
  isInFocus,
  LONGEST_PHASE_MS,
  MINUTE_MS,
  nextPhase,
  stretchesUntil,
  totalMs,
  type Plan,
  type Timer,
} from './timer.js';

/** Something that the user does to a timer that has caught up. It returns the same object if it does not apply. */
export type TimerAction = (timer: Timer, now: number, plan: Plan) => Timer;

/** A focus that started by itself or by mistake, and is taken back within this time, never happened. */
export const FALSE_START_MS = 2 * MINUTE_MS;

export const pause: TimerAction = (timer, now) => pauseAt(timer, now, false);

export const resume: TimerAction = (timer, now) => {
  const { current } = timer;
  if (current.state !== 'paused') return timer;
  const { phase, lengthMs, stretches, isExtra } = current;
  // A clock that is set back by a second or two goes unnoticed, and must not make stretches overlap.
  const since = Math.max(now, stretches.at(-1)?.[1] ?? now);
  return {
    ...timer,
    current: { state: 'running', phase, lengthMs, stretches, isExtra, since, automatic: false },
  };
};

/** Begins the next phase of the cycle. It never cuts one short: a paused phase goes on. */
export const startNext: TimerAction = (timer, now, plan) =>
  isBegun(timer.current) ? resume(timer, now, plan) : begin(timer, nextPhase(timer, now), now, plan);

export const pauseOrStart: TimerAction = (timer, now, plan) =>
  (timer.current.state === 'running' ? pause : startNext)(timer, now, plan);

/** Begins one focus phase of this length, in place of whatever is under way. */
export function focusFor(lengthMs: number): TimerAction {
  return (timer, now, plan) => begin(logFocus(timer, now), 'focus', now, plan, lengthMs);
}

/** Like `focusFor`, and later focus phases have this length too. */
export function order(lengthMs: number): TimerAction {
  return (timer, now, plan) => focusFor(lengthMs)({ ...timer, orderMs: lengthMs }, now, plan);
}

/** An order from the menu. The same length again is only a change of place, which disturbs no phase. */
export function reorder(lengthMs: number): TimerAction {
  return (timer, now, plan) =>
    isBegun(timer.current) && lengthMs === (timer.orderMs ?? plan.lengthMs.focus)
      ? timer
      : order(lengthMs)(timer, now, plan);
}

export const backToWork: TimerAction = (timer, now, plan) =>
  isInFocus(timer.current) ? resume(timer, now, plan) : begin(timer, 'focus', now, plan);

/** Ends the phase that is under way, or passes over the one that waits to begin. */
export const skip: TimerAction = (timer, now, plan) =>
  timer.current.state === 'idle'
    ? timer
    : endPhase({ ...startNext(timer, now, plan), attended: true }, now, plan);

export const stop: TimerAction = (timer, now) =>
  timer.current.state === 'idle'
    ? timer
    : { ...logFocus(timer, now), current: { state: 'idle' }, focusesEnded: 0, orderMs: null };

/** Lengthens the phase that is under way, or takes up again the one that has ended. */
export function addTime(ms: number): TimerAction {
  return (timer, now, plan) => {
    const { current } = timer;
    if (isBegun(current)) {
      const lengthMs = Math.min(LONGEST_PHASE_MS, current.lengthMs + ms);
      return lengthMs > current.lengthMs ? { ...timer, current: { ...current, lengthMs } } : timer;
    }
    if (current.state === 'idle') return timer;
    const more = begin(timer, current.phase, now, plan, ms);
    const isExtra = current.phase === 'focus' && !hasLapsed(timer, now);
    return { ...more, current: { ...more.current, isExtra } };
  };
}

/** More of the last break, even if the next focus has begun. That focus keeps its place in the cycle. */
export function extendBreak(ms: number): TimerAction {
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

export function pickTask(task: string | null): TimerAction {
  return (timer) => (timer.task === task ? timer : { ...timer, task });
}

export const attend: TimerAction = (timer) => (timer.attended ? timer : { ...timer, attended: true });
