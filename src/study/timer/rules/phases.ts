import { partsOf, sessionsOf } from './parts.js';
import {
  endsAt,
  hasLapsed,
  isBegun,
  isCounting,
  isInFocus,
  LONG_OVERTIME_MS,
  LONGEST_PHASE_MS,
  nextPhase,
  remainingMs,
  stretchesUntil,
  totalMs,
  type Phase,
  type Plan,
  type Running,
  type Timer,
} from './timer.js';

/** A watcher that lives but was silent for longer than this was asleep, with its machine. */
export const SLEEP_GAP_MS = 10_000;

const SHORTEST_LOGGED_MS = 1_000;

export function begin(
  timer: Timer,
  phase: Phase,
  at: number,
  plan: Plan,
  lengthMs?: number,
): Timer & { current: Running } {
  const isFocus = phase === 'focus';
  const plannedMs = lengthMs ?? (isFocus ? timer.orderMs : null) ?? plan.lengthMs[phase];
  return {
    ...timer,
    current: {
      state: 'running',
      phase,
      lengthMs: plannedMs,
      stretches: [],
      isExtra: false,
      isOvertime: false,
      since: at,
      automatic: false,
    },
    plannedMs,
    focusesEnded: hasLapsed(timer, at) ? 0 : timer.focusesEnded,
    cycleLength: isFocus ? plan.cycleLength : timer.cycleLength,
    // A task ticked during a focus phase keeps that phase, and gets no more.
    task: isFocus && timer.task !== null ? plan.openTask(timer.task) : timer.task,
    earlierTasks: [],
  };
}

/** Hands the time studied in the current phase, if it is a focus, to history. */
export function logFocus(timer: Timer, at: number): Timer {
  const { current } = timer;
  if (!isInFocus(current)) return timer;
  const stretches = stretchesUntil(current, at);
  const studiedMs = totalMs(stretches);
  if (studiedMs < SHORTEST_LOGGED_MS) return timer;
  const sessions = sessionsOf(partsOf(stretches, timer), !current.isExtra && studiedMs >= current.lengthMs);
  const longOvertime = current.isOvertime && studiedMs >= LONG_OVERTIME_MS ? sessions : timer.longOvertime;
  return { ...timer, unlogged: [...timer.unlogged, ...sessions], longOvertime };
}

export function pauseAt(timer: Timer, at: number, bySleep: boolean): Timer {
  const { current } = timer;
  if (current.state !== 'running') return timer;
  const { phase, lengthMs, isExtra, isOvertime } = current;
  const stretches = stretchesUntil(current, at);
  return {
    ...timer,
    current: {
      state: 'paused',
      phase,
      lengthMs,
      stretches,
      isExtra,
      isOvertime,
      bySleep,
      announced: !bySleep,
    },
  };
}

/** A focus that is cut short earns nothing: not even the long break of the cycle before it. */
function focusesEndedAt({ current, focusesEnded, cycleLength }: Timer, at: number): number {
  if (!isCounting(current)) return focusesEnded;
  return remainingMs(current, at) > 0 ? focusesEnded % cycleLength : focusesEnded + 1;
}

/** Ends the current phase, and starts the next where the settings say so. */
export function endPhase(timer: Timer, at: number, plan: Plan): Timer {
  const { current } = timer;
  if (!isBegun(current)) return timer;
  const wasFocus = current.phase === 'focus';
  const ended: Timer = {
    ...logFocus(timer, at),
    current: { state: 'finished', phase: current.phase, at },
    focusesEnded: focusesEndedAt(timer, at),
  };
  if (wasFocus) return plan.autoStartBreaks ? begin(ended, nextPhase(ended, at), at, plan) : ended;
  if (!plan.autoStartFocus || !timer.attended) return ended;
  const started = begin(ended, 'focus', at, plan);
  return { ...started, current: { ...started.current, automatic: true }, attended: false };
}

/** The focus is logged at the bell, and the clock counts on for the same task. */
function beginOvertime(timer: Timer, bell: number, plan: Plan): Timer {
  const more = begin(
    endPhase(timer, bell, { ...plan, autoStartBreaks: false }),
    'focus',
    bell,
    plan,
    LONGEST_PHASE_MS,
  );
  return { ...more, task: timer.task, current: { ...more.current, isExtra: true, isOvertime: true } };
}

/** For overtime that the user did not end, so no break begins. */
function endOvertime(timer: Timer, at: number): Timer {
  return { ...logFocus(timer, at), current: { state: 'finished', phase: 'focus', at } };
}

/**
 * Brings the timer up to `now`; returns the same object if nothing has happened.
 * `awakeAt` is the last instant at which the machine is known to have been awake, where anything watched.
 */
export function catchUp(timer: Timer, now: number, awakeAt: number | null, plan: () => Plan): Timer {
  const { current } = timer;
  if (current.state !== 'running') return timer;
  const end = endsAt(current);
  if (current.phase === 'focus' && awakeAt !== null) {
    const sleptAt = Math.max(awakeAt, current.since);
    if (now - sleptAt > SLEEP_GAP_MS && sleptAt < end) {
      return current.isOvertime ? endOvertime(timer, sleptAt) : pauseAt(timer, sleptAt, true);
    }
  }
  if (now < end) return timer;
  if (current.isOvertime) return endOvertime(timer, end);

  // Nobody went back to work at the end of a break that nobody saw end.
  const attended = timer.attended && now - end <= SLEEP_GAP_MS;
  const hasOvertime = current.phase === 'focus' && plan().overtime;
  const ended = (hasOvertime ? beginOvertime : endPhase)({ ...timer, attended }, end, plan());
  // A watcher that outlived the end could not store it, and has announced it all the same.
  if (awakeAt !== null && awakeAt >= end) return catchUp(ended, now, awakeAt, plan);
  const unannounced = {
    phase: current.phase,
    next: nextPhase(timer, end),
    nextHasStarted: ended.current.state === 'running' && !hasOvertime,
    ...(hasOvertime && { hasOvertime }),
    task: timer.task,
  };
  return catchUp({ ...ended, unannounced }, now, awakeAt, plan);
}
