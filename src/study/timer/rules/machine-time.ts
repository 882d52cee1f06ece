import { catchUp, SLEEP_GAP_MS } from './phases.js';
import {
  isBegun,
  stretchesUntil,
  type Boot,
  type Current,
  type Plan,
  type Stretch,
  type Timer,
} from './timer.js';

/** Less than this is no change of the clock: macOS gives its uptime in whole seconds. */
const CLOCK_JITTER_MS = 3_000;

export interface SignOfLife {
  /** By the clock that the stored timer goes by. */
  at: number;
  /** A watcher that is `lost` may have gone before a sleep or a shutdown that the system does not show. */
  watcher: 'alive' | 'dead' | 'lost';
}

/** What can be seen of the machine at one instant. */
export interface Observation {
  now: number;
  boot: Boot;
  sign: SignOfLife | undefined;
}

export interface Reckoning {
  /** The stored object itself if nothing has happened. */
  timer: Timer;
  now: number;
  /** How far the clock has been set on, or back if negative, since the timer was stored. */
  clockStepMs: number;
  /** A watcher is alive and has been heard from. */
  isWatched: boolean;
}

function lastInstant(current: Current): number {
  if (current.state === 'running') return current.since;
  return current.state === 'paused' ? (current.stretches.at(-1)?.[1] ?? 0) : 0;
}

const isSameBoot = (a: Boot | null, b: Boot): boolean =>
  a?.host === b.host && Math.abs(a.at - b.at) <= CLOCK_JITTER_MS;

/** The uptime counts sleep and cannot be set, so the start of the machine seems to move only with the clock. */
function clockStep(
  { boot: stored, current }: Timer,
  { now, boot, sign }: Observation,
  restarted: boolean,
): number {
  const hasMoved = !restarted && stored?.host === boot.host && !isSameBoot(stored, boot);
  const stepMs = hasMoved ? boot.at - stored.at : 0;
  // Where the uptime tells nothing, a phase that lies in the future still does.
  const isInFuture = lastInstant(current) > now - stepMs + CLOCK_JITTER_MS;
  return isInFuture ? now - Math.max(lastInstant(current), sign?.at ?? 0) : stepMs;
}

/** Keeps the time that is left. A clock set on leaves a gap in the record; one set back takes the record along. */
function followClock(timer: Timer, stepMs: number, now: number): Timer {
  const { current } = timer;
  if (stepMs === 0 || !isBegun(current) || (current.state === 'paused' && stepMs > 0)) return timer;
  const backMs = Math.max(0, -stepMs);
  const stretches = stretchesUntil(current, now - stepMs).map(([from, to]): Stretch => [
    from - backMs,
    to - backMs,
  ]);
  return {
    ...timer,
    current: current.state === 'running' ? { ...current, stretches, since: now } : { ...current, stretches },
  };
}

/**
 * With no watcher, the system may still tell how long the machine slept, though not when. The sleep is then put
 * last: if 8 hours have passed and 7 h 50 of them were slept, a focus has run for 10 minutes and is paused.
 */
function awakeUntil(stored: Boot | null, boot: Boot, now: number): number | null {
  const sleptMs = stored?.host === boot.host ? (boot.sleptMs ?? 0) - (stored.sleptMs ?? Infinity) : 0;
  return sleptMs > SLEEP_GAP_MS ? now - sleptMs : null;
}

/** Brings a stored timer up to now, telling time that passed from sleep, a shutdown and a clock that was set. */
export function reckon(stored: Timer, seen: Observation, plan: () => Plan): Reckoning {
  const { now, boot, sign } = seen;
  const isAlive = sign?.watcher === 'alive';
  const restarted = !isAlive && boot.at > Math.max(sign?.at ?? 0, lastInstant(stored.current));
  const clockStepMs = isBegun(stored.current) ? clockStep(stored, seen, restarted) : 0;
  const silenceMs = now - clockStepMs - (sign?.at ?? Infinity);
  const isFresh = silenceMs >= -CLOCK_JITTER_MS && silenceMs <= SLEEP_GAP_MS;
  // The silence of a watcher that was only killed tells nothing.
  const wasAway = silenceMs > SLEEP_GAP_MS && (restarted || sign?.watcher !== 'dead');
  const unwatchedAwakeAt = restarted ? null : awakeUntil(stored.boot, boot, now - clockStepMs);
  const awakeAt = sign && (isFresh || wasAway) ? sign.at : unwatchedAwakeAt;
  const timer = followClock(catchUp(stored, now - clockStepMs, awakeAt, plan), clockStepMs, now);
  // A break that runs on through a restart must be stored again, or the next look would see a clock that was set.
  const isOutdated = timer.current.state === 'running' && !isSameBoot(stored.boot, boot);
  return {
    timer: timer !== stored || isOutdated ? { ...timer, boot } : stored,
    now,
    clockStepMs,
    isWatched: isAlive && isFresh,
  };
}
