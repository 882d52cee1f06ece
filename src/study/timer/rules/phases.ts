import { partsOf, entriesOf } from './parts.js';
import {
  endsAt,
  hasLapsed,
  isUnderWay,
  isCounting,
  isInFocus,
  LONG_OVERTIME_MS,
  LONGEST_PHASE_MS,
  nextPhase,
  phaseProgress,
  remainingMs,
  stretchesUntil,
  totalMs,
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
  lengthMs?: number,
): Timer & { current: Running } {
  const isFocus = phase === 'focus';
  const plannedMs = lengthMs ?? (isFocus ? timer.orderMs : null) ?? config.lengthMs[phase];
  const progress = { phase, lengthMs: plannedMs, stretches: [], isExtra: false, isOvertime: false };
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
  if (studiedMs < SHORTEST_LOGGED_MS) return timer;
  const entries = entriesOf(partsOf(stretches, timer), !current.isExtra && studiedMs >= current.lengthMs);
  const longOvertime = current.isOvertime && studiedMs >= LONG_OVERTIME_MS ? entries : timer.longOvertime;
  return { ...timer, unlogged: [...timer.unlogged, ...entries], longOvertime };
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
  return remainingMs(current, at) > 0 ? focusesEnded % cycleLength : focusesEnded + 1;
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
  if (!config.autoStartFocus || !timer.attended) return ended;
  const started = begin(ended, 'focus', at, config);
  return { ...started, current: { ...started.current, automatic: true }, attended: false };
}

/** The focus is logged at the bell, and the clock counts on for the same task. */
function beginOvertime(timer: Timer, bell: number, config: TimerConfig): Timer {
  const ended = endPhase(timer, bell, { ...config, autoStartBreaks: false });
  const more = begin(ended, 'focus', bell, config, LONGEST_PHASE_MS);
  return { ...more, task: timer.task, current: { ...more.current, isExtra: true, isOvertime: true } };
}

/** Ends an overtime that ran out or was cut off by sleep. The user is not there, so no break begins. */
function endOvertime(timer: Timer, at: number): Timer {
  return { ...logFocus(timer, at), current: { state: 'finished', phase: 'focus', at } };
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
      return current.isOvertime ? endOvertime(timer, sleptAt) : pauseAt(timer, sleptAt, true);
    }
  }
  if (now < end) return timer;
  if (current.isOvertime) return endOvertime(timer, end);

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
