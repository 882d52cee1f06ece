import { breakLengthMs } from './break-length.js';
import { partsOf, entriesOf } from './parts.js';
import {
  endsAt,
  hasLapsed,
  isUnderWay,
  isCounting,
  isFinishedFocus,
  isInFocus,
  isOvertime,
  LONG_OVERTIME_MS,
  LONGEST_PHASE_MS,
  nextPhase,
  orderedLength,
  phaseProgress,
  stretchesUntil,
  totalMs,
  type FocusLength,
  type Phase,
  type TimerConfig,
  type Running,
  type Timer,
} from './timer.js';

/** If a living watcher gave no sign of life for longer than this, the machine was asleep. */
export const SLEEP_GAP_MS = 10_000;

const SHORTEST_LOGGED_MS = 1_000;

export function begin(
  timer: Timer,
  phase: Phase,
  at: number,
  config: TimerConfig,
  length?: FocusLength,
): Timer & { current: Running } {
  const isFocus = phase === 'focus';
  const planned =
    length ?? (isFocus ? orderedLength(timer, config) : breakLengthMs(phase, timer.focusedMs, config));
  const countsUp = planned === 'open';
  const plannedMs = countsUp ? LONGEST_PHASE_MS : planned;
  const progress = { phase, lengthMs: plannedMs, stretches: [], isExtra: false, countsUp };
  return {
    ...timer,
    current: { state: 'running', ...progress, since: at, automatic: false },
    plannedMs,
    focusesEnded: hasLapsed(timer, at) ? 0 : timer.focusesEnded,
    cycleLength: isFocus ? config.cycleLength : timer.cycleLength,
    // A task ticked during a focus phase keeps that phase, and gets no more.
    task: isFocus && timer.task !== null ? config.openTask(timer.task) : timer.task,
    earlierTasks: [],
  };
}

/** If the current phase is a focus, adds its time so far to `unlogged`, from where it goes to history. */
export function logFocus(timer: Timer, at: number): Timer {
  const { current } = timer;
  if (!isInFocus(current)) return timer;
  const stretches = stretchesUntil(current, at);
  const studiedMs = totalMs(stretches);
  const focusedMs = studiedMs + (current.isExtra ? timer.focusedMs : 0);
  if (studiedMs < SHORTEST_LOGGED_MS) return { ...timer, focusedMs };
  const entries = entriesOf(partsOf(stretches, timer), isFinishedFocus(current, at));
  // A stopwatch is meant to run long, so it is in doubt only if nobody ended it.
  const isInDoubt = current.countsUp && studiedMs >= (current.isExtra ? LONG_OVERTIME_MS : LONGEST_PHASE_MS);
  const longOvertime = isInDoubt ? entries : timer.longOvertime;
  return { ...timer, focusedMs, unlogged: [...timer.unlogged, ...entries], longOvertime };
}

export function pauseAt(timer: Timer, at: number, bySleep: boolean): Timer {
  const { current } = timer;
  if (current.state !== 'running') return timer;
  const progress = { ...phaseProgress(current), stretches: stretchesUntil(current, at) };
  return { ...timer, current: { state: 'paused', ...progress, bySleep, announced: !bySleep } };
}

/** A focus that is cut short is not counted. The remainder keeps it from getting the last cycle's long break again. */
function focusesEndedAt({ current, focusesEnded, cycleLength }: Timer, at: number): number {
  if (!isCounting(current)) return focusesEnded;
  return isFinishedFocus(current, at) ? focusesEnded + 1 : focusesEnded % cycleLength;
}

/** Ends the current phase, and starts the next where the settings say so. */
export function endPhase(timer: Timer, at: number, config: TimerConfig): Timer {
  const { current } = timer;
  if (!isUnderWay(current)) return timer;
  const wasFocus = current.phase === 'focus';
  const ended: Timer = {
    ...logFocus(timer, at),
    current: { state: 'finished', phase: current.phase, at },
    focusesEnded: focusesEndedAt(timer, at),
  };
  if (wasFocus) return config.autoStartBreaks ? begin(ended, nextPhase(ended, at), at, config) : ended;
  // A stopwatch that started by itself would count for hours at an empty desk.
  if (!config.autoStartFocus || !timer.attended || orderedLength(timer, config) === 'open') return ended;
  const started = begin(ended, 'focus', at, config);
  return { ...started, current: { ...started.current, automatic: true }, attended: false };
}

/** The focus is logged at the bell, and the clock counts on for the same task. */
function beginOvertime(timer: Timer, bell: number, config: TimerConfig): Timer {
  const ended = endPhase(timer, bell, { ...config, autoStartBreaks: false });
  const more = begin(ended, 'focus', bell, config, 'open');
  return { ...more, task: timer.task, current: { ...more.current, isExtra: true } };
}

/** Ends a focus that has counted up to its limit, or an overtime that sleep cut off. The user is not there, so no break begins. */
function endUnattended(timer: Timer, at: number): Timer {
  const current = { state: 'finished', phase: 'focus', at } as const;
  return { ...logFocus(timer, at), current, focusesEnded: focusesEndedAt(timer, at) };
}

/**
 * Brings the timer up to `now`; returns the same object if nothing has happened.
 * `awakeAt` is the last instant at which the machine is known to have been awake, or null if that is unknown.
 */
export function catchUp(timer: Timer, now: number, awakeAt: number | null, config: () => TimerConfig): Timer {
  const { current } = timer;
  if (current.state !== 'running') return timer;
  const end = endsAt(current);
  if (current.phase === 'focus' && awakeAt !== null) {
    const sleptAt = Math.max(awakeAt, current.since);
    if (now - sleptAt > SLEEP_GAP_MS && sleptAt < end) {
      return isOvertime(current) ? endUnattended(timer, sleptAt) : pauseAt(timer, sleptAt, true);
    }
  }
  if (now < end) return timer;
  if (current.countsUp) return endUnattended(timer, end);

  // If the break ended while nothing was running to notice, the next focus must not start by itself.
  const attended = timer.attended && now - end <= SLEEP_GAP_MS;
  const hasOvertime = current.phase === 'focus' && config().overtime;
  const ended = (hasOvertime ? beginOvertime : endPhase)({ ...timer, attended }, end, config());
  // The watcher was awake at the end, so it has announced it already, and only failed to store that.
  if (awakeAt !== null && awakeAt >= end) return catchUp(ended, now, awakeAt, config);
  const unannounced = {
    phase: current.phase,
    next: nextPhase(timer, end),
    nextHasStarted: ended.current.state === 'running' && !hasOvertime,
    ...(hasOvertime && { hasOvertime }),
    task: timer.task,
  };
  return catchUp({ ...ended, unannounced }, now, awakeAt, config);
}
