import { Failure } from '../../core/failure.js';
import type { History } from '../history/history.js';
import { checkTimeIsFree } from '../history/rules/entries.js';
import { backToWork, focusFor, focusSince, pickTask, startNext, type TimerAction } from './rules/actions.js';
import { backdated, pickTaskSince } from './rules/backdating.js';
import { spanText } from './rules/duration.js';
import { logFocus } from './rules/phases.js';
import { focusedUntil, isInFocus, isOvertime, isUnderWay, type FocusLength } from './rules/timer.js';

/** What `timer start` was given. */
export interface StartRequest {
  length?: FocusLength;
  task?: string;
  agoMs?: number;
}

/** Begins a focus in the past, unless it would be over or would overlap other time. */
function checkedFocusSince(history: History, agoMs: number, length?: FocusLength): TimerAction {
  return (timer, now, config) => {
    const begun = focusSince(agoMs, length)(timer, now, config);
    if (isUnderWay(begun.current) && begun.current.lengthMs <= agoMs) {
      throw new Failure(
        `A focus of ${spanText(begun.current.lengthMs)} that began ${spanText(agoMs)} ago is over. ` +
          'Give a longer one, or use "teabreak log add".',
      );
    }
    const others = [...history.since(now - agoMs), ...timer.unlogged];
    checkTimeIsFree([[now - agoMs, now]], others, focusedUntil(timer, now), now);
    return begun;
  };
}

/** Ends the focus under way `agoMs` ago, and begins another there. */
function replaceFocusSince(history: History, agoMs: number, length?: FocusLength): TimerAction {
  return (timer, now, config) => {
    let endedAt = now;
    const end: TimerAction = (rewound, at) => ({
      ...logFocus(rewound, (endedAt = at)),
      current: { state: 'idle' },
    });
    const ended = backdated(end, agoMs)(timer, now, config);
    return checkedFocusSince(history, now - endedAt, length)(ended, now, config);
  };
}

/**
 * The action of `timer start`, which throws a Failure. With a task it always leads to a focus on that task: the one
 * under way, or a new one if there is none or a length is given. Only then may it reach back into a focus under way,
 * since the user has said whose that time is.
 */
export function startAction(history: History, { length, task, agoMs }: StartRequest): TimerAction {
  if (task === undefined) {
    if (agoMs !== undefined) return checkedFocusSince(history, agoMs, length);
    return length === undefined ? startNext : focusFor(length);
  }
  return (timer, now, config) => {
    if (isInFocus(timer.current) && !isOvertime(timer.current) && length === undefined) {
      const pick = agoMs === undefined ? pickTask(task) : pickTaskSince(task, agoMs);
      return backToWork(pick(timer, now, config), now, config);
    }
    const since = isInFocus(timer.current) ? replaceFocusSince : checkedFocusSince;
    const start = agoMs === undefined ? focusFor(length) : since(history, agoMs, length);
    return { ...start(timer, now, config), task };
  };
}
