import { FALSE_START_MS, pause, pickTask, resume, type TimerAction } from './actions.js';
import { clipped, partsOf, entriesOf, without, withShare } from './parts.js';
import { logFocus } from './phases.js';
import {
  focusedUntil,
  isUnderWay,
  isInFocus,
  phaseStartOf,
  stretchesUntil,
  totalMs,
  type PhaseState,
  type Paused,
  type Running,
  type FocusEntry,
  type TaskShare,
  type Stretch,
  type Timer,
} from './timer.js';

/** What one action did. */
export interface Transition {
  before: Timer;
  after: Timer;
  at: number;
  /** For an undo: the time that the undone action had left out of the record. A redo leaves it out again. */
  discarded?: Stretch[];
}

/** Identifies a phase. Pauses and added time do not change it. */
function phaseKey(current: PhaseState): string {
  if (isUnderWay(current)) return `${current.phase} from ${phaseStartOf(current)}`;
  return current.state === 'idle' ? 'idle' : `${current.phase} until ${current.at}`;
}

export const isSamePhase = (a: PhaseState, b: PhaseState): boolean => phaseKey(a) === phaseKey(b);

/** Whether the action ended a phase that was under way. */
export function cutsPhaseShort({ before, after }: Transition): boolean {
  return isUnderWay(before.current) && !isSamePhase(before.current, after.current);
}

function undoWithinPhase(before: Running | Paused, after: Running | Paused): TimerAction {
  return (timer, now, config) => {
    const { current } = timer;
    if (!isUnderWay(current)) return timer;
    const wantedMs = current.lengthMs - (after.lengthMs - before.lengthMs);
    const lengthMs = Math.max(1, wantedMs, totalMs(stretchesUntil(current, now)));
    const resized = { ...timer, current: { ...current, lengthMs, countsUp: before.countsUp } };
    if (before.state === after.state) return resized;
    return (before.state === 'running' ? resume : pause)(resized, now, config);
  };
}

export const beginsWithin = ({ stretches: [[start]] }: FocusEntry, stretches: readonly Stretch[]): boolean =>
  stretches.some(([from, to]) => from <= start && start < to);

/** The time of a focus that the action ended and did not log, as a cancel or `stop --ago` does. */
export function discardedBy(change: Transition): Stretch[] {
  const focused = cutsPhaseShort(change) ? focusedUntil(change.before, change.at) : [];
  return without(
    focused,
    change.after.unlogged.flatMap(({ stretches }) => stretches),
  );
}

/** Logs the focus under way, less what is discarded. */
function logKept(timer: Timer, now: number, discarded: readonly Stretch[]): Timer {
  const kept = (entries: readonly FocusEntry[]): FocusEntry[] =>
    entries
      .map((entry) => ({ ...entry, stretches: without(entry.stretches, discarded) }))
      .filter(({ stretches }) => stretches.length > 0);
  const logged = logFocus(timer, now);
  return { ...logged, unlogged: kept(logged.unlogged), longOvertime: kept(logged.longOvertime) };
}

/**
 * Brings back a phase that an action ended, with the time that it had left. If a focus of 25 minutes was replaced
 * after 10 by a new one, which has run for 3, the old one comes back with 13 minutes done.
 */
function restorePhase(timer: Timer, { before, at, discarded = [] }: Transition, now: number): Timer {
  const focused = focusedUntil(timer, now);
  const old = before.current;
  if (!isInFocus(old)) {
    const kept = without(focused, discarded);
    const isFalseStart = kept.every(([from]) => from >= at) && totalMs(kept) < FALSE_START_MS;
    const rest = old.state === 'running' ? { ...old, stretches: stretchesUntil(old, at), since: now } : old;
    return { ...(isFalseStart ? timer : logKept(timer, now, discarded)), current: rest };
  }
  const stretches = [...stretchesUntil(old, at), ...clipped(focused, at)];
  const start = stretches[0]?.[0] ?? now;
  const restored = { ...old, stretches, lengthMs: Math.max(old.lengthMs, totalMs(stretches)) };
  // In a redo, the focus that is replaced may have begun before the restored one. That time is logged.
  const older = clipped(focused, 0, start);
  const [oldParts, newParts] = [partsOf(stretchesUntil(old, at), before), partsOf(focused, timer)];
  const shares = [
    ...oldParts,
    ...newParts.map((part) => ({ ...part, stretches: clipped(part.stretches, at) })),
  ];
  return {
    ...timer,
    earlierTasks: shares.reduce<TaskShare[]>(
      (earlier, { task, stretches }) => withShare(earlier, { task, ms: totalMs(stretches) }),
      [],
    ),
    current: restored.state === 'running' ? { ...restored, since: now } : restored,
    longOvertime: timer.longOvertime.filter((entry) => !beginsWithin(entry, stretches)),
    unlogged: [
      ...timer.unlogged.filter((entry) => !beginsWithin(entry, stretches)),
      ...entriesOf(partsOf(older, timer), false),
    ],
  };
}

/** After a focus was stopped or cancelled there was no phase, so the one that follows it is the next to begin. */
function isInFollowingPhase({ current, focusesEnded }: Timer, { before, after }: Transition): boolean {
  const wasStopped = isInFocus(before.current) && after.current.state === 'idle';
  const isFirstSince = isInFocus(current) && !current.isExtra && focusesEnded === after.focusesEnded;
  return isSamePhase(current, after.current) || (wasStopped && isFirstSince);
}

/** Takes an action back, unless the phase that it led to has ended since, or the clock is set back to before it. */
export function undo(transition: Transition): TimerAction {
  const { before, after } = transition;
  return (timer, now, config) => {
    const task = timer.task === after.task ? before.task : timer.task;
    // These are compared by value, since the transition may have been read from a file.
    if (
      JSON.stringify(before.current) === JSON.stringify(after.current) &&
      before.orderMs === after.orderMs
    ) {
      // The time since a pick goes back too, unless it has been logged or split again.
      const isLastPick =
        timer.task === after.task &&
        isSamePhase(timer.current, after.current) &&
        JSON.stringify(timer.earlierTasks) === JSON.stringify(after.earlierTasks);
      return isLastPick
        ? { ...timer, task, earlierTasks: before.earlierTasks }
        : pickTask(task)(timer, now, config);
    }
    if (now < transition.at || !isInFollowingPhase(timer, transition)) return timer;
    const undone =
      isUnderWay(before.current) && isUnderWay(after.current) && isSamePhase(before.current, after.current)
        ? undoWithinPhase(before.current, after.current)(timer, now, config)
        : restorePhase(timer, transition, now);
    const { focusesEnded, orderMs, plannedMs, focusedMs } = before;
    return { ...undone, task, focusesEnded, orderMs, plannedMs, focusedMs };
  };
}
