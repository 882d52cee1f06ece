import { sharedMs, withShare } from './parts.js';
import { begin, endPhase, logFocus, pauseAt } from './phases.js';
import {
  breakAfter,
  elapsedMs,
  hasLapsed,
  isUnderWay,
  isCounting,
  isInFocus,
  isOvertime,
  isStopwatch,
  LONG_OVERTIME_MS,
  LONGEST_PHASE_MS,
  MINUTE_MS,
  nextPhase,
  orderedLength,
  phaseProgress,
  type FocusLength,
  type TimerConfig,
  type Timer,
} from './timer.js';

/** What the user does to an up-to-date timer. It returns the same object if it does not apply. */
export type TimerAction = (timer: Timer, now: number, config: TimerConfig) => Timer;

/** A focus that started by itself or by mistake, and is taken back within this time, is not logged. */
export const FALSE_START_MS = 2 * MINUTE_MS;

export const pause: TimerAction = (timer, now) => pauseAt(timer, now, false);

export const resume: TimerAction = (timer, now) => {
  const { current } = timer;
  if (current.state !== 'paused') return timer;
  // A clock that is set back by a second or two goes unnoticed, and must not make stretches overlap.
  const since = Math.max(now, current.stretches.at(-1)?.[1] ?? now);
  return { ...timer, current: { state: 'running', ...phaseProgress(current), since, automatic: false } };
};

/** Begins the next phase of the cycle. It never cuts one short: a paused phase goes on. */
export const startNext: TimerAction = (timer, now, config) =>
  isUnderWay(timer.current) && !isOvertime(timer.current)
    ? resume(timer, now, config)
    : begin(logFocus(timer, now), nextPhase(timer, now), now, config);

export const pauseOrStart: TimerAction = (timer, now, config) =>
  (timer.current.state === 'running' && !isOvertime(timer.current) ? pause : startNext)(timer, now, config);

/** Begins one focus phase of this length, in place of whatever is under way. */
export function focusFor(length?: FocusLength): TimerAction {
  return (timer, now, config) => begin(logFocus(timer, now), 'focus', now, config, length);
}

/** Like `focusFor`, for one that began `agoMs` ago. The caller checks that it is not over and overlaps nothing. */
export function focusSince(agoMs: number, length?: FocusLength): TimerAction {
  return (timer, now, config) => {
    const begun = begin(logFocus(timer, now), 'focus', now, config, length);
    return { ...begun, current: { ...begun.current, stretches: [[now - agoMs, now]] } };
  };
}

/** Like `focusFor`, and later focus phases have this length too. A stopwatch holds by being the usual order. */
export function order(length: FocusLength): TimerAction {
  const orderMs = length === 'open' ? null : length;
  return (timer, now, config) => focusFor(length)({ ...timer, orderMs }, now, config);
}

/** Like `order`, but a focus of that length which is under way goes on, even if time was added to it. */
export function orderOrJoin(lengthMs: number): TimerAction {
  return (timer, now, config) => {
    const { current, plannedMs } = timer;
    const isSame =
      isUnderWay(current) &&
      isCounting(current) &&
      !current.countsUp &&
      [plannedMs, current.lengthMs].includes(lengthMs);
    return isSame ? { ...timer, orderMs: lengthMs } : order(lengthMs)(timer, now, config);
  };
}

/** An order from the menu. The same length again is only a change of place, which disturbs no phase. */
export function reorder(length: FocusLength): TimerAction {
  return (timer, now, config) => {
    if (length === 'open' && isStopwatch(timer.current)) return { ...timer, orderMs: null };
    const isSame = isUnderWay(timer.current) && length === orderedLength(timer, config);
    return isSame ? timer : order(length)(timer, now, config);
  };
}

export const backToWork: TimerAction = (timer, now, config) =>
  isInFocus(timer.current) ? resume(timer, now, config) : begin(timer, 'focus', now, config);

/** Ends the phase that is under way, or passes over the one that waits to begin. */
export const skip: TimerAction = (timer, now, config) => {
  if (timer.current.state === 'idle') return timer;
  const underWay = isUnderWay(timer.current) ? timer : startNext(timer, now, config);
  return endPhase({ ...underWay, attended: true }, now, config);
};

export const stop: TimerAction = (timer, now) =>
  timer.current.state === 'idle'
    ? timer
    : { ...logFocus(timer, now), current: { state: 'idle' }, focusesEnded: 0, orderMs: null };

/** Like `stop`, but what the phase under way has counted is not logged. */
export const cancel: TimerAction = (timer, now, config) =>
  isUnderWay(timer.current)
    ? { ...stop(timer, now, config), unlogged: timer.unlogged, longOvertime: timer.longOvertime }
    : timer;

/** Lengthens the phase that is under way, or takes up again the one that has ended. */
export function addTime(ms: number): TimerAction {
  return (timer, now, config) => {
    const { current } = timer;
    // Long overtime is logged apart from the added time, so that the user can say how much of it to keep.
    const isLongOvertime = isOvertime(current) && elapsedMs(current, now) >= LONG_OVERTIME_MS;
    if (isUnderWay(current) && !isLongOvertime) {
      // A phase that counts up becomes a countdown.
      const wasMs = current.countsUp ? elapsedMs(current, now) : current.lengthMs;
      const lengthMs = Math.min(LONGEST_PHASE_MS, wasMs + ms);
      return lengthMs > wasMs ? { ...timer, current: { ...current, lengthMs, countsUp: false } } : timer;
    }
    if (current.state === 'idle') return timer;
    const more = begin(logFocus(timer, now), current.phase, now, config, ms);
    const isExtra = current.phase === 'focus' && !hasLapsed(timer, now);
    return { ...more, current: { ...more.current, isExtra } };
  };
}

/** More of the last break, even if the next focus has begun. That focus keeps its place in the cycle. */
export function extendBreak(ms: number): TimerAction {
  return (timer, now, config) => {
    const { current } = timer;
    if (current.state === 'idle') return timer;
    if (current.phase !== 'focus') return resume(addTime(ms)(timer, now, config), now, config);
    const falseStart =
      current.state === 'running' && current.automatic && elapsedMs(current, now) < FALSE_START_MS;
    const phase = breakAfter(timer.focusesEnded, timer.cycleLength);
    return begin(falseStart ? timer : logFocus(timer, now), phase, now, config, ms);
  };
}

/** The time so far stays with the old task, unless there was none and the focus has only just begun. */
export function pickTask(task: string | null): TimerAction {
  return (timer, now) => {
    const { current, earlierTasks } = timer;
    if (timer.task === task) return timer;
    const focusedMs = isInFocus(current) ? elapsedMs(current, now) : 0;
    const isFirst = earlierTasks.length === 0;
    if (focusedMs < 1000 || (isFirst && timer.task === null && focusedMs < FALSE_START_MS))
      return { ...timer, task };
    const share = { task: timer.task, ms: focusedMs - sharedMs(earlierTasks) };
    return { ...timer, task, earlierTasks: withShare(earlierTasks, share) };
  };
}

/** Rewords the current task. It is still the same task, so the focus is not split. */
export function retitleTask(from: string, to: string): TimerAction {
  return (timer) => (timer.task === from && from !== to ? { ...timer, task: to } : timer);
}

/** Someone has pressed a key or given a command, so the next focus may start by itself. */
export const markAttended: TimerAction = (timer) => (timer.attended ? timer : { ...timer, attended: true });

/** The user has said how much of a long overtime to keep. */
export const settleOvertime: TimerAction = (timer) => ({ ...timer, longOvertime: [] });
