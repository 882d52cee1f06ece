import { countdownText, timeOfDayText } from './duration.js';
import {
  countsUp,
  elapsedMs,
  endsAt,
  isUnderWay,
  isOvertime,
  MINUTE_MS,
  nextPhase,
  PHASE_NAMES,
  remainingMs,
  roundOf,
  type PhaseState,
  type Phase,
  type Timer,
} from './timer.js';

/** The timer at one instant, as screens and scripts see it. */
export interface TimerStatus {
  state: PhaseState['state'];
  /** In the `finished` state, the phase that has ended. */
  phase: Phase | null;
  next: Phase;
  remainingMs: number;
  lengthMs: number;
  endsAt: number | null;
  /** How long the clock has counted up, in a stopwatch or in overtime. */
  countedMs: number | null;
  /** How long the clock has counted on past the bell, while it does. */
  overtimeMs: number | null;
  round: number;
  cycleLength: number;
  pausedBySleep: boolean;
  task: string | null;
}

export function statusOf(timer: Timer, now: number): TimerStatus {
  const { current } = timer;
  const countedMs = countsUp(current) ? elapsedMs(current, now) : null;
  return {
    state: current.state,
    phase: current.state === 'idle' ? null : current.phase,
    next: nextPhase(timer, now),
    remainingMs: remainingMs(current, now),
    lengthMs: countedMs === null ? (isUnderWay(current) ? current.lengthMs : 0) : Math.max(1, countedMs),
    endsAt: current.state === 'running' && countedMs === null ? endsAt(current) : null,
    countedMs,
    overtimeMs: isOvertime(current) ? countedMs : null,
    round: roundOf(timer),
    cycleLength: timer.cycleLength,
    pausedBySleep: current.state === 'paused' && current.bySleep,
    task: timer.task,
  };
}

/** The time on the stopwatch, while one is under way. */
export const stopwatchMsOf = ({ countedMs, overtimeMs }: TimerStatus): number | null =>
  overtimeMs === null ? countedMs : null;

/** From 0 at the start of a phase to 1 at its end. A stopwatch comes no nearer to an end. */
export function progressOf(status: TimerStatus): number {
  const { state, remainingMs, lengthMs } = status;
  if (stopwatchMsOf(status) !== null) return 0;
  if (lengthMs > 0) return 1 - remainingMs / lengthMs;
  return state === 'idle' ? 0 : 1;
}

/** `24:59`, or `+03:12` while the clock counts up. */
export function clockText({ remainingMs, countedMs }: TimerStatus): string {
  return countedMs === null
    ? countdownText(remainingMs)
    : `+${countdownText(countedMs - (countedMs % 1000))}`;
}

/** `Focus 2 of 4`, `Long break` or `Focus done`. */
export function headlineOf({ state, phase, round, cycleLength, countedMs, overtimeMs }: TimerStatus): string {
  if (phase === null) return 'Ready';
  if (countedMs !== null) return overtimeMs === null ? 'Stopwatch' : 'Overtime';
  if (state === 'finished') return phase === 'focus' ? 'Focus done' : 'Break over';
  return phase === 'focus' ? `Focus ${round} of ${cycleLength}` : PHASE_NAMES[phase];
}

/** `ends 14:25`, `counting up`, `paused` or `break is next`. */
export function whatIsNextText(status: TimerStatus): string {
  if (status.endsAt !== null) return `ends ${timeOfDayText(status.endsAt)}`;
  if (status.state === 'paused') return status.pausedBySleep ? 'paused for sleep' : 'paused';
  if (stopwatchMsOf(status) !== null) return 'counting up';
  return `${PHASE_NAMES[status.next].toLowerCase()} is next`;
}

/** What `{name}` stands for in a format of the user's. */
export function placeholdersOf(status: TimerStatus): Record<string, string> {
  return {
    remaining: clockText(status),
    minutes: String(Math.ceil(status.remainingMs / MINUTE_MS)),
    seconds: String(Math.ceil(status.remainingMs / 1000)),
    percent: String(Math.floor(progressOf(status) * 100)),
    state: status.state,
    phase: status.phase ?? '',
    next: status.next,
    round: String(status.round),
    ends: status.endsAt === null ? '' : timeOfDayText(status.endsAt),
    task: status.task ?? '',
  };
}
