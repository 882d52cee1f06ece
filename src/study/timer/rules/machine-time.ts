import { shifted } from './parts.js';
import { catchUp, SLEEP_GAP_MS } from './phases.js';
import {
  isUnderWay,
  stretchesUntil,
  type BootInfo,
  type PhaseState,
  type TimerConfig,
  type Timer,
} from './timer.js';

/** A smaller difference does not mean that the clock was set, since macOS gives its uptime in whole seconds. */
const CLOCK_JITTER_MS = 3_000;

export interface SignOfLife {
  /** If the clock has been set since the timer was stored, this is still by the old clock. */
  at: number;
  /** Both `dead` and `lost` ones are gone. With a `lost` one, the system cannot tell if the machine has slept since. */
  watcher: 'alive' | 'dead' | 'lost';
}

/** What can be seen of the machine at one instant. */
export interface MachineReading {
  now: number;
  boot: BootInfo;
  sign: SignOfLife | undefined;
}

export interface TimerUpdate {
  /** The stored object itself if nothing has happened. */
  timer: Timer;
  now: number;
  /** How far the clock has been set on, or back if negative, since the timer was stored. */
  clockStepMs: number;
  /** A watcher is alive and has been heard from. */
  isWatched: boolean;
}

function lastInstant(current: PhaseState): number {
  if (current.state === 'running') return current.since;
  return current.state === 'paused' ? (current.stretches.at(-1)?.[1] ?? 0) : 0;
}

const isSameBoot = (a: BootInfo | null, b: BootInfo): boolean =>
  a?.host === b.host && Math.abs(a.at - b.at) <= CLOCK_JITTER_MS;

/** How far the clock was set. The uptime counts sleep and cannot be set, so only that moves the time of boot. */
function clockStep(
  { boot: stored, current }: Timer,
  { now, boot, sign }: MachineReading,
  restarted: boolean,
): number {
  const hasMoved = !restarted && stored?.host === boot.host && !isSameBoot(stored, boot);
  const stepMs = hasMoved ? boot.at - stored.at : 0;
  // A phase that began in the future also shows that the clock was set back, even across a restart.
  const isInFuture = lastInstant(current) > now - stepMs + CLOCK_JITTER_MS;
  return isInFuture ? now - Math.max(lastInstant(current), sign?.at ?? 0) : stepMs;
}

/** Keeps the time that is left. A clock set on leaves a gap in the phase, and one set back moves it all back. */
function followClock(timer: Timer, stepMs: number, now: number): Timer {
  const { current } = timer;
  if (stepMs === 0 || !isUnderWay(current) || (current.state === 'paused' && stepMs > 0)) return timer;
  const stretches = shifted(stretchesUntil(current, now - stepMs), Math.min(0, stepMs));
  return {
    ...timer,
    current: current.state === 'running' ? { ...current, stretches, since: now } : { ...current, stretches },
  };
}

/**
 * With no watcher, the system may still tell how long the machine slept, though not when. The sleep is then put
 * last: if 8 hours have passed and 7 h 50 of them were slept, a focus has run for 10 minutes and is paused.
 */
function awakeUntil(stored: BootInfo | null, boot: BootInfo, now: number): number | null {
  const sleptMs = stored?.host === boot.host ? (boot.sleptMs ?? 0) - (stored.sleptMs ?? Infinity) : 0;
  return sleptMs > SLEEP_GAP_MS ? now - sleptMs : null;
}

/**
 * Brings a stored timer up to now. The clock alone cannot do that, since it also moves on while the machine sleeps
 * and when somebody sets it. Two more readings tell these apart: the watcher's last sign of life, and the time at
 * which the machine started, worked out as the clock less the uptime.
 *
 * Say that a focus of 25 minutes began at 09:00, on a machine that started at 08:00. The clock now says 11:00.
 *
 * - The watcher is alive, its last sign was at 09:10, and the machine still started at 08:00. The watcher could not
 *   run, so the machine slept. The focus is paused at 09:10, with 15 minutes left.
 * - The last sign was at 09:10, but the machine now seems to have started at 09:50. The clock was set on by
 *   1 h 50, so only ten minutes have passed. The focus runs on, and ends at 11:15.
 * - The watcher is gone, its last sign was at 09:10, and the machine started at 10:55. It was shut down, and the
 *   focus is paused at 09:10.
 * - The watcher was killed at 09:10, and the machine has neither slept nor restarted. The focus ended at 09:25.
 *   Only Linux can show that, so other systems take the silence for a sleep.
 */
export function bringUpToDate(stored: Timer, seen: MachineReading, config: () => TimerConfig): TimerUpdate {
  const { now, boot, sign } = seen;
  const isAlive = sign?.watcher === 'alive';
  const restarted = !isAlive && boot.at > Math.max(sign?.at ?? 0, lastInstant(stored.current));
  const clockStepMs = isUnderWay(stored.current) ? clockStep(stored, seen, restarted) : 0;
  const silenceMs = now - clockStepMs - (sign?.at ?? Infinity);
  const isFresh = silenceMs >= -CLOCK_JITTER_MS && silenceMs <= SLEEP_GAP_MS;
  // A watcher that was killed is silent too, and that is no sign of sleep.
  const wasAway = silenceMs > SLEEP_GAP_MS && (restarted || sign?.watcher !== 'dead');
  const unwatchedAwakeAt = restarted ? null : awakeUntil(stored.boot, boot, now - clockStepMs);
  const awakeAt = sign && (isFresh || wasAway) ? sign.at : unwatchedAwakeAt;
  const timer = followClock(catchUp(stored, now - clockStepMs, awakeAt, config), clockStepMs, now);
  // A break that runs on through a restart must be stored again, or the next look would see a clock that was set.
  const isOutdated = timer.current.state === 'running' && !isSameBoot(stored.boot, boot);
  return {
    timer: timer !== stored || isOutdated ? { ...timer, boot } : stored,
    now,
    clockStepMs,
    isWatched: isAlive && isFresh,
  };
}
