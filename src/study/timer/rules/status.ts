import { countdownText, timeOfDayText } from './duration.js';
import {
  endsAt,
  FOCUSES_IN_CYCLE,
  isBegun,
  nextPhase,
  PHASE_NAMES,
  remainingMs,
  roundOf,
  type Current,
  type Phase,
  type Timer,
} from './timer.js';

/** The timer at one instant, as screens and scripts see it. */
export interface Status {
  state: Current['state'];
  /** In the `finished` state, the phase that has ended. */
  phase: Phase | null;
  next: Phase;
  remainingMs: number;
  lengthMs: number;
  endsAt: number | null;
  round: number;
  pausedBySleep: boolean;
  task: string | null;
}

export function statusOf(timer: Timer, now: number): Status {
  const { current } = timer;
  return {
    state: current.state,
    phase: current.state === 'idle' ? null : current.phase,
    next: nextPhase(timer, now),
    remainingMs: remainingMs(current, now),
    lengthMs: isBegun(current) ? current.lengthMs : 0,
    endsAt: current.state === 'running' ? endsAt(current) : null,
    round: roundOf(timer),
    pausedBySleep: current.state === 'paused' && current.bySleep,
    task: timer.task,
  };
}

/** From 0 at the start of a phase to 1 at its end. */
export function progressOf({ state, remainingMs, lengthMs }: Status): number {
  if (lengthMs > 0) return 1 - remainingMs / lengthMs;
  return state === 'finished' ? 1 : 0;
}

/** `Focus 2 of 4`, `Long break` or `Focus done`. */
export function headlineOf({ state, phase, round }: Status): string {
  if (phase === null) return 'Ready';
  if (state === 'finished') return phase === 'focus' ? 'Focus done' : 'Break over';
  return phase === 'focus' ? `Focus ${round} of ${FOCUSES_IN_CYCLE}` : PHASE_NAMES[phase];
}

/** `ends 14:25`, `paused` or `break is next`. */
export function outlookOf(status: Status): string {
  if (status.endsAt !== null) return `ends ${timeOfDayText(status.endsAt)}`;
  if (status.state === 'paused') return status.pausedBySleep ? 'paused for sleep' : 'paused';
  return `${PHASE_NAMES[status.next].toLowerCase()} is next`;
}

/** What `{name}` stands for in a format of the user's. */
export function placeholdersOf(status: Status): Record<string, string> {
  return {
    remaining: countdownText(status.remainingMs),
    minutes: String(Math.ceil(status.remainingMs / 60_000)),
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
