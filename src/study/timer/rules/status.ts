import { countdownText, timeOfDayText } from './duration.js';
import {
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
  /** How long the clock has counted on past the bell, while it does. */
  overtimeMs: number | null;
  round: number;
  cycleLength: number;
  pausedBySleep: boolean;
  task: string | null;
}

export function statusOf(timer: Timer, now: number): TimerStatus {
  const { current } = timer;
  const overtimeMs = isOvertime(current) ? elapsedMs(current, now) : null;
  return {
    state: current.state,
    phase: current.state === 'idle' ? null : current.phase,
    next: nextPhase(timer, now),
    remainingMs: overtimeMs === null ? remainingMs(current, now) : 0,
    lengthMs: overtimeMs === null ? (isUnderWay(current) ? current.lengthMs : 0) : Math.max(1, overtimeMs),
    endsAt: current.state === 'running' && overtimeMs === null ? endsAt(current) : null,
    overtimeMs,
    round: roundOf(timer),
    cycleLength: timer.cycleLength,
    pausedBySleep: current.state === 'paused' && current.bySleep,
    task: timer.task,
  };
}

/** From 0 at the start of a phase to 1 at its end. */
export function progressOf({ state, remainingMs, lengthMs }: TimerStatus): number {
  if (lengthMs > 0) return 1 - remainingMs / lengthMs;
  return state === 'idle' ? 0 : 1;
}

/** `24:59`, or `+03:12` in overtime. */
export function clockText({ remainingMs, overtimeMs }: TimerStatus): string {
  return overtimeMs === null
    ? countdownText(remainingMs)
    : `+${countdownText(overtimeMs - (overtimeMs % 1000))}`;
}

/** `Focus 2 of 4`, `Long break` or `Focus done`. */
export function headlineOf({ state, phase, round, cycleLength, overtimeMs }: TimerStatus): string {
  if (phase === null) return 'Ready';
  if (overtimeMs !== null) return 'Overtime';
  if (state === 'finished') return phase === 'focus' ? 'Focus done' : 'Break over';
  return phase === 'focus' ? `Focus ${round} of ${cycleLength}` : PHASE_NAMES[phase];
}

/** `ends 14:25`, `paused` or `break is next`. */
export function whatIsNextText(status: TimerStatus): string {
  if (status.endsAt !== null) return `ends ${timeOfDayText(status.endsAt)}`;
  if (status.state === 'paused') return status.pausedBySleep ? 'paused for sleep' : 'paused';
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
