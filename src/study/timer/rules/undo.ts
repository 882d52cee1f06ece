import { FALSE_START_MS, pause, resume, type TimerAction } from './actions.js';
import { logFocus } from './phases.js';
import {
  isBegun,
  isInFocus,
  startOf,
  stretchesUntil,
  totalMs,
  type Current,
  type Paused,
  type Running,
  type Timer,
} from './timer.js';

/** What one action did. */
export interface Transition {
  before: Timer;
  after: Timer;
  at: number;
}

/** The same for one phase from its beginning to its end, through pauses and added time. */
function identityOf(current: Current): string {
  if (isBegun(current)) return `${current.phase} from ${startOf(current)}`;
  return current.state === 'idle' ? 'idle' : `${current.phase} until ${current.at}`;
}

export const isSamePhase = (a: Current, b: Current): boolean => identityOf(a) === identityOf(b);

function undoWithinPhase(before: Running | Paused, after: Running | Paused): TimerAction {
  return (timer, now, plan) => {
    const { current } = timer;
    if (!isBegun(current)) return timer;
    const wantedMs = current.lengthMs - (after.lengthMs - before.lengthMs);
    const lengthMs = Math.max(1, wantedMs, totalMs(stretchesUntil(current, now)));
    const resized = { ...timer, current: { ...current, lengthMs } };
    if (before.state === after.state) return resized;
    return (before.state === 'running' ? resume : pause)(resized, now, plan);
  };
}

/** The phase goes on from where it was cut off. A focus takes over the time that was focused since. */
function restorePhase(timer: Timer, { before, at }: Transition, now: number): Timer {
  const { current } = timer;
  const focused = isInFocus(current) ? stretchesUntil(current, now) : [];
  const old = before.current;
  if (!isInFocus(old)) {
    const isFalseStart = focused.every(([from]) => from >= at) && totalMs(focused) < FALSE_START_MS;
    const rest = old.state === 'running' ? { ...old, stretches: stretchesUntil(old, at), since: now } : old;
    return { ...(isFalseStart ? timer : logFocus(timer, now)), current: rest };
  }
  const stretches = [...stretchesUntil(old, at), ...focused.filter(([from]) => from >= at)];
  const start = stretches[0]?.[0] ?? now;
  const restored = { ...old, stretches, lengthMs: Math.max(old.lengthMs, totalMs(stretches)) };
  // Only where an undo is itself undone does the focus that gives way have older time of its own.
  const older = focused.filter(([from]) => from < start);
  return {
    ...timer,
    current: restored.state === 'running' ? { ...restored, since: now } : restored,
    unlogged: [
      ...timer.unlogged.filter((session) => session.stretches[0][0] !== start),
      ...(older.length > 0 ? [{ stretches: older, finished: false, task: timer.task }] : []),
    ],
  };
}

/** Takes an action back, unless the phase that it led to has ended since, or the clock is set back to before it. */
export function undo(transition: Transition): TimerAction {
  const { before, after } = transition;
  return (timer, now, plan) => {
    const task = timer.task === after.task ? before.task : timer.task;
    if (before.current === after.current && before.orderMs === after.orderMs) return { ...timer, task };
    if (now < transition.at || !isSamePhase(timer.current, after.current)) return timer;
    const undone =
      isBegun(before.current) && isBegun(after.current) && isSamePhase(before.current, after.current)
        ? undoWithinPhase(before.current, after.current)(timer, now, plan)
        : restorePhase(timer, transition, now);
    return { ...undone, task, focusesEnded: before.focusesEnded, orderMs: before.orderMs };
  };
}
