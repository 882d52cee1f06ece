import { causeOf, Failure } from '../../core/failure.js';
import { reportNotice } from '../../storage/notices.js';
import { readSettings } from '../../storage/settings.js';
import { logSessions } from '../history/history-files.js';
import { mayBeOpenTask } from '../todo/todo-file.js';
import { attend, type Action } from './rules/actions.js';
import { catchUp } from './rules/phases.js';
import { statusOf, type Status } from './rules/status.js';
import { MINUTE_MS, type Ending, type Plan, type Timer } from './rules/timer.js';
import { timerStore } from './timer-store.js';
import { holdsPost, postWatcher, readWatch, showLife } from './watch-post.js';

export function currentPlan(): Plan {
  const { focusMinutes, breakMinutes, longBreakMinutes, autoStartBreaks, autoStartFocus } = readSettings();
  const ms = (minutes: number): number => Math.round(minutes * MINUTE_MS);
  return {
    lengthMs: { focus: ms(focusMinutes), break: ms(breakMinutes), 'long-break': ms(longBreakMinutes) },
    autoStartBreaks,
    autoStartFocus,
    isOpenTask: mayBeOpenTask,
  };
}

export const needsWatcher = (timer: Timer): boolean =>
  timer.current.state === 'running' || timer.unannounced !== null;

/** History is written before the timer, and takes a session only once, so a kill between the two is harmless. */
function emptyIntoHistory(timer: Timer): Timer {
  if (timer.unlogged.length === 0) return timer;
  try {
    logSessions(timer.unlogged);
    return { ...timer, unlogged: [] };
  } catch (error) {
    reportNotice(`${causeOf(error)} The session is kept, and is logged once that is mended.`);
    return timer;
  }
}

/** Catches up and changes the timer under its lock, and sees that it is watched. Throws a Failure. */
export function updateTimer(change: (timer: Timer, now: number) => Timer): Timer {
  return timerStore.update((stored) => {
    const now = Date.now();
    const watch = readWatch(now);
    const timer = emptyIntoHistory(change(catchUp(stored, now, watch.awakeAt, currentPlan), now));
    if (needsWatcher(timer) && !watch.manned) (holdsPost() ? showLife : postWatcher)(now);
    return timer;
  });
}

/**
 * The timer as it stands now. It takes the lock only if something has happened.
 * `onUnstored` is given the end of a phase that could not be written, as on a full disk.
 */
export function readTimer(onUnstored?: (ending: Ending) => void): Timer {
  const stored = timerStore.read();
  if (!needsWatcher(stored) && stored.unlogged.length === 0) return stored;
  const now = Date.now();
  const watch = readWatch(now);
  const timer = catchUp(stored, now, watch.awakeAt, currentPlan);
  if (timer === stored && watch.manned && stored.unlogged.length === 0) return stored;
  try {
    return updateTimer((caughtUp) => caughtUp);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reportNotice(error.message);
    if (timer.unannounced && timer.unannounced !== stored.unannounced) onUnstored?.(timer.unannounced);
    return timer;
  }
}

export const readStatus = (): Status => statusOf(readTimer(), Date.now());

/** Does what the user asked. `applied` is false if there was nothing to do. Throws a Failure. */
export function act(action: Action): { status: Status; applied: boolean } {
  let applied = false;
  let at = 0;
  const timer = updateTimer((before, now) => {
    const plan = currentPlan();
    const after = action(before, now, plan);
    applied = after !== before;
    at = now;
    return attend(after, now, plan);
  });
  return { status: statusOf(timer, at), applied };
}

/** For screens, where a file that cannot be written is a notice and not the end. */
export function actOrNotify(action: Action): void {
  try {
    act(action);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reportNotice(error.message);
  }
}

/** The phase end that waits to be announced. Of all who ask, one gets it. */
export function claimEnding(): Ending | null {
  let ending = readTimer().unannounced;
  if (!ending) return null;
  try {
    updateTimer((timer) => {
      ending = timer.unannounced;
      return ending ? { ...timer, unannounced: null } : timer;
    });
    return ending;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return null;
  }
}
